// A thread in words, for a dump, a warning or a crash report.
#pragma once

#include <string>

#include "runtime/threads/java_thread.hpp"

namespace minispot {

const char* to_string(JavaThreadState state);

// The state that the thread would be in but for a safepoint.
JavaThreadState own_state(const JavaThread& thread);

// "os_prio=0 cpu=...": `tid` is the address of the VM's object, and `nid` is the kernel's id.
std::string os_details(const OSThread& thread, const void* object);

// The first line of a thread's entry in a dump. It needs the Threads_lock.
std::string thread_heading(const JavaThread& thread);

}  // namespace minispot
