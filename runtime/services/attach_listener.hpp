// The Attach Listener: the thread that answers jcmd, jstack, jinfo and jmap.
//
// A tool makes the file .attach_pidPID and sends SIGQUIT. The listener then starts, and takes requests on the
// socket /tmp/.java_pidPID from its own user and from root.
#pragma once

#include "flags/flags.hpp"

namespace minispot::AttachListener {

// Starts the listener at once only if the flags ask, or if no SIGQUIT could.
void vm_start(const Flags& flags);

// For a SIGQUIT. True if it came from a tool, and then the listener runs. It may wait for a safepoint's end.
bool is_init_trigger();

// Waits for the command that is running, if any.
void stop();

// For a process that ends without stop(). Safe in a signal handler.
void remove_socket();

}  // namespace minispot::AttachListener
