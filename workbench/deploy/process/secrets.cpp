#include "workbench/deploy/process/secrets.hpp"

#include <algorithm>
#include <cctype>

#include "flags/support/strings.hpp"
#include "launcher/argument_files.hpp"
#include "runtime/arguments/option_sources.hpp"

namespace minispot {

namespace {

constexpr std::string_view hidden_value = "***";

// Where the part to hide starts. A property may stand inside a word, as in --jvm-args=-Dname=value.
std::size_t start_of_secret(std::string_view word) {
  std::size_t name = std::string_view::npos;
  for (const char* prefix :
       {"-javaagent:", "-agentlib:", "-agentpath:", "-Xrun", "-XX:OnError", "-XX:OnOutOfMemoryError"}) {
    if (word.starts_with(prefix)) name = 0;
  }
  for (std::size_t at = word.find("-D"); at < name; at = word.find("-D", at + 1)) {
    const bool turns_flag_off = at == 4 && word.starts_with("-XX:");
    if (!turns_flag_off && (at == 0 || std::isalnum(static_cast<unsigned char>(word[at - 1])) == 0))
      name = at;
  }
  const std::size_t equals = word.find('=', name);
  return equals == std::string_view::npos ? equals : equals + 1;
}

// Only this value of a property decides whether java starts, and it means what having no such option does.
bool says_nothing(std::string_view word) { return word == "-Djava.security.manager=disallow"; }

// Starts a word on the line that `source` ends with, as in "jvm.args:3".
void move_to_line(std::string& text, int& line, std::string_view source) {
  const int wanted = parse_number<int>(source.substr(source.rfind(':') + 1)).value_or(line);
  if (line >= wanted && !text.empty()) text += ' ';
  for (; line < wanted; line++) text += '\n';
}

std::string quoted_for_argument_file(std::string_view word) {
  std::string text = "\"";
  for (const char c : word) {
    if (c == '"' || c == '\\' || c == '\n' || c == '\r') text += '\\';
    text += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
  }
  return text + '"';
}

// Nothing escapes a quote there, but each kind may stand inside the other.
std::string quoted_for_options(std::string_view word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\f\r\"'") == std::string_view::npos)
    return std::string(word);
  std::string text = "\"";
  for (const char c : word) text += c == '"' ? std::string(R"("'"'")") : std::string(1, c);
  return text + '"';
}

}  // namespace

std::string Secrets::hide_in_word(std::string_view word) {
  if (std::string_view path = word; take_prefix(path, "-XX:VMOptionsFile=")) vm_options_files.emplace(path);
  if (std::string_view path = word; take_prefix(path, "-XX:Flags=")) flags_files.emplace(path);
  if (says_nothing(word)) return format("-D{}", hidden_value);
  const std::size_t start = start_of_secret(word);
  if (start >= word.size()) return std::string(word);
  const std::string name(word.substr(0, start));
  std::map<std::string, std::size_t>& values = _values[name];
  const std::size_t number = values.emplace(word.substr(start), values.size() + 1).first->second;
  return number == 1 ? format("{}{}", name, hidden_value) : format("{}{}{}", name, hidden_value, number);
}

std::string Secrets::hide_in_argument_file(std::string text) {
  ArgumentFile file("", std::move(text));
  std::string hidden;
  int line = 1;
  while (const std::optional<JavaOption> word = file.next_word()) {
    move_to_line(hidden, line, word->source);
    hidden += quoted_for_argument_file(hide_in_word(word->text));
  }
  return hidden;
}

std::string Secrets::hide_in_launcher_variable(std::string_view text) { return hide_in_options(text, true); }
std::string Secrets::hide_in_vm_options(std::string_view text) { return hide_in_options(text, false); }

std::string Secrets::hide_in_options(std::string_view text, bool may_have_plain_words) {
  const std::optional<std::vector<JavaOption>> options = split_options(text, "", true);
  if (!options) return "\"";  // Java refuses an open quote, whatever stands round it.
  std::string hidden;
  int line = 1;
  bool follows_secret = false;
  for (const JavaOption& option : *options) {
    move_to_line(hidden, line, option.source);
    // A word that is no option, no @file and no operand of the launcher is the rest
    // of a value without quotes.
    const bool is_launchers = may_have_plain_words && (option.text.starts_with('@') || !follows_secret);
    const bool is_stray = !option.text.starts_with('-') && !is_launchers;
    const std::string word = is_stray ? std::string(hidden_value) : hide_in_word(option.text);
    follows_secret = word != option.text;
    hidden += quoted_for_options(word);
  }
  return hidden;
}

}  // namespace minispot
