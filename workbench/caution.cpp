#include "workbench/caution.hpp"

#include <algorithm>

#include "flags/releases/builds.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

static bool is_same_answer(const Prediction& one, const Prediction& other) {
  if (one.error || other.error) return one.error && other.error;
  return one.processors == other.processors && one.memory == other.memory &&
         std::ranges::all_of(one.flags.modelled(), [&](const FlagSpec* spec) {
           return other.flags.find(spec->name) == nullptr ||
                  one.flags.value(spec->name) == other.flags.value(spec->name);
         });
}

std::vector<const Behaviour*> uncertain_behaviours(const Release& release) {
  const auto [older, newer] = neighbours_of(release.jdk);
  std::vector<const Behaviour*> found;
  if (older == nullptr || newer == nullptr) return found;
  for (const Behaviour& it : behaviours()) {
    if (it.updates.contains(older->version()) != it.updates.contains(newer->version())) found.push_back(&it);
  }
  return found;
}

std::string caution_for(const Release& release, const Request& request, const Machine& machine) {
  const auto [older, newer] = neighbours_of(release.jdk);
  if (older == newer || older == nullptr || newer == nullptr) return release.caution();
  const Prediction answer = WhatIf(release, request).on(machine);
  const auto changes_answer = [&](const Release& other) {
    return !is_same_answer(answer, WhatIf(other, request).on(machine));
  };

  std::vector<std::string> names;
  for (const Behaviour* behaviour : uncertain_behaviours(release)) {
    Release other = release;
    other.*behaviour->field = !(release.*behaviour->field);
    if (changes_answer(other))
      names.push_back(format("{} is {}", behaviour->name, release.*behaviour->field ? "on" : "off"));
  }
  if (!names.empty())
    return format("JDK {} was not run, and this assumes that {}.", release.jdk.name(), join(names, " and "));

  // The update has the older build's flags, and may in truth have the newer one's.
  Release with_newer_flags = release;
  with_newer_flags.jdk = newer->version();
  return changes_answer(with_newer_flags) ? format("JDK {} was not run, and this assumes the flags of {}.",
                                                   release.jdk.name(), older->name)
                                          : "";
}

}  // namespace minispot
