// Java's thread priorities as nice values. After boot, any thread may set one.
#pragma once

#include <atomic>

#include "os/os_thread.hpp"

namespace minispot {

inline constexpr int MinPriority = 1;
inline constexpr int NormPriority = 5;
inline constexpr int NearMaxPriority = 9;
inline constexpr int MaxPriority = 10;

namespace os {

inline std::atomic<bool> use_priorities;  // Set by os::init_2.

// Does nothing under ThreadPriorityPolicy=0, or where the process lacks the privilege.
void set_priority(const OSThread& thread, int java_priority);

// The thread's nice value.
int get_native_priority(const OSThread& thread);

}  // namespace os

}  // namespace minispot
