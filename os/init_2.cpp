#include "os/init_2.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "os/cpu_time.hpp"
#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os_arguments.hpp"
#include "os/perf_memory.hpp"
#include "os/polling_page.hpp"
#include "os/priorities.hpp"
#include "os/suspend_resume.hpp"
#include "os/thread_stack.hpp"

namespace minispot {

static std::optional<rlimit> earlier_fd_limit;

static StackSizes set_minimum_stack_sizes(OSArguments& arguments) {
  TIMELINE_STEP("os::set_minimum_stack_sizes");
  return arguments.set_minimum_stack_sizes();
}

// Only a VM that runs on the first stack needs to know it. JDK 8 looks in any case.
static void capture_initial_stack_if_needed(const Release& release) {
  if (release.always_captures_initial_stack || os::is_primordial_thread()) os::capture_initial_stack();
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
  rlimit limit{};
  if (!flags.MaxFDLimit || getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  TIMELINE_READ("getrlimit: {} open files, and at most {}", limit.rlim_cur, limit.rlim_max);
  if (limit.rlim_cur == limit.rlim_max) return;
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) {
    TIMELINE_ASKED("setrlimit: {} open files", raised.rlim_cur);
    earlier_fd_limit = limit;
  } else {
    log_info(os)("os::init_2 setrlimit failed: {}", std::strerror(errno));
  }
}

static void restore_fd_limit() {
  if (earlier_fd_limit) setrlimit(RLIMIT_NOFILE, &*earlier_fd_limit);
  earlier_fd_limit.reset();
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
  capture_initial_stack_if_needed(flags.release());
  libpthread_init();
  numa_init(arguments);
  raise_fd_limit(flags);
  PerfMemory::register_atexit(flags);
  prio_init(flags, arguments);
}

void os::exit_2(bool threads_remain) {
  TIMELINE_STEP("os::exit_2");
  restore_fd_limit();
  release_initial_stack();
  SR_exit();
  PosixSignals::restore_signal_handlers();
  polling_page_exit(threads_remain);
}

}  // namespace minispot
