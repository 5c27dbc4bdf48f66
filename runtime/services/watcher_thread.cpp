#include "runtime/services/watcher_thread.hpp"

#include <algorithm>
#include <vector>

#include "os/log/log.hpp"
#include "os/machine/os.hpp"
#include "os/os_thread.hpp"

namespace minispot {

// None has a static destructor: the thread may still run while exit() calls those.
static auto& periodic_tasks = *new std::vector<PeriodicTask>;
static Semaphore& watcher_should_stop = *new Semaphore;
static OSThread* watcher = nullptr;

static PeriodicTask& next_task() { return *std::ranges::min_element(periodic_tasks, {}, &PeriodicTask::due); }

static void watcher_loop() {
  while (!watcher_should_stop.wait_until(next_task().due)) {
    PeriodicTask& next = next_task();
    next.task();
    next.due = os::javaTimeNanos() + next.interval;
  }
}

void WatcherThread::enroll(PeriodicTask task) {
  task.due = os::javaTimeNanos() + task.interval;
  periodic_tasks.push_back(task);
}

std::optional<std::int64_t> WatcherThread::start_time() {
  if (watcher != nullptr || periodic_tasks.empty()) return std::nullopt;
  return next_task().due;
}

void WatcherThread::start() try {
  watcher = os::create_thread("VM Periodic Task Thread", ThreadType::service_thread, watcher_loop).release();
  os::start_thread(*watcher);
} catch (const std::exception& error) {  // No thread, or no memory for one.
  log_info(os, thread)("{}. The periodic tasks wait for another try.", error.what());
  for (PeriodicTask& task : periodic_tasks) task.due = os::javaTimeNanos() + 1'000'000'000;
}

void WatcherThread::stop() {
  if (watcher != nullptr) watcher_should_stop.signal();
  delete std::exchange(watcher, nullptr);
  periodic_tasks.clear();
}

}  // namespace minispot
