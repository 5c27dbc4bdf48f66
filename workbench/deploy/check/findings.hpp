// What `check` looks for. The ids are stable, for scripts to match on.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "workbench/deploy/manifests/container.hpp"
#include "workbench/deploy/option_edit.hpp"

namespace minispot {

enum class Severity { info, warning, error };

// The last is for --fail-on alone.
inline constexpr std::string_view severity_names[] = {"info", "warning", "error", "never"};

inline std::string_view name_of(Severity severity) {
  return severity_names[static_cast<std::size_t>(severity)];
}

inline constexpr std::string_view finding_ids[] = {"refuses-to-start",
                                                   "invalid-limit",
                                                   "missed-memory-limit",
                                                   "missed-cpu-limit",
                                                   "heap-exceeds-memory",
                                                   "process-exceeds-memory",
                                                   "too-many-gc-threads",
                                                   "just-under-server-class",
                                                   "just-past-compressed-oops",
                                                   "overridden-option",
                                                   "no-effect",
                                                   "misread-option",
                                                   "thread-stack-size-unit",
                                                   "refused-by-later-release",
                                                   "not-checked",
                                                   "no-memory-limit",
                                                   "unknown-field",
                                                   "invalid-file",
                                                   "differs-from-log"};

struct Finding {
  const char* id;
  Severity severity;
  std::string cause;
  std::string remedy;
  std::optional<JavaOption> option;  // The one to blame, if the user wrote one.
  OptionEdit fix;                    // The remedy for a program to apply. Empty where no option can help.
};

// What minispot cannot see. `cause` names what is missing, and `remedy` says how to supply it.
inline Finding not_checked(std::string cause, std::string remedy, std::optional<JavaOption> option = {}) {
  return {"not-checked", Severity::warning, std::move(cause), std::move(remedy), std::move(option)};
}

// For a finding beside a gap that may overturn it.
void cast_doubt_on(Finding& finding);

// One set-up under examination.
struct Checkup {
  // A file of generated options could otherwise give a million. The cap is for each id, so that findings
  // which the gate lets pass never push out one that it does not.
  static constexpr std::size_t max_findings = 200;

  // Leaves out a finding that is there already.
  void add(Finding finding);

  const Request& request;
  const WhatIf& what_if;
  const Machine& machine;
  const Prediction& prediction;
  std::vector<Finding> findings;
  std::map<std::string_view, std::set<std::string>> causes_by_id;
};

// Every finding for the request's options under `what_if`, of which `prediction` is the outcome.
std::vector<Finding> examine(const Request& request, const WhatIf& what_if, const Machine& machine,
                             const Prediction& prediction);

// In container_findings.cpp: the same for the request of a container in a --file, with what the file lacks.
struct Examination {
  Prediction prediction;
  std::vector<Finding> findings;
};

Examination examine_container(const Request& request);

// Those that need no JDK. `either_way` is what holds whatever the first gap hides.
std::vector<Finding> findings_about_file(const Container& container, const std::string& either_way = "");

inline std::string quote(const JavaOption& option) {
  return format("{} from {}", option.text, option.source);
}

inline std::optional<JavaOption> blame(const JavaOption* option) {
  return option != nullptr ? std::optional(*option) : std::nullopt;
}

// Each is in the file of its kind, and all but the first expect a VM that starts.
void check_refusals(Checkup& checkup);
void check_later_releases(Checkup& checkup, const std::vector<Release>& releases, Severity severity);
void check_resources(Checkup& checkup);
void check_java_options(Checkup& checkup);
void check_misread_options(Checkup& checkup);
void check_unread_variables(Checkup& checkup);

// In remedies.cpp. Tries the fix of each finding, and amends one that would lead to something worse.
void follow_remedies(Checkup& checkup);

// In fit_findings.cpp. `has` says what the limit is: "the memory limit is" or "the machine has".
void check_fit(Checkup& checkup, std::uint64_t limit, const char* has);
std::uint64_t reach_of_compressed_oops(const Flags& flags);

// In replacements.cpp: what does the job of an option that is refused or obsolete.
struct Replacement {
  std::vector<std::string> options;
  std::string advice;  // Where no option does. May be empty too.
};

// It never has an option that sets what another of `given` sets already.
Replacement replacement_for(const std::string& option, const Flags& flags,
                            const std::vector<JavaOption>& given = {});

// The option with the nearest number that java takes. Empty if it has no number, or none is taken.
Replacement nearest_value(const std::string& option, const std::function<bool(const std::string&)>& is_taken);

// For options that are wrong only together: the edits that would do what they were meant to, to be tried.
std::vector<OptionEdit> edits_that_keep_intent(const std::vector<JavaOption>& options);

// The one -Xlog that does the job of all of JDK 8's options for the GC log. Empty if there are under two.
OptionEdit unified_gc_log(const std::vector<JavaOption>& options);

}  // namespace minispot
