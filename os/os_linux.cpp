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

#include "flags/support/strings.hpp"
#include "os/cpu_time.hpp"
#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/older_page_trap.hpp"
#include "os/perf_memory.hpp"
#include "os/signals_posix.hpp"
#include "os/thread_stack.hpp"

namespace minispot {

namespace {

// This is written during the boot, and only read after it.
struct OSState {
  std::int64_t start_time = os::javaTimeNanos();
  Machine machine;
  std::optional<SystemView> system;
};

// It is never destroyed, since a daemon thread may still ask while the process exits.
OSState& state() {
  static auto* const the_state = new OSState();
  return *the_state;
}

std::span<std::byte> polling_pages;
std::atomic<PollWord*> good_polling_page;
std::array<std::optional<rlimit>, RLIM_NLIMITS> earlier_limits;

}  // namespace

// ---- Before ergonomics: what does the machine have? ----

// No option has been read yet, so these are the host's numbers, even inside a container.
void os::init(const SystemView& system) {
  const Step step("os::init");
  if (system.flags.is_booting()) {  // A what-if brings a machine of its own.
    state().start_time = javaTimeNanos();
    state().machine = Machine::live();
  }
  const Machine& host = system.machine;
  TIMELINE_READ("the host: pages of {}, {} CPUs, {} of memory", Bytes{host.page_size}, host.configured_cpus,
                Bytes{host.physical_memory});
}

void os::init_container_support(SystemView& system) {
  auto container = std::make_unique<OSContainer>(system.flags, system.machine);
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

// This is the number behind Runtime.availableProcessors and behind every count of threads. It counts logical
// CPUs, so a core with two hardware threads counts twice.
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
  const int allowed = flags.is_booting() ? live_allowed_cpus(machine.configured_cpus, flags.UseCpuAllocPath)
                                         : machine.allowed_cpus;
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
  Flags& flags = system.flags;
  const std::uint64_t host = system.machine.physical_memory;
  FACT_NOTE(memory, "the host has {}", Bytes{host});
  const auto limit = system.container ? system.container->memory_limit_in_bytes() : std::nullopt;
  log_trace(os)("total {} memory: {}", limit ? "container" : "system", limit.value_or(host));
  return limit.value_or(host);
}

// Large pages, of 2 MiB as a rule, spare the processor most of its work in translating addresses. Explicit
// ones come from a pool that the administrator sets aside, and the kernel makes transparent ones when it can.
static void choose_large_pages(Flags& flags, const Machine& machine) {
  if (!flags.UseLargePages && !FLAG_IS_DEFAULT(UseLargePages))
    return FLAG_SET_DEFAULT(UseTransparentHugePages, false, "UseLargePages was turned off");

  if (flags.UseTransparentHugePages) {
    // Most kernels offer them, so a machine that does not say is taken to.
    if (!contains(machine.read("/sys/kernel/mm/transparent_hugepage/enabled").value_or(""), "[never]"))
      return FLAG_SET_DEFAULT(UseLargePages, true, "UseTransparentHugePages is one kind of large pages");
    flags.logged_warning("pagesize",
                         "UseTransparentHugePages disabled; transparent huge pages are not supported by the "
                         "operating system.");
    FLAG_SET_DEFAULT(UseTransparentHugePages, false, "the kernel has them turned off");
    return FLAG_SET_DEFAULT(UseLargePages, false, "UseTransparentHugePages cannot work");
  }

  const std::string meminfo = machine.read("/proc/meminfo").value_or("");
  if (parse_number<std::uint64_t>(value_after(meminfo, "HugePages_Total:").value_or("")).value_or(0) > 0)
    return FLAG_NOTE(UseLargePages, "/proc/meminfo shows large pages");
  if (!flags.release().checks_for_large_pages_early) {
    if (!FLAG_IS_DEFAULT(UseLargePages)) flags.warning("Failed to reserve shared memory. (error = 12)");
    return;
  }
  if (!FLAG_IS_DEFAULT(UseLargePages))
    flags.logged_warning("pagesize",
                         "UseLargePages disabled, no large pages configured and available on the system.");
  FLAG_SET_DEFAULT(UseLargePages, false, "/proc/meminfo shows no large pages");
}

static void large_page_init(const SystemView& system) {
  const Step step("os::large_page_init");
  Flags& flags = system.flags;
  if (flags.UseLargePages || flags.UseTransparentHugePages) choose_large_pages(flags, system.machine);
  if (!flags.UseLargePages) log_info(pagesize)("Large page support disabled.");
}

// A container's limits can change at any time. Ergonomics counts once, so that all its rules agree.
void os::init_before_ergo(SystemView& system) {
  const Step step("os::init_before_ergo");
  system.initial_active_processor_count = active_processor_count(system);
  log_debug(os)("Initial active processor count set to {}", system.initial_active_processor_count);
  large_page_init(system);
}

// ---- After ergonomics: making the process ready for threads ----

// A safepoint is a moment at which all Java threads stand still. Compiled code asks whether one is wanted by
// reading from a polling page, which costs next to nothing until that read faults. JDK 8 has one page, and
// takes it away. Later releases have a good page and a bad one, and point each thread at either. They map the
// two just after os::init_2, in SafepointMechanism::initialize.
//
// minispot has no compiled code. Under JDK 8 its threads really poll the page. Otherwise each tests a bit in
// a word of its own, as HotSpot's interpreter does, and the two pages only give the process java's shape.
static void polling_page_init(const Flags& flags) {
  const Step step("SafepointMechanism::initialize");
  if (!flags.is_booting()) return;
  const std::size_t page = os::vm_page_size();
  const bool has_one_page = flags.release().polls_by_page_trap;
  const std::size_t size = has_one_page ? page : 2 * page;
  void* const bad = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (bad != MAP_FAILED) polling_pages = {static_cast<std::byte*>(bad), size};
  if (bad == MAP_FAILED || mprotect(polling_pages.last(page).data(), page, PROT_READ) != 0)
    vm_exit_during_initialization("Unable to allocate the polling page", std::strerror(errno));
  good_polling_page = reinterpret_cast<PollWord*>(polling_pages.last(page).data());

  TIMELINE_ASKED("mmap: {} for polling, at {}", has_one_page ? "a page" : "a protected and a readable page",
                 bad);
  log_info(os)(
      has_one_page
          ? "SafePoint Polling address: {:#018x}"
          : "SafePoint Polling address, bad (protected) page:{:#018x}, good (unprotected) page:{:#018x}",
      reinterpret_cast<std::uintptr_t>(bad), reinterpret_cast<std::uintptr_t>(os::get_polling_page()));
  if (has_one_page || !flags.UseMembar) PageTrap::initialize(flags);
}

static void require_stack(const SystemView& system, const char* subject, FlagId flag, size_t minimum) {
  Flags& flags = system.flags;
  const std::uint64_t kib = flags.number(flag);
  minimum = align_up(minimum, system.machine.page_size);
  if (kib == 0 || kib * K >= minimum) return;
  const std::string_view name = flags.spec(flag).name;
  flags.say(
      {Message::Channel::output_stream,
       flags.diagnostic("\nThe {0} specified is too small. Specify at least {1}k", subject, minimum / K), "",
       true});
  fail_to_create_vm("", format("{} is {} KiB, {}.", name, kib, flags.how_set(name)));
}

// A Java thread's stack ends in guard zones that no code may touch, so that an overflow is noticed. Above
// them lies the shadow zone, which is kept free so that native code and the VM's own always have room. A
// stack must hold both and a few frames, or its thread would overflow before it ran anything.
static void set_minimum_stack_sizes(const SystemView& system) {
  const Step step("os::set_minimum_stack_sizes");
  Flags& flags = system.flags;
  const size_t page = system.machine.page_size;
  const auto in_pages = [&](intx kib) { return align_up(static_cast<size_t>(kib) * K, page); };
  const auto zone = [&](intx pages) { return in_pages(4 * pages); };  // The flags count pages of 4 KiB.
  const size_t guards =
      zone(flags.StackRedPages) + zone(flags.StackYellowPages) + zone(flags.StackReservedPages);
  const size_t shadow = zone(flags.StackShadowPages);

  const bool is_arm = system.machine.architecture == Architecture::arm64;
  const bool checks_each_kind = flags.release().checks_each_kind_of_stack;
  const size_t frames = !checks_each_kind ? flags.release().smallest_stack_of_any_kind()
                        : is_arm          ? 72 * K
                                          : 40 * K;
  const size_t minimum = align_up(frames + guards + shadow, page);
  FLAG_NOTE(ThreadStackSize, "the least allowed is {} + {} of guard zones + {} of shadow zone = {}",
            Bytes{frames}, Bytes{guards}, Bytes{shadow}, Bytes{minimum});
  require_stack(system, "Java thread stack size", FlagId::ThreadStackSize, minimum);
  if (checks_each_kind) {
    require_stack(system, "CompilerThreadStackSize", FlagId::CompilerThreadStackSize,
                  (is_arm ? 72 * K : 48 * K) + guards + shadow);
    require_stack(system, "VMThreadStackSize", FlagId::VMThreadStackSize, is_arm ? 128 * K : 64 * K);
  }

  if (!flags.is_booting()) return;
  os::set_stack_sizes(
      {.java_thread = flags.ThreadStackSize == 0 ? M : in_pages(flags.ThreadStackSize),
       .vm_thread = flags.VMThreadStackSize <= 0 ? M : std::max(in_pages(flags.VMThreadStackSize), 64 * K),
       .minimum_java_thread = minimum,
       .guard_zones = guards,
       .shadow_zone = shadow,
       .is_Xss_given = !FLAG_IS_DEFAULT(ThreadStackSize)});
}

// The stack of a process's first thread is mapped only as it grows, so its end has to be worked out before it
// can get guard zones. java boots on a new thread to be spared that, and minispot boots on the first.
static void find_first_stack(const Flags& flags) {
  if (!flags.is_booting()) return Step::pass("os::Linux::capture_initial_stack");
  if (!flags.OwnsProcess) return;
  if (os::is_primordial_thread() || flags.release().always_captures_initial_stack)
    os::capture_initial_stack();
}

static std::string configuration_string(int name) {
  std::array<char, 64> text{};
  return confstr(name, text.data(), text.size()) == 0 ? "unknown" : text.data();
}

static void libpthread_init(const Flags& flags) {
  const Step step("os::Linux::libpthread_init");
  if (!flags.is_booting()) return;
  const std::string libc = configuration_string(_CS_GNU_LIBC_VERSION);
  const std::string libpthread = configuration_string(_CS_GNU_LIBPTHREAD_VERSION);
  TIMELINE_READ("confstr: {}, {}", libc, libpthread);
  log_info(os)("Minispot is running with {}, {}", libc, libpthread);
}

// On a NUMA machine, each part of the memory is nearer to some processors than to others. Such a part is a
// node.
static void numa_init(const SystemView& system) {
  Flags& flags = system.flags;
  if (!flags.UseNUMA) return;
  const Step step("os::Linux::numa_init");
  const std::string nodes = system.machine.read("/sys/devices/system/node/online").value_or("0");
  if (count_in_list(nodes).value_or(1) > 1 || flags.ForceNUMA)
    return FLAG_SET_ERGO_IF_DEFAULT(UseNUMAInterleaving, true, "it goes with UseNUMA");

  const char* const reason = "the machine has a single NUMA node";
  if (!flags.release().numa_fallback_is_ergonomic) return FLAG_SET_DEFAULT(UseNUMA, false, reason);
  log_info(os)("NUMA support disabled: Only a single NUMA node is available");
  FLAG_SET_ERGO(UseNUMA, false, reason);
  FLAG_SET_ERGO(UseNUMAInterleaving, false, "it goes with UseNUMA");
}

// A server soon needs more than the usual 1,024 open files. A failure is no reason not to boot.
static void raise_fd_limit(const Flags& flags) {
  const Step step("raise_fd_limit");
  if (!flags.is_booting() || !flags.MaxFDLimit) return;
  // A host may use select(), which cannot take a descriptor above 1,023.
  if (!flags.OwnsProcess && FLAG_IS_DEFAULT(MaxFDLimit)) return;
  const rlim_t limit = os::raise_limit(RLIMIT_NOFILE, RLIM_INFINITY);
  TIMELINE_READ("getrlimit: at most {} open files", limit);
}

// By default Linux never hears of Java's thread priorities, since only root may raise a priority.
static void prio_init(const SystemView& system) {
  const Step step("prio_init");
  Flags& flags = system.flags;
  if (flags.ThreadPriorityPolicy == 1 && !system.machine.is_root) {
    if (flags.release().priorities_need_root) {
      flags.warning("-XX:ThreadPriorityPolicy requires root privilege on Linux");
      FLAG_SET_DEFAULT(ThreadPriorityPolicy, 0, "only root may raise a priority");
    } else {
      flags.warning(
          "-XX:ThreadPriorityPolicy=1 may require system level permission, e.g., being the root user. If the "
          "necessary permission is not possessed, changes to priority will be silently ignored.");
    }
  }
  if (flags.is_booting()) os::use_priorities = flags.UseThreadPriorities && flags.ThreadPriorityPolicy == 1;
}

void os::init_2(const SystemView& system, const std::optional<std::string>& SR_signum,
                const FaultHandlers& fault_handlers) {
  using namespace PosixSignals;
  const Step step("os::init_2");
  Flags& flags = system.flags;

  fast_thread_clock_init(flags);    // See whether a thread's CPU time can be read from a clock.
  polling_page_init(flags);         // Map the pages that threads poll for a safepoint.
  SR_initialize(flags, SR_signum);  // Take the signal that suspends a single thread.
  signal_sets_init(flags);          // Choose the signals that no thread of the VM blocks.
  install_signal_handlers(flags, fault_handlers);  // Take the faults, and the signals of failed writes.
  set_minimum_stack_sizes(system);                 // Refuse an -Xss that leaves no room to run in.
  find_first_stack(flags);                         // Find out how far the first thread's stack can grow.
  libpthread_init(flags);                          // Note the version of the C library, for the log.
  numa_init(system);                               // Turn UseNUMA off where all memory is equally near.
  raise_fd_limit(flags);                           // Allow as many open files as the hard limit does.
  PerfMemory::register_atexit(flags);              // If asked, have exit() remove the file of counters.
  prio_init(system);                               // Decide whether thread priorities reach the kernel.
}

rlim_t os::raise_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  const rlimit raised{std::min(wanted, limit.rlim_max), limit.rlim_max};
  if (raised.rlim_cur <= limit.rlim_cur || setrlimit(resource, &raised) != 0) return limit.rlim_cur;
  TIMELINE_ASKED("setrlimit: {} in place of {}", raised.rlim_cur, limit.rlim_cur);
  std::optional<rlimit>& earlier = earlier_limits.at(static_cast<std::size_t>(resource));
  if (!earlier) earlier = limit;
  return raised.rlim_cur;
}

// HotSpot never does this, since its process ends with it. A host program goes on, and may boot again.
void os::exit_2(bool threads_remain) {
  const Step step("os::exit_2");
  for (std::size_t resource = 0; resource < earlier_limits.size(); resource++) {
    if (const auto limit = std::exchange(earlier_limits[resource], std::nullopt))
      setrlimit(static_cast<int>(resource), &*limit);
  }
  PosixSignals::restore_signal_handlers();
  if (PageTrap::is_in_use) PageTrap::exit(threads_remain);
  good_polling_page = nullptr;
  if (!polling_pages.empty()) munmap(polling_pages.data(), polling_pages.size());
  polling_pages = {};
}

// ---- The VM that runs in this process ----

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

PollWord* os::get_polling_page() { return good_polling_page; }

}  // namespace minispot
