#include "workbench/diff/blame.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "workbench/outcome.hpp"
#include "workbench/rules/rules.hpp"

namespace minispot {

namespace {

// The rule that sets this very flag, or else each that set any.
std::vector<std::string> lines_that_applied(const Prediction& prediction, std::string_view name) {
  std::vector<std::string> lines;
  for (const Decision& decision : prediction.flags.decisions()) {
    if (std::string_view(decision.where.function) != Rules::in_the_record ||
        (!decision.write && !contains(decision.reason.str(), " chooses ")))
      continue;
    const std::string line = format("{}:{}", decision.where.file, decision.where.line);
    if (decision.subject == name) return {line};
    if (std::ranges::count(lines, line) == 0) lines.push_back(line);
  }
  return lines;
}

}  // namespace

Blame::Blame(const Request& request, const std::vector<WhatIf>& contenders, const Machine& machine,
             const std::vector<Prediction>& predictions)
    : _contenders(contenders), _predictions(predictions) {
  const auto try_switch = [&](const Behaviour& behaviour, std::size_t switched, std::size_t neighbour) {
    Release release = predictions[switched].flags.release();
    const bool wanted = predictions[neighbour].flags.release().*behaviour.field;
    if (std::exchange(release.*behaviour.field, wanted) == wanted) return;
    Request alike = request;
    if (!contenders[switched].has_rules()) alike.rules = nullptr;
    _trials.push_back({&behaviour, switched, neighbour, WhatIf(release, alike).on(machine)});
  };
  for (std::size_t later = 1; later < predictions.size(); later++) {
    for (const Behaviour& behaviour : behaviours()) {
      try_switch(behaviour, later - 1, later);
      try_switch(behaviour, later, later - 1);
    }
  }
}

std::vector<std::string> Blame::rules_for(std::string_view name) const {
  std::vector<std::string> rules;
  for (std::size_t later = 1; later < _predictions.size(); later++) {
    for (std::string& rule : rules_between(later - 1, later, name)) {
      if (std::ranges::count(rules, rule) == 0) rules.push_back(std::move(rule));
    }
  }
  return rules;
}

std::vector<std::string> Blame::rules_between(std::size_t earlier, std::size_t later,
                                              std::string_view name) const {
  const std::optional<FlagValue> before = outcome(_predictions[earlier], name);
  const std::optional<FlagValue> after = outcome(_predictions[later], name);
  if (is_same_outcome(before, after)) return {};
  if (_contenders[later].has_rules() && !_contenders[earlier].has_rules())
    return lines_that_applied(_predictions[later], name);
  if (!before || !after) {
    if (_predictions[earlier].error || _predictions[later].error) return {};
    return {"the flag table"};
  }

  // A behaviour that accounts for the whole difference is better than those that only move the value.
  std::vector<std::string> whole;
  std::vector<std::string> partial;
  for (const Trial& trial : _trials) {
    if (std::max(trial.switched, trial.neighbour) != later) continue;
    const std::optional<FlagValue> value = outcome(trial.prediction, name);
    if (value == outcome(_predictions[trial.neighbour], name)) whole.emplace_back(trial.behaviour->name);
    if (value && value != outcome(_predictions[trial.switched], name)) {
      partial.emplace_back(trial.behaviour->name);
    }
  }
  if (!whole.empty()) return whole;
  if (!partial.empty()) return partial;
  return {"the flag table"};
}

std::vector<std::string_view> differing_names(const std::vector<Prediction>& predictions) {
  std::set<std::string_view> flags;
  for (const Prediction& prediction : predictions) {
    for (const Decision& decision : prediction.flags.decisions()) {
      if (decision.write) flags.insert(decision.subject);
    }
    for (const FlagSpec* spec : prediction.flags.modelled()) {
      if (std::ranges::all_of(predictions, [&](const Prediction& it) { return it.flags.find(spec->name); }))
        flags.insert(spec->name);
    }
  }
  std::vector<std::string_view> names{fact::processors, fact::memory, fact::collector};
  names.insert(names.end(), flags.begin(), flags.end());

  std::erase_if(names, [&](std::string_view name) {
    std::set<std::string> values;  // As text: a whole number in one release may be a double in the next.
    for (const Prediction& prediction : predictions) {
      const std::optional<FlagValue> value = outcome(prediction, name);
      if (!prediction.error || name == fact::collector) values.insert(value ? exact_text(*value) : "");
    }
    return values.size() < 2;
  });
  return names;
}

std::string meaning_of(const std::string& rule, const Request& request) {
  const auto behaviour = std::ranges::find(behaviours(), rule, &Behaviour::name);
  if (behaviour != behaviours().end()) {
    const std::string fix =
        behaviour->source.starts_with("JDK-") ? format("Changed by {}. ", behaviour->source) : "";
    return format("{} {}Holds in {}.", behaviour->meaning, fix, describe(behaviour->updates));
  }
  const std::string text = request.rules ? request.rules->text_at(rule) : "";
  return text.empty() ? "A flag is missing from a release, or has another default there." : text;
}

}  // namespace minispot
