#include "workbench/deploy/command_line/pasted_command.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"

namespace minispot {

namespace {

constexpr std::size_t nowhere = std::string::npos;
constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_";

// A prompt that was copied along, and the keys under which files keep a command.
constexpr std::string_view lead_ins[] = {"$ ",   "ExecStart=-", "ExecStart=", "ENTRYPOINT ", "CMD ",
                                         "RUN ", "entrypoint:", "command:",   "args:"};

// Lines of those files that set variables or limits, which a shell would take for something harmless.
constexpr std::string_view other_settings[] = {
    "Environment=", "EnvironmentFile=", "MemoryMax=", "CPUQuota=", "ENV ", "ARG ", "FROM ", "[Service]"};

bool is_for_windows(std::string_view text) {
  return contains(text, "java.exe") || contains(text, "javaw.exe") || text == "javaw" ||
         contains(text, "\\bin\\java");
}

// A shell would take `mvn` or `start.sh` for a program, and java for its main class.
bool looks_like_a_class(std::string_view word) {
  const std::string_view last = word.substr(word.find_last_of("./") + 1);
  const bool has_odd_dash =
      word.starts_with("\u2013") || word.starts_with("\u2014");  // Java's refusal names it.
  return word.ends_with(".java") || has_odd_dash ||
         (last.find_first_of(capitals) == 0 && word.find_first_of("=:% \t\n") == nowhere && word[0] != '$');
}

// Undoes the splitting that the user's own shell did. A $NAME that came through it is still a variable.
std::string as_typed(const std::string& word) {
  std::string text;
  std::string_view rest = word;
  if (take_prefix(rest, "ExecStart=")) take_prefix(rest, "-");
  if (std::string_view value = rest; !take_variable_name(value).empty() && take_prefix(value, "=")) {
    text = rest.substr(0, rest.size() - value.size());
    rest = value;
  }
  const bool is_assignment = !text.empty();
  const auto variable_at = [&](std::size_t at) { return rest.find_first_of(capitals, at) == at + 1; };
  for (std::size_t at = rest.find('$'); at != nowhere; at = rest.find('$', at + 1)) {
    const bool is_braced = rest.substr(at).starts_with("${") && rest.find('}', at) != nowhere;
    if (!is_braced && !variable_at(at) && rest != "$@") continue;
    if (!is_assignment && rest.find_first_of(" \t\n") != nowhere) break;  // A script, for its own shell.
    if (rest.find_first_of("'\"\\`") != nowhere) break;
    return at == 0 && !is_assignment ? std::string(rest) : format("{}\"{}\"", text, rest);
  }
  return text + for_a_shell(std::string(rest));
}

// Windows writes a variable as %NAME%. A shorter name, as in %Y%m, is taken for the pattern of a date.
void mark_windows_variables(Word& word) {
  const std::size_t open = word.text.find('%');
  const std::size_t close = word.text.find_first_not_of(capitals, open + 1);
  if (open != nowhere && close != nowhere && close > open + 3 && word.text[close] == '%')
    word.text.replace(open, close + 1 - open, unknown_value(word.text.substr(open + 1, close - open - 1)));
}

// A shell may have taken the quotes off already, and then only a comma before a space parts two words.
std::vector<Word> listed_words(std::string_view lists) {
  const bool has_spaces = contains(lists, ", ");
  std::vector<Word> words;
  for (std::size_t at = 0; (at = lists.find_first_not_of("[], \t\n", at)) != nowhere;) {
    const std::size_t begin = at;
    std::string text;
    if (const char quote = lists[at]; quote == '"' || quote == '\'') {
      for (at++; at < lists.size() && lists[at] != quote; at++)
        text += lists[quote == '"' && lists[at] == '\\' && at + 1 < lists.size() ? ++at : at];
      if (at++ == lists.size()) throw UnreadShell{"a quote that is never closed"};
    } else {
      at = std::min({lists.find(has_spaces ? ", " : ",", at), lists.find(",\n", at), lists.find(']', at),
                     lists.size()});
      text = trim(lists.substr(begin, at - begin));
    }
    words.push_back({text, Span{begin, at - begin}});
  }
  return words;
}

// What no shell would read is blanked out, so that every word stays where it is in the user's text.
std::string shell_text(std::string script) {
  const bool is_windows = is_for_windows(script);
  const auto blank = [&](std::string_view part) {
    std::fill_n(script.begin() + (part.data() - script.data()), part.size(), ' ');
  };
  std::size_t open_end = nowhere;  // The end of the last line that holds anything.
  for (const std::string_view whole : split(script, '\n')) {
    std::string_view line = trim(whole);
    if (whole.ends_with('\r')) blank(whole.substr(whole.size() - 1));
    if (line.starts_with('#')) blank(line);
    if (trim(line).empty()) continue;
    const auto starts = [&](std::string_view prefix) { return line.starts_with(prefix); };
    if (const auto* key = std::ranges::find_if(other_settings, starts); key != std::end(other_settings)) {
      throw UsageError(
          format("the command has a line with {}, which is not read. Give only the line that "
                 "starts java, with each variable in front of it as NAME=VALUE.",
                 trim(*key)));
    }
    // Options are often written one to a line, and a Dockerfile's CMD goes on from its ENTRYPOINT.
    const auto begin = static_cast<std::size_t>(line.data() - script.data());
    if (open_end != nowhere && script[open_end - 1] == '\\') open_end--;
    if (open_end != nowhere && (line.starts_with('-') || script[open_end] == '\\'))
      blank(std::string_view(script).substr(open_end, begin - open_end));
    if (const auto* lead = std::ranges::find_if(lead_ins, starts); lead != std::end(lead_ins))
      blank(line.substr(0, lead->size()));

    // What is done with java's output has no bearing on java.
    const std::size_t pipe = line.rfind(" | ");
    if (pipe != nowhere && line.find_first_of("'\"", pipe) == nowhere) blank(line.substr(pipe));
    if (line.ends_with(" &")) blank(line.substr(line.size() - 1));
    open_end = begin + line.size();
    for (std::size_t at = begin; is_windows && at + 1 < open_end; at++)
      script[at] = script[at] == '\\' ? '/' : script[at] == ';' ? ':' : script[at];
    if (is_windows && line.ends_with('^')) script[open_end - 1] = '\\';
  }
  return script;
}

std::string shown(const std::vector<Word>& words) {
  std::string text;
  for (const Word& word : words) text += (text.empty() ? "" : " ") + without_marks(word.text);
  return text;
}

}  // namespace

PastedCommand::PastedCommand(std::string text, const Environment& environment) : _text(std::move(text)) {
  if (_text.find('\0') != nowhere) throw UsageError("the command holds a zero byte");
  Variables variables;
  for (const auto& [name, value] : environment.variables) {
    if (!name.starts_with("BASH") && name != "SHELLOPTS") variables[name] = {value};
  }
  try {
    find_java(shell_text(_text), variables);
  } catch (const UnreadShell& unread) {
    throw UsageError(
        format("the command holds `{}`, which minispot does not read. Give only java and its "
               "words, with quotes around an option that has a bracket or a bar in it.",
               unread.what));
  }
  std::ranges::for_each(_java.words, mark_windows_variables);
  if (!_java.words.empty() && is_for_windows(_java.words[0].text))
    _gaps.push_back(
        {"The command is for Windows, and the answer is for Linux.", "Check it on Windows itself.", true});
}

void PastedCommand::find_java(const std::string& script, const Variables& variables) {
  const std::string_view start = trim(script);
  const bool is_list = start.starts_with('[') && start.ends_with(']') && !start.starts_with("[ -");
  const auto read = [&](const std::string& text) {
    return read_script({{{text, Span{0, text.size()}}}, variables, false}, Dialect::pasted, "c", "");
  };
  std::vector<Invocation> commands =
      is_list ? std::vector{Invocation{listed_words(script), variables, false}} : read(script);
  if (commands.empty()) {  // Only variables were given.
    commands = read(script + " java");
    if (commands.empty()) commands = read(script + "\njava");
    if (!commands.empty()) commands.back().words[0].span.reset();
  }
  if (commands.empty() || commands.back().words.empty()) throw UsageError("the command starts no java");

  JavaFinder finder;
  for (Invocation& command : commands) {
    const std::string first = command.words[0].text;
    if (&command == commands.data() && (first.find_first_of("-@") == 0 || looks_like_a_class(first)))
      command.words.insert(command.words.begin(), {"java"});
    finder.follow(command);
  }
  if (finder.starts.size() > 1 || (!finder.starts.empty() && !finder.others.empty()))
    throw UsageError("the text holds more than one command. Put quotes around an option with a ; in it.");

  // The finder passes over `java -version`, and stops at a program that it does not know.
  _java = !finder.starts.empty()   ? finder.starts[0]
          : !finder.others.empty() ? finder.others.back()
                                   : commands.back();
  std::vector<Word>& words = _java.words;
  if (is_list && words.back().span) {  // Java's words may still be those of a shell within the list.
    const Span last = *commands[0].words.back().span;
    _is_list = words.back().span->begin == last.begin && words.back().span->size == last.size;
  }
  if (names_java(words[0].text)) return;
  const auto count = std::ranges::count_if(words, names_java, &Word::text);
  if (count != 1) {
    throw UsageError(
        format("it is unclear which word is java in a command that starts with {}. Give java and "
               "the words after it.",
               without_marks(words[0].text)));
  }
  const auto java = std::ranges::find_if(words, names_java, &Word::text);
  if (!finder.others.empty() || !words.back().text.ends_with("-version")) {
    _gaps.push_back({format("The words before java may set its variables or its limits, and are not read: {}",
                            shown({words.begin(), java})),
                     "Leave them out, and give any variables and limits that they set."});
  }
  words.erase(words.begin(), java);
}

void PastedCommand::apply_to(Request& request) const {
  request.gaps = _gaps;
  request.java_words = known_words(_java.words, true, request.gaps);
  request.environment.variables.clear();
  for (const auto& [name, value] : _java.variables)
    request.environment.variables[name] =
        is_read_by_java(name) ? known_options(value.text, true, request.gaps) : value.text;
}

void read_java_words(Request& request) {
  const std::vector<std::string>& words = request.java_words;
  if (words.empty() || words[0].empty() || words[0].find_first_of("-@") == 0) return;
  const bool is_lead_in =
      std::ranges::any_of(lead_ins, [&](std::string_view it) { return trim(it) == words[0]; });
  const bool is_lone_name =
      words.size() == 1 && !names_java(words[0]) && words[0].find_first_of(" =/") == nowhere;
  if (!is_lead_in && (is_lone_name || looks_like_a_class(words[0]))) return;

  const bool is_list =
      words[0].starts_with('[') || (is_lead_in && words.size() > 1 && words[1].starts_with('['));
  const bool is_one_text = words.size() == (is_lead_in ? 2U : 1U);
  std::vector<std::string> typed;
  typed.reserve(words.size());
  for (const std::string& word : words)
    typed.push_back(is_list || is_one_text || (is_lead_in && typed.empty()) ? word : as_typed(word));
  PastedCommand(join(typed, " "), request.environment).apply_to(request);
}

}  // namespace minispot
