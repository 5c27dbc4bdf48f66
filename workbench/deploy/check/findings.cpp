#include "workbench/deploy/check/findings.hpp"

#include <algorithm>

#include "flags/releases/version.hpp"

namespace minispot {

namespace {

void check_what_starts(Checkup& checkup) {
  check_resources(checkup);
  check_java_options(checkup);
  check_unread_variables(checkup);
  check_misread_options(checkup);
  for (const Unchecked& it : checkup.prediction.unchecked) {
    checkup.add(not_checked(
        describe(it),
        "Make sure of that, and pass --ignore not-checked. Or ask about the running java with --pid.",
        it.option));
  }
}

// What the planned release refuses, or else whatever it would find that the present one does not.
void check_target(Checkup& checkup, const Release& target) {
  const WhatIf what_if(target, checkup.request);
  const Prediction prediction = what_if.on(checkup.machine);
  if (prediction.error) {
    check_later_releases(checkup, {target}, Severity::error);
    return;
  }
  Checkup there{checkup.request, what_if, checkup.machine, prediction};
  check_what_starts(there);
  follow_remedies(there);
  const std::vector<Finding> here = checkup.findings;
  for (Finding& finding : there.findings) {
    const auto option_of = [](const Finding& it) { return it.option ? it.option->text : ""; };
    const auto is_same = [&](const Finding& it) {
      return std::string_view(it.id) == finding.id && option_of(it) == option_of(finding);
    };
    if (std::ranges::any_of(here, is_same)) continue;
    finding.cause = format("Under JDK {}: {}", target.name, finding.cause);
    checkup.add(finding);
  }
}

}  // namespace

void cast_doubt_on(Finding& finding) {
  if (std::string_view(finding.id) == "not-checked") return;
  finding.cause = "Unless what is not checked changes it: " + finding.cause;
  finding.severity = std::min(finding.severity, Severity::warning);
}

void Checkup::add(Finding finding) {
  std::set<std::string>& causes = causes_by_id[finding.id];
  if (causes.size() < max_findings && causes.insert(finding.cause).second)
    findings.push_back(std::move(finding));
}

std::vector<Finding> examine(const Request& request, const WhatIf& what_if, const Machine& machine,
                             const Prediction& prediction) {
  Checkup checkup{request, what_if, machine, prediction};
  prediction.error ? check_refusals(checkup) : check_what_starts(checkup);
  if (!prediction.error && !request.has("target")) {
    std::vector<Release> later = Release::all();
    std::erase_if(later, [&](const Release& it) {
      return Version::of(it.jdk).feature <= Version::of(what_if.release().jdk).feature;
    });
    check_later_releases(checkup, later, Severity::info);
  }
  follow_remedies(checkup);
  if (!prediction.error && request.has("target"))
    check_target(checkup, Release::named(*request.get("target")));

  if (!std::ranges::all_of(request.gaps, &Gap::is_narrow))
    std::ranges::for_each(checkup.findings, cast_doubt_on);
  for (const Gap& gap : request.gaps) checkup.add(not_checked(gap.cause, gap.remedy));
  return std::move(checkup.findings);
}

}  // namespace minispot
