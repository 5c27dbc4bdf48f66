#include "os/machine/system_view.hpp"

#include <algorithm>

#include "os/log/log.hpp"
#include "os/log/timeline.hpp"

namespace minispot {

SystemView::SystemView(Flags& flags, const Machine& machine, std::optional<OSContainer> container)
    : FlagScope(flags),
      _machine(machine),
      _container(std::move(container)),
      _processors(active_processor_count()),
      _memory(find_physical_memory()) {}

int SystemView::active_processor_count() {
  TIMELINE_STEP("os::active_processor_count");
  if (ActiveProcessorCount > 0) {
    FACT_NOTE(processors, "ActiveProcessorCount says {}, and the machine is not asked", ActiveProcessorCount);
    log_trace(os)("active_processor_count: active processor count set by user : {}", ActiveProcessorCount);
    return ActiveProcessorCount;
  }
  FACT_NOTE(processors, "the affinity mask allows {} of the host's {} CPUs", _machine.allowed_cpus,
            _machine.online_cpus);
  if (!_container) return _machine.allowed_cpus;

  const std::string& path = _container->layout().cpu.folder;
  const CgroupFolder folder = _container->cpu_folder(_machine);
  const CpuLimits limits = folder.cpu_limits(_container->counts_shares());
  log_trace(os, container)("CPU Quota is: {}", limits.quota);
  log_trace(os, container)("CPU Period is: {}", limits.period);
  if (limits.quota > 0) {
    FACT_NOTE(processors, "{}/{} gives {} us of CPU time in every {} us", path, folder.quota_file(),
              limits.quota, limits.period);
  }
  if (limits.shares > 0) {
    FACT_NOTE(processors, "{}/{} amounts to {} shares, and this release counts 1024 as one CPU", path,
              folder.shares_file(), limits.shares);
  }

  const std::optional<int> limit = _container->processor_limit(limits);
  const int count = std::min(limit.value_or(_machine.allowed_cpus), _machine.allowed_cpus);
  _has_processor_limit = count < _machine.allowed_cpus;
  if (limit) {
    FACT_NOTE(processors, "rounded up, the container allows {}; min({}, {}) = {}", *limit,
              _machine.allowed_cpus, *limit, count);
  } else {
    FACT_NOTE(processors, "no CPU limit is found for the container");
  }
  log_trace(os, container)("OSContainer::active_processor_count: {}", count);
  return count;
}

std::uint64_t SystemView::find_physical_memory() {
  TIMELINE_STEP("os::physical_memory");
  FACT_NOTE(memory, "the host has {}", Bytes{_machine.physical_memory});
  if (!_container) return _machine.physical_memory;

  const std::optional<OSContainer::MemoryLimit> limit = _container->memory_limit(_machine);
  if (!limit) {
    FACT_NOTE(memory, "no lower limit is found for the container");
    log_trace(os, container)("Memory Limit is: Unlimited");
    return _machine.physical_memory;
  }
  FACT_NOTE(memory, "{}/{} limits the container to {} bytes, which is {}", _container->layout().memory.folder,
            limit->file, limit->bytes, Bytes{limit->bytes});
  if (limit->bytes > _machine.physical_memory)
    FACT_NOTE(memory, "this release takes that, though the host has less");
  log_trace(os, container)("Memory Limit is: {}", limit->bytes);
  return limit->bytes;
}

bool SystemView::is_containerized() const {
  if (!_container) return false;
  const CgroupLayout& layout = _container->layout();
  return (layout.cpu.read_only && layout.memory.read_only) || _has_processor_limit || has_memory_limit();
}

}  // namespace minispot
