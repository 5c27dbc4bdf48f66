#include "workbench/deploy/manifests/java_command.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/deploy/command_line/java_finder.hpp"

namespace minispot {

namespace {

// Puts in what the image supplies. Returns whether the entry point is known.
bool complete_from(const Image& image, Container& container) {
  // With an empty entry point and no command, Docker still runs the image's own command.
  const bool needs_command =
      container.arguments.empty() && (!container.entrypoint || container.entrypoint->empty());
  if (image.config == nullptr) return container.entrypoint && !needs_command;
  const auto words_at = [&](const char* key) {
    std::vector<PlacedText> words;
    for (const YamlNode* word : (*image.config)[key].items()) words.push_back({word->text(), word->place()});
    return words;
  };
  for (const auto& [name, value] : image.variables) {
    if (!container.variables.emplace(name, value).second && is_read_by_java(name))
      container.note_hidden(name, value);
  }
  if (!container.entrypoint) container.entrypoint = words_at("Entrypoint");
  if (needs_command) container.arguments = words_at("Cmd");
  return true;
}

void add_gaps(const std::vector<Gap>& gaps, const std::string& place, Container& container) {
  for (const Gap& gap : gaps) {
    container.gaps.push_back(
        {"not-checked", place, gap.cause,
         gap.remedy.empty()
             ? "Give all of java's options as minispot/options."
             : "Give the variable with --env NAME=VALUE, or all of java's options as minispot/options.",
         gap.is_narrow});
  }
}

void keep_known_variables(Container& container) {
  std::erase_if(container.variables, [&](const auto& variable) {
    const auto& [name, value] = variable;
    return !is_read_by_java(name) &&
           (!is_for_a_start_script(name, value.text) || container.variables_with_faults.contains(name));
  });
  for (auto& [name, value] : container.variables) {
    if (!is_read_by_java(name)) continue;
    std::vector<Gap> gaps;
    value.text = known_options(value.text, false, gaps);
    add_gaps(gaps, value.place, container);
  }
}

// Only java's own variables are sure to reach a java whose command is out of sight.
void set_loose_options_aside(const std::string& command, const std::string& place, Container& container) {
  std::erase_if(container.variables, [&](const auto& variable) {
    if (is_for_a_start_script(variable.first, variable.second.text)) container.loose_options.insert(variable);
    return !is_read_by_java(variable.first);
  });
  std::vector<std::string> options;
  for (std::string_view rest = command; !trim(rest).empty();) {
    const std::string_view word = take_word(rest);
    if (word.starts_with("-X") && word.find_first_of("$'\";") == std::string_view::npos)
      options.emplace_back(word);
  }
  if (!options.empty()) container.loose_options[join(options, " ")] = {join(options, " "), place};
}

}  // namespace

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
    for (const PlacedText& word : part) command.words.push_back({word.text});
    if (!part.empty()) finder.place = part.back().place;
  }
  if (!command.words.empty() && command.words[0].text.empty())  // That is how an entry point is reset.
    command.words.erase(command.words.begin());
  if (const auto options = container.marks.find("options"); options != container.marks.end()) {
    command.words = {{"sh"}, {"-c"}, {"java " + options->second.text}};
    std::ranges::replace(command.words[2].text, '\n', ' ');
    finder.place = options->second.place;
  } else {
    container.gaps.insert(container.gaps.end(), container.unseen_variables.begin(),
                          container.unseen_variables.end());
  }

  std::string& why = container.why_command_is_hidden;
  const auto other_program = [&] { return without_marks(finder.others.back().words[0].text); };
  try {
    at_place(finder.place, [&] { finder.follow(command); });
    if (finder.starts.empty() && !is_entry_known && (command.words.empty() || !finder.others.empty())) {
      why = "The image decides what is run, and the input does not show that.";
    } else if (finder.starts.empty() && !finder.others.empty()) {
      why = format("The command runs {}, and the input does not show what that does.", other_program());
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
      if (!finder.others.empty())
        container.lacks(finder.place,
                        format("After java, the command runs {}, which may start another.", other_program()),
                        "Give the options of the one that matters as minispot/options.");
      if (!is_image_known && !is_marked)
        container.notes.emplace_back("The image is taken to add no options of its own. --images would tell.");
      // A variable that does not reach java is kept only to be reported as having no effect.
      Invocation& java = finder.starts.back();
      std::erase_if(container.variables, [](const auto& it) { return is_read_by_java(it.first); });
      java.variables.merge(container.variables);
      container.variables = std::move(java.variables);
      keep_known_variables(container);
      std::vector<Gap> gaps;
      JavaStart start{Runs::java, known_words(java.words, false, gaps)};
      add_gaps(gaps, finder.place, container);
      return start;
    }
  }

  std::string line;
  for (const Word& word : command.words) line += word.text + ' ';
  const bool is_meant =
      is_marked || container.marks.contains("jdk") || contains(line.substr(0, line.size() - 1), "java ");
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
