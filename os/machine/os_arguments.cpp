#include "os/machine/os_arguments.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "flags/support/strings.hpp"
#include "os/log/log.hpp"
#include "os/machine/system_view.hpp"

namespace minispot {

namespace {

std::size_t in_bytes(intx kib) { return static_cast<std::size_t>(kib) * K; }

bool has_static_large_pages(const Machine& machine) {
  const std::string meminfo = machine.read("/proc/meminfo").value_or("");
  return parse_number<std::uint64_t>(value_after(meminfo, "HugePages_Total:").value_or("")).value_or(0) > 0;
}

bool has_transparent_huge_pages(const Machine& machine) {
  // Most kernels offer them, so a machine that does not say is taken to.
  return !contains(machine.read("/sys/kernel/mm/transparent_hugepage/enabled").value_or(""), "[never]");
}

}  // namespace

void OSArguments::large_page_init() {
  if (!UseLargePages && !UseTransparentHugePages) return;
  if (!UseLargePages && !FLAG_IS_DEFAULT(UseLargePages)) {
    FLAG_SET_DEFAULT(UseTransparentHugePages, false, "UseLargePages was turned off");
  } else if (UseTransparentHugePages && has_transparent_huge_pages(_system.machine())) {
    FLAG_SET_DEFAULT(UseLargePages, true, "UseTransparentHugePages is one kind of large pages");
  } else if (UseTransparentHugePages) {
    _flags.logged_warning("pagesize",
                          "UseTransparentHugePages disabled; transparent huge pages are not supported by "
                          "the operating system.");
    FLAG_SET_DEFAULT(UseTransparentHugePages, false, "the kernel has them turned off");
    FLAG_SET_DEFAULT(UseLargePages, false, "UseTransparentHugePages cannot work");
  } else if (has_static_large_pages(_system.machine())) {
    FLAG_NOTE(UseLargePages, "/proc/meminfo shows large pages");
  } else if (release.checks_for_large_pages_early) {
    if (!FLAG_IS_DEFAULT(UseLargePages)) {
      _flags.logged_warning("pagesize",
                            "UseLargePages disabled, no large pages configured and available on the system.");
    }
    FLAG_SET_DEFAULT(UseLargePages, false, "/proc/meminfo shows no large pages");
  } else if (!FLAG_IS_DEFAULT(UseLargePages)) {
    _flags.warning("Failed to reserve shared memory. (error = 12)");
  }
}

int OSArguments::choose_SR_signum(const std::optional<std::string>& requested) {
  if (!requested) return SIGUSR2;
  char* end = nullptr;
  const auto number = static_cast<int>(std::strtol(requested->c_str(), &end, 10));

  // The suspend signal must rank above the fault signals, so that the kernel delivers a pending fault first.
  const int lowest = std::max(SIGSEGV, SIGBUS) + 1;
  const bool in_range = number >= lowest && number < NSIG;
  if (release.sr_signum_must_be_all_digits && (!in_range || *end != '\0')) {
    _flags.warning(
        format("You set _JAVA_SR_SIGNUM={}. It must be a number in range [{}, {}]. Using {} instead.",
               *requested, lowest, NSIG - 1, SIGUSR2));
    return SIGUSR2;
  }
  if (release.checks_sr_signum_range && !in_range) {
    _flags.warning(format("You set _JAVA_SR_SIGNUM={}. It must be in range [{}, {}]. Using {} instead.",
                          number, lowest, NSIG - 1, SIGUSR2));
    return SIGUSR2;
  }

  const bool belongs_to_glibc = number == 32 || number == 33;
  if (number < 1 || number >= NSIG || number == SIGKILL || number == SIGSTOP || belongs_to_glibc) {
    const std::string cause =
        format("_JAVA_SR_SIGNUM={} is not a signal that a program can handle.", *requested);
    if (release.sr_failure_is_initialization_error)
      vm_exit_during_initialization("SR_initialize failed", cause);
    fail_to_create_vm("SR_initialize failed: Invalid argument", cause);
  }
  return number;
}

StackSizes OSArguments::set_minimum_stack_sizes() {
  const std::size_t page = _system.machine().page_size;
  // The flags count pages of 4 KiB, whatever the machine's are.
  auto zone = [page](intx pages) { return align_up(in_bytes(4 * pages), page); };
  StackSizes stacks{};
  stacks.guard_zones = zone(StackRedPages) + zone(StackYellowPages) + zone(StackReservedPages);
  stacks.shadow_zone = zone(StackShadowPages);

  // What the VM's own frames need, below the zones.
  const std::size_t working_room = release.checks_each_kind_of_stack ? 40 * K : 136 * K;
  stacks.minimum_java_thread = align_up(working_room + stacks.guard_zones + stacks.shadow_zone, page);
  FLAG_NOTE(ThreadStackSize, "the least allowed is {} + {} of guard zones + {} of shadow zone = {}",
            Bytes{working_room}, Bytes{stacks.guard_zones}, Bytes{stacks.shadow_zone},
            Bytes{stacks.minimum_java_thread});

  if (ThreadStackSize != 0 && in_bytes(ThreadStackSize) < stacks.minimum_java_thread) {
    refuse_stack("Java thread stack size", "ThreadStackSize", stacks.minimum_java_thread);
  }
  if (release.checks_each_kind_of_stack && VMThreadStackSize != 0 && in_bytes(VMThreadStackSize) < 64 * K) {
    refuse_stack("VMThreadStackSize", "VMThreadStackSize", 64 * K);
  }

  stacks.java_thread = ThreadStackSize == 0 ? M : align_up(in_bytes(ThreadStackSize), page);
  stacks.vm_thread =
      VMThreadStackSize <= 0 ? M : std::max(align_up(in_bytes(VMThreadStackSize), page), 64 * K);
  return stacks;
}

void OSArguments::refuse_stack(const char* subject, const char* flag, std::size_t minimum) {
  _flags.say({Message::Channel::output_stream,
              release.checks_each_kind_of_stack
                  ? format("\nThe {} specified is too small. Specify at least {}k", subject, minimum / K)
                  : format("\nThe stack size specified is too small, Specify at least {}k", minimum / K),
              "", true});
  fail_to_create_vm("", format("{} is {} KiB, {}.", flag, _flags.number(flag), _flags.how_set(flag)));
}

void OSArguments::numa_init() {
  if (!UseNUMA) return;
  const std::string nodes = _system.machine().read("/sys/devices/system/node/online").value_or("0");
  if (count_in_list(nodes).value_or(1) > 1 || ForceNUMA) return;

  log_info(os)("NUMA support disabled: Only a single NUMA node is available");
  if (release.numa_fallback_is_ergonomic) {
    FLAG_SET_ERGO(UseNUMA, false, "the machine has a single NUMA node");
  } else {
    FLAG_SET_DEFAULT(UseNUMA, false, "the machine has a single NUMA node");
  }
}

void OSArguments::check_priority_policy() {
  if (ThreadPriorityPolicy != 1 || _system.machine().is_root) return;
  if (release.priorities_need_root) {
    _flags.warning("-XX:ThreadPriorityPolicy requires root privilege on Linux");
    FLAG_SET_DEFAULT(ThreadPriorityPolicy, 0, "only root may raise a priority");
  } else {
    _flags.warning(
        "-XX:ThreadPriorityPolicy=1 may require system level permission, e.g., being the root user. If the "
        "necessary permission is not possessed, changes to priority will be silently ignored.");
  }
}

}  // namespace minispot
