// Installing the VM's signal handlers. What they do is in signal_handlers.cpp.
#pragma once

#include <csignal>

#include "flags/flags.hpp"

namespace minispot {

struct FaultHandlers;

// The signal that suspends and resumes a thread, for a profiler. Throws StartupError.
void SR_initialize(const Flags& flags, int signum);

namespace PosixSignals {

void signal_sets_init(const Flags& flags, int SR_signum);

// Gives the calling thread the mask of a VM's thread, and returns the one that it had.
sigset_t hotspot_sigmask();

// For faults, SIGPIPE, SIGXFSZ and SIGQUIT. Throws StartupError if an earlier handler is in the way.
void install_signal_handlers(const Flags& flags, const FaultHandlers& handlers);

// For SIGHUP, SIGINT and SIGTERM.
void install_termination_handlers(const Flags& flags);

}  // namespace PosixSignals

}  // namespace minispot
