// A remedy is judged by following it: the options are edited as it says, and checked again.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/deploy/check/findings.hpp"

namespace minispot {

namespace {

// Each try costs a whole check, so generated options get their remedies as they are.
constexpr std::size_t max_followed_findings = 20;
constexpr std::size_t max_followed_options = 200;

bool is_refusal(const Finding& finding) { return std::string_view(finding.id) == "refuses-to-start"; }

// The first finding after `edit` that is new, and is an error or graver than the one that `edit` is for.
std::optional<Finding> harm_of(const Checkup& before, const OptionEdit& edit, Severity cured) {
  const WhatIf what_if = edit.applied_to(before.what_if);
  const Prediction prediction = what_if.on(before.machine);
  Checkup after{before.request, what_if, before.machine, prediction};
  if (prediction.error) {
    check_refusals(after);
    return after.findings[0];
  }
  check_resources(after);
  check_java_options(after);
  check_misread_options(after);
  const auto found = std::ranges::find_if(after.findings, [&](const Finding& it) {
    return (it.severity > cured || it.severity == Severity::error) && !before.causes_by_id.contains(it.id);
  });
  return found != after.findings.end() ? std::optional(*found) : std::nullopt;
}

// Of two options that conflict, java complains of the later,
// though it may be the earlier that makes no sense.
bool blame_another(const Checkup& checkup, const std::vector<JavaOption>& options, const OptionEdit& others,
                   Finding& finding) {
  for (const JavaOption& option : options) {
    const OptionEdit edit{{option.text}};
    const bool is_rival = option.text != finding.option->text && contains(finding.cause, option.text);
    if (!is_rival || harm_of(checkup, others.then(edit), finding.severity)) continue;
    finding.option = option;
    finding.fix = edit;
    finding.remedy = edit.sentence() + ", or correct it.";
    return true;
  }
  return false;
}

void follow(const Checkup& checkup, const std::vector<JavaOption>& options, Finding& finding) {
  OptionEdit others;  // Java starts only once every refusal is mended.
  for (const Finding& other : checkup.findings) {
    if (&other != &finding && is_refusal(other) && other.fix.remove != finding.fix.remove)
      others = others.then(other.fix);
  }
  const std::optional<Finding> first = harm_of(checkup, others.then(finding.fix), finding.severity);
  if (!first || (is_refusal(finding) && finding.option && blame_another(checkup, options, others, finding)))
    return;
  if (is_refusal(finding) && &finding != &checkup.findings.back()) return;  // The last one says it for all.

  OptionEdit whole = finding.fix;
  std::optional<Finding> harm = first;
  for (int round = 0; round < 4 && harm && !harm->fix.empty(); round++) {
    whole = whole.then(harm->fix);
    harm = harm_of(checkup, others.then(whole), finding.severity);
  }
  finding.fix = whole;
  finding.remedy = harm ? format("{}. That leaves {}: {}", whole.sentence(), harm->id, harm->remedy)
                        : format("{}. A smaller change would lead to {}.", whole.sentence(), first->id);
}

// The options of JDK 8's GC log are replaced together, where this release has the replacement.
void unify_gc_log(Checkup& checkup, const std::vector<JavaOption>& options) {
  const OptionEdit edit = unified_gc_log(options);
  for (Finding& finding : checkup.findings) {
    if (!finding.option || std::ranges::count(edit.remove, finding.option->text) == 0 ||
        std::string_view(finding.id) == "overridden-option")
      continue;
    if (checkup.what_if.release().has_unified_logging) {
      finding.fix = edit;
      finding.remedy = edit.sentence() + '.';
    } else if (std::string_view(finding.id) == "refused-by-later-release") {
      finding.remedy =
          format("{} before you upgrade. After the upgrade, {} does the job of all the GC log's options.",
                 finding.fix.sentence(), edit.add[0]);
    }
  }
}

}  // namespace

void follow_remedies(Checkup& checkup) {
  const std::vector<JavaOption> options = checkup.what_if.all_options();
  if (options.size() > max_followed_options || checkup.findings.size() > max_followed_findings) return;
  unify_gc_log(checkup, options);
  for (Finding& finding : checkup.findings) {
    if (!finding.fix.empty()) follow(checkup, options, finding);
  }
}

}  // namespace minispot
