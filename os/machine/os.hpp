// What a VM asks of its machine: pages, processors, memory and clocks.
#pragma once

#include <cstdint>

#include "os/machine/system_view.hpp"

namespace minispot::os {

// The first step of a boot. It asks the kernel about the host, before any option is known.
void init();

// Finds the process's cgroups.
void init_container_support(SystemView& system);

// Fixes the processors and memory that ergonomics starts from.
void init_before_ergo(SystemView& system);

// These read the limits afresh at each call.
int active_processor_count(const SystemView& system);
std::uint64_t physical_memory(const SystemView& system);

// In running_system.cpp: the same for the VM of this process. After boot, any thread may ask.
SystemView& new_system(Flags& flags);
const SystemView& system();
std::size_t vm_page_size();
int processor_count();  // Configured CPUs, whether or not this process may use them.
int active_processor_count();
int initial_active_processor_count();
std::uint64_t physical_memory();
CpuLimits container_cpu_limits();

// A monotonic clock, and seconds since os::init.
std::int64_t javaTimeNanos();
double elapsedTime();

}  // namespace minispot::os
