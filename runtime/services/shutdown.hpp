// Shutdown hooks, and ending the process from inside a running VM. Any thread may call these.
#pragma once

#include <unistd.h>

#include <atomic>
#include <functional>

namespace minispot {

namespace Shutdown {

// The hook will run once, on a Java thread, as the VM or the process ends. Hooks run in the order of adding,
// while other threads run on. One that throws is reported, and the rest still run.
void add_hook(std::function<void()> hook);

// Returns false only if no hook is waiting or running.
bool has_hooks();

// Runs the hooks for a caller that is about to end the process. It may be in any state, or in a VM operation.
void run_hooks_before_exit();

}  // namespace Shutdown

// Ends the periodic tasks and the services that run on Java threads.
void before_exit();

// Runs the hooks, then vm_direct_exit.
[[noreturn]] void vm_exit(int status);

// Removes the perf file, flushes every stream and ends the process. Other threads are still running,
// so it calls no static destructor and no atexit function.
[[noreturn]] void vm_direct_exit(int status);

}  // namespace minispot
