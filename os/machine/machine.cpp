// The Machine that this process runs on.
#include "os/machine/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/machine/files.hpp"

namespace minispot {

int live_allowed_cpus(int configured_cpus, bool use_cpu_alloc_path) {
  const auto configured = static_cast<std::size_t>(configured_cpus);
  cpu_set_t fixed_set;
  cpu_set_t* set = &fixed_set;
  std::size_t size = sizeof fixed_set;

  // A cpu_set_t has room for 1024 CPUs, and the kernel refuses a mask that is smaller than its own.
  if (configured >= CPU_SETSIZE || use_cpu_alloc_path) {
    log_trace(os)("active_processor_count: using dynamic path - configured processors: {}", configured);
    set = CPU_ALLOC(configured);
    size = CPU_ALLOC_SIZE(configured);
  } else {
    log_trace(os)("active_processor_count: using static path - configured processors: {}", configured);
  }

  int count = 0;
  if (set != nullptr && sched_getaffinity(0, size, set) == 0) {
    count = CPU_COUNT_S(size, set);
    TIMELINE_ASKED("sched_getaffinity: {} CPUs", count);
  } else {
    const std::string cause = std::strerror(errno);
    count = static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
    log_warning(os)(
        "sched_getaffinity failed ({})- using online processor count ({}) which may exceed "
        "available processors",
        cause, count);
  }
  if (set != &fixed_set) CPU_FREE(set);
  return count;
}

Machine Machine::live() {
  Machine machine{Kind::live, this_architecture};
  machine.configured_cpus = static_cast<int>(sysconf(_SC_NPROCESSORS_CONF));
  machine.online_cpus = static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
  machine.allowed_cpus = live_allowed_cpus(machine.configured_cpus, false);
  machine.page_size = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  machine.physical_memory = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * machine.page_size;
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    machine.address_space_limit = limit.rlim_cur;
  }
  machine.is_root = geteuid() == 0;
  machine.read_affinity = live_allowed_cpus;
  machine.read = noting_each_read(read_kernel_file);
  return machine;
}

}  // namespace minispot
