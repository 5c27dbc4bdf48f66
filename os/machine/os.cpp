#include "os/machine/os.hpp"

#include <unistd.h>

#include <algorithm>
#include <ctime>

#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os_arguments.hpp"
#include "os/machine/system_view.hpp"

namespace minispot {

namespace {

// Written during boot, and only read after it.
struct OSState {
  std::int64_t start_time = os::javaTimeNanos();
  Machine machine;
  std::optional<OSContainer> container;
  std::optional<SystemView> system;
  int processor_count_override = 0;
  bool use_cpu_alloc_path = false;
};

// Never destroyed, since a daemon thread may still ask while the process exits.
OSState& state() {
  static auto* const the_state = new OSState();
  return *the_state;
}

}  // namespace

void os::init() {
  TIMELINE_STEP("os::init");
  state().start_time = javaTimeNanos();
  state().system.reset();
  state().container.reset();
  state().machine = Machine::live_host();
  TIMELINE_ASKED("sysconf: pages of {}, {} CPUs, {} of memory", Bytes{vm_page_size()}, processor_count(),
                 Bytes{state().machine.physical_memory});
}

void os::init_container_support(Flags& flags) {
  TIMELINE_STEP("os::init_container_support");
  state().use_cpu_alloc_path = flags.UseCpuAllocPath;
  state().machine.allowed_cpus = live_allowed_cpus(processor_count(), flags.UseCpuAllocPath);
  state().container = OSContainer::init(flags, state().machine);
}

void os::init_before_ergo(Flags& flags) {
  TIMELINE_STEP("os::init_before_ergo");
  state().processor_count_override = flags.ActiveProcessorCount;
  state().system.emplace(flags, state().machine, state().container);
  log_debug(os)("Initial active processor count set to {}", initial_active_processor_count());
  OSArguments(flags, system()).large_page_init();
}

std::size_t os::vm_page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

int os::processor_count() { return state().machine.configured_cpus; }

int os::active_processor_count() {
  if (state().processor_count_override > 0) return state().processor_count_override;
  const int allowed = live_allowed_cpus(processor_count(), state().use_cpu_alloc_path);
  if (!state().container) return allowed;
  return std::min(allowed, state().container->processor_limit(container_cpu_limits()).value_or(allowed));
}

int os::initial_active_processor_count() {
  return state().system ? system().initial_active_processor_count() : active_processor_count();
}

std::uint64_t os::physical_memory() {
  const auto limit = state().container ? state().container->memory_limit(state().machine) : std::nullopt;
  return limit ? limit->bytes : state().machine.physical_memory;
}

CpuLimits os::container_cpu_limits() {
  return state().container ? state().container->cpu_folder(state().machine).cpu_limits(true) : CpuLimits{};
}

const SystemView& os::system() { return *state().system; }

std::int64_t os::javaTimeNanos() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * std::int64_t{1'000'000'000} + now.tv_nsec;
}

double os::elapsedTime() {
  const std::int64_t start = state().start_time;  // First, since asking may be what starts the clock.
  return static_cast<double>(javaTimeNanos() - start) / 1e9;
}

}  // namespace minispot
