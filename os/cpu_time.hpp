// CPU time of threads and of the process, in nanoseconds. -1 stands for "cannot tell".
//
// Any thread may ask. The kernel reuses thread ids, so the caller keeps the thread that it asks about alive.
#pragma once

#include <cstdint>
#include <string_view>

#include "os/os_linux.hpp"
#include "os/os_thread.hpp"

namespace minispot {

enum class CpuTime { user, user_and_system };

// Two readings of these give a load.
struct CpuUsage {
  std::uint64_t cpu_time;
  std::uint64_t wall_time;
};

namespace os {

namespace Linux {
// Finds out which clocks the kernel has. Until then, and without them, times come from /proc.
void fast_thread_clock_init();
}  // namespace Linux

std::int64_t current_thread_cpu_time(CpuTime kind = CpuTime::user_and_system);
std::int64_t thread_cpu_time(const OSThread& thread, CpuTime kind = CpuTime::user_and_system);

// Reads the contents of /proc/self/task/N/stat.
std::int64_t cpu_time_from_stat(std::string_view stat, CpuTime kind, std::int64_t ticks_per_second);

std::int64_t process_cpu_time();

// How much of its allowance the process used between two readings, from 0 to 1. The allowance is the
// quota, or else the shares, and at most `processors`.
double cpu_load(CpuUsage before, CpuUsage after, const CpuLimits& limits, int processors);

}  // namespace os

}  // namespace minispot
