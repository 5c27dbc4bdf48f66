// What os::init_2 and the steps after it decide before they act: which signals and limits the VM takes, and
// how large its stacks are.
#pragma once

#include <array>
#include <csignal>
#include <optional>
#include <string>
#include <vector>

#include "os/machine/system_view.hpp"

namespace minispot {

// A fault is a signal that the processor raises at an instruction.
// The termination signals ask for an orderly end.
inline constexpr std::array fault_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE};
inline constexpr std::array termination_signals{SIGHUP, SIGINT, SIGTERM};

// What the VM will do to its process.
// The boot acts on this value, so whatever describes a boot can read it too.
struct ProcessPlan {
  using Signals = std::vector<int>;

  bool probes_total_time_clock = false;
  bool probes_user_time_clock = false;
  bool has_serialize_page = false;  // See older_page_trap.hpp.

  bool takes_suspend_signal = false;
  Signals faults;                          // os::init_2 takes these, along with the signals of failed writes.
  Signals early_dump_signals;              // SIGQUIT, if os::init_2 takes it.
  Signals late_dump_signals;               // SIGQUIT, if it is taken only once the Signal Dispatcher runs.
  Signals terminations;                    // These are taken just before the Signal Dispatcher starts.
  Signals unblocked;                       // No thread of the VM blocks these, nor the suspend signal.
  bool own_threads_block_signals = false;  // The threads that run no Java code block all but the faults.

  bool captures_initial_stack = false;
  bool guards_attached_threads = false;  // A thread that the VM did not start gets guard zones too.
  bool raises_fd_limit = false;
  bool removes_counters_at_exit = false;
};

// The plan of a VM that has the process to itself, as java's has.
ProcessPlan plan_java_process(const Flags& flags);

// Returns the signal that suspends a single thread. `variable` is _JAVA_SR_SIGNUM, which may name another
// than SIGUSR2. Throws StartupError.
int choose_SR_signum(const SystemView& system, const std::optional<std::string>& variable);

// These sizes are in bytes, and each is a whole number of pages.
struct StackSizes {
  size_t java_thread;
  size_t vm_thread;
  size_t minimum_java_thread;
  size_t guard_zones;  // Red, yellow and reserved together.
  size_t shadow_zone;
  bool is_Xss_given;
};

// Throws StartupError if a stack is too small to run in.
StackSizes check_stack_sizes(const SystemView& system);

// Returns whether Java's thread priorities are to reach the kernel.
bool check_priority_policy(const SystemView& system);

namespace os::Linux {

// Turns UseNUMA off where all memory is equally near.
void numa_init(const SystemView& system);

}  // namespace os::Linux

}  // namespace minispot
