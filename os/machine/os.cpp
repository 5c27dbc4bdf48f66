#include "os/machine/os.hpp"

#include <sched.h>
#include <unistd.h>

#include <ctime>

#include "os/machine/os_arguments.hpp"

namespace minispot {

class SystemView {};
static SystemView view;
static std::int64_t start_time;

void os::init() { start_time = javaTimeNanos(); }
SystemView& os::init_container_support(Flags&) { return view; }
void os::init_before_ergo(Flags&) {}
std::size_t os::vm_page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }
int os::processor_count() { return static_cast<int>(sysconf(_SC_NPROCESSORS_CONF)); }
int os::active_processor_count() {
  cpu_set_t set;
  sched_getaffinity(0, sizeof set, &set);
  return CPU_COUNT(&set);
}
int os::initial_active_processor_count() { return active_processor_count(); }
std::uint64_t os::physical_memory() { return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * vm_page_size(); }
CpuLimits os::container_cpu_limits() { return {}; }
std::int64_t os::javaTimeNanos() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}
double os::elapsedTime() { return static_cast<double>(javaTimeNanos() - start_time) / 1e9; }

int OSArguments::choose_SR_signum(const std::optional<std::string>& requested) { return requested ? std::stoi(*requested) : 12; }
StackSizes OSArguments::set_minimum_stack_sizes() {
  return {align_up(static_cast<std::size_t>(ThreadStackSize) * K, 4 * K), M, 136 * K, 16 * K, 80 * K};
}
void OSArguments::numa_init() {}
void OSArguments::check_priority_policy() {}

}  // namespace minispot
