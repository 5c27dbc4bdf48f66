// The WatcherThread runs the VM's periodic tasks. It is no Java thread, so it goes on through a safepoint.
//
// The thread starts when its first task falls due, which a short run never sees. The Signal Dispatcher, being
// there anyway, watches the clock until then.
#pragma once

#include <cstdint>
#include <optional>

namespace minispot {

struct PeriodicTask {
  std::int64_t interval;  // Nanoseconds.
  void (*task)();
  std::int64_t due = 0;
};

namespace WatcherThread {

// For the booting thread, before the Signal Dispatcher starts.
void enroll(PeriodicTask task);

// When to call start(). Nothing once it has been called, or if there is no task.
std::optional<std::int64_t> start_time();
void start();

// Drops the tasks too.
void stop();

}  // namespace WatcherThread

}  // namespace minispot
