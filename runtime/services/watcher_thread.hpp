// The WatcherThread runs the VM's periodic tasks. It is no Java thread, so it goes on through a safepoint.
#pragma once

#include <cstdint>

#include <functional>

namespace minispot {

struct PeriodicTask {
  std::int64_t interval;  // Nanoseconds.
  std::function<void()> task;
  std::int64_t due = 0;
};

namespace WatcherThread {

// Adds a task. Only the thread that boots may call it, and only before start().
void enroll(PeriodicTask task);

// Starts the thread, if there is a task for it. Throws ThreadCreationError.
void start();

// Ends the thread, if there is one.
void stop();

}  // namespace WatcherThread

}  // namespace minispot
