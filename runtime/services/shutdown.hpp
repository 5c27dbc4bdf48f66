// Shutdown hooks, and ending the process from inside a running VM. Any thread may call these.
#pragma once

#include <atomic>
#include <functional>

namespace minispot {

namespace Shutdown {

// The hook will run once, on a Java thread, in destroy_vm or vm_exit. Hooks run in the order of adding,
// while other threads run on. One that throws is reported, and the rest still run.
void add_hook(std::function<void()> hook);

// Set once a signal has asked for the end. An exit then waits only so long for its output.
inline std::atomic<bool> is_urgent;

// False if no hook can be waiting or running.
bool has_hooks();

// Returns when all have run, also if another thread got to them first.
void run_hooks();

}  // namespace Shutdown

// Ends the services that run on Java threads.
void before_exit();

// Runs the hooks, then vm_direct_exit. For a Java thread to call.
[[noreturn]] void vm_exit(int status);

// Removes the perf file, flushes every stream and ends the process. Other threads are still running,
// so it calls no static destructor and no atexit function.
[[noreturn]] void vm_direct_exit(int status);

}  // namespace minispot
