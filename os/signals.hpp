// The VM's signal handlers and masks.
//
// Only the thread that boots or destroys the VM installs and restores handlers. A handler calls only
// what is safe in a handler, and leaves the rest to the thread in os::signal_wait.
#pragma once

#include <csignal>
#include <cstdint>

#include "flags/flags.hpp"

namespace minispot {

struct Fault {
  int signal;
  bool was_sent;  // By kill or the like, so there is no address.
  const void* address;
  std::uintptr_t pc;
};

// The runtime's part in a fault. Both are called inside the handler.
struct FaultHandlers {
  bool (*consume)(const Fault&);         // True if the thread may run the instruction again.
  void (*report_and_die)(const Fault&);  // For a fault that nobody wants.
};

namespace PosixSignals {

using Handler = void (*)(int, siginfo_t*, void*);

void signal_sets_init(const Flags& flags, int SR_signum);

// For faults, SIGPIPE, SIGXFSZ and SIGQUIT. Throws StartupError if an earlier handler is in the way.
void install_signal_handlers(const Flags& flags, FaultHandlers handlers);

// For SIGHUP, SIGINT and SIGTERM.
void install_termination_handlers(const Flags& flags);
void restore_termination_handlers();

// Remembers the earlier action. False if the kernel or the C library refuses.
bool install(int signal, Handler handler);
void restore(int signal);
void restore_signal_handlers();

// Gives the calling thread the mask of a VM's thread, and returns the one that it had.
sigset_t hotspot_sigmask(bool is_vm_thread);

std::uintptr_t ucontext_get_pc(const void* ucontext);

// "SIGSEGV". Safe in a handler.
const char* signal_name(int signal);

}  // namespace PosixSignals

// True if the fault was the VM's own, such as a poll. A handler that is installed after the VM's,
// or kept by AllowUserSignalHandlers, must call this first.
bool JVM_handle_linux_signal(int signal, siginfo_t* info, void* ucontext);

namespace os {

// Hands a signal from its handler to the one thread that waits. Repeats of a waiting signal count as one.
void signal_notify(int signal);

// The next signal, or 0 after end_signal_wait once none is left.
int signal_wait();
void end_signal_wait();

}  // namespace os

}  // namespace minispot
