#include "workbench/deploy/memory/fitting.hpp"

#include <utility>

#include "workbench/deploy/option_edit.hpp"
#include "workbench/enforced_limits.hpp"

namespace minispot {

namespace {

constexpr std::uint64_t smallest_heap = 8 * M;
constexpr std::uint64_t largest_container = 256 * K * G;

// The last whole MiB from `good` towards `bad` at which the test holds.
std::uint64_t last_that_holds(std::uint64_t good, std::uint64_t bad,
                              const std::function<bool(std::uint64_t)>& holds) {
  while (std::max(good, bad) - std::min(good, bad) > M) {
    const std::uint64_t middle = align_down((good + bad) / 2, M);
    (holds(middle) ? good : bad) = middle;
  }
  return good;
}

// Every release sees a limit under cgroup v1.
Machine container_of(std::uint64_t memory, int processors, const Machine& like) {
  MachineDescription description;
  description.memory = memory;
  description.cpuset_cpus = processors;
  description.cgroup_version = 1;
  description.architecture = like.architecture;
  description.page_size = like.page_size;
  return description.machine();
}

// A larger container may get a larger heap, or another collector with larger tables, so the need is worked
// out again there. Where the heap is nearly all of any limit, that would go on for ever.
std::optional<std::uint64_t> raise_until_it_fits(const Fitting& fitting, const WhatIf& options,
                                                 std::uint64_t limit) {
  limit = align_up(limit, M);
  for (int round = 0; round < 100 && limit < largest_container; round++) {
    const Prediction trial = options.on(container_of(limit, fitting.prediction.processors, fitting.machine));
    if (trial.error) break;
    const std::uint64_t need = align_up(Footprint::of(trial, fitting.program).as_meant(), M);
    if (need <= limit) return limit;
    limit = need;
  }
  return std::nullopt;
}

}  // namespace

std::uint64_t memory_limit_of(const Machine& machine) {
  const EnforcedLimits limits = EnforcedLimits::of(machine);
  return limits.memory ? static_cast<std::uint64_t>(limits.memory->amount) : machine.physical_memory;
}

std::string measured_range(const Request& request) {
  return request.has("classes")
             ? "For real programs with their counts given, such a limit was from 34 MiB short to 254 MiB "
               "over."
             : "For real programs with no counts given, such a limit was from 27 to 600 MiB over.";
}

std::optional<std::uint64_t> Fitting::largest_heap() const {
  const std::uint64_t limit = memory_limit_of(machine);
  bool any_fits = false;
  // A heap that java refuses is taken for too small, as under a collector with large regions.
  const std::uint64_t size = last_that_holds(smallest_heap - M, align_up(limit, M), [&](std::uint64_t heap) {
    const Prediction trial = resize_heap(prediction, heap).applied_to(what_if).on(machine);
    const bool fits = !trial.error && Footprint::of(trial, program).as_meant() <= limit;
    any_fits |= fits;
    return fits || (trial.error && !any_fits && heap < prediction.heap.maximum);
  });
  return any_fits ? std::optional(size) : std::nullopt;
}

std::optional<std::uint64_t> Fitting::smallest_container() const {
  const WhatIf pinned = resize_heap(prediction, prediction.heap.maximum).applied_to(what_if);
  return raise_until_it_fits(*this, pinned, prediction.heap.maximum);
}

std::optional<std::uint64_t> Fitting::smallest_container_as_written() const {
  const std::uint64_t limit = memory_limit_of(machine);
  const bool sees_limit = prediction.memory == limit;
  return sees_limit ? raise_until_it_fits(*this, what_if, limit) : smallest_container();
}

std::optional<std::uint64_t> Fitting::smallest_container_for(std::string_view collector,
                                                             const WhatIf& options, int processors) const {
  const auto holds = [&](std::uint64_t limit) {
    const Prediction trial = options.on(container_of(limit, processors, machine));
    return !trial.error && trial.heap.collector == collector &&
           Footprint::of(trial, program).as_meant() <= limit;
  };
  for (std::uint64_t below = 16 * M, limit = below; limit < largest_container;) {
    if (holds(limit)) return last_that_holds(limit, below, holds);
    below = std::exchange(limit, align_up(limit + limit / 8, M));
  }
  return std::nullopt;
}

}  // namespace minispot
