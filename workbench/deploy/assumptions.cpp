#include "workbench/deploy/assumptions.hpp"

#include "workbench/caution.hpp"

namespace minispot {

// From Linux 6.12 a kernel may lack cgroup v1's controllers, and older updates then miss every limit.
static std::string new_kernel_note(const Release& release, const Request& request) {
  if (!request.has("memory") || request.has("kernel") || request.has("sysroot") || request.machine ||
      release.detects_cgroup_v2_by_statfs)
    return "";
  WhatIf what_if(release, request);
  what_if.stop_recording();
  Request newer = request;
  newer.options["kernel"] = "6.12";
  const Prediction here = what_if.on(choose_machine(request).machine);
  const Prediction there = what_if.on(choose_machine(newer).machine);
  if (here.error || there.error || here.heap.maximum == there.heap.maximum) return "";
  return format(
      "On Linux 6.12 or later (--kernel), this JDK may miss the limit: a heap of {} on a host of {}.",
      Bytes{there.heap.maximum}, Bytes{there.memory});
}

std::vector<std::string> assumptions_of(const Request& request) {
  const std::vector<Release> releases = named_releases(request);
  if (releases.size() > 1) return {};
  const Release& release = releases[0];
  std::vector<std::string> notes{
      release.caution().empty() ? "" : caution_for(release, request, choose_machine(request).machine),
      new_kernel_note(release, request)};
  std::erase(notes, "");
  return notes;
}

}  // namespace minispot
