#include "workbench/deploy/manifests/java_command.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/deploy/command_line/shell.hpp"

namespace minispot {

namespace {

using CommandWords = std::vector<std::string>;

// Programs that start no other.
constexpr std::string_view plain_utilities =
    "[ cat cd chgrp chmod chown cp curl date echo false grep gzip ln ls mkdir mv nc nslookup printf rm sed "
    "sleep sysctl tail tar tee test touch true umask unzip wget";

bool takes_a_value(std::string_view option) {
  return is_listed(
      option,
      "-cp -classpath --class-path -p --module-path --upgrade-module-path --add-modules "
      "--limit-modules --add-opens --add-exports --add-reads --patch-module --enable-native-access --source");
}

// Follows a command through shells and through wrappers that only start the rest of their words.
struct JavaFinder {
  void follow(Invocation command, int depth = 0) {
    CommandWords& words = command.words;
    if (words.empty()) return;
    if (++count > 1000 || depth > 8) throw UnreadShell{"commands nested this deep"};
    const std::string program = words[0];
    const std::string name = program.substr(program.rfind('/') + 1);
    const auto take_first = [&] { words.erase(words.begin()); };
    take_first();
    if (name == "java") {
      if (words.size() == 1 && words[0].ends_with("-version")) return;
      starts.push_back(std::move(command));
      other_program.clear();
    } else if (is_listed(name, "sh bash dash ash")) {
      std::string letters;
      for (; !words.empty() && (words[0].starts_with('-') || words[0] == "pipefail"); take_first())
        letters += words[0] == "pipefail" || words[0] == "--" ? "" : words[0].substr(1);
      if (words.empty() || !contains(letters, "c")) return note_other(words.empty() ? program : words[0]);
      for (Invocation& each : read_script(command, letters, place)) follow(std::move(each), depth + 1);
    } else if (is_listed(name, "env nohup tini dumb-init catatonit gosu su-exec __cacert_entrypoint.sh")) {
      if (is_listed(name, "gosu su-exec") && !words.empty()) take_first();
      while (!words.empty() && is_listed(words[0], "-- -g -s")) take_first();
      for (; name == "env" && words.size() > 1 && words[0][0] != '-' && contains(words[0], "=");
           take_first()) {
        std::string_view value = words[0];
        const std::string variable(take_until(value, '='));
        command.variables[variable] = {std::string(value), place};
      }
      follow(std::move(command), depth + 1);
    } else if (!is_listed(name, plain_utilities)) {
      note_other(program);
    }
  }

  void note_other(const std::string& program) { other_program = without_marks(program); }

  std::string place;
  std::vector<Invocation> starts;
  std::string other_program;  // The last that may itself start java, unless a java follows it.
  int count = 0;
};

// Puts in what the image supplies. Returns whether the entry point is known.
bool complete_from(const Image& image, Container& container) {
  if (image.config == nullptr) return container.entrypoint.has_value();
  const auto words_at = [&](const char* key) {
    std::vector<PlacedText> words;
    for (const YamlNode* word : (*image.config)[key].items()) words.push_back({word->text(), word->place()});
    return words;
  };
  container.variables.insert(image.variables.begin(), image.variables.end());
  if (container.entrypoint) return true;
  container.entrypoint = words_at("Entrypoint");
  if (container.arguments.empty()) container.arguments = words_at("Cmd");
  return true;
}

// False, and a gap, for an option that must be left out because the input does not tell what it holds.
bool can_be_used(const std::string& word, const std::string& place, Container& container) {
  const auto starts_with = [&](std::string_view prefix) { return word.starts_with(prefix); };
  if (std::ranges::any_of(split("@ -XX:VMOptionsFile= -XX:Flags=", ' '), starts_with)) {
    container.lacks(place, format("{} names a file of options in the container.", without_marks(word)),
                    "Give all of java's options as minispot/options.");
    return false;
  }
  // What follows one of these has no bearing on any size.
  constexpr std::string_view free_text =
      "-D -javaagent: -agentlib: -agentpath: -Xloggc: -XX:HeapDumpPath= -XX:ErrorFile=";
  if (!has_unknown_part(word) || std::ranges::any_of(split(free_text, ' '), starts_with)) return true;
  container.lacks(place,
                  format("The input does not give the value of {}, so it is left out.", without_marks(word)),
                  "Give the variable with --env NAME=VALUE, or all of java's options as minispot/options.");
  return false;
}

CommandWords known_words(const CommandWords& words, const std::string& place, Container& container) {
  CommandWords kept;
  bool is_among_options = true;
  for (const std::string& word : words) {
    const bool is_value = !kept.empty() && takes_a_value(kept.back());
    if (!is_value &&
        (is_listed(word, "-jar -m --module") || !(word.find_first_of("-@") == 0 || has_unknown_part(word))))
      is_among_options = false;
    if (!is_among_options || is_value || can_be_used(word, place, container))
      kept.push_back(without_marks(word));
  }
  return kept;
}

void keep_known_variables(Container& container) {
  std::erase_if(container.variables, [&](const auto& variable) {
    const auto& [name, value] = variable;
    return !is_read_by_java(name) &&
           (!is_for_a_start_script(name, value.text) || container.variables_with_faults.contains(name));
  });
  for (auto& [name, value] : container.variables) {
    if (!is_read_by_java(name)) continue;
    CommandWords kept;
    const std::size_t gaps = container.gaps.size();
    for (std::string_view rest = value.text; !trim(rest).empty();) {
      if (const std::string word(take_word(rest)); can_be_used(word, value.place, container))
        kept.push_back(word);
    }
    value.text = without_marks(container.gaps.size() > gaps ? join(kept, " ") : value.text);
  }
}

// Only java's own variables are sure to reach a java whose command is out of sight.
void set_loose_options_aside(const std::string& command, const std::string& place, Container& container) {
  std::erase_if(container.variables, [&](const auto& variable) {
    if (is_for_a_start_script(variable.first, variable.second.text)) container.loose_options.insert(variable);
    return !is_read_by_java(variable.first);
  });
  CommandWords options;
  for (std::string_view rest = command; !trim(rest).empty();) {
    const std::string_view word = take_word(rest);
    if (word.starts_with("-X") && word.find_first_of("$'\";") == std::string_view::npos)
      options.emplace_back(word);
  }
  if (!options.empty()) container.loose_options[join(options, " ")] = {join(options, " "), place};
}

}  // namespace

bool is_read_by_java(std::string_view variable) {
  return is_listed(variable, "JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS");
}

bool is_for_a_start_script(std::string_view variable, std::string_view value) {
  const auto holds = [&](std::string_view part) { return contains(variable, part); };
  if (is_read_by_java(variable) || is_listed(variable, "MAVEN_OPTS GRADLE_OPTS SBT_OPTS ANT_OPTS"))
    return false;
  const bool is_named_so = holds("JAVA_OPT") || holds("JVM_") || holds("CATALINA_OPTS");
  return (is_named_so || holds("OPT") || holds("ARGS") || holds("FLAGS") || holds("JAVA")) &&
         (contains(value, "-Xm") || contains(value, "-XX:") || contains(value, "-Xss") ||
          (is_named_so && value.starts_with('-')));
}

std::size_t end_of_java_options(const std::vector<std::string>& words) {
  std::size_t at = 0;
  while (at < words.size() && words[at].find_first_of("-@") == 0 &&
         !is_listed(words[at], "-jar -m --module -version"))
    at += takes_a_value(words[at]) ? 2 : 1;
  return std::min(at, words.size());
}

JavaStart find_java(Container& container, const Image& image) {
  using Runs = JavaStart::Runs;
  const bool is_marked = container.marks.contains("java") || container.marks.contains("options");
  if (container.marks.contains("java") && container.marks["java"].text == "false") return {Runs::no_java};
  const bool is_entry_known = complete_from(image, container);
  const bool is_image_known = image.config != nullptr || image.holds == Image::Holds::bare_jdk;

  JavaFinder finder{container.place};
  Invocation command{{}, container.variables, is_image_known && container.unseen_variables.empty()};
  if (image.config == nullptr) command.variables.insert({"JAVA_HOME", {unknown_value("JAVA_HOME")}});
  for (const std::vector<PlacedText>& part :
       {container.entrypoint.value_or(std::vector<PlacedText>()), container.arguments}) {
    for (const PlacedText& word : part) command.words.push_back(word.text);
    if (!part.empty()) finder.place = part.back().place;
  }
  if (const auto options = container.marks.find("options"); options != container.marks.end()) {
    command.words = {"sh", "-c", "java " + options->second.text};
    std::ranges::replace(command.words[2], '\n', ' ');
    finder.place = options->second.place;
  } else {
    container.gaps.insert(container.gaps.end(), container.unseen_variables.begin(),
                          container.unseen_variables.end());
  }

  std::string& why = container.why_command_is_hidden;
  try {
    at_place(finder.place, [&] { finder.follow(command); });
    if (finder.starts.empty() && !is_entry_known &&
        (command.words.empty() || !finder.other_program.empty())) {
      why = "The image decides what is run, and the input does not show that.";
    } else if (finder.starts.empty() && !finder.other_program.empty()) {
      why = format("The command runs {}, and the input does not show what that does.", finder.other_program);
    }
  } catch (const UnreadShell& unread) {
    why = format("The shell command holds `{}`, which minispot does not read.", unread.what);
  }

  if (why.empty()) {
    if (finder.starts.empty()) {
      if (!is_marked || container.marks["java"].text != "true") return {Runs::no_java};
      why = "The command shows no java.";
    } else {
      if (finder.starts.size() > 1)
        container.lacks(finder.place, "The command starts java more than once, and only the last is checked.",
                        "Give the options of the one that matters as minispot/options.");
      if (!finder.other_program.empty())
        container.lacks(
            finder.place,
            format("After java, the command runs {}, which may start another.", finder.other_program),
            "Give the options of the one that matters as minispot/options.");
      if (!is_image_known && !is_marked)
        container.notes.emplace_back("The image is taken to add no options of its own. --images would tell.");
      std::swap(container.variables, finder.starts.back().variables);
      container.variables.merge(finder.starts.back().variables);
      keep_known_variables(container);
      return {Runs::java, known_words(finder.starts.back().words, finder.place, container)};
    }
  }

  const std::string line = join(command.words, " ");
  const bool is_meant = is_marked || container.marks.contains("jdk") || contains(line, "java ");
  if (image.holds == Image::Holds::no_java && !is_meant) return {Runs::no_java};
  const bool has_java_variable = std::ranges::any_of(container.variables, [](const auto& variable) {
    return contains(variable.first, "JAVA") || contains(variable.first, "JVM") ||
           variable.first.starts_with("SPRING_");
  });
  set_loose_options_aside(line, finder.place, container);
  keep_known_variables(container);
  const bool shows_java = is_meant || has_java_variable || image.holds != Image::Holds::unknown ||
                          !container.loose_options.empty();
  return {shows_java ? Runs::java : Runs::perhaps_java};
}

}  // namespace minispot
