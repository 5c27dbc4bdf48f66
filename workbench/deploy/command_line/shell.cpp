#include "workbench/deploy/command_line/shell.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

bool is_any_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

// The keywords and builtins of bash, dash and ash that are not modelled, and that may change a variable or
// the order in which commands run.
constexpr std::string_view unread_commands =
    "! . [[ { } alias bind break builtin caller case command compgen complete continue coproc declare enable "
    "eval fc for function getopts hash history if let local logout mapfile popd pushd read readarray "
    "readonly "
    "return select shift shopt source times trap typeset ulimit until wait while";

// The shell gives these their values as it runs.
bool is_kept_by_the_shell(std::string_view name) {
  return name.starts_with("BASH") ||
         is_listed(
             name,
             "_ EPOCHREALTIME EPOCHSECONDS EUID GROUPS HOSTTYPE IFS LINENO MACHTYPE OLDPWD OPTERR OPTIND "
             "OSTYPE PIPESTATUS PPID PS4 PWD RANDOM SECONDS SHELLOPTS SHLVL SRANDOM UID");
}

// What one word of the script comes to: any number of fields.
struct Fields {
  void append(std::string_view part) {
    if (!std::exchange(is_open, true)) all.emplace_back();
    all.back() += part;
    check_expanded_size(size += part.size() + 1);
  }

  // A value outside quotes is split at white space, except in an assignment.
  void append_value(std::string_view value, bool is_quoted) {
    if (is_quoted || is_assigned) return append(value);
    for (const char c : value) {
      if (is_any_of(c, " \t\n")) {
        is_open = false;
      } else {
        append({&c, 1});
      }
    }
  }

  bool is_assigned = false;
  bool is_open = false;
  std::size_t size = 0;
  std::vector<std::string> all;
};

// Parses and expands in one pass, which is sound because no expansion in the part changes a variable.
class ScriptReader {
 public:
  ScriptReader(const Invocation& shell, Dialect dialect, std::string_view letters, std::string place)
      : _shell(shell),
        _dialect(dialect),
        _text(shell.words[0].text),
        _place(std::move(place)),
        _variables(shell.variables) {
    for (const char* name : {"BASH_ENV", "BASHOPTS", "SHELLOPTS"}) {  // These act before the script does.
      if (_variables.contains(name)) refuse(name);
    }
    for (const auto& [name, value] : _variables) _exported.insert(name);
    set_options(letters);
  }

  std::vector<Invocation> read() {
    for (skip_blanks(true); !_text.empty() && !_has_ended; skip_blanks(true)) {
      read_list();
      if (!take_prefix(_text, ";") && !_text.empty() && _text[0] != '\n') refuse(_text.substr(0, 1));
    }
    return std::move(_started);
  }

 private:
  enum class Status { success, failure, unknown };

  [[noreturn]] static void refuse(std::string_view what) {
    throw UnreadShell{without_marks(std::string(what))};
  }

  char take() {
    if (_text.empty()) refuse("a quote or a bracket that is never closed");
    const char c = _text[0];
    _text.remove_prefix(1);
    return c;
  }

  void skip_blanks(bool and_lines) {
    while (take_prefix(_text, " ") || take_prefix(_text, "\t") || take_prefix(_text, "\\\n")) continue;
    if (_text.starts_with('#')) _text.remove_prefix(std::min(_text.find('\n'), _text.size()));
    while (and_lines && take_prefix(_text, "\n")) skip_blanks(false);
  }

  // Commands joined by && and ||. One that follows a program may or may not run, so what it assigns is known
  // only to those that run whenever it does.
  void read_list() {
    Status status = Status::success;
    Status needed = Status::success;
    for (bool is_last = false; !is_last && !_has_ended;) {
      const bool runs = status == needed || status == Status::unknown;
      _is_conditional = status == Status::unknown;
      const Status own = read_command(runs);
      if (runs) status = !_is_conditional || own != needed ? own : Status::unknown;
      const Status before = needed;
      needed = _text.starts_with("||") ? Status::failure : Status::success;
      is_last = !take_prefix(_text, "&&") && !take_prefix(_text, "||");
      if (is_last || needed != before) {
        for (const std::string& name : std::exchange(_in_doubt, {}))
          _variables[name] = {unknown_value(name), _place};
      }
      if (!is_last) skip_blanks(true);
      _has_ended |= is_last && runs && !_is_conditional && own == Status::failure && _exits_on_failure;
    }
  }

  Status read_command(bool runs) {
    if (++_commands > 500) refuse("more than 500 commands");
    std::vector<Word> words;
    bool has_words = false;
    const std::size_t length = _text.size();
    _has_substituted = false;
    _assigned.clear();
    for (; !_text.empty() && !is_any_of(_text[0], ";&|\n"); skip_blanks(false)) {
      if (skip_redirection()) continue;
      std::string_view rest = _text;
      const std::string name = take_variable_name(rest);
      const bool appends = !name.empty() && rest.starts_with("+=");
      const bool is_assignment = appends || (!name.empty() && rest.starts_with('='));
      if (!has_words && appends && _dialect == Dialect::sh) refuse("+=");  // Only bash knows it.
      if (!has_words && !name.empty() && rest.starts_with('[')) refuse(name + '[');
      _sees_assigned = is_assignment && !has_words;
      Fields fields{.is_assigned =
                        _sees_assigned || (is_assignment && !words.empty() && words[0].text == "export")};
      const std::size_t begin = offset();
      read_word(fields);
      if (_sees_assigned) {
        const std::string value = join(fields.all, " ").substr(name.size() + (appends ? 2 : 1));
        _assigned[name] = {appends ? value_of(name).value_or("") + value : value, _place};
      } else {
        has_words = true;
        for (const std::string& field : fields.all) words.push_back({field, span_from(begin)});
      }
      check_expanded_size((_size += fields.size) / 4);
    }
    if (_text.size() == length) refuse(_text.empty() ? "a line that is cut short" : _text.substr(0, 1));
    if (!words.empty()) refuse_if_unread(words);
    return runs ? run(std::move(words)) : Status::unknown;
  }

  std::size_t offset() const { return _shell.words[0].text.size() - _text.size(); }

  // The script's words have a place in the user's text only if the script stands there letter for letter.
  std::optional<Span> span_from(std::size_t begin) const {
    const Word& script = _shell.words[0];
    if (!script.span) return std::nullopt;
    const std::size_t quotes = script.span->size - script.text.size();
    if (quotes != 0 && quotes != 2) return std::nullopt;
    return Span{script.span->begin + quotes / 2 + begin, offset() - begin};
  }

  static void refuse_if_unread(const std::vector<Word>& words) {
    // After bash's `time` comes a whole command, which runs in this shell.
    const bool is_timed = words[0].text == "time" && words.size() > 1;
    const std::string& name = words[is_timed ? 1 : 0].text;
    const bool could_be_a_builtin = has_unknown_part(name) && !contains(name, "/");
    if (is_listed(name, unread_commands) || could_be_a_builtin) refuse(name);
    if (is_timed && (name.find_first_of("-=") != std::string::npos ||
                     is_listed(name, "exec exit export printf set time unset")))
      refuse("time " + name);
    const std::string first = words.size() > 1 ? words[1].text : "";
    if (is_listed(name, "exec printf") && (first.starts_with('-') || (name == "printf" && is_unknown(first))))
      refuse(format("{} {}", name, first));
  }

  bool skip_redirection() {
    const std::size_t digits = _text.find_first_of("0123456789") == 0 ? 1 : 0;
    if (_text.size() == digits || !is_any_of(_text[digits], "<>")) return false;
    _text.remove_prefix(digits);
    if (_text.starts_with("<<")) refuse("<<");
    take();
    if (!take_prefix(_text, ">")) take_prefix(_text, "&");
    skip_blanks(false);
    Fields target;
    read_word(target);
    return true;
  }

  Status run(std::vector<Word> words) {
    if (words.empty()) {
      for (const auto& [name, value] : _assigned) assign(name, value.text);
      return _has_substituted ? Status::unknown : Status::success;
    }
    const std::string name = words[0].text;
    if (name == "[" || name == "test") return test(words);
    if (name == "true" || name == "false") return name == "true" ? Status::success : Status::failure;
    if (is_listed(name, ": export unset set exit")) {
      if (!_assigned.empty()) refuse("an assignment in front of " + name);
      for (std::size_t i = 1; i < words.size(); i++) apply(name, words[i].text);
      _has_ended = name == "exit" && !_is_conditional;
      return Status::success;
    }
    if (name == "exec") words.erase(words.begin());
    if (words.empty()) refuse("exec with no program");
    _has_ended = name == "exec" && !_is_conditional;
    Invocation& started =
        _started.emplace_back(Invocation{std::move(words), _assigned, _shell.has_all_variables});
    for (const auto& [variable, value] : _variables) {
      if (_may_be_exported.contains(variable) && !_in_doubt.contains(variable))
        started.variables.insert({variable, {unknown_value(variable), _place}});
      if (_exported.contains(variable)) started.variables.insert({variable, value});
    }
    return Status::unknown;
  }

  void apply(const std::string& builtin, std::string_view operand) {
    if (builtin == "set") {
      if (operand != "pipefail") set_options(take_prefix(operand, "-") && !_is_conditional ? operand : "?");
    } else if (builtin == "export" || builtin == "unset") {
      const std::string name = take_variable_name(operand);
      const bool appends = _dialect != Dialect::sh && operand.starts_with("+=") && take_prefix(operand, "+");
      if (name.empty() || name == "IFS" || (!operand.empty() && (builtin == "unset" || operand[0] != '=')))
        refuse(builtin + " in this form");
      if (take_prefix(operand, "="))
        assign(name, (appends ? value_of(name).value_or("") : "").append(operand));
      if (_is_conditional && (builtin == "unset" || !_exported.contains(name))) {
        _in_doubt.insert(name);
        _may_be_exported.insert(name);
      }
      if (builtin == "export") {
        _exported.insert(name);
      } else {
        _exported.erase(name);
        _variables.erase(name);
      }
    }
  }

  void set_options(std::string_view letters) {
    if (letters.empty() || letters.find_first_not_of("ceuxo") != std::string_view::npos)
      refuse("shell options other than -e, -u and -x");
    _exits_on_failure |= contains(letters, "e");
    _refuses_unset |= contains(letters, "u");
  }

  void assign(const std::string& name, std::string value) {
    if (name == "IFS") refuse("IFS");
    _variables[name] = {std::move(value), _place};
    if (_is_conditional) _in_doubt.insert(name);
  }

  // Only [ -z WORD ] and [ -n WORD ] can be told from the text.
  static Status test(std::vector<Word>& words) {
    if (words[0].text == "[" && words.back().text != "]") return Status::failure;
    if (words[0].text == "[") words.pop_back();
    if (words.size() != 3 || !is_listed(words[1].text, "-z -n") || has_unknown_part(words[2].text))
      return Status::unknown;
    return words[2].text.empty() == (words[1].text == "-z") ? Status::success : Status::failure;
  }

  void read_word(Fields& fields) {
    const std::string_view whole = _text.substr(0, _text.find_first_of(" \t\n;&|<>"));
    if (whole == "$@" || whole == "\"$@\"") {
      if (_dialect == Dialect::pasted) fields.append(unknown_value("@"));
      for (std::size_t i = 2; i < _shell.words.size(); i++, fields.is_open = false)
        fields.append_value(_shell.words[i].text, whole != "$@");
      return _text.remove_prefix(whole.size());
    }
    if (take_prefix(_text, "~")) fields.append(unknown_value("HOME"));
    while (!_text.empty() && !is_any_of(_text[0], " \t\n;&|<>")) {
      // dash leaves a brace alone, but bash makes two words of {a,b}.
      if (is_any_of(_text[0], "(){")) refuse(_text.substr(0, 1));
      read_part(fields, false, 0);
    }
  }

  // One character, or one quotation or expansion. `depth` counts the ${...} around it.
  void read_part(Fields& fields, bool is_quoted, int depth) {
    const char c = take();
    if (depth > 0 && (c == '\\' || (is_quoted && c == '\''))) refuse("this quoting within ${...}");
    if (c == '\'' && !is_quoted) {
      fields.append("");
      for (char next = take(); next != '\''; next = take()) fields.append({&next, 1});
    } else if (c == '"') {
      fields.append("");
      while (!take_prefix(_text, "\"")) read_part(fields, true, depth + (is_quoted ? 1 : 0));
    } else if (c == '\\' && !_text.empty() && (!is_quoted || is_any_of(_text[0], "$`\"\\\n"))) {
      if (const char next = take(); next != '\n') fields.append({&next, 1});
    } else if (c == '`' || (c == '$' && take_prefix(_text, "("))) {
      const std::string_view inside = _text;
      skip_substitution(c == '`' ? '`' : ')', depth);
      if (c == '$' && inside.starts_with('('))
        refuse_if_it_assigns(inside.substr(0, inside.size() - _text.size()));
      fields.append(unknown_value("(...)"));
    } else if (has_unknown_part({&c, 1}) && take_prefix(_text, "$")) {
      fields.append(unknown_value(""));
    } else if (c == '$') {
      read_variable(fields, is_quoted, depth);
    } else {
      fields.append_value({&c, 1}, is_quoted);
    }
  }

  // Arithmetic runs in this shell. It may assign, and bash also evaluates the value of each name in it.
  void refuse_if_it_assigns(std::string_view expression, int depth = 0) const {
    if (depth > 1 || contains(expression, "=") || contains(expression, "++") || contains(expression, "--"))
      refuse("arithmetic that may assign");
    while (!expression.empty()) {
      const std::string name = take_variable_name(expression);
      if (name.empty()) expression.remove_prefix(1);
      if (const auto value = name.empty() ? std::nullopt : value_of(name); value && !has_unknown_part(*value))
        refuse_if_it_assigns(*value, depth + 1);
    }
  }

  void skip_substitution(char closing, int depth) {
    if (depth > max_expansion_depth) refuse("expansions nested this deep");
    _has_substituted = true;
    for (char c = take(); c != closing; c = take()) {
      if (c == '\\' && closing != '\'') take();
      if (closing == ')' && is_any_of(c, "('\"")) skip_substitution(c == '(' ? ')' : c, depth + 1);
    }
  }

  void read_variable(Fields& fields, bool is_quoted, int depth) {
    if (depth > max_expansion_depth) refuse("expansions nested this deep");
    const bool is_braced = take_prefix(_text, "{");
    const std::string name =
        _text.find_first_of("0123456789") == 0 ? std::string(1, take()) : take_variable_name(_text);
    if (name.empty() || (!is_braced && _text.starts_with("\\\n")))
      refuse(format("${}{}", is_braced ? "{" : "", _text.substr(0, 1)));
    const std::optional<std::string> value = value_of(name);
    if (!is_braced || take_prefix(_text, "}")) {
      if (!value && _refuses_unset) refuse(format("${} under -u, where it is not set", name));
      return fields.append_value(value.value_or(""), is_quoted);
    }
    const bool is_set = take_prefix(_text, ":") ? value && !value->empty() : value.has_value();
    const char sign = take();
    if (sign != '-' && sign != '+') refuse(format("${{{}...}} with neither - nor +", name));
    const bool is_unseen = value && has_unknown_part(*value);
    const bool uses_word = !is_unseen && is_set == (sign == '+');
    Fields unused;
    while (!take_prefix(_text, "}")) read_part(uses_word ? fields : unused, is_quoted, depth + 1);
    if (is_unseen || (is_set && sign == '-')) fields.append_value(*value, is_quoted);
  }

  std::optional<std::string> value_of(const std::string& name) const {
    const std::optional<std::size_t> index = parse_number<std::size_t>(name);
    if (is_kept_by_the_shell(name) || (index && _dialect == Dialect::pasted)) return unknown_value(name);
    if (index)
      return *index + 1 < _shell.words.size() ? std::optional(_shell.words[*index + 1].text) : std::nullopt;
    if (_sees_assigned && _assigned.contains(name)) return _assigned.at(name).text;
    if (_variables.contains(name)) return _variables.at(name).text;
    const bool may_be_set = !_shell.has_all_variables || is_listed(name, "HOME HOSTNAME PATH SHELL TERM");
    return may_be_set ? std::optional(unknown_value(name)) : std::nullopt;
  }

  const Invocation& _shell;
  Dialect _dialect;
  std::string_view _text;
  std::string _place;
  Variables _variables;
  std::set<std::string> _exported;
  std::set<std::string> _may_be_exported;
  std::set<std::string> _in_doubt;  // Changed by a command that may not have run.
  std::vector<Invocation> _started;
  std::size_t _size = 0;
  int _commands = 0;
  bool _exits_on_failure = false;
  bool _refuses_unset = false;
  bool _has_ended = false;

  // About the command that is being read.
  Variables _assigned;
  bool _sees_assigned = false;
  bool _is_conditional = false;
  bool _has_substituted = false;
};

}  // namespace

std::vector<Invocation> read_script(const Invocation& shell, Dialect dialect, std::string_view letters,
                                    const std::string& place) {
  return ScriptReader(shell, dialect, letters, place).read();
}

std::string for_a_shell(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n'\"\\$`;&|<>(){}#~") == std::string::npos) return word;
  std::string text = "'";
  for (const char c : word) text += c == '\'' ? "'\\''" : std::string(1, c);
  return text + '\'';
}

}  // namespace minispot
