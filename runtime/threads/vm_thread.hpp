// The VM thread runs VM operations, one at a time in order of arrival, each at a safepoint of its own.
// Any thread may ask for one.
#pragma once

#include <exception>
#include <functional>

#include "os/semaphore.hpp"

namespace minispot {

class VM_Operation {
 public:
  virtual ~VM_Operation() = default;

  // For the log.
  virtual const char* name() const = 0;

  // Asked on the VM thread just before the safepoint. An operation that went before may have done the job.
  virtual bool skip_operation() const { return false; }

  // Runs on the VM thread, with every Java thread stopped.
  virtual void doit() = 0;

 private:
  friend class VMThread;

  Semaphore _done;
  std::exception_ptr _error;
};

class VMThread {
 public:
  // Throws ThreadCreationError.
  static void create();

  // Runs the final safepoint, which abandons the Java threads that are left. Does nothing if there is no VM
  // thread.
  static void wait_for_vm_thread_exit();

  // Waits in a safe state until the operation is done, and throws what it threw. Inside another operation it
  // just calls doit(). Throws std::logic_error if no VM runs.
  static void execute(VM_Operation& operation);
  static void execute(const char* name, const std::function<void()>& doit);

  static bool is_current();

 private:
  static void loop();
  static void evaluate_operation(VM_Operation& operation);
};

}  // namespace minispot
