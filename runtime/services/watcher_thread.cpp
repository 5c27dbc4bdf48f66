#include "runtime/services/watcher_thread.hpp"

#include <algorithm>
#include <vector>

#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"
#include "runtime/threads/interface_support.hpp"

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

void WatcherThread::start(const Flags& flags) {
  const Step step("WatcherThread::start");
  if (!flags.is_booting() || periodic_tasks.empty()) return;
  watcher = os::create_thread("VM Periodic Task Thread", ThreadType::service_thread, watcher_loop).release();
  os::start_thread(*watcher);
}

void WatcherThread::stop() {
  const Step step("WatcherThread::stop");
  const ThreadBlockInVM blocked;  // A task may be waiting for the end of a safepoint.
  if (watcher != nullptr) watcher_should_stop.signal();
  delete std::exchange(watcher, nullptr);
  periodic_tasks.clear();
}

}  // namespace minispot
