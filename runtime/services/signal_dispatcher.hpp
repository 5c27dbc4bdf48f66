// The Signal Dispatcher: a thread that does for a signal what its handler may not.
#pragma once

namespace minispot::os {

// Starts the thread, and takes SIGHUP, SIGINT and SIGTERM. Throws ThreadCreationError.
void initialize_jdk_signal_support();

// Ends the thread. This does not return if one of those signals is already ending the process.
void terminate_signal_thread();

}  // namespace minispot::os
