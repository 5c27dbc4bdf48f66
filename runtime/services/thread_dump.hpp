// The text that SIGQUIT prints.
#pragma once

#include <string>

#include "runtime/threads/java_thread.hpp"

namespace minispot {

// Every thread of the VM, as seen at one safepoint. Any thread may call it.
std::string thread_dump();

// The first line of a thread's entry. It needs a safepoint or a ThreadsLocker.
std::string thread_heading(const JavaThread& thread);

}  // namespace minispot
