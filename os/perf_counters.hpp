// The counters of threads and safepoints in the perf memory. Writers hold the Threads_lock. The readers are
// other processes, and take no lock.
#pragma once

#include <cstdint>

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

struct PerfCounters {
  PerfCounter started_threads;
  PerfCounter live_threads;
  PerfCounter daemon_threads;
  PerfCounter safepoints;
  PerfCounter safepoint_time;
  PerfCounter safepoint_sync_time;
};

}  // namespace minispot
