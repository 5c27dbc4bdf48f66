// Where class files come from: folders and jar files.
#pragma once

#include <map>
#include <optional>

#include "symbols.hpp"

namespace jvm {

class ClassPathEntry {
 public:
  // As in java, a path that does not exist is an empty folder. A damaged jar throws std::runtime_error.
  explicit ClassPathEntry(std::string path);

  std::optional<std::string> read(const std::string& name) const;
  const std::string& path() const { return _path; }

 private:
  std::string_view jar_bytes(std::size_t offset, std::size_t count) const;
  std::size_t jar_number(std::size_t offset, std::size_t bytes) const;

  std::string _path;
  std::string_view _jar;                    // Mapped for good.
  std::map<Symbol, std::size_t> _contents;  // The offset of each name's record in the jar's directory.
};

}  // namespace jvm
