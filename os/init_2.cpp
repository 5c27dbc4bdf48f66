#include "os/init_2.hpp"

#include <unistd.h>

#include <array>

#include "os/cpu_time.hpp"
#include "os/exit_2.hpp"
#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os_arguments.hpp"
#include "os/perf_memory.hpp"
#include "os/polling_page.hpp"
#include "os/priorities.hpp"
#include "os/signals.hpp"
#include "os/thread_stack.hpp"

namespace minispot {

static StackSizes set_minimum_stack_sizes(OSArguments& arguments) {
  TIMELINE_STEP("os::set_minimum_stack_sizes");
  return arguments.set_minimum_stack_sizes();
}

static std::string configuration_string(int name) {
  std::array<char, 64> text{};
  return confstr(name, text.data(), text.size()) == 0 ? "unknown" : text.data();
}

static void libpthread_init() {
  TIMELINE_STEP("os::Linux::libpthread_init");
  const std::string libc = configuration_string(_CS_GNU_LIBC_VERSION);
  const std::string libpthread = configuration_string(_CS_GNU_LIBPTHREAD_VERSION);
  TIMELINE_READ("confstr: {}, {}", libc, libpthread);
  log_info(os)("Minispot is running with {}, {}", libc, libpthread);
}

static void numa_init(OSArguments& arguments) {
  TIMELINE_STEP("os::Linux::numa_init");
  arguments.numa_init();
}

// A server soon needs more than the usual 1,024 open files. Failure is no reason not to boot.
static void raise_fd_limit(const Flags& flags) {
  TIMELINE_STEP("raise_fd_limit");
  if (!flags.MaxFDLimit) return;
  const rlim_t limit = os::raise_limit(RLIMIT_NOFILE, RLIM_INFINITY);
  TIMELINE_READ("getrlimit: at most {} open files", limit);
}

void os::init_2(Flags& flags, const SystemView& system, const std::optional<std::string>& SR_signum,
                FaultHandlers fault_handlers) {
  TIMELINE_STEP("os::init_2");
  OSArguments arguments(flags, system);

  fast_thread_clock_init(flags);
  polling_page_init(flags);
  const int suspend_signal = arguments.choose_SR_signum(SR_signum);
  SR_initialize(flags, suspend_signal);
  PosixSignals::signal_sets_init(flags, suspend_signal);
  PosixSignals::install_signal_handlers(flags, fault_handlers);
  const StackSizes sizes = set_minimum_stack_sizes(arguments);
  set_stack_sizes(sizes);
  if (is_primordial_thread()) capture_initial_stack();
  libpthread_init();
  numa_init(arguments);
  raise_fd_limit(flags);
  PerfMemory::register_atexit(flags);
  prio_init(flags, arguments);
  init_2_of_other_releases(flags);
}

}  // namespace minispot
