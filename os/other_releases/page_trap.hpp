// The older ways to stop threads, each of which changes the protection of a page.
//
// In JDK 8 every thread polls the polling page. A safepoint takes the page away, and the handler of the
// fault parks the thread. Without UseMembar, a thread that leaves native code writes to the memory serialize
// page in place of a fence.
#pragma once

#include "os/polling_page.hpp"

namespace minispot::os {

// Replaces os::safepoint_mechanism if the release and the flags ask for either. Throws StartupError.
void page_trap_init(const Flags& flags);

// Safe in a signal handler.
bool is_poll_address(const void* address);

}  // namespace minispot::os
