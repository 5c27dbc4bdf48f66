// Process: what one VM has made of the process that it runs in. It is a part of the runtime's VMState, so a
// boot makes it and a shutdown destroys it. The boot writes it, and after that any thread may read it.
#pragma once

#include <sys/resource.h>

#include <atomic>
#include <span>

#include "os/machine/process_plan.hpp"

namespace minispot::os {

struct Process {
  const SystemView* system = nullptr;
  ProcessPlan plan;

  // The first values of these serve threads that need no VM.
  StackSizes stack_sizes{.java_thread = M, .vm_thread = M};
  sigset_t unblocked_signals{};
  bool uses_priorities = false;
  bool has_total_time_clock = false;
  bool has_user_time_clock = false;

  std::uintptr_t initial_stack_end = 0;  // The lowest address that the first stack is sure to reach.

  // The shutdown gives these back.
  std::span<std::byte> polling_pages;
  std::span<std::byte> perf_memory;
  std::array<std::optional<rlimit>, RLIM_NLIMITS> earlier_limits;

  static inline std::atomic<Process*> current = nullptr;
};

// The running VM's. While there is no VM, this is one in which nothing has been done.
inline Process& process() {
  if (Process* const running = Process::current) return *running;
  static Process& untouched = *new Process;
  return untouched;
}

}  // namespace minispot::os
