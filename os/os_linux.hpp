// What the VM asks of Linux: the clocks, and the set-up of the process.
//
// The set-up has two halves. os::init runs before any option is read, and os::init_2 once the flags are
// known. What the two decide is in os/machine: system_view.cpp counts the processors and the memory, and
// process_plan.cpp chooses the signals and the sizes of stacks.
#pragma once

#include <sys/resource.h>

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "os/process.hpp"

namespace minispot {

struct FaultHandlers;

// A running thread learns that it has to stop for a safepoint by reading such a word, which is called a poll.
using PollWord = std::atomic<std::uintptr_t>;

namespace os {

// ---- The steps of the boot, in order. Each may throw StartupError. ----

// Fills in the machine.
void init(Machine& host);

// `SR_signum` is the value of the variable _JAVA_SR_SIGNUM.
void init_2(const SystemView& system, const std::optional<std::string>& SR_signum,
            const FaultHandlers& fault_handlers);

// Undoes as much of init_2 as has run. `threads_remain` tells of daemon threads that were left behind.
void exit_2(bool threads_remain);

// Two steps of init_2.
void set_minimum_stack_sizes(const SystemView& system);
namespace Linux {
void libpthread_init();
}

// ---- The VM that runs in this process. After the boot, any thread may ask. ----

// These two read a container's limits afresh at each call.
int active_processor_count();
CpuLimits container_cpu_limits();

std::size_t vm_page_size();

// The first is a clock that never goes back, and the second gives the seconds since os::init.
std::int64_t javaTimeNanos();
double elapsedTime();

// Returns the polling page that can be read, or null while there is no VM. A signal handler may ask.
PollWord* get_polling_page();

// Raises a soft limit until exit_2, as far as the hard one allows. Returns the limit that is then in force.
rlim_t raise_limit(int resource, rlim_t wanted);

}  // namespace os

namespace SafepointMechanism {

// Maps the polling pages. Throws StartupError.
void initialize(const Flags& flags);

// Compiled code polls by reading from the page that this points to. Arming points it at the protected page.
inline std::atomic<const void*> page_to_poll;
void arm();
void disarm();

}  // namespace SafepointMechanism

}  // namespace minispot
