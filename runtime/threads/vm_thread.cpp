#include "runtime/threads/vm_thread.hpp"

#include <exception>
#include <tuple>

#include "flags/log/timeline.hpp"
#include "os/futex.hpp"
#include "os/signals_posix.hpp"
#include "runtime/threads/safepoint.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

std::atomic<bool> takes_operations;
constinit thread_local bool is_in_operation = false;

// A place in the line of operations. Whoever has the turn has the VM thread's state to itself.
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

void vm_thread_loop() {
  auto& self = vm().vm_thread;
  for (self.task_given.wait(); self.task != nullptr; self.task_given.wait()) {
    (*self.task)();
    self.task_done.signal();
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

void VMThread::create() {
  const Step step("VMThread::create");
  const auto& thread = vm().vm_thread.thread =
      os::create_thread("VM Thread", ThreadType::vm_thread, vm_thread_loop);
  os::set_priority(*thread, NearMaxPriority);
  os::start_thread(*thread);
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
  if (auto& other = vm().vm_thread; other.thread != nullptr) {
    other.requester = gettid();
    other.task = &task;
    other.task_given.signal();
    other.task_done.wait();
  } else {
    task();  // The VM thread is in an operation that ends the process, and will not come back.
  }
  if (error) std::rethrow_exception(error);
}

pid_t VMThread::abandon_operation() {
  auto& state = vm().vm_thread;
  const bool is_vm_thread = state.thread != nullptr && OSThread::current() == state.thread.get();
  const pid_t asker = is_vm_thread ? state.requester : gettid();
  if (is_vm_thread) std::ignore = state.thread.release();  // Nobody will join it.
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
  auto& other = vm().vm_thread;
  other.task = nullptr;
  other.task_given.signal();
  other.thread.reset();
}

void VMThread::forget_after_fork() { is_in_operation = false; }

}  // namespace minispot
