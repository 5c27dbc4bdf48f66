// Findings about options that java refuses, now or in a later release.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/deploy/check/findings.hpp"
#include "workbench/foreign_syntax.hpp"

namespace minispot {

namespace {

struct Refusal {
  std::optional<JavaOption> option;  // Nothing where no single option is at fault.
  std::string text;
  std::string cause;
  Replacement replacement;
};

// Java stops at its first complaint. To hear the rest, this finds the shortest run of options that draws the
// same complaint, takes the last of them out, and asks again.
class RefusalFinder {
 public:
  RefusalFinder(const WhatIf& what_if, const Machine& machine, const Prediction& first)
      : _what_if(what_if), _machine(machine), _first(first), _options(what_if.all_options()) {}

  std::vector<Refusal> find() {
    std::vector<Refusal> refusals;
    while (refusals.size() < Checkup::max_findings && _options_tried < max_options_tried) {
      const Prediction refused = try_first(_options.size());
      if (!refused.error) break;
      const std::size_t count = shortest_run(refusal_text(refused));
      if (count == 0) break;
      const JavaOption culprit = _options[count - 1];
      _options.erase(_options.begin() + static_cast<std::ptrdiff_t>(count) - 1);
      refusals.push_back(
          {culprit, refusal_text(refused), refused.error->cause(), checked_replacement(culprit, count - 1)});
    }
    // The launcher, a source of options, or the machine may be at fault,
    // and then the first prediction says how.
    if (refusals.empty() || refusals[0].text != refusal_text(_first))
      refusals.insert(refusals.begin(), {std::nullopt, refusal_text(_first), _first.error->cause()});
    return refusals;
  }

 private:
  static constexpr std::size_t max_options_tried = 3'000'000;

  Prediction try_first(std::size_t count, const std::vector<std::string>& more = {}) {
    const auto end = _options.begin() + static_cast<std::ptrdiff_t>(count);
    std::vector<JavaOption> options(_options.begin(), end);
    for (const std::string& text : more) options.push_back({text});
    // This one also excuses the options before it.
    std::copy_if(end, _options.end(), std::back_inserter(options),
                 [](const JavaOption& option) { return option.text == "-XX:+IgnoreUnrecognizedVMOptions"; });
    _options_tried += options.size();
    return _what_if.with_options(std::move(options)).on(_machine);
  }

  std::size_t shortest_run(const std::string& complaint) {
    std::size_t low = 0;
    for (std::size_t high = _options.size(); low < high;) {
      const std::size_t middle = (low + high) / 2;
      const Prediction trial = try_first(middle);
      if (trial.error && refusal_text(trial) == complaint) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  // A replacement is offered only if java takes it in that place.
  Replacement checked_replacement(const JavaOption& culprit, std::size_t index) {
    const Prediction without = try_first(index);
    Replacement replacement = replacement_for(culprit.text, without.flags, _options);
    if (try_first(index, replacement.options).error) replacement.options.clear();
    if (!replacement.options.empty() || !replacement.advice.empty() || without.error || ++_searches > 20)
      return replacement;
    return nearest_value(culprit.text,
                         [&](const std::string& option) { return !try_first(index, {option}).error; });
  }

  const WhatIf& _what_if;
  const Machine& _machine;
  const Prediction& _first;
  std::vector<JavaOption> _options;
  std::size_t _options_tried = 0;
  std::size_t _searches = 0;
};

std::string with_advice(const std::string& sentence, const Replacement& replacement) {
  return replacement.advice.empty() ? sentence : sentence + ' ' + replacement.advice;
}

// The replacement can be made at once only if the present release takes it too.
Finding later_refusal(const Checkup& checkup, const Refusal& refusal, const Updates& refusers,
                      Severity severity) {
  Finding finding{"refused-by-later-release", severity,
                  format("{} will not start with {} ({}).", describe(refusers),
                         refusal.option ? quote(*refusal.option) : "these options", refusal.text),
                  "Remove or replace it before you upgrade.", refusal.option};
  if (!refusal.option) return finding;
  const std::vector<std::string>& successors = refusal.replacement.options;
  finding.fix = {{refusal.option->text}, successors};
  std::string later;
  if (!successors.empty() && finding.fix.applied_to(checkup.what_if).on(checkup.machine).error) {
    finding.fix.add.clear();
    later = format(" After the upgrade, {} does its job.", join(successors, " "));
  }
  finding.remedy = with_advice(finding.fix.sentence() + " before you upgrade." + later, refusal.replacement);
  return finding;
}

}  // namespace

void check_refusals(Checkup& checkup) {
  const std::vector<JavaOption> options = checkup.what_if.all_options();
  for (const OptionEdit& edit : edits_that_keep_intent(options)) {
    if (edit.applied_to(checkup.what_if).on(checkup.machine).error) continue;
    checkup.add({"refuses-to-start", Severity::error,
                 format("{}\n{}", refusal_text(checkup.prediction), checkup.prediction.error->cause()),
                 edit.sentence() + '.', *std::ranges::find(options, edit.remove[0], &JavaOption::text),
                 edit});
    return;
  }
  for (const Refusal& refusal : RefusalFinder(checkup.what_if, checkup.machine, checkup.prediction).find()) {
    Finding finding{"refuses-to-start", Severity::error, format("{}\n{}", refusal.text, refusal.cause),
                    "Correct the options. `minispot explain` shows how far java gets.", refusal.option};
    if (refusal.option) {
      const std::string foreign = foreign_syntax_note(*refusal.option);
      if (!contains(finding.cause, foreign)) finding.cause += '\n' + foreign;
      finding.fix = {{refusal.option->text}, refusal.replacement.options};
      if (finding.fix.add.size() > 1 &&
          std::ranges::count(options, finding.fix.add[0], &JavaOption::text) != 0)
        finding.fix.remove.push_back(finding.fix.add[0]);  // An option that unlocks is given, but too late.
      finding.remedy = with_advice(
          finding.fix.sentence() + (finding.fix.add.empty() ? ", or correct it." : "."), refusal.replacement);
    }
    checkup.add(finding);
  }
}

void check_later_releases(Checkup& checkup, const std::vector<Release>& releases, Severity severity) {
  std::vector<std::pair<Refusal, Updates>> refusals;
  const auto subject = [](const Refusal& refusal) {
    return refusal.option ? quote(*refusal.option) : refusal.text;
  };
  for (const Release& release : releases) {
    const WhatIf what_if(release, checkup.request);
    const Prediction prediction = what_if.on(checkup.machine);
    if (!prediction.error) continue;
    for (const Refusal& refusal : RefusalFinder(what_if, checkup.machine, prediction).find()) {
      auto same = std::ranges::find_if(refusals,
                                       [&](const auto& it) { return subject(it.first) == subject(refusal); });
      if (same == refusals.end()) same = refusals.insert(same, {refusal, {}});
      same->second = same->second | Updates::line_of(release.jdk);
    }
  }
  for (const auto& [refusal, refusers] : refusals)
    checkup.add(later_refusal(checkup, refusal, refusers, severity));
}

}  // namespace minispot
