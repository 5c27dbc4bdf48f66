#include "os/machine/os.hpp"

#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <memory>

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
  std::optional<SystemView> system;
  int processor_count_override = 0;
  bool use_cpu_alloc_path = false;
};

// Never destroyed, since a daemon thread may still ask while the process exits.
OSState& state() {
  static auto* const the_state = new OSState();
  return *the_state;
}

const OSContainer* container() {
  return state().system && state().system->container() ? &*state().system->container() : nullptr;
}

}  // namespace

void os::init() {
  TIMELINE_STEP("os::init");
  state().start_time = javaTimeNanos();
  state().system.reset();
  state().machine = Machine::live();
  TIMELINE_ASKED("sysconf: pages of {}, {} CPUs, {} of memory", Bytes{vm_page_size()}, processor_count(),
                 Bytes{state().machine.physical_memory});
}

SystemView& os::init_container_support(Flags& flags) {
  TIMELINE_STEP("os::init_container_support");
  state().processor_count_override = flags.ActiveProcessorCount;
  state().use_cpu_alloc_path = flags.UseCpuAllocPath;
  state().machine.allowed_cpus = live_allowed_cpus(flags.UseCpuAllocPath);
  return state().system.emplace(flags, state().machine);
}

void os::init_before_ergo(Flags& flags) {
  TIMELINE_STEP("os::init_before_ergo");
  log_debug(os)("Initial active processor count set to {}", initial_active_processor_count());
  OSArguments(flags, *state().system).large_page_init();
}

std::size_t os::vm_page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

int os::processor_count() { return state().machine.configured_cpus; }

int os::active_processor_count() {
  if (state().processor_count_override > 0) return state().processor_count_override;
  const int allowed = live_allowed_cpus(state().use_cpu_alloc_path);
  if (container() == nullptr) return allowed;
  return std::min(allowed, container()->processor_limit(container_cpu_limits()).value_or(allowed));
}

int os::initial_active_processor_count() {
  return state().system ? state().system->active_processor_count() : active_processor_count();
}

std::uint64_t os::physical_memory() {
  const auto limit = container() != nullptr ? container()->memory_limit(state().machine) : std::nullopt;
  return limit ? limit->bytes : state().machine.physical_memory;
}

CpuLimits os::container_cpu_limits() {
  return container() != nullptr ? container()->cpu_folder(state().machine).cpu_limits(true) : CpuLimits{};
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
