#include <algorithm>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/diff/blame.hpp"
#include "workbench/diff/real_java.hpp"
#include "workbench/diff/unseen_changes.hpp"
#include "workbench/json.hpp"
#include "workbench/outcome.hpp"

namespace minispot {

namespace {

void print_side_by_side(const Request& request, const std::vector<Prediction>& predictions,
                        const Blame& blame) {
  const std::vector<std::string_view> names = differing_names(predictions);
  std::vector<std::vector<std::string>> rows{{"JDK"}};
  for (const Prediction& prediction : predictions) rows[0].push_back(prediction.flags.release().name);
  for (const std::string_view name : names) {
    rows.push_back({std::string(name)});
    for (const Prediction& prediction : predictions) rows.back().push_back(display_outcome(prediction, name));
  }

  // The rules go by number, to keep a row within the screen.
  std::vector<std::string> rules;
  rows[0].emplace_back("Rule");
  for (std::size_t i = 0; i < names.size(); i++) {
    std::vector<std::string> numbers;
    for (const std::string& rule : blame.rules_for(names[i])) {
      if (std::ranges::count(rules, rule) == 0) rules.push_back(rule);
      numbers.push_back(std::to_string(std::ranges::find(rules, rule) - rules.begin() + 1));
    }
    rows[i + 1].push_back(join(numbers, ","));
  }
  const std::vector<std::string> notes = unseen_changes(predictions);
  print(!names.empty()  ? table(rows) + '\n'
        : notes.empty() ? "No difference.\n"
                        : "No modelled value differs.\n");

  for (std::size_t i = 0; i < rules.size(); i++) {
    print(wrap(format("{:>2}. ", i + 1), format("{}: {}", rules[i], meaning_of(rules[i], request))));
  }
  for (const std::string& note : notes) print(wrap("", note));
  for (const Prediction& prediction : predictions) {
    if (prediction.error)
      print(wrap(format("JDK {} refuses: ", prediction.flags.release().name), refusal_text(prediction)));
    if (prediction.flags.release().is_edited)
      print(wrap("", format("{} is not checked against a JDK.", prediction.flags.release().name)));
  }
}

Json side_by_side_json(const std::vector<Prediction>& predictions, const Blame& blame) {
  Json releases = Json::array();
  for (const Prediction& prediction : predictions) {
    releases.add(Json::object()
                     .set("jdk", prediction.flags.release().name)
                     .set("error", prediction.error ? refusal_text(prediction) : Json()));
  }
  Json differences = Json::array();
  for (const std::string_view name : differing_names(predictions)) {
    Json values = Json::array();
    for (const Prediction& prediction : predictions) values.add(outcome(prediction, name));
    const std::vector<std::string> rules = blame.rules_for(name);
    Json fixes = Json::array();
    for (const Behaviour& behaviour : behaviours()) {
      if (behaviour.source.starts_with("JDK-") && std::ranges::count(rules, behaviour.name) != 0)
        fixes.add(behaviour.source);
    }
    differences.add(Json::object()
                        .set("name", name)
                        .set("values", values)
                        .set("rules", Json::list(rules))
                        .set("fixes", fixes));
  }
  return Json::object()
      .set("releases", releases)
      .set("differences", differences)
      .set("notes", Json::list(unseen_changes(predictions)));
}

int diff_releases(const Request& request) {
  const std::vector<WhatIf> what_ifs = contenders(request);
  if (what_ifs.size() < 2)
    throw UsageError("`diff` needs two or more releases, as in --jdk 17,21, or --rules FILE, or --java PATH");
  const ChosenMachine machine = choose_machine(request);
  std::vector<Prediction> predictions;
  predictions.reserve(what_ifs.size());
  for (const WhatIf& what_if : what_ifs) predictions.push_back(what_if.on(machine.machine));

  const Blame blame(request, what_ifs, machine.machine, predictions);
  if (request.has("json")) {
    print(side_by_side_json(predictions, blame).indented());
  } else {
    print_side_by_side(request, predictions, blame);
  }
  return std::ranges::all_of(predictions, [](const Prediction& it) { return it.error.has_value(); }) ? 1 : 0;
}

int run_diff(const Request& request) {
  return request.has("java") ? diff_with_java(request) : diff_releases(request);
}

constexpr CommandOption diff_options[] = {
    {"java", "PATH", "compare with this java"},
    {.name = "steps",
     .value_name = "N",
     .help = "with --java, the points in each range",
     .least = 2,
     .most = most_machines_for_java},
    json_option,
};

}  // namespace

const Command diff_command{
    .name = "diff",
    .summary = "what differs between releases, or from your own java",
    .operands = "",
    .description =
        "With --jdk A,B[,...] or --jdk all, shows the values that differ and the rule responsible for each. "
        "With --rules, compares each release without and with them. "
        "With --java, shows that java the machine, runs it with -XX:+PrintFlagsFinal -version and compares "
        "it with the "
        "prediction; the exit status is then 1 if they disagree. MACHINE may then have lists and ranges, as "
        "for `sweep`.",
    .example = "minispot diff --jdk 8,17 --cpu-shares 512 --memory 4g",
    .takes_machine = true,
    .options = diff_options,
    .run = run_diff,
};

}  // namespace minispot
