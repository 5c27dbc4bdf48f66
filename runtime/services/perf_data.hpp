// The counters that jps, jstat and `jcmd PID PerfCounter.print` read, in HotSpot's hsperfdata format.
// Writers hold the Threads_lock. The readers are other processes, and take no lock.
#pragma once

#include <cstdint>
#include <string>

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

// Counts nothing without UsePerfData.
struct PerfCounter {
  void set(std::int64_t new_value) const {
    if (value != nullptr) *value = new_value;
  }
  void add(std::int64_t amount) const {
    if (value != nullptr) *value = *value + amount;
  }

  volatile std::int64_t* value = nullptr;
};

namespace PerfData {

inline PerfCounter started_threads;
inline PerfCounter live_threads;
inline PerfCounter daemon_threads;
inline PerfCounter safepoints;
inline PerfCounter safepoint_time;
inline PerfCounter safepoint_sync_time;

}  // namespace PerfData

// jps shows the property sun.java.command as the main class, or else the name of the executable.
void perfMemory_init(const Flags& flags, const JavaVMInitArgs& args,
                     const std::map<std::string, std::string>& properties);
void perfMemory_exit();

}  // namespace minispot
