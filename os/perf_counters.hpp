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

namespace PerfData {

inline PerfCounter started_threads;
inline PerfCounter live_threads;
inline PerfCounter daemon_threads;
inline PerfCounter safepoints;
inline PerfCounter safepoint_time;
inline PerfCounter safepoint_sync_time;

}  // namespace PerfData

}  // namespace minispot
