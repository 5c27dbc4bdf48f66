// From the page's fields to the request that the same words would make on minispot's command line.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "os/machine/sysroot.hpp"
#include "workbench/deploy/manifests/java_command.hpp"
#include "workbench/deploy/command_line/shell.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::web {

namespace {

constexpr std::size_t max_options_size = 64 * K;

bool names_java(const std::string& word) {
  return word == "java" || (word.ends_with("/java") && !word.starts_with('-') && !contains(word, "="));
}

// As one command line. A line that starts with a dash goes on from the one before, as options are often
// written one to a line. What is done with java's output is left off.
std::string as_script(std::string_view text) {
  take_prefix(text, "$ ");  // A prompt that was copied along.
  std::string script;
  for (const std::string_view raw : split(text, '\n')) {
    std::string_view line = trim(raw);
    if (line.empty() || line.starts_with('#')) continue;
    if (line.find_first_of("'\"", line.rfind(" | ")) == std::string_view::npos)
      line = line.substr(0, line.rfind(" | "));
    if (line.ends_with(" &")) line.remove_suffix(2);
    script += format("{}{}", script.ends_with('\\') || !line.starts_with('-') ? "\n" : " ", line);
  }
  return std::string(trim(script));
}

// People paste a whole command, the variables that java reads, or bare options. A shell would read the first
// as it is, and the others once they have a java.
Invocation read_command_line(const std::string& text) try {
  if (text.size() > max_options_size)
    throw UsageError(format("--options is past the limit of {}", Bytes{max_options_size}));
  if (text.find('\0') != std::string::npos) throw UsageError("--options holds a zero byte");
  const auto read = [](const std::string& script) { return read_script({{script}, {}, false}, "c", ""); };
  const std::string script = as_script(trim(text));
  std::vector<Invocation> started = script.starts_with('-') ? read("java " + script) : read(script);
  if (started.empty()) started = read(script + " java");
  if (!script.starts_with('-'))
    std::erase_if(started, [](const Invocation& it) { return std::ranges::none_of(it.words, names_java); });
  if (started.empty()) started = read("java " + script);
  if (started.size() != 1 || std::ranges::none_of(started[0].words, names_java))
    throw UsageError("--options holds more than one command. Put quotes around an option with a ; in it.");
  return started[0];
} catch (const UnreadShell& unread) {
  throw UsageError(
      format("--options holds something that the page does not read: {}. Put quotes around an option "
             "with a bracket or a bar in it.",
             unread.what));
}

std::string known(const std::string& text) {
  if (!has_unknown_part(text)) return text;
  throw UsageError(
      format("--options does not give the value of {}. Write the value out, or set the variable on "
             "a line before the command.",
             without_marks(text)));
}

void take_command_line(const std::string& text, Setup& setup) {
  const Invocation command = read_command_line(text);
  const auto java = std::ranges::find_if(command.words, names_java);
  if (java != command.words.begin()) {
    setup.notes.push_back(format("The words before java are left out: {}",
                                 without_marks(join({command.words.begin(), java}, " "))));
  }
  std::vector<std::string>& words = setup.request.java_words;
  for (auto word = java + 1; word != command.words.end(); ++word) {
    const bool is_free_text =
        word->starts_with("-D") || (has_unknown_part(*word) && end_of_java_options(words) < words.size());
    words.push_back(is_free_text ? without_marks(*word) : known(*word));
  }
  Environment& environment = setup.request.environment;
  for (const auto& [name, value] : command.variables)
    environment.variables[name] = is_read_by_java(name) ? known(value.text) : without_marks(value.text);
  environment.option_files = [](const std::string& path) -> std::string {
    throw UsageError(format(
        "--options names the file {}, and the page reads no files. Paste its options in its place.", path));
  };
}

Machine captured_machine(const std::map<std::string, std::string>& files) {
  Machine machine =
      machine_from_files("the capture", [files](const std::string& path) -> std::optional<std::string> {
        std::string name;
        for (const std::string_view part : split(path, '/')) {
          if (!part.empty()) name += format("/{}", part);
        }
        if (const auto file = files.find(name); file != files.end()) return file->second;
        const auto inside = files.lower_bound(name + '/');
        if (inside != files.end() && inside->first.starts_with(name + '/')) return "";
        return std::nullopt;
      });
  machine.kind = Machine::Kind::described;  // No file that an option names can be looked for.
  return machine;
}

std::string for_a_shell(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n'\"\\$`;&|<>(){}#~") == std::string::npos) return word;
  std::string text = "'";
  for (const char c : word) text += c == '\'' ? "'\\''" : std::string(1, c);
  return text + '\'';
}

}  // namespace

Setup::Setup(const Form& form) {
  for (const auto& [name, value] : form.fields) {
    if (name != "options" && !trim(value).empty()) request.options[name] = trim(value);
  }
  if (contains(request.get("jdk").value_or(""), "/"))
    throw UsageError("--jdk takes a version here, such as 17, 17.0.3 or 8u332");
  // With no option at all, a command would ask about this machine.
  request.options.emplace("arch", "x86-64");
  machine = form.capture.empty() ? choose_machine(request).machine : captured_machine(form.capture);
  take_command_line(form.fields.contains("options") ? form.fields.at("options") : "", *this);
}

WhatIf Setup::what_if() const {
  return {Release::named(request.get("jdk").value_or(Release().name)), request};
}

std::optional<std::string> Setup::options_after(const OptionEdit& edit) const {
  if (edit.empty()) return std::nullopt;
  std::vector<std::string> words = request.java_words;
  for (const std::string& option : edit.remove) {
    if (std::ranges::count(request.java_words, option) == 0) return std::nullopt;
    std::erase(words, option);
  }
  const std::size_t end = end_of_java_options(words);
  const bool is_whole = end < words.size() || !request.environment.variables.empty();
  words.insert(words.begin() + static_cast<std::ptrdiff_t>(end), edit.add.begin(), edit.add.end());

  std::vector<std::string> written;
  written.reserve(request.environment.variables.size() + 1 + words.size());
  for (const auto& [name, value] : request.environment.variables)
    written.push_back(format("{}={}", name, for_a_shell(value)));
  if (is_whole) written.emplace_back("java");
  for (const std::string& word : words) written.push_back(for_a_shell(word));
  return join(written, " ");
}

}  // namespace minispot::web
