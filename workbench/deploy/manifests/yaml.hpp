// YAML as a tree, with aliases and merge keys resolved. libyaml stays behind yaml.cpp.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "flags/support/units.hpp"

namespace minispot {

// A value of the wrong shape is a UsageError that gives its file and line.
class YamlNode {
 public:
  using Entries = std::map<std::string_view, const YamlNode*>;

  static const YamlNode& absent();

  bool is_null() const { return _kind == Kind::null; }
  bool is_text() const { return _kind == Kind::text; }
  bool is_list() const { return _kind == Kind::list; }
  bool is_map() const { return _kind == Kind::map; }

  bool is_bare() const { return _is_bare; }  // Text with no quotes or tag, which may be meant as a number.

  // Null reads as empty in each of these, so a path such as node["a"]["b"] needs no tests on the way.
  const std::string& text() const;
  const std::vector<const YamlNode*>& items() const;
  Entries entries() const;
  const YamlNode& operator[](std::string_view key) const;

  std::string place() const;  // "deploy.yaml:12"
  std::string place_of_key(std::string_view key) const;
  [[noreturn]] void fail(const std::string& problem) const;

 private:
  friend class YamlReader;
  enum class Kind { null, text, list, map };

  void expect(Kind kind, const char* what) const;

  Kind _kind = Kind::null;
  bool _is_bare = false;
  std::size_t _line = 0;
  const std::string* _file = nullptr;
  std::string _text;
  std::vector<const YamlNode*> _children;  // In a map, keys and values by turns. A later key wins.
};

class YamlFile {
 public:
  // The last two count each alias as a copy of what it stands for.
  static constexpr std::size_t max_size = 32 * M;
  static constexpr std::size_t max_depth = 100;
  static constexpr std::size_t max_values = 4'000'000;
  static constexpr std::size_t max_expanded_size = 64 * M;

  // Throws UsageError.
  YamlFile(std::string name, std::string_view text);
  YamlFile(const YamlFile&) = delete;
  YamlFile& operator=(const YamlFile&) = delete;

  const std::string& name() const { return _name; }
  const std::vector<const YamlNode*>& documents() const { return _documents; }
  bool has_own_tags() const { return _has_own_tags; }  // Such as Compose's !reset.

 private:
  friend class YamlReader;

  std::string _name;
  std::deque<YamlNode> _nodes;
  std::vector<const YamlNode*> _documents;
  bool _has_own_tags = false;
};

}  // namespace minispot
