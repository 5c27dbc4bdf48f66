// How the VM counts its processors and its memory. HotSpot has these functions in os_linux.cpp and os.cpp.
#include "os/machine/system_view.hpp"

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

void os::init_container_support(SystemView& system) {
  auto container = std::make_unique<OSContainer>(system.flags, system.messages, system.machine);
  if (container->init()) system.container = std::move(container);
  system.physical_memory = physical_memory(system);
  if (system.container) {
    log_debug(os, container)(
        "OSContainer::init: is_containerized() = {} because {}", system.is_containerized(),
        system.container->is_read_only() ? "all controllers are mounted read-only (container case)"
        : system.is_containerized()      ? "either a cpu or a memory limit is present"
                                         : "no cpu or memory limit is present");
  }
}

// The active processor count is what Runtime.availableProcessors gives, and what every count of threads
// starts from. A processor here is a logical CPU, so a core with two hardware threads counts twice.
int os::active_processor_count(const SystemView& system) {
  const Step step("os::active_processor_count");
  Flags& flags = system.flags;

  // A user who knows better than the kernel can say so, and is believed.
  if (const int count = flags.ActiveProcessorCount; count > 0) {
    FACT_NOTE(processors, "ActiveProcessorCount says {}, and the machine is not asked", count);
    log_trace(os)("active_processor_count: active processor count set by user : {}", count);
    return count;
  }

  // The affinity mask is the set of CPUs that this process may run on. taskset and a cpuset narrow it.
  const Machine& machine = system.machine;
  const int allowed = machine.count_allowed_cpus(flags.UseCpuAllocPath);
  FACT_NOTE(processors, "the affinity mask allows {} of the host's {} CPUs", allowed, machine.online_cpus);
  log_trace(os)("active_processor_count: sched_getaffinity processor count: {}", allowed);
  if (!system.container) return allowed;

  // A container may have every CPU in its mask, and yet a quota of only a little time on them.
  const int count = system.container->active_processor_count(allowed);
  log_trace(os)("active_processor_count: determined by OSContainer: {}", count);
  return count;
}

// The memory is the container's limit if it has one, and otherwise all that the host has.
std::uint64_t os::physical_memory(const SystemView& system) {
  const Step step("os::physical_memory");
  Flags& flags = system.flags;
  const std::uint64_t host = system.machine.physical_memory;
  FACT_NOTE(memory, "the host has {}", Bytes{host});
  if (system.container != nullptr) {
    if (const std::optional<std::uint64_t> limit = system.container->memory_limit_in_bytes()) {
      log_trace(os)("total container memory: {}", *limit);
      return *limit;
    }
  }
  log_trace(os)("total system memory: {}", host);
  return host;
}

// Large pages, of 2 MiB as a rule, spare the processor most of its work in translating addresses. Explicit
// ones come from a pool that the administrator sets aside, and the kernel makes transparent ones when it can.
static void choose_large_pages(Flags& flags, const Messages& messages, const Machine& machine) {
  if (!flags.UseLargePages && !FLAG_IS_DEFAULT(UseLargePages))
    return FLAG_SET_DEFAULT(UseTransparentHugePages, false, "UseLargePages was turned off");

  if (flags.UseTransparentHugePages) {
    // Most kernels offer them, so a machine that does not say is taken to.
    if (!contains(machine.read("/sys/kernel/mm/transparent_hugepage/enabled").value_or(""), "[never]"))
      return FLAG_SET_DEFAULT(UseLargePages, true, "UseTransparentHugePages is one kind of large pages");
    messages.logged_warning(
        "pagesize",
        "UseTransparentHugePages disabled; transparent huge pages are not supported by the "
        "operating system.");
    FLAG_SET_DEFAULT(UseTransparentHugePages, false, "the kernel has them turned off");
    return FLAG_SET_DEFAULT(UseLargePages, false, "UseTransparentHugePages cannot work");
  }

  const std::string meminfo = machine.read("/proc/meminfo").value_or("");
  if (parse_number<std::uint64_t>(value_after(meminfo, "HugePages_Total:").value_or("")).value_or(0) > 0)
    return FLAG_NOTE(UseLargePages, "/proc/meminfo shows large pages");
  if (!flags.release().checks_for_large_pages_early) {
    if (!FLAG_IS_DEFAULT(UseLargePages)) messages.warning("Failed to reserve shared memory. (error = 12)");
    return;
  }
  if (!FLAG_IS_DEFAULT(UseLargePages))
    messages.logged_warning("pagesize",
                            "UseLargePages disabled, no large pages configured and available on the system.");
  FLAG_SET_DEFAULT(UseLargePages, false, "/proc/meminfo shows no large pages");
}

void os::large_page_init(const SystemView& system) {
  const Step step("os::large_page_init");
  Flags& flags = system.flags;
  if (flags.UseLargePages || flags.UseTransparentHugePages)
    choose_large_pages(flags, system.messages, system.machine);
  if (!flags.UseLargePages) log_info(pagesize)("Large page support disabled.");
}

// A container's limits can change at any time. Ergonomics counts once, so that all its rules agree.
void os::init_before_ergo(SystemView& system) {
  const Step step("os::init_before_ergo");
  system.initial_active_processor_count = active_processor_count(system);
  log_debug(os)("Initial active processor count set to {}", system.initial_active_processor_count);
  large_page_init(system);
}

}  // namespace minispot
