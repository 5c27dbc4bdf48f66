// What `check` looks for. The ids are stable, for scripts to match on.
#pragma once

#include <string>
#include <vector>

#include "launcher/workbench/option_edit.hpp"

namespace minispot {

enum class Severity { info, warning, error };

inline constexpr std::string_view finding_ids[] = {
    "refuses-to-start",          "invalid-limit",           "missed-memory-limit", "missed-cpu-limit",
    "heap-exceeds-memory",       "process-exceeds-memory",  "too-many-gc-threads", "just-under-server-class",
    "just-past-compressed-oops", "overridden-option",       "no-effect",           "misread-option",
    "thread-stack-size-unit",    "refused-by-later-release"};

struct Finding {
  const char* id;
  Severity severity;
  std::string cause;
  std::string remedy;
  std::optional<JavaOption> option;  // The one to blame, if the user wrote one.
  OptionEdit fix;                    // The remedy for a program to apply. Empty where no option can help.
};

// One set-up under examination.
struct Checkup {
  // A file of generated options could otherwise give a million.
  static constexpr std::size_t max_findings = 200;

  void add(Finding finding) {
    if (findings.size() < max_findings) findings.push_back(std::move(finding));
  }

  const Request& request;
  const WhatIf& what_if;
  const Machine& machine;
  const Prediction& prediction;
  std::vector<Finding> findings;
};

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

// In fit_findings.cpp. `has` says what the limit is: "the memory limit is" or "the machine has".
void check_fit(Checkup& checkup, std::uint64_t limit, const char* has);
std::uint64_t reach_of_compressed_oops(const Flags& flags);

// In replacements.cpp: what does the job of an option that is refused or obsolete.
struct Replacement {
  std::vector<std::string> options;
  std::string advice;  // Where no option does. May be empty too.
};

Replacement replacement_for(const std::string& option, const Flags& flags);

}  // namespace minispot
