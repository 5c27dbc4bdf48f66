// JavaThread: a thread that may touch the heap, and that a safepoint must therefore stop.
//
// Only the thread itself changes its state. In a safe state it leaves the heap alone, so a safepoint
// goes ahead without it; in exchange it cannot leave that state while one is in progress. In any other
// state it must poll often.
#pragma once

#include "os/os_linux.hpp"
#include "os/os_thread.hpp"
#include "os/thread_stack.hpp"
#include "runtime/threads/synchronizer.hpp"

namespace minispot {

class StackTraceScope;
struct VMState;

enum JavaThreadState {
  _thread_new,        // Safe: on the list, and not yet running.
  _thread_in_native,  // Safe: in code that knows nothing of the VM.
  _thread_blocked,    // Safe: waiting inside the VM.
  _thread_in_trans,   // Leaving a safe state, and about to check for a safepoint.
  _thread_in_vm,      // Starting or exiting.
  _thread_in_Java,    // Running the program.
};

struct ThreadOptions {
  bool daemon = false;  // destroy_vm does not wait for a daemon.
  int priority = NormPriority;
  std::size_t stack_size = 0;  // Zero means -Xss. A size below the minimum is raised to it.
};

class JavaThread {
 public:
  // Both leave a thread in _thread_in_Java, and throw ThreadCreationError.
  static std::shared_ptr<JavaThread> start(std::string name, std::function<void()> body,
                                           ThreadOptions options = {});
  static JavaThread& attach_current_thread(std::string name, bool daemon = false);
  static void detach_current_thread();

  // Null on any other thread. Safe in a signal handler.
  static JavaThread* current() { return _current; }

  // Any thread may call these.
  void join() const;
  void set_priority(int priority);
  std::int64_t id() const { return _id; }  // From 1, and never used twice in a process.
  bool is_daemon() const { return _daemon; }
  int priority() const { return _priority; }
  JavaThreadState state() const { return _state.load(); }
  bool is_safe() const { return state() <= _thread_blocked; }
  bool is_parked() const { return _parked; }        // Blocked by a safepoint, and not by choice.
  bool is_abandoned() const { return _abandoned; }  // It outlived its VM, and will never leave a safe state.

  // These are for the thread itself, or for one that finds it on the list with the Threads_lock held.
  const std::string& name() const { return _name; }
  OSThread& osthread() const { return *_osthread; }
  const std::optional<ThreadStack>& stack() const { return _stack; }

  // The heap's data. The thread sets it outside any safe state, and destroys it under the Threads_lock.
  struct Extension {
    virtual ~Extension() = default;
  };
  std::unique_ptr<Extension> extension;
  Waiter waiter;                                 // For monitors and interrupts.
  const StackTraceScope* stack_trace = nullptr;  // The embedder's frames, for a thread dump.

  // Runs the shutdown hooks, and returns when all have run, also if another thread got to them first.
  // `for_thread` is the kernel's id of a thread that waits for the caller, and may itself be inside a hook.
  static void invoke_shutdown_hooks(pid_t for_thread);

  // The rest is for the thread itself.
  void set_name(std::string name);
  const PollWord* poll_address() const { return _poll_address; }
  void poll();
  void block_if_requested();  // The slow half of a poll. It may be called in a signal handler.
  void enter_safe_state(JavaThreadState safe_state);
  void leave_safe_state(JavaThreadState next_state);

 private:
  friend class Guest;
  friend class SafepointSynchronize;
  friend class Threads;

  JavaThread(std::string name, bool daemon);
  void run(std::function<void()> body);
  void exit();
  static void detach_when_thread_ends(bool wanted);

  static inline constinit thread_local JavaThread* _current = nullptr;
  static inline std::atomic<std::int64_t> _next_id = 1;

  const std::shared_ptr<const VMState> _vm;  // A daemon may outlive its VM.
  std::atomic<JavaThreadState> _state = _thread_new;
  std::atomic<bool> _parked = false;
  PollWord _poll_word = 0;  // Its low bit asks the thread to stop.
  const PollWord* _poll_address = nullptr;
  std::atomic<int>* _serialize_slot = nullptr;

  const std::int64_t _id = _next_id++;
  std::string _name;
  const bool _daemon;
  std::atomic<int> _priority = NormPriority;
  std::atomic<bool> _abandoned = false;
  std::atomic<int> _terminated = 0;
  std::unique_ptr<OSThread> _osthread;
  std::optional<ThreadStack> _stack;
};

}  // namespace minispot
