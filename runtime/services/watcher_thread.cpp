#include "runtime/services/watcher_thread.hpp"

#include <algorithm>
#include <vector>

#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"
#include "runtime/threads/interface_support.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

static void watcher_loop() {
  auto& watcher = vm().watcher;
  for (;;) {
    PeriodicTask& next = *std::ranges::min_element(watcher.tasks, {}, &PeriodicTask::due);
    if (watcher.should_stop.wait_until(next.due)) return;
    next.task();
    next.due = os::javaTimeNanos() + next.interval;
  }
}

void WatcherThread::enroll(PeriodicTask task) {
  task.due = os::javaTimeNanos() + task.interval;
  vm().watcher.tasks.push_back(std::move(task));
}

void WatcherThread::start() {
  const Step step("WatcherThread::start");
  auto& watcher = vm().watcher;
  if (watcher.tasks.empty()) return;
  watcher.thread = os::create_thread("VM Periodic Task Thread", ThreadType::service_thread, watcher_loop);
  os::start_thread(*watcher.thread);
}

void WatcherThread::stop() {
  const Step step("WatcherThread::stop");
  const ThreadBlockInVM blocked;  // A task may be waiting for the end of a safepoint.
  vm().watcher.should_stop.signal();
  vm().watcher.thread.reset();
}

}  // namespace minispot
