#include "os/machine/process_plan.hpp"

#include <algorithm>
#include <cstdlib>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "flags/releases/wordings.hpp"

namespace minispot {

ProcessPlan plan_java_process(const Flags& flags) {
  const Release& release = flags.release();
  ProcessPlan plan{
      .probes_total_time_clock = flags.UseLinuxPosixThreadCPUClocks,
      .probes_user_time_clock = release.reads_user_time_from_clock,
      // The serialize page relies on x86, where the kernel interrupts other CPUs to take a page away.
      .has_serialize_page = !flags.UseMembar && flags.architecture() == Architecture::x86_64,
      .takes_suspend_signal = true,
      // SIGPIPE and SIGXFSZ are taken only so that a failed write is an error,
      // and not the end of the process.
      .faults = {SIGSEGV, SIGPIPE, SIGBUS, SIGILL, SIGFPE, SIGXFSZ},
      .unblocked = {fault_signals.begin(), fault_signals.end()},
      .captures_initial_stack = true,
      .guards_attached_threads = true,
      .raises_fd_limit = flags.MaxFDLimit,
      .removes_counters_at_exit = flags.PerfAllowAtExitRegistration};

  // -Xrs leaves alone the signals that a user sends.
  if (flags.ReduceSignalUsage) return plan;
  (release.takes_sigquit_in_init_2 ? plan.early_dump_signals : plan.late_dump_signals) = {SIGQUIT};
  plan.terminations = {termination_signals.begin(), termination_signals.end()};
  plan.unblocked.insert(plan.unblocked.end(), {SIGHUP, SIGINT, SIGTERM, SIGQUIT});
  return plan;
}

int choose_SR_signum(const SystemView& system, const std::optional<std::string>& variable) {
  if (!variable) return SIGUSR2;
  const std::string& requested = *variable;
  const Release& release = system.flags.release();
  char* end = nullptr;
  const auto number = static_cast<int>(std::strtol(requested.c_str(), &end, 10));

  // The suspend signal must rank above the fault signals, so that the kernel delivers a pending fault first.
  const int lowest = std::max(SIGSEGV, SIGBUS) + 1;
  const bool is_out_of_range = number < lowest || number >= NSIG;
  if ((is_out_of_range && release.checks_sr_signum_range) ||
      (*end != '\0' && release.sr_signum_must_be_all_digits)) {
    system.messages.warning(wording::bad_suspend_signal(
        release, "You set _JAVA_SR_SIGNUM={0}. It must be a number in range [{1}, {2}]. Using {3} instead.",
        requested, lowest, NSIG - 1, SIGUSR2, number));
    return SIGUSR2;
  }
  const bool belongs_to_glibc = number == 32 || number == 33;
  if (number >= 1 && number < NSIG && number != SIGKILL && number != SIGSTOP && !belongs_to_glibc)
    return number;

  const std::string cause =
      format("_JAVA_SR_SIGNUM={} is not a signal that a program can handle.", requested);
  if (!release.sr_failure_is_initialization_error)
    fail_to_create_vm("SR_initialize failed: Invalid argument", cause);
  vm_exit_during_initialization("SR_initialize failed", cause);
}

static void require_stack(const SystemView& system, const char* subject, FlagId flag, size_t minimum) {
  Flags& flags = system.flags;
  const std::uint64_t kib = flags.number(flag);
  if (kib == 0 || kib * K >= minimum) return;
  const std::string_view name = flags.spec(flag).name;
  system.messages.say(
      {Message::Channel::output_stream,
       wording::stack_too_small(flags.release(), "\nThe {0} specified is too small. Specify at least {1}k",
                                subject, minimum / K),
       "", true});
  fail_to_create_vm("", format("{} is {} KiB, {}.", name, kib, flags.how_set(name)));
}

static void count_zones_in_real_pages(Flags& flags, size_t page) {
  const auto real = [&](intx pages) { return align_up(static_cast<size_t>(pages) * 8 * K, page) / page; };
  constexpr auto reason = "converted from pages of 8 KiB to the machine's larger ones";
  FLAG_SET_DEFAULT(StackRedPages, real(flags.StackRedPages), reason);
  FLAG_SET_DEFAULT(StackYellowPages, real(flags.StackYellowPages), reason);
  FLAG_SET_DEFAULT(StackShadowPages, real(flags.StackShadowPages), reason);
}

// A Java thread's stack ends in guard zones that no code may touch, so that an overflow is noticed. Above
// them lies the shadow zone, which is kept free so that native code and the VM's own always have room. A
// stack must hold both and a few frames, or its thread would overflow before it ran anything.
StackSizes check_stack_sizes(const SystemView& system) {
  Flags& flags = system.flags;
  const size_t page = system.machine.page_size;
  const auto in_pages = [&](intx kib) { return align_up(static_cast<size_t>(kib) * K, page); };
  const bool checks_each_kind = flags.release().checks_each_kind_of_stack;
  if (!checks_each_kind && page > 8 * K) count_zones_in_real_pages(flags, page);
  const auto zone = [&](intx pages) {  // The flags count pages of 4 KiB, but in JDK 8 real ones.
    return checks_each_kind ? in_pages(4 * pages) : static_cast<size_t>(pages) * page;
  };
  const size_t reserved =
      checks_each_kind ? zone(flags.StackReservedPages) : 4 * K;  // JDK 8 has no such flag.
  const size_t guards = zone(flags.StackRedPages) + zone(flags.StackYellowPages) + reserved;
  const size_t shadow = zone(flags.StackShadowPages);

  const bool is_arm = system.machine.architecture == Architecture::arm64;
  const size_t frames = !checks_each_kind ? (is_arm ? 132 * K : flags.release().smallest_stack_of_any_kind())
                        : is_arm          ? 72 * K
                                          : 40 * K;
  const size_t minimum = align_up(frames + guards + shadow, checks_each_kind ? page : K);
  FLAG_NOTE(ThreadStackSize, "the least allowed is {} + {} of guard zones + {} of shadow zone = {}",
            Bytes{frames}, Bytes{guards}, Bytes{shadow}, Bytes{minimum});
  require_stack(system, "Java thread stack size", FlagId::ThreadStackSize, minimum);
  if (checks_each_kind) {
    require_stack(system, "CompilerThreadStackSize", FlagId::CompilerThreadStackSize,
                  align_up((is_arm ? 72 * K : 48 * K) + guards + shadow, page));
    require_stack(system, "VMThreadStackSize", FlagId::VMThreadStackSize, is_arm ? 128 * K : 64 * K);
  }

  return {.java_thread = flags.ThreadStackSize == 0 ? M : in_pages(flags.ThreadStackSize),
          .vm_thread = flags.VMThreadStackSize <= 0 ? M : std::max(in_pages(flags.VMThreadStackSize), 64 * K),
          .minimum_java_thread = minimum,
          .guard_zones = align_up(guards, page),
          .shadow_zone = shadow,
          .is_Xss_given = !FLAG_IS_DEFAULT(ThreadStackSize)};
}

// A NUMA machine has its memory in parts, called nodes, each of which is nearest to some of the processors.
void os::Linux::numa_init(const SystemView& system) {
  Flags& flags = system.flags;
  if (!flags.UseNUMA) return;
  const Step step("os::Linux::numa_init");
  const std::string nodes = system.machine.read("/sys/devices/system/node/online").value_or("0");
  if (count_in_list(nodes).value_or(1) > 1 || flags.ForceNUMA)
    return FLAG_SET_ERGO_IF_DEFAULT(UseNUMAInterleaving, true, "it goes with UseNUMA");

  const Text reason("the machine has a single NUMA node");
  if (!flags.release().numa_fallback_is_ergonomic) return FLAG_SET_DEFAULT(UseNUMA, false, reason);
  log_info(os)("NUMA support disabled: Only a single NUMA node is available");
  FLAG_SET_ERGO(UseNUMA, false, reason);
  FLAG_SET_ERGO(UseNUMAInterleaving, false, "it goes with UseNUMA");
}

// By default Linux never hears of Java's thread priorities, since only root may raise a priority.
bool check_priority_policy(const SystemView& system) {
  Flags& flags = system.flags;
  if (flags.ThreadPriorityPolicy == 1 && !system.machine.is_root) {
    if (flags.release().priorities_need_root) {
      system.messages.warning("-XX:ThreadPriorityPolicy requires root privilege on Linux");
      FLAG_SET_DEFAULT(ThreadPriorityPolicy, 0, "only root may raise a priority");
    } else {
      system.messages.warning(
          "-XX:ThreadPriorityPolicy=1 may require system level permission, e.g., being the root user. If the "
          "necessary permission is not possessed, changes to priority will be silently ignored.");
    }
  }
  return flags.UseThreadPriorities && flags.ThreadPriorityPolicy == 1;
}

}  // namespace minispot
