// The machine and the clocks of the VM that runs in this process.
#include <unistd.h>

#include <ctime>

#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"

namespace minispot {

namespace {

// Written during boot, and only read after it.
struct OSState {
  std::int64_t start_time = os::javaTimeNanos();
  Machine machine;
  std::optional<SystemView> system;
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
  state().machine = Machine::live();
}

SystemView& os::new_system(Flags& flags) {
  return state().system.emplace(SystemView{flags, state().machine});
}

const SystemView& os::system() { return *state().system; }

std::size_t os::vm_page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

int os::processor_count() { return state().machine.configured_cpus; }

int os::active_processor_count() {
  return state().system ? active_processor_count(system()) : live_allowed_cpus(processor_count(), false);
}

int os::initial_active_processor_count() {
  return state().system ? system().initial_active_processor_count : active_processor_count();
}

std::uint64_t os::physical_memory() {
  // During the boot it has just been read, and reading it again would add to the record.
  if (!state().system) return state().machine.physical_memory;
  return system().flags.recording ? system().physical_memory : physical_memory(system());
}

CpuLimits os::container_cpu_limits() {
  return state().system && system().container ? system().container->cpu_folder().cpu_limits(true)
                                              : CpuLimits{};
}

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
