// Findings about options in a variable that nothing passes on to java.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/deploy/check/findings.hpp"

namespace minispot {

namespace {

// Options that never reached java may do harm once they do, so the move is tried,
// and mended until it is safe.
std::string remedy_for_unread(const Checkup& checkup, const std::string& name, std::string_view value) {
  const std::string target =
      checkup.what_if.release().reads_argument_files ? "JDK_JAVA_OPTIONS" : "JAVA_TOOL_OPTIONS";
  Request moved = checkup.request;
  moved.gaps.clear();
  std::erase_if(moved.environment.variables, [](const auto& it) { return !is_read_by_java(it.first); });
  const std::optional<std::string> present = moved.environment.get(target);
  std::vector<std::string> words;
  while (!trim(value).empty()) words.emplace_back(take_word(value));

  std::string reason;
  for (int round = 0; round < 8 && !words.empty() && words.size() < 200; round++) {
    moved.environment.variables[target] = present.value_or("") + ' ' + join(words, " ");
    const WhatIf what_if(checkup.what_if.release(), moved);
    const std::vector<Finding> findings =
        examine(moved, what_if, checkup.machine, what_if.on(checkup.machine));
    const auto harm = std::ranges::find_if(findings, [&](const Finding& it) {
      const bool is_old =
          checkup.causes_by_id.contains(it.id) && checkup.causes_by_id.at(it.id).contains(it.cause);
      return it.severity > Severity::info && !is_old && std::string_view(it.id) != "not-checked";
    });
    if (harm == findings.end())
      return format("Remove {}, and {} {}, which java reads: {}{}", name,
                    present ? "add this to" : "put this in", target, join(words, " "),
                    reason.empty() ? "" : '\n' + reason);
    if (reason.empty()) reason = format("As they are, the options would lead to {}.", harm->id);
    if (std::erase_if(words, [&](const std::string& word) {
          return std::ranges::count(harm->fix.remove, word) != 0;
        }) == 0)
      break;
    words.insert(words.end(), harm->fix.add.begin(), harm->fix.add.end());
  }
  return format("Remove {}.{}", name, reason.empty() ? "" : '\n' + reason);
}

}  // namespace

void check_unread_variables(Checkup& checkup) {
  const Request& request = checkup.request;
  const std::vector<JavaOption> options = checkup.what_if.all_options();
  std::size_t count = 0;
  for (const auto& [name, value] : request.environment.variables) {
    std::string_view rest = without_outer_quotes(value);
    const std::string_view first = take_word(rest);
    if (!is_for_a_start_script(name, value) || !first.starts_with('-') || has_unknown_part(first) ||
        first.find_first_of("'\"") != std::string_view::npos)
      continue;
    const auto holds_it = [&](const std::string& text) { return contains(text, first); };
    if (std::ranges::any_of(request.java_words, holds_it) ||
        std::ranges::any_of(options, holds_it, &JavaOption::text))
      continue;
    const std::string shown = without_marks(value);
    checkup.add(
        {"no-effect", Severity::warning,
         format("{}={} has no effect: java does not read that variable, and the command does not pass it on.",
                name, shown),
         ++count > 10 || has_unknown_part(value)
             ? format("Remove {}, or expand it in the command.", name)
             : remedy_for_unread(checkup, name, without_outer_quotes(value)),
         JavaOption{shown, name}});
  }
}

}  // namespace minispot
