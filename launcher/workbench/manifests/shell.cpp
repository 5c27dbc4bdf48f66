#include "launcher/workbench/manifests/shell.hpp"

#include <algorithm>
#include <utility>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

bool is_any_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

// Takes one word of the text at a time. A word that holds a variable may come to several fields, or to none.
class ShellWords {
 public:
  // With no variables, only quotes and backslashes mean anything.
  ShellWords(std::string_view script, const Variables* variables, const std::vector<std::string>& parameters)
      : text(script), _variables(variables), _parameters(parameters) {}

  std::vector<std::string> take_fields(bool splits) {
    _fields.clear();
    while (!text.empty() && !is_space(text[0]) && !(_variables != nullptr && is_any_of(text[0], ";&|()<>"))) {
      const char c = take();
      if (c == '\'' || c == '"') {
        take_quoted(c);
      } else if (c == '\\') {
        if (!take_prefix(text, "\n") && !text.empty()) append(std::string(1, take()));
      } else if (!take_expansion(c, splits)) {
        append({&c, 1});
      }
    }
    _is_in_field = false;
    return std::move(_fields);
  }

  std::string_view text;

 private:
  char take() {
    const char c = text[0];
    text.remove_prefix(1);
    return c;
  }

  void append(std::string_view part) {
    if (!std::exchange(_is_in_field, true)) _fields.emplace_back();
    _fields.back() += part;
    check_expanded_size(_size += part.size());
  }

  void take_quoted(char quote) {
    if (quote == '\'' || !text.starts_with("$@\"")) append("");
    while (!take_prefix(text, {&quote, 1})) {
      if (text.empty())
        throw UsageError(format("a {} in the command is never closed", std::string(1, quote)));
      const char c = take();
      if (quote == '"' && c == '\\' && !text.empty() && is_any_of(text[0], "$`\"\\\n")) {
        if (!take_prefix(text, "\n")) append(std::string(1, take()));
      } else if (quote == '\'' || !take_expansion(c, false)) {
        append({&c, 1});
      }
    }
  }

  bool take_expansion(char c, bool splits) {
    if (_variables == nullptr || (c != '$' && c != '`')) return false;
    if (c == '$' && (take_prefix(text, "@") || take_prefix(text, "{@}") || take_prefix(text, "*"))) {
      for (std::size_t i = 1; i < _parameters.size(); i++) {
        if (i > 1) _is_in_field = false;
        append(_parameters[i]);
      }
      return true;
    }
    const std::string value = c == '`' ? (take_until(text, '`'), unknown_value("(...)")) : take_dollar();
    if (!splits) {
      append(value);
      return true;
    }
    for (const char each : value) {
      if (is_any_of(each, " \t\n")) {
        _is_in_field = false;
      } else {
        append({&each, 1});
      }
    }
    return true;
  }

  std::string take_dollar() {
    if (take_prefix(text, "(")) {
      for (int open = 1; open > 0 && !text.empty();) {
        const char c = take();
        open += c == '(' ? 1 : c == ')' ? -1 : 0;
      }
      return unknown_value("(...)");
    }
    if (!text.empty() && is_any_of(text[0], "$?!#")) return unknown_value(std::string(1, take()));
    if (text.empty() || !is_any_of(text[0], "0123456789"))
      return take_reference(text, lookup_in(*_variables));
    const auto index = static_cast<std::size_t>(take() - '0');
    return index < _parameters.size() ? _parameters[index] : "";
  }

  const Variables* _variables;
  const std::vector<std::string>& _parameters;
  std::vector<std::string> _fields;
  bool _is_in_field = false;
  std::size_t _size = 0;
};

class ScriptReader {
 public:
  ScriptReader(const PlacedText& script, const std::vector<std::string>& parameters, Variables& variables,
               const std::function<void(const ShellCommand&)>& visit)
      : _place(script.place),
        _words(script.text, &variables, parameters),
        _variables(variables),
        _visit(visit) {}

  void read() {
    while (!_text.empty()) {
      if (_text[0] == '#') {
        _text.remove_prefix(std::min(_text.find('\n'), _text.size()));
      } else if (take_redirection() || take_assignment()) {
        continue;
      } else if (take_prefix(_text, "\n")) {
        end_command();
        skip_here_document();
      } else if (is_space(_text[0]) || is_any_of(_text[0], ";&|()")) {
        if (!is_space(_text[0])) end_command();
        _text.remove_prefix(1);
      } else {
        for (std::string& field : _words.take_fields(true)) add_word(std::move(field));
      }
    }
    end_command();
  }

 private:
  bool is_exporting() const { return _command.words.size() == 1 && _command.words[0] == "export"; }

  void add_word(std::string word) {
    if (_command.words.empty()) {
      if (word == "if" || word == "case") _open_branches++;
      if (word == "fi" || word == "esac") _open_branches--;
      for (const char* keyword : {"if", "then", "elif", "else", "while", "until", "do", "{", "!"}) {
        if (word == keyword) return;
      }
    }
    _command.words.push_back(std::move(word));
  }

  bool take_assignment() {
    std::string_view rest = _text;
    const std::string name = take_variable_name(rest);
    if (name.empty() || !take_prefix(rest, "=") || !(_command.words.empty() || is_exporting())) return false;
    _text = rest;
    _command.assignments[name] = {join(_words.take_fields(false), " "), _place};
    return true;
  }

  bool take_redirection() {
    std::string_view rest = _text;
    if (is_any_of(rest[0], "0123456789&")) rest.remove_prefix(1);
    if (rest.empty() || !is_any_of(rest[0], "<>")) return false;
    const bool is_here_document = rest.starts_with("<<") && !rest.starts_with("<<<");
    _text = rest.substr(std::min(rest.find_first_not_of("<>&- \t"), rest.size()));
    const std::string target = join(_words.take_fields(false), " ");
    if (is_here_document) _end_of_here_document = target;
    return true;
  }

  void skip_here_document() {
    if (_end_of_here_document.empty()) return;
    while (!_text.empty() && trim(take_until(_text, '\n')) != _end_of_here_document) {
    }
    _end_of_here_document.clear();
  }

  void end_command() {
    if (_command.words.empty() || is_exporting()) {
      for (const auto& [name, value] : _command.assignments)
        _variables[name] = _open_branches > 0 ? PlacedText{unknown_value(name), _place} : value;
    } else {
      _visit(_command);
    }
    _command = {};
  }

  std::string _place;
  ShellWords _words;
  std::string_view& _text = _words.text;
  Variables& _variables;
  const std::function<void(const ShellCommand&)>& _visit;
  ShellCommand _command;
  std::string _end_of_here_document;
  int _open_branches = 0;
};

}  // namespace

void read_script(const PlacedText& script, const std::vector<std::string>& parameters, Variables& variables,
                 const std::function<void(const ShellCommand&)>& visit) {
  ScriptReader(script, parameters, variables, visit).read();
}

std::vector<std::string> split_quoted_words(std::string_view text) {
  const std::vector<std::string> no_parameters;
  ShellWords words(text, nullptr, no_parameters);
  std::vector<std::string> all;
  while (!(words.text = trim(words.text)).empty()) {
    for (std::string& field : words.take_fields(false)) all.push_back(std::move(field));
  }
  return all;
}

}  // namespace minispot
