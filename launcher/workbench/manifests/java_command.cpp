#include "launcher/workbench/manifests/java_command.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"
#include "launcher/workbench/manifests/image.hpp"
#include "launcher/workbench/manifests/shell.hpp"

namespace minispot {

namespace {

using CommandWords = std::vector<std::string>;

bool is_among(std::string_view word, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, word) != 0;
}

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

bool is_java(const std::string& word) {
  return base_name(word) == "java" ||
         (has_unknown_part(word) &&
          is_among(without_marks(word), {"$JAVA", "$JAVACMD", "$JAVA_CMD", "$JAVA_BIN"}));
}

bool is_shell(std::string_view word) {
  return is_among(base_name(word), {"sh", "bash", "ash", "dash", "ksh", "zsh"});
}

// A program that runs the command that follows it.
bool is_wrapper(std::string_view word) {
  const std::string_view name = base_name(word);
  return is_among(name,
                  {"exec", "env", "tini", "dumb-init", "catatonit", "gosu", "su-exec", "setpriv", "sudo",
                   "nohup", "nice", "time", "timeout", "stdbuf", "numactl", "taskset", "dockerize"}) ||
         name.ends_with(".sh") || contains(name, "entrypoint") || name.starts_with("wait");
}

bool takes_a_value(std::string_view option) {
  return is_among(option,
                  {"-cp", "-classpath", "--class-path", "-p", "--module-path", "--upgrade-module-path",
                   "--add-modules", "--limit-modules", "--add-opens", "--add-exports", "--add-reads",
                   "--patch-module", "--enable-native-access", "--source"});
}

struct JavaStart {
  CommandWords words;
  Variables variables;  // Only those that hold options.
};

// Follows wrappers and shells down to java.
class JavaFinder {
 public:
  explicit JavaFinder(std::string place) : _place(std::move(place)) {}

  void search(const CommandWords& words, Variables& variables, Variables assignments, int depth) {
    if (words.empty() || depth > 4 || !(is_java(words[0]) || is_shell(words[0]) || is_wrapper(words[0])))
      return;
    for (auto word = words.begin(); word != words.end(); ++word) {
      if (is_java(*word)) {
        found({word + 1, words.end()}, variables, assignments);
        return;
      }
      if (is_shell(*word) && search_script({word + 1, words.end()}, variables, assignments, depth)) return;
      std::string_view value = *word;
      const std::string name = take_variable_name(value);
      if (!name.empty() && take_prefix(value, "=")) assignments[name] = {std::string(value), _place};
    }
  }

  std::optional<JavaStart> start;
  int starts = 0;

 private:
  // False if the shell has no -c.
  bool search_script(const CommandWords& words, Variables& variables, const Variables& assignments,
                     int depth) {
    auto script = std::ranges::find_if(words, [](const std::string& word) {
      return word.starts_with('-') && !word.starts_with("--") && contains(word, "c") && word.size() < 8;
    });
    script =
        std::find_if(script, words.end(), [](const std::string& word) { return !word.starts_with('-'); });
    if (script == words.end()) return false;
    for (const auto& [name, value] : assignments) variables[name] = value;
    read_script({*script, _place}, {script + 1, words.end()}, variables, [&](const ShellCommand& command) {
      search(command.words, variables, command.assignments, depth + 1);
    });
    return true;
  }

  void found(const CommandWords& words, const Variables& variables, Variables assignments) {
    if (start && words.size() == 1 && words[0].ends_with("-version")) return;
    if (words.size() != 1 || !words[0].ends_with("-version")) starts++;
    if (starts > 100) throw UsageError("the script starts java more than 100 times");
    for (const auto& [name, value] : variables) {
      if (is_read_by_java(name) || is_for_a_start_script(name, value.text)) assignments.emplace(name, value);
    }
    start = {words, std::move(assignments)};
  }

  std::string _place;
};

// False, with a note, for a word that must be left out because the input does not tell what it holds.
bool can_be_used(const std::string& word, Container& container) {
  if (word.starts_with('@') || word.starts_with("-XX:VMOptionsFile=") || word.starts_with("-XX:Flags=")) {
    container.notes.push_back(
        format("{} names a file in the container, which is not read.", without_marks(word)));
    return false;
  }
  if (!has_unknown_part(word) || word.starts_with("-D")) return true;
  container.notes.push_back(
      format("{} is left out, since the input does not give its value.", without_marks(word)));
  return false;
}

CommandWords known_words(const CommandWords& words, Container& container) {
  CommandWords kept;
  bool is_among_options = true;
  for (const std::string& word : words) {
    const bool is_value = !kept.empty() && takes_a_value(kept.back());
    const bool may_hold_options =
        word.starts_with('@') || (has_unknown_part(word) && !contains(word, "MAIN") &&
                                  !contains(word, "CLASS") && !contains(word, "_JAR"));
    if (!is_value &&
        (is_among(word, {"-jar", "-m", "--module"}) || !(word.starts_with('-') || may_hold_options)))
      is_among_options = false;
    if (!is_among_options && has_unknown_part(word)) {
      kept.emplace_back("Unknown");
    } else if (!is_among_options || is_value || can_be_used(word, container)) {
      kept.push_back(without_marks(word));
    }
  }
  return kept;
}

void drop_unknown_options(PlacedText& value, Container& container) {
  std::string kept;
  bool has_dropped = false;
  std::string_view rest = value.text;
  for (std::string word; !(word = take_word(rest)).empty();) {
    const bool is_kept = can_be_used(word, container);
    if (is_kept) kept += (kept.empty() ? "" : " ") + word;
    has_dropped |= !is_kept;
  }
  value.text = without_marks(has_dropped ? kept : value.text);
}

// With the image's own entrypoint, or a start script, java's command line is out of sight.
std::optional<CommandWords> assume_start_script(Container& container, const CommandWords& command) {
  CommandWords words;
  std::vector<std::string> passed;
  bool has_options = false;
  for (const auto& [name, value] : container.variables) {
    has_options |= is_read_by_java(name);
    if (!is_for_a_start_script(name, value.text)) continue;
    passed.push_back(name);
    for (std::string& word : at_place(value.place, [&] { return split_quoted_words(value.text); }))
      words.push_back(std::move(word));
  }
  const Image::Holds holds = Image::named(container.image).holds;
  const bool may_start_java = container.entrypoint.empty() || contains(join(command, " "), ".sh");
  if (holds == Image::Holds::no_java ||
      !(has_options || !passed.empty() || (holds != Image::Holds::unknown && may_start_java)))
    return std::nullopt;

  container.notes.push_back(
      "The file does not show java's command line, so the image may add options." +
      (passed.empty() ? "" : format(" Its start script is taken to pass on {}.", join(passed, " and "))));
  return words;
}

}  // namespace

bool is_read_by_java(std::string_view variable) {
  return is_among(variable, {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"});
}

bool is_for_a_start_script(std::string_view variable, std::string_view value) {
  const auto holds = [&](std::string_view part) { return contains(variable, part); };
  if (is_read_by_java(variable) || !(holds("OPT") || holds("ARGS") || holds("FLAGS"))) return false;
  if (is_among(variable, {"MAVEN_OPTS", "GRADLE_OPTS", "SBT_OPTS", "ANT_OPTS"}))
    return false;  // For the build.
  return contains(value, "-Xm") || contains(value, "-XX:") || contains(value, "-Xss") ||
         ((holds("JAVA_OPT") || holds("JVM_") || holds("CATALINA_")) &&
          (value.starts_with('-') || has_unknown_part(value)));
}

std::size_t end_of_java_options(const std::vector<std::string>& words) {
  std::size_t at = 0;
  while (at < words.size() && (words[at].starts_with('-') || words[at].starts_with('@')) &&
         !is_among(words[at], {"-jar", "-m", "--module", "-version"})) {
    at += takes_a_value(words[at]) ? 2 : 1;
  }
  return std::min(at, words.size());
}

std::optional<std::vector<std::string>> find_java_command(Container& container,
                                                          const std::vector<std::string>& extra) {
  CommandWords command;
  std::string place = container.place;
  for (const std::vector<PlacedText>* part : {&container.entrypoint, &container.arguments}) {
    for (const PlacedText& word : *part) {
      command.push_back(word.text);
      place = word.place;
    }
  }
  if (container.entrypoint.empty() && !command.empty() && command[0].starts_with('-') &&
      std::ranges::any_of(
          command, [](const std::string& word) { return is_among(word, {"-jar", "-cp", "-classpath"}); })) {
    container.notes.emplace_back("The image's entrypoint is taken to be java.");
    command.insert(command.begin(), "java");
  }

  JavaFinder finder(place);
  at_place(place, [&] { finder.search(command, container.variables, {}, 0); });
  if (finder.starts > 1)
    container.notes.emplace_back("The script starts java more than once, and the last counts here.");
  if (finder.start) container.variables = finder.start->variables;
  std::optional<CommandWords> words =
      finder.start ? finder.start->words : assume_start_script(container, command);
  if (!words) return std::nullopt;

  std::erase_if(container.variables, [](const auto& variable) {
    return !is_read_by_java(variable.first) && !is_for_a_start_script(variable.first, variable.second.text);
  });
  for (auto& [name, value] : container.variables) {
    if (is_read_by_java(name)) drop_unknown_options(value, container);
  }
  words = known_words(*words, container);
  words->insert(words->begin() + static_cast<std::ptrdiff_t>(end_of_java_options(*words)), extra.begin(),
                extra.end());
  return words;
}

}  // namespace minispot
