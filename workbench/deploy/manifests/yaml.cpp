#include "workbench/deploy/manifests/yaml.hpp"

#include <yaml.h>

#include <algorithm>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

// Builds the tree from libyaml's events, so that each limit is tested before the work that it bounds.
class YamlReader {
 public:
  YamlReader(YamlFile& file, std::string_view text) : _file(file), _text(text) {
    if (yaml_parser_initialize(&_parser) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&_parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  }
  ~YamlReader() {
    yaml_event_delete(&_event);
    yaml_parser_delete(&_parser);
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;

  void read_documents() {
    while (next() != YAML_STREAM_END_EVENT) {
      if (_event.type != YAML_DOCUMENT_START_EVENT) continue;
      _anchors.clear();
      next();
      _file._documents.push_back(read_node(0));
    }
  }

 private:
  using Kind = YamlNode::Kind;

  struct Weight {
    std::size_t values;
    std::size_t bytes;
  };

  struct Anchor {
    const YamlNode* node;
    Weight weight;
  };

  static std::string as_text(const yaml_char_t* name) {
    return name != nullptr ? reinterpret_cast<const char*>(name) : "";
  }

  yaml_event_type_t next() {
    yaml_event_delete(&_event);
    if (yaml_parser_parse(&_parser, &_event) != 0) return _event.type;
    const std::string problem = _parser.problem != nullptr ? _parser.problem : "out of memory";
    if (_parser.error == YAML_READER_ERROR) {
      throw UsageError(format("{} is no YAML: {} at byte {}. Save it as UTF-8.", _file._name, problem,
                              _parser.problem_offset));
    }
    refuse_no_break_space(0, _parser.problem_mark.line);
    throw UsageError(format("{}:{}:{}: this is no YAML: {}{}{}", _file._name, _parser.problem_mark.line + 1,
                            _parser.problem_mark.column + 1, problem,
                            _parser.context != nullptr ? format(" {}.", _parser.context) : ".",
                            contains(_text, "{{") ? " If it is a template, pipe `helm template` to --file -."
                            : contains(_text, "\n\t") ? " YAML is indented with spaces, never tabs."
                                                      : ""));
  }

  // Text that is copied from a web page has these, and YAML takes them for letters. The complaint, if there
  // is any, then comes lines later. Lines count from 0.
  void refuse_no_break_space(std::size_t first_line, std::size_t last_line) const {
    std::string_view rest = _text;
    for (std::size_t number = 0; number <= last_line && !rest.empty(); number++) {
      const std::string_view line = trim(take_until(rest, '\n'));
      if (number >= first_line && contains(line.substr(0, line.find_first_of("#'\"")), "\u00A0"))
        throw UsageError(format("{}:{}: a no-break space (U+00A0) stands where a plain one belongs",
                                _file._name, number + 1));
    }
  }

  [[noreturn]] void refuse(const std::string& problem) const {
    throw UsageError(format("{}:{}: {}", _file._name, _event.start_mark.line + 1, problem));
  }

  void count(Weight weight) {
    _total = {_total.values + weight.values, _total.bytes + weight.bytes};
    if (_total.values > YamlFile::max_values || _total.bytes > YamlFile::max_expanded_size) {
      refuse(format("with its aliases written out, the file is past the limit of {} values and {}",
                    YamlFile::max_values, Bytes{YamlFile::max_expanded_size}));
    }
  }

  const YamlNode* read_alias() {
    const std::string name = as_text(_event.data.alias.anchor);
    const auto anchor = _anchors.find(name);
    if (anchor == _anchors.end())
      refuse(format("*{0} has no finished &{0} before it in this document", name));
    count(anchor->second.weight);
    return anchor->second.node;
  }

  const YamlNode* read_node(std::size_t depth) {
    if (_event.type == YAML_ALIAS_EVENT) return read_alias();
    if (depth > YamlFile::max_depth)
      refuse(format("nested past the limit of {} levels", YamlFile::max_depth));
    const Weight before = _total;
    YamlNode& node = _file._nodes.emplace_back();
    node._file = &_file._name;
    node._line = _event.start_mark.line + 1;

    const std::string anchor =
        as_text(_event.type == YAML_SCALAR_EVENT           ? _event.data.scalar.anchor
                : _event.type == YAML_SEQUENCE_START_EVENT ? _event.data.sequence_start.anchor
                                                           : _event.data.mapping_start.anchor);
    const yaml_char_t* tag = _event.type == YAML_SCALAR_EVENT           ? _event.data.scalar.tag
                             : _event.type == YAML_SEQUENCE_START_EVENT ? _event.data.sequence_start.tag
                                                                        : _event.data.mapping_start.tag;
    _file._has_own_tags |= as_text(tag).starts_with('!');
    if (_event.type == YAML_SCALAR_EVENT) {
      read_scalar(node);
    } else {
      node._kind = _event.type == YAML_SEQUENCE_START_EVENT ? Kind::list : Kind::map;
      while (next() != YAML_SEQUENCE_END_EVENT && _event.type != YAML_MAPPING_END_EVENT)
        node._children.push_back(read_node(depth + 1));
      if (node.is_map()) resolve_merge_keys(node);
    }
    count({1, node._text.size()});
    if (!anchor.empty())
      _anchors[anchor] = {&node, {_total.values - before.values, _total.bytes - before.bytes}};
    return &node;
  }

  void read_scalar(YamlNode& node) const {
    const std::string_view text(reinterpret_cast<const char*>(_event.data.scalar.value),
                                _event.data.scalar.length);
    const bool spells_null =
        text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL";
    const bool is_plain = _event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (spells_null && is_plain) return;
    if (is_plain && (text.starts_with("\u00A0") || text.starts_with("-\u00A0") || contains(text, ":\u00A0")))
      refuse_no_break_space(_event.start_mark.line, _event.end_mark.line);
    node._kind = Kind::text;
    node._is_bare = is_plain && _event.data.scalar.tag == nullptr;
    node._text = text;
  }

  // "<<" brings in other maps. The map's own keys win, and then those of the first that is merged.
  static void resolve_merge_keys(YamlNode& map) {
    std::vector<const YamlNode*> merged;
    std::vector<const YamlNode*> own;
    for (std::size_t i = 0; i < map._children.size(); i += 2) {
      const YamlNode* value = map._children[i + 1];
      if (map._children[i]->_text != "<<") {
        own.insert(own.end(), {map._children[i], value});
        continue;
      }
      const std::vector<const YamlNode*> sources = value->is_list() ? value->_children : std::vector{value};
      for (auto source = sources.rbegin(); source != sources.rend(); ++source) {
        (*source)->expect(Kind::map, "a map to merge");
        merged.insert(merged.end(), (*source)->_children.begin(), (*source)->_children.end());
      }
    }
    merged.insert(merged.end(), own.begin(), own.end());
    map._children = std::move(merged);
  }

  YamlFile& _file;
  std::string_view _text;
  yaml_parser_t _parser{};
  yaml_event_t _event{};
  std::map<std::string, Anchor> _anchors;
  Weight _total{};
};

YamlFile::YamlFile(std::string name, std::string_view text) : _name(std::move(name)) {
  YamlReader(*this, text).read_documents();
}

void YamlNode::expect(Kind kind, const char* what) const {
  if (_kind == kind || is_null()) return;
  // YAML reads "{{ .Values.name }}" as a map whose key is a map.
  const bool is_template = is_map() && !_children.empty() && _children[0]->is_map();
  fail(format("expected {} here, not {}{}", what,
              is_text()   ? format("'{}'", _text.substr(0, 60))
              : is_list() ? "a list"
                          : "a map",
              is_template ? ". If this is a template, pipe `helm template` to --file -." : ""));
}

const std::string& YamlNode::text() const {
  expect(Kind::text, "a single value");
  return _text;
}

const std::vector<const YamlNode*>& YamlNode::items() const {
  expect(Kind::list, "a list");
  return _children;
}

YamlNode::Entries YamlNode::entries() const {
  expect(Kind::map, "a map");
  Entries entries;
  for (std::size_t i = 0; i < _children.size(); i += 2) entries[_children[i]->text()] = _children[i + 1];
  return entries;
}

const YamlNode& YamlNode::operator[](std::string_view key) const {
  expect(Kind::map, "a map");
  for (std::size_t end = _children.size(); end > 0; end -= 2) {
    if (_children[end - 2]->_text == key) return *_children[end - 1];
  }
  return absent();
}

const YamlNode& YamlNode::absent() {
  static const YamlNode node;
  return node;
}

std::string YamlNode::place_of_key(std::string_view key) const {
  const auto found = std::ranges::find(_children, key, &YamlNode::_text);
  return found != _children.end() ? (*found)->place() : place();
}

std::string YamlNode::place() const { return _file != nullptr ? format("{}:{}", *_file, _line) : ""; }

void YamlNode::fail(const std::string& problem) const {
  throw UsageError(format("{}: {}", place(), problem));
}

}  // namespace minispot
