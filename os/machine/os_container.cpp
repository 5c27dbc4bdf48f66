#include "os/machine/os_container.hpp"

#include <algorithm>
#include <cmath>

#include "flags/support/strings.hpp"
#include "os/log/log.hpp"
#include "os/log/timeline.hpp"

namespace minispot {

bool OSContainer::init() {
  TIMELINE_STEP("OSContainer::init");
  log_trace(os, container)("OSContainer::init: Initializing Container Support");
  if (!UseContainerSupport) FACT_NOTE(container, "UseContainerSupport is off, so no limit is read");
  if (!UseContainerSupport || !find_cgroups()) {
    log_debug(os, container)(UseContainerSupport ? "No usable cgroup controllers found"
                                                 : "Container Support not enabled");
    return false;
  }
  log_debug(os, container)(
      "Detected cgroups {}",
      _is_v2 ? "v2 unified hierarchy" : "hybrid or legacy hierarchy, using cgroups v1 controllers");
  adjust_controller(_memory);
  adjust_controller(_cpu);
  return true;
}

void OSContainer::adjust_controller(CgroupController& controller) {
  if (!contains(controller.cgroup_path, "../")) return move_to_tightest_parent(controller);
  _flags.logged_warning(
      "os,container",
      diagnostic(
          "Cgroup {} controller path at '{}' seems to have moved to '{}', detected limits won't be accurate",
          &controller == &_cpu ? "cpu" : "memory", controller.mount_point, controller.cgroup_path));
  controller.folder = controller.mount_point;
}

// The kernel also enforces the limits of every parent, so read the cgroup that has the tightest.
void OSContainer::move_to_tightest_parent(CgroupController& controller) {
  if (controller.cgroup_path == (_is_v2 ? "/" : controller.root)) return;
  if (std::ranges::count(controller.cgroup_path, '/') > max_cgroup_depth) return;
  auto read_limit = [&]() -> std::optional<std::uint64_t> {
    if (&controller == &_cpu) return processors_within_limit();
    const auto limit = read_memory_limit();
    return limit ? std::optional(limit->bytes) : std::nullopt;
  };

  std::uint64_t lowest = limit_to_beat(controller, read_limit().value_or(_machine.physical_memory));
  std::string tightest = controller.folder;
  for (std::string_view path = controller.cgroup_path; path.size() > 1 && contains(path, "/");) {
    path = path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
    const std::string child = std::exchange(controller.folder, subsystem_path(controller, path));
    if (const std::uint64_t limit = read_limit().value_or(lowest); limit < lowest) {
      lowest = limit;
      // A fault of JDK 25's: a CPU limit at the very top is found, and then the cgroup below it is read.
      tightest = path == "/" && reads_below_top(controller) ? child : controller.folder;
    }
  }
  controller.folder = tightest;
}

int OSContainer::active_processor_count(int allowed_cpus) const {
  const std::optional<int> limit = processor_limit(/*explain=*/true);
  const int count = std::min(limit.value_or(allowed_cpus), allowed_cpus);
  FACT_NOTE(processors,
            limit ? "rounded up, the container allows {0}; min({1}, {0}) = {2}"
                  : "no CPU limit is found for the container",
            limit.value_or(0), allowed_cpus, count);
  log_trace(os, container)("OSContainer::active_processor_count: {}", count);
  return count;
}

int OSContainer::processors_within_limit() const {
  return std::min(processor_limit(/*explain=*/false).value_or(INT32_MAX), _machine.allowed_cpus);
}

// A quota is CPU time in each period, so 150 ms in every 100 ms counts as two processors.
std::optional<int> OSContainer::processor_limit(bool explain) const {
  const CpuLimits limits = cpu_folder().cpu_limits(/*with_shares=*/false);
  log_trace(os, container)("CPU Quota is: {}", limits.quota);
  log_trace(os, container)("CPU Period is: {}", limits.period);
  if (limits.quota <= 0 || limits.period <= 0) return std::nullopt;
  if (explain) {
    FACT_NOTE(processors, "{}/{} gives {} us of CPU time in every {} us", _cpu.folder,
              cpu_folder().quota_file(), limits.quota, limits.period);
  }
  // HotSpot divides in single precision.
  const float cpus = std::ceil(static_cast<float>(limits.quota) / static_cast<float>(limits.period));
  return static_cast<int>(std::min(double{cpus}, double{INT32_MAX}));
}

std::optional<std::uint64_t> OSContainer::memory_limit_in_bytes() const {
  // A limit of 0 wins the search for the tightest cgroup, and only here counts as none.
  const auto limit = read_memory_limit();
  if (!limit || limit->bytes < smallest_memory_limit()) {
    FACT_NOTE(memory, "no lower limit is found for the container");
    log_trace(os, container)("Memory Limit is: Unlimited");
    return std::nullopt;
  }
  FACT_NOTE(memory, "{}/{} limits the container to {} bytes, which is {}", _memory.folder, limit->file,
            limit->bytes, Bytes{limit->bytes});
  if (limit->bytes > _machine.physical_memory)
    FACT_NOTE(memory, "this release takes that, though the host has less");
  log_trace(os, container)("Memory Limit is: {}", limit->bytes);
  return limit->bytes;
}

// v1 has no word for "no limit", only a huge number.
std::optional<CgroupFolder::MemoryLimit> OSContainer::read_memory_limit() const {
  const std::optional<std::uint64_t> bytes = memory_folder().memory_limit();
  if (!bytes || (!_is_v2 && *bytes >= _machine.physical_memory)) return std::nullopt;
  return CgroupFolder::MemoryLimit{*bytes, memory_folder().memory_file()};
}

}  // namespace minispot
