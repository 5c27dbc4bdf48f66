#include "runtime/threads/vm_thread.hpp"

#include <exception>

#include "os/futex.hpp"
#include "flags/log/timeline.hpp"
#include "os/signals_posix.hpp"
#include "runtime/threads/safepoint.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

namespace {

std::atomic<bool> takes_operations;
constinit thread_local bool is_in_operation = false;

// A place in the line of operations. Whoever has the turn also has the variables below to itself.
class OperationTurn {
 public:
  OperationTurn() {
    if (Threads::is_forked_child()) throw std::logic_error("the VM does not run in the child of a fork");
    const int ticket = _next_ticket++;
    for (int seen = _now_serving; seen != ticket; seen = _now_serving) os::futex_wait(_now_serving, seen);
  }
  ~OperationTurn() { pass_on(); }

  static void pass_on() {
    if (++_now_serving != _next_ticket) os::futex_wake_all(_now_serving);
  }

  // A Java thread is only ever refused once it is abandoned, so it parks for good instead of throwing.
  static void check_is_open() {
    const JavaThread* caller = JavaThread::current();
    if (!takes_operations || (caller != nullptr && caller->is_abandoned()))
      throw std::logic_error("no VM is running");
  }

 private:
  static inline std::atomic<int> _next_ticket;
  static inline std::atomic<int> _now_serving;
  NoCancellation _uncancellable;
  ThreadBlockInVM _blocked;
};

// None has a static destructor: the thread may still run while exit() calls those.
OSThread* vm_thread = nullptr;
const std::function<void()>* vm_thread_task = nullptr;  // Null ends the thread.
pid_t requester = 0;                                    // The thread that asked for the task.
Semaphore& task_given = *new Semaphore;
Semaphore& task_done = *new Semaphore;

void vm_thread_loop() {
  for (task_given.wait(); vm_thread_task != nullptr; task_given.wait()) {
    (*vm_thread_task)();
    task_done.signal();
  }
}

std::exception_ptr evaluate_operation(const char* name, const std::function<void()>& doit) {
  std::exception_ptr error;
  is_in_operation = true;
  SafepointSynchronize::begin();
  try {
    doit();
  } catch (...) {
    error = std::current_exception();
  }
  SafepointSynchronize::end(name);
  is_in_operation = false;
  return error;
}

}  // namespace

void VMThread::create(const Flags& flags) {
  const Step step("VMThread::create");
  if (!flags.is_booting()) return;
  vm_thread = os::create_thread("VM Thread", ThreadType::vm_thread, vm_thread_loop).release();
  os::set_priority(*vm_thread, NearMaxPriority);
  os::start_thread(*vm_thread);
  takes_operations = true;
}

bool VMThread::is_current() { return is_in_operation; }

void VMThread::execute_here(const char* name, const std::function<void()>& doit) {
  if (is_current()) return doit();
  const OperationTurn turn;
  OperationTurn::check_is_open();
  if (const std::exception_ptr error = evaluate_operation(name, doit)) std::rethrow_exception(error);
}

void VMThread::execute(const char* name, const std::function<void()>& doit) {
  if (is_current()) return doit();
  const OperationTurn turn;
  OperationTurn::check_is_open();
  std::exception_ptr error;
  const sigset_t callers_mask = SignalMask::current();
  const std::function<void()> task = [&] {
    const SignalMask mask(SIG_SETMASK, callers_mask);  // A program that the operation starts inherits it.
    error = evaluate_operation(name, doit);
  };
  if (vm_thread != nullptr) {
    requester = gettid();
    vm_thread_task = &task;
    task_given.signal();
    task_done.wait();
  } else {
    task();  // The VM thread is in an operation that ends the process, and will not come back.
  }
  if (error) std::rethrow_exception(error);
}

pid_t VMThread::abandon_operation() {
  const bool is_vm_thread = vm_thread != nullptr && OSThread::current() == vm_thread;
  const pid_t asker = is_vm_thread ? requester : gettid();
  if (is_vm_thread) vm_thread = nullptr;
  SafepointSynchronize::end("Exit");
  is_in_operation = false;
  OperationTurn::pass_on();
  return asker;
}

void VMThread::wait_for_vm_thread_exit() {
  if (!takes_operations) return;
  const Step step("VMThread::wait_for_vm_thread_exit");
  const OperationTurn turn;
  // A safepoint's end disarms only the threads on the list, so for the abandoned ones this one never ends.
  evaluate_operation("Halt", Threads::abandon_all);
  takes_operations = false;
  if (vm_thread == nullptr) return;
  vm_thread_task = nullptr;
  task_given.signal();
  delete std::exchange(vm_thread, nullptr);
}

void VMThread::forget_after_fork() { is_in_operation = false; }

}  // namespace minispot
