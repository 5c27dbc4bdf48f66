#include <algorithm>

#include "flags/print_flags.hpp"
#include "launcher/terminal.hpp"
#include "os/log/log_configuration.hpp"
#include "workbench/as_options.hpp"
#include "workbench/prediction_json.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

namespace {

Json flags_json(const Flags& flags) {
  Json json = Json::object();
  for (const FlagSpec* spec : listed_flags(flags)) {
    json.set(spec->name, Json::object()
                             .set("value", flags.value(spec->name))
                             .set("type", spec->type)
                             .set("kind", spec->kind)
                             .set("origin", origin_text(flags, spec->name)));
  }
  return json;
}

// Straight from the lines of globals.hpp and the lists beside it.
std::string reference() {
  std::vector<Flags> newest_first;
  for (const Release& release : Release::features())
    newest_first.emplace(newest_first.begin(), release, Architecture::x86_64);
  const Flags jdk25(Release(), Architecture::x86_64);

  std::string text = "| Flag | Type | Default | Kind | JDK | Meaning |\n|---|---|---|---|---|---|\n";
  for (std::size_t i = 0; i < static_cast<std::size_t>(FlagId::count); i++) {
    const auto flag = static_cast<FlagId>(i);
    const FlagSpec& line = table_line(flag);
    Updates holders;
    const Flags* described = jdk25.exists(flag) ? &jdk25 : nullptr;
    for (const Flags& flags : newest_first) {
      if (flags.exists(flag)) holders = holders | Updates::line_of(flags.release().jdk);
      if (flags.exists(flag) && described == nullptr) described = &flags;
    }
    const bool is_in_all =
        std::ranges::all_of(newest_first, [&](const Flags& it) { return it.exists(flag); });
    const std::string jdks = holders.empty() ? "none" : is_in_all ? "all" : describe(holders).substr(4);
    text += format("| `{}` | {} | {} | {} | {} | {} |\n", line.name, line.type,
                   display_value(line, (described != nullptr ? *described : jdk25).value(line.name)),
                   line.kind, jdks, line.description);
  }
  return text;
}

int run_flags(const Request& request) {
  if (request.has("reference")) {
    print(reference());
    return 0;
  }
  if (request.has("as-options")) return print_as_options(request);

  const WhatIf what_if(requested_release(request), request);
  Prediction prediction = what_if.on(choose_machine(request));
  if (what_if.asks_for_initial_flags())
    prediction = {Flags(what_if.release(), prediction.flags.architecture())};

  if (request.has("json")) {
    Json json = prediction_json(prediction);
    print((prediction.error ? json : json.set("flags", flags_json(prediction.flags))).indented());
    return prediction.error ? 1 : 0;
  }
  for (const Message& message : prediction.messages) print_message(message);
  if (prediction.error) throw StartupError(*prediction.error);
  if (!prediction.heap.collector.empty()) log_info(gc)("Using {}", prediction.heap.collector);
  print(flags_listing(prediction.flags));
  print_error(not_modelled_note(prediction.flags) + not_checked_note(prediction));
  if (what_if.release().is_edited) print_error("minispot: an edited release is not checked against a JDK\n");
  return 0;
}

constexpr CommandOption flags_options[] = {
    pid_option,
    json_option,
    {"as-options", nullptr, "print the options that give a stock JDK the values of --rules or an edit"},
    {"reference", nullptr, "describe every modelled flag, as a Markdown table"}};

}  // namespace

const Command flags_command{
    .name = "flags",
    .summary = "the flag values that java would pick",
    .operands = "",
    .description =
        "Prints the modelled flags as java -XX:+PrintFlagsFinal would, or java's refusal. After \"--\" "
        "may come a whole java command line.",
    .example = "minispot flags --jdk 17 --cpus 2 --memory 4g -- -XX:+UseZGC -jar app.jar",
    .takes_machine = true,
    .options = flags_options,
    .run = run_flags,
};

}  // namespace minispot
