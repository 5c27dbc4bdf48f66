// The text that SIGQUIT prints.
#pragma once

#include <string>

#include "runtime/api/minispot/diagnostics.hpp"
#include "runtime/threads/java_thread.hpp"

namespace minispot {

// The first line of a thread's entry. It needs a safepoint or a ThreadsLocker.
std::string thread_heading(const JavaThread& thread);

}  // namespace minispot
