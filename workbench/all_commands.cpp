#include "workbench/all_commands.hpp"

#include <algorithm>

#include "launcher/terminal.hpp"
#include "workbench/deploy/assumptions.hpp"
#include "workbench/deploy/command_line/pasted_command.hpp"
#include "workbench/deploy/fleet.hpp"
#include "workbench/deploy/manifests/manifests.hpp"
#include "workbench/deploy/process/running_java.hpp"
#include "workbench/outcome.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

std::span<const Command* const> commands() {
  static constexpr std::array all{&flags_command, &explain_command, &check_command,   &memory_command,
                                  &diff_command,  &sweep_command,   &capture_command, &releases_command};
  return all;
}

const Command* find_command(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  return found != commands().end() ? *found : nullptr;
}

static std::string chosen_collector(const Request& request) {
  const Prediction prediction =
      WhatIf(named_releases(request)[0], request).on(choose_machine(request).machine);
  return "the collector is " + display_outcome(prediction, fact::collector);
}

int run_command(const Command& command, std::vector<std::string> arguments) {
  std::optional<Request> asked = read_request(command, std::move(arguments));
  if (!asked) return 0;
  Request& request = *asked;
  if (!request.has("file") && !request.has("pid")) read_java_words(request);
  if (request.has("file") && !request.java_words.empty() && names_java(request.java_words[0]))
    request.java_words.erase(request.java_words.begin());
  if (request.has("pid")) request = ask_about_running_java(std::move(request));
  for (const char* option : {"container", "images"}) {
    if (request.has(option) && !request.has("file")) throw UsageError(format("--{} needs a --file", option));
  }
  if (takes_option(command, "pid") && !request.has("file")) {  // Such a command answers for one java.
    for (const std::string& note : assumptions_of(request)) print_error(format("minispot: {}\n", note));
  }
  if (command.reads_files_itself) return command.run(request);
  if (request.has("file") && request.has("summary") && !request.has("csv") && !request.has("cliffs") &&
      !request.has("svg")) {
    if (const Manifests fleet = Manifests::read(request); fleet.requests.size() > 1)
      return print_fleet_summary(request, fleet);
  }
  if (request.has("file")) return run_for_each_container(command, request);

  for (const Gap& gap : request.gaps) print_error(wrap("minispot: not checked: ", gap.cause));
  const int status = command.run(request);
  if (command.takes_machine && &command != &sweep_command && !request.has("java"))
    print_error(wrap("minispot: ", decimal_unit_note(request, chosen_collector)));
  return status;
}

}  // namespace minispot
