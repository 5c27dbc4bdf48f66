#include "workbench/diff/verdict.hpp"

#include <algorithm>
#include <set>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

// Java marks these as ergonomic, but the real processor,
// the real kernel or an archive of classes decides them.
static bool is_beyond_the_machine(std::string_view name) {
  return name.starts_with("AOT") ||
         contains(
             " IntelJccErratumMitigation THPStackMitigation UseFastUnorderedTimeStamps X86ICacheSync "
             "ArchiveClassesAtExit SharedArchiveFile ",
             format(" {} ", name));
}

Verdict::Verdict(const Prediction& prediction, const JavaAnswer& answer) {
  if (answer.started == prediction.error.has_value())
    differences.push_back({"starts", to_string(!prediction.error), to_string(answer.started)});
  if (!answer.started || prediction.error) return;

  const Flags& flags = prediction.flags;
  const auto is_ergonomic = [&](std::string_view name) { return flags.origin(name) == Origin::ERGONOMIC; };
  std::set<std::string_view> modelled;
  for (const FlagSpec* spec : listed_flags(flags)) modelled.insert(spec->name);
  std::set<std::string_view> names = modelled;
  for (const FlagSpec* spec : flags.not_modelled()) {
    if (!flags.is_locked(*spec)) names.insert(spec->name);
  }
  for (const auto& [name, flag] : answer.flags) {
    if (flag.is_ergonomic == true && !is_beyond_the_machine(name)) names.insert(name);
  }
  names.erase("PrintFlagsFinal");  // Java is asked with these two.
  names.erase("PerfDisableSharedMem");

  for (const std::string_view name : names) {
    const auto theirs = answer.flags.find(name);
    const bool we_have_it = flags.find(name) != nullptr;
    const std::string ours = we_have_it ? to_string(flags.value(name)) : "no such flag";
    if (theirs == answer.flags.end()) {
      if (is_ergonomic(name))
        differences.push_back({std::string(name), ours + " {ergonomic}", "no such flag"});
      continue;
    }
    // HotSpot may change a flag in ways that are not modelled.
    // That counts only where one side says "ergonomic".
    const auto& [value, by_ergonomics] = theirs->second;
    if (!modelled.contains(name) && !is_ergonomic(name) && by_ergonomics != true) continue;

    compared++;
    if (by_ergonomics && *by_ergonomics != is_ergonomic(name)) {
      differences.push_back({std::string(name), ours + (is_ergonomic(name) ? " {ergonomic}" : ""),
                             value + (*by_ergonomics ? " {ergonomic}" : "")});
    } else if (ours != value) {
      differences.push_back({std::string(name), ours, value});
    }
  }
}

// A vendor may carry any later change back, and a mainline build may have any. So every behaviour is tried,
// and the uncertain ones first, which then win a tie.
std::optional<std::string> edits_that_match(Release release,
                                            const std::function<std::size_t(const Release&)>& differences) {
  std::vector<const Behaviour*> candidates = uncertain_behaviours(release);
  for (const Behaviour& it : behaviours()) candidates.push_back(&it);

  std::string edits;
  release.is_edited = true;
  for (std::size_t left = differences(release); left > 0;) {
    const Behaviour* best = nullptr;
    for (const Behaviour* candidate : candidates) {
      Release edited = release;
      edited.*candidate->field = !(release.*candidate->field);
      if (const std::size_t then = differences(edited); then < left) {
        left = then;
        best = candidate;
      }
    }
    if (best == nullptr) return std::nullopt;
    release.*best->field = !(release.*best->field);
    edits += format("{}{}", release.*best->field ? "+" : "-", best->name);
  }
  return edits;
}

}  // namespace minispot
