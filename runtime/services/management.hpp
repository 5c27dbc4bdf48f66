// CPU time, with the contract of Java's ThreadMXBean and OperatingSystemMXBean. Times are in nanoseconds.
// Any thread may call these, also about a thread that is exiting.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "os/cpu_time.hpp"

namespace minispot {

// Turns measurement on, and starts the first interval of process_cpu_load.
void management_init();

}  // namespace minispot

namespace minispot::Management {

// Turning measurement off and on again resets no count.
bool is_thread_cpu_time_enabled();
void set_thread_cpu_time_enabled(bool enabled);

// The JavaThread::id of each live thread.
std::vector<std::int64_t> all_thread_ids();

// -1 for a dead or unknown thread, and while measurement is off.
// Throws std::invalid_argument for an id of zero or less, even then.
std::int64_t thread_cpu_time(std::int64_t id, CpuTime kind = CpuTime::user_and_system);
std::vector<std::int64_t> thread_cpu_times(std::span<const std::int64_t> ids,
                                           CpuTime kind = CpuTime::user_and_system);
std::int64_t current_thread_cpu_time(CpuTime kind = CpuTime::user_and_system);

// From 0 to 1: how much of its quota, shares or processors the process has used since the last call.
double process_cpu_load();

}  // namespace minispot::Management
