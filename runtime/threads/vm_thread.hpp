// The VM thread runs VM operations: work, such as a thread dump, for which every Java thread must stand
// still. Any thread may ask for one. They run in order of arrival, each at a safepoint of its own.
#pragma once

#include <sys/types.h>

#include <functional>

namespace minispot {

class VMThread {
 public:
  // Starts the thread. Throws ThreadCreationError.
  static void create();

  // Waits in a safe state until the operation is done, and throws what it threw. Inside another operation it
  // just calls `doit`. Throws std::logic_error if no VM runs.
  static void execute(const char* name, const std::function<void()>& doit);

  // Runs an operation on the calling thread, which stands in for the VM thread and so saves two switches.
  static void execute_here(const char* name, const std::function<void()>& doit);

  // Whether the caller is inside an operation.
  static bool is_current();

  // An operation that is about to end the process will never return. It calls this to let the other threads
  // and the next operation go on. Returns the kernel's id of the thread that asked for the operation.
  static pid_t abandon_operation();

  // Runs the final safepoint, which abandons the Java threads that are left. Does nothing before create().
  static void wait_for_vm_thread_exit();

  static void forget_after_fork();
};

}  // namespace minispot
