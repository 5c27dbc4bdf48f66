// The VM's signals: which it takes, what it does when one comes, and how it gives them back.
//
// A JVM uses signals for three things. A fault, such as SIGSEGV, tells it of a null pointer, a full stack or
// a safepoint poll. A user sends SIGQUIT for a dump of the threads, or SIGTERM for an orderly end. And the VM
// sends a thread of its own the suspend signal, to stop it wherever it is.
//
// Which of them this VM takes is decided in os/machine/process_plan.cpp.
//
// A handler calls only what is safe in a handler, and leaves the rest to the thread in os::signal_wait.
#pragma once

#include <pthread.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <optional>
#include <string>

#include "os/process.hpp"
#include "os/semaphore.hpp"

namespace minispot {

struct Fault {
  int signal;
  bool was_sent;  // By kill or the like, so there is no address.
  const void* address;
  std::uintptr_t pc;
  const char* code_name;  // Null unless the pc is in compiled code.
};

// What the handler asks about a pc, once there is compiled code. Each gives zero if it knows nothing.
struct CompiledCode {
  std::uintptr_t (*continuation_for_fault)(std::uintptr_t pc);  // Where a thread that faults there goes on.
  const char* (*name_at)(std::uintptr_t pc);
};

// The runtime's part in a fault. Both are called inside the handler.
struct FaultHandlers {
  bool (*consume)(const Fault&);         // True if the thread may run the instruction again.
  void (*report_and_die)(const Fault&);  // For a fault that nobody wants.
};

// Installs the handler of the suspend signal. `requested` is the value of _JAVA_SR_SIGNUM, which may name
// another signal than SIGUSR2. Throws StartupError.
void SR_initialize(const SystemView& system, const std::optional<std::string>& requested);

namespace PosixSignals {

// Gathers the signals that every thread of the VM leaves unblocked.
void signal_sets_init();

// Takes the signals that the plan gives to os::init_2.
// Throws StartupError if an earlier handler is in the way.
void install_signal_handlers(const Flags& flags, const FaultHandlers& handlers);

// Compiled code faults on purpose. So this takes the faults that a guest had left to its host, and chains the
// host's handlers.
void serve_compiled_code(const Flags& flags, const CompiledCode& code);

// Both take signals that a user sends, and hand them to the thread in os::signal_wait.
void install_termination_handlers(std::span<const int> signals);
void install_dump_handlers(std::span<const int> signals);

struct sigaction current_action(int signal);
bool is_a_function(const struct sigaction& action);
bool is_installed(int signal);

void restore_termination_handlers();
void restore_signal_handlers();

// Unblocks the signals that a thread of the VM needs, and returns those of them that were blocked.
sigset_t hotspot_sigmask();

sigset_t all_but_faults();

// For a handler that is not the VM's. Returns whether the VM has dealt with the signal. If the signal must be
// known and is not, the process ends with a crash report.
bool offer_to_vm(int signal, const siginfo_t* info, void* ucontext, bool must_be_known);

// These are safe in a handler.
void unblock(int signal);
const char* signal_name(int signal);  // "SIGSEGV"

}  // namespace PosixSignals

namespace os {

// Waits for the next signal that a handler has passed on. Once none is left, end_signal_wait makes it give 0.
int signal_wait();
void end_signal_wait();

}  // namespace os

// Changes the calling thread's signal mask for a while. `how` is SIG_BLOCK or SIG_SETMASK.
class SignalMask {
 public:
  SignalMask(int how, const sigset_t& signals) { pthread_sigmask(how, &signals, &_earlier); }
  ~SignalMask() { pthread_sigmask(SIG_SETMASK, &_earlier, nullptr); }
  SignalMask(const SignalMask&) = delete;
  SignalMask& operator=(const SignalMask&) = delete;

  static sigset_t current() {
    sigset_t mask;
    pthread_sigmask(SIG_SETMASK, nullptr, &mask);
    return mask;
  }

 private:
  sigset_t _earlier;
};

// Stopping one thread wherever it is, by the suspend signal. A profiler uses this, and a safepoint does not.
//
//   RUNNING -> SUSPEND_REQUEST -> SUSPENDED -> WAKEUP_REQUEST -> RUNNING
//
// The requester makes each request, and may take the first one back. The target's handler answers.
// A thread has one requester at a time, who keeps it from exiting. The target may hold any lock,
// malloc's too, so the requester takes none between suspend and resume.
class SuspendResume {
 public:
  // False if the thread has not answered within 2 ms, or if the VM has no such signal. It then runs on.
  bool do_suspend(pthread_t thread);
  void do_resume(pthread_t thread);

  // Where the suspended thread stopped.
  std::uintptr_t pc() const { return _pc; }

  static void SR_handler(int signal, siginfo_t* info, void* ucontext);
  static inline int signum = 0;

 private:
  enum class State { SR_RUNNING, SR_SUSPEND_REQUEST, SR_SUSPENDED, SR_WAKEUP_REQUEST };

  bool switch_state(State from, State to) { return _state.compare_exchange_strong(from, to); }
  void suspend_self(int signal, const void* ucontext);

  std::atomic<State> _state = State::SR_RUNNING;
  Semaphore _answered;
  std::uintptr_t _pc = 0;
};

}  // namespace minispot
