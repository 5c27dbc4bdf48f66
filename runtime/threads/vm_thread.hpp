// The VM thread runs VM operations: work, such as a thread dump, for which every Java thread must stand
// still. They run one at a time in order of arrival, each at a safepoint of its own. Any thread may ask for
// one.
#pragma once

#include <functional>

namespace minispot {

class VMThread {
 public:
  // Lets operations run. The thread itself starts with the first that needs it, which a short run never has.
  static void create();

  // Waits in a safe state until the operation is done, and throws what it threw. Inside another operation it
  // just calls `doit`. Throws std::logic_error if no VM runs.
  static void execute(const char* name, const std::function<void()>& doit);

  // The same, but the caller stands in for the VM thread. That saves two switches between threads.
  static void execute_here(const char* name, const std::function<void()>& doit);

  // Whether the caller is inside an operation.
  static bool is_current();

  // Runs the final safepoint, which abandons the Java threads that are left. Does nothing before create().
  static void wait_for_vm_thread_exit();

  static void forget_after_fork();
};

}  // namespace minispot
