#include "os/os_linux.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <ctime>
#include <span>
#include <utility>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/cpu_time.hpp"
#include "os/older_page_trap.hpp"
#include "os/perf_memory.hpp"
#include "os/signals_posix.hpp"
#include "os/thread_stack.hpp"

namespace minispot {

// These two are read where there may be no VM: by the log, and by a signal handler.
static std::atomic<std::int64_t> start_time = os::javaTimeNanos();
static std::atomic<PollWord*> good_polling_page;

// ---- Before ergonomics: what does the machine have? ----

// No option has been read yet, so these are the host's numbers, even inside a container.
void os::init(Machine& host) {
  const Step step("os::init");
  start_time = javaTimeNanos();
  host = Machine::live();
  TIMELINE_READ(host.summary());
}

// ---- After ergonomics: making the process ready for threads ----

// A safepoint is a moment at which all Java threads stand still. Compiled code asks whether one is wanted by
// reading from a polling page, which costs next to nothing until that read faults. JDK 8 has one page, and
// takes it away. Later releases have a good page and a bad one, and point the threads at either. HotSpot maps
// them just after os::init_2.
//
// An interpreter has no need of a fault. As HotSpot's does, it tests a bit in a word of the thread's own.
void SafepointMechanism::initialize(const Flags& flags) {
  const Step step("SafepointMechanism::initialize");
  std::span<std::byte>& polling_pages = os::process().polling_pages;
  const std::size_t page = os::vm_page_size();
  const bool has_one_page = flags.release().polls_by_page_trap;
  const std::size_t size = has_one_page ? page : 2 * page;
  void* const bad = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (bad != MAP_FAILED) polling_pages = {static_cast<std::byte*>(bad), size};
  if (bad == MAP_FAILED || mprotect(polling_pages.last(page).data(), page, PROT_READ) != 0)
    vm_exit_during_initialization("Unable to allocate the polling page", std::strerror(errno));
  good_polling_page = reinterpret_cast<PollWord*>(polling_pages.last(page).data());
  disarm();

  TIMELINE_ASKED("mmap: {} for polling, at {}", has_one_page ? "a page" : "a protected and a readable page",
                 bad);

  const auto address = [](const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); };
  if (has_one_page) {
    log_info(os)("SafePoint Polling address: {:#018x}", address(bad));
  } else {
    log_info(os)("SafePoint Polling address, bad (protected) page:{:#018x}, good (unprotected) page:{:#018x}",
                 address(bad), address(good_polling_page));
  }
  if (has_one_page || os::process().plan.has_serialize_page) PageTrap::initialize(flags);
}

void SafepointMechanism::arm() { page_to_poll = os::process().polling_pages.data(); }
void SafepointMechanism::disarm() { page_to_poll = good_polling_page; }

void os::set_minimum_stack_sizes(const SystemView& system) {
  const Step step("os::set_minimum_stack_sizes");
  process().stack_sizes = check_stack_sizes(system);  // Refuses an -Xss that leaves no room to run in.
}

// The stack of a process's first thread is mapped only as it grows, so its end has to be worked out before it
// can get guard zones. java boots on a new thread to be spared that, and minispot boots on the first.
static void find_first_stack(const Flags& flags) {
  if (!os::process().plan.captures_initial_stack) return;
  if (os::is_primordial_thread() || flags.release().always_captures_initial_stack)
    os::Linux::capture_initial_stack();
}

static std::string configuration_string(int name) {
  std::array<char, 64> text{};
  return confstr(name, text.data(), text.size()) == 0 ? "unknown" : text.data();
}

void os::Linux::libpthread_init() {
  const Step step("os::Linux::libpthread_init");
  const std::string libc = configuration_string(_CS_GNU_LIBC_VERSION);
  const std::string libpthread = configuration_string(_CS_GNU_LIBPTHREAD_VERSION);
  TIMELINE_READ("confstr: {}, {}", libc, libpthread);
  log_info(os)("Minispot is running with {}, {}", libc, libpthread);
}

// A server soon needs more than the usual 1,024 open files. A failure is no reason not to boot.
static void raise_fd_limit() {
  const Step step("raise_fd_limit");
  if (!os::process().plan.raises_fd_limit) return;
  const rlim_t limit = os::raise_limit(RLIMIT_NOFILE, RLIM_INFINITY);
  TIMELINE_READ("getrlimit: at most {} open files", limit);
}

static void prio_init(const SystemView& system) {
  const Step step("prio_init");
  os::process().uses_priorities = check_priority_policy(system);
}

void os::init_2(const SystemView& system, const std::optional<std::string>& SR_signum,
                const FaultHandlers& fault_handlers) {
  using namespace PosixSignals;
  const Step step("os::init_2");
  const Flags& flags = system.flags;

  Linux::fast_thread_clock_init();        // See whether a thread's CPU time can be read from a clock.
  SafepointMechanism::initialize(flags);  // Map the pages that threads poll for a safepoint.
  SR_initialize(system, SR_signum);       // Take the signal that suspends a single thread.
  signal_sets_init();                     // Gather the signals that no thread of the VM blocks.
  install_signal_handlers(flags, fault_handlers);  // Take the faults, and the signals of failed writes.
  set_minimum_stack_sizes(system);                 // Refuse an -Xss that leaves no room to run in.
  find_first_stack(flags);                         // Find out how far the first thread's stack can grow.
  Linux::libpthread_init();                        // Note the version of the C library, for the log.
  Linux::numa_init(system);                        // Turn UseNUMA off where all memory is equally near.
  raise_fd_limit();                                // Allow as many open files as the hard limit does.
  PerfMemory::register_atexit();                   // If asked, have exit() remove the file of counters.
  prio_init(system);                               // Decide whether thread priorities reach the kernel.
}

rlim_t os::raise_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  const rlimit raised{std::min(wanted, limit.rlim_max), limit.rlim_max};
  if (raised.rlim_cur <= limit.rlim_cur || setrlimit(resource, &raised) != 0) return limit.rlim_cur;
  TIMELINE_ASKED("setrlimit: {} in place of {}", raised.rlim_cur, limit.rlim_cur);
  std::optional<rlimit>& earlier = process().earlier_limits.at(static_cast<std::size_t>(resource));
  if (!earlier) earlier = limit;
  return raised.rlim_cur;
}

// HotSpot never undoes os::init_2, since its process ends with it.
// A host program goes on, and may boot again.
void os::exit_2(bool threads_remain) {
  const Step step("os::exit_2");
  auto& earlier_limits = process().earlier_limits;
  for (std::size_t resource = 0; resource < earlier_limits.size(); resource++) {
    if (const auto limit = std::exchange(earlier_limits[resource], std::nullopt))
      setrlimit(static_cast<int>(resource), &*limit);
  }
  PosixSignals::restore_signal_handlers();
  if (PageTrap::is_in_use) PageTrap::exit(threads_remain);
  good_polling_page = nullptr;
  if (const auto pages = std::exchange(process().polling_pages, {}); !pages.empty())
    munmap(pages.data(), pages.size());
}

// ---- The VM that runs in this process ----

std::size_t os::vm_page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

int os::active_processor_count() {
  const SystemView* system = process().system;
  return system != nullptr ? active_processor_count(*system) : Machine::live().allowed_cpus;
}

CpuLimits os::container_cpu_limits() {
  const SystemView* system = process().system;
  return system != nullptr && system->container ? system->container->cpu_folder().cpu_limits(true)
                                                : CpuLimits{};
}

std::int64_t os::javaTimeNanos() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * std::int64_t{1'000'000'000} + now.tv_nsec;
}

double os::elapsedTime() { return static_cast<double>(javaTimeNanos() - start_time) / 1e9; }

PollWord* os::get_polling_page() { return good_polling_page; }

}  // namespace minispot
