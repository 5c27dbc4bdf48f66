// JavaThread: a thread that may touch the heap, and that a safepoint must therefore stop.
//
// Only the thread itself changes its state. In a safe state it leaves the heap alone, so a safepoint
// goes ahead without it; in exchange it cannot leave that state while one is in progress. In any other
// state it must poll often.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "os/os_thread.hpp"
#include "os/priorities.hpp"
#include "os/thread_stack.hpp"
#include "runtime/threads/synchronizer.hpp"

namespace minispot {

class StackTraceScope;

enum JavaThreadState {
  _thread_new,        // Safe: on the list, and not yet running.
  _thread_in_native,  // Safe: in code that knows nothing of the VM.
  _thread_blocked,    // Safe: waiting inside the VM.
  _thread_in_trans,   // Leaving a safe state, and about to check for a safepoint.
  _thread_in_vm,      // Starting or exiting.
  _thread_in_Java,    // Running the program.
};

const char* to_string(JavaThreadState state);

struct ThreadOptions {
  bool daemon = false;  // destroy_vm does not wait for a daemon.
  int priority = NormPriority;
  std::size_t stack_size = 0;  // Zero means -Xss. A size below the minimum is raised to it.
};

class JavaThread {
 public:
  // The heap's data for one thread.
  struct Extension {
    virtual ~Extension() = default;
  };

  // Runs `body` in _thread_in_Java. An exception that escapes from it is printed, and ends only that thread.
  // Throws ThreadCreationError, or std::invalid_argument for a priority that is none.
  static std::shared_ptr<JavaThread> start(std::string name, std::function<void()> body,
                                           ThreadOptions options = {});

  // Leaves the caller in _thread_in_Java. Throws ThreadCreationError, or std::logic_error if it is attached.
  // A thread that ends without detaching is detached then.
  static JavaThread& attach_current_thread(std::string name, bool daemon = false);
  static void detach_current_thread();

  // Null on any other thread. Safe in a signal handler.
  static JavaThread* current() { return _current; }

  // Any thread may call these.
  void join() const;
  void set_priority(int priority);
  std::int64_t id() const { return _id; }  // From 1, and never used twice in a process.
  const std::string& name() const { return _name; }
  bool is_daemon() const { return _daemon; }
  int priority() const { return _priority; }
  JavaThreadState state() const { return _state.load(); }
  bool is_safe() const { return state() <= _thread_blocked; }
  bool is_parked() const { return _parked; }  // Blocked by a safepoint, and not by choice.

  // It outlived its VM, and stops for good when it next leaves a safe state.
  bool is_abandoned() const { return _abandoned; }

  // The rest is for the thread itself, or for one that finds it on the list with the Threads_lock held.
  OSThread& osthread() const { return *_osthread; }

  // Set by the thread itself, outside any safe state. The thread destroys it as it leaves the list, under the
  // Threads_lock, so never during a safepoint. That of an abandoned thread is never destroyed.
  std::unique_ptr<Extension> extension;

  Waiter waiter;                                 // For monitors and interrupts.
  const StackTraceScope* stack_trace = nullptr;  // The embedder's frames, for a thread dump.

  // The rest is for the thread itself. The explicit stack check compares a frame's address with
  // stack().limit().
  const std::optional<ThreadStack>& stack() const { return _stack; }

  // One load serves both mechanisms. The address is the poll word's, whose low bit asks the thread to stop,
  // or the polling page's, which reads as zero or faults. The fences keep the compiler from carrying
  // references across a load that may let a collection run.
  const std::atomic<std::uintptr_t>* poll_address() const { return _poll_address; }
  void poll() {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if ((_poll_address->load(std::memory_order_relaxed) & 1) != 0) [[unlikely]]
      block_if_requested();
    std::atomic_signal_fence(std::memory_order_seq_cst);
  }

  // The slow half of a poll. It may be called at any time, also in a signal handler.
  void block_if_requested();

  // Prefer the two scopes below.
  void enter_safe_state(JavaThreadState safe_state);
  void leave_safe_state(JavaThreadState next_state);

 private:
  friend class SafepointSynchronize;
  friend class Threads;

  JavaThread(std::string name, bool daemon);
  void run(std::function<void()> body);
  void exit();

  static inline constinit thread_local JavaThread* _current = nullptr;

  std::atomic<JavaThreadState> _state = _thread_new;
  std::atomic<bool> _parked = false;
  std::atomic<std::uintptr_t> _poll_word = 0;
  const std::atomic<std::uintptr_t>* _poll_address = &_poll_word;
  std::atomic<int>* _serialize_slot = nullptr;

  const std::int64_t _id;
  const std::string _name;
  const bool _daemon;
  std::atomic<int> _priority = NormPriority;
  std::atomic<bool> _abandoned = false;
  std::atomic<int> _terminated = 0;
  std::unique_ptr<OSThread> _osthread;
  std::optional<ThreadStack> _stack;
};

// Puts the current thread in a safe state for a while.
// It does nothing on a thread that is safe already, or that is no JavaThread.
template <JavaThreadState safe_state>
class ThreadStateTransition {
 public:
  ThreadStateTransition() {
    JavaThread* thread = JavaThread::current();
    if (thread == nullptr || thread->is_safe()) return;
    _thread = thread;
    _earlier_state = thread->state();
    thread->enter_safe_state(safe_state);
  }
  ~ThreadStateTransition() {
    if (_thread != nullptr) _thread->leave_safe_state(_earlier_state);
  }
  ThreadStateTransition(const ThreadStateTransition&) = delete;
  ThreadStateTransition& operator=(const ThreadStateTransition&) = delete;

 private:
  JavaThread* _thread = nullptr;
  JavaThreadState _earlier_state = _thread_in_Java;
};

using ThreadBlockInVM = ThreadStateTransition<_thread_blocked>;
using ThreadToNative = ThreadStateTransition<_thread_in_native>;

}  // namespace minispot
