// The machine that this process runs on: its pages, processors, memory and clocks.
// After boot, any thread may ask.
#pragma once

#include <cstdint>

#include "flags/flags.hpp"

namespace minispot {

class SystemView;

// A cgroup's CPU settings as they are now. -1 stands for none.
struct CpuLimits {
  std::int64_t quota = -1;   // Microseconds in each period.
  std::int64_t period = -1;  // Microseconds.
  std::int64_t shares = -1;  // 1024 to a processor.
};

namespace os {

// The first step of a boot. It runs before any option is known.
void init();

// Finds the process's cgroups.
void init_container_support(Flags& flags);

// Fixes the processors and memory that ergonomics starts from, and settles large pages.
void init_before_ergo(Flags& flags);

// What those two found. It lasts until the next os::init.
const SystemView& system();

std::size_t vm_page_size();

// Configured CPUs, whether or not this process may use them.
int processor_count();

// Follows changes of affinity and quota. The initial count stays as it was at boot.
int active_processor_count();
int initial_active_processor_count();

// The container's limit if there is one, else the host's memory.
std::uint64_t physical_memory();

CpuLimits container_cpu_limits();

// A monotonic clock, and seconds since os::init.
std::int64_t javaTimeNanos();
double elapsedTime();

}  // namespace os

}  // namespace minispot
