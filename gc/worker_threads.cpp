#include "gc/worker_threads.hpp"

#include <cassert>

#include "flags/diagnostics.hpp"
#include "flags/log/timeline.hpp"

namespace minispot {

void WorkerThreads::initialize_workers(bool start_on_demand) {
  const Step step("WorkerThreads::initialize_workers");
  try {
    while (_threads.size() < (start_on_demand ? 1 : _max_workers)) create_worker();
  } catch (const ThreadCreationError& error) {
    vm_exit_during_initialization("Failed to create worker thread", error.what());
  }
}

// With no task set, each thread that wakes ends. Destroying an OSThread waits for that.
WorkerThreads::~WorkerThreads() {
  _start.signal(static_cast<unsigned>(_threads.size()));
  _threads.clear();
}

void WorkerThreads::create_worker() {
  _threads.push_back(os::create_thread(format("GC Thread#{}", _threads.size()), ThreadType::gc_thread,
                                       [this] { worker_loop(); }));
  os::start_thread(*_threads.back());
}

// A worker sleeps until there is a task, runs it, and reports that it is done.
void WorkerThreads::worker_loop() {
  for (_start.wait(); _task != nullptr; _start.wait()) {
    (*_task)();
    _end.signal();
  }
}

// The director counts as a worker, so the pool needs one thread fewer than `count`.
void WorkerThreads::set_active_workers(unsigned count) {
  assert(count >= 1 && count <= _max_workers);
  try {
    while (_threads.size() + 1 < count) create_worker();
    _active_workers = count;
  } catch (const std::exception&) {
    _active_workers = static_cast<unsigned>(_threads.size()) + 1;
  }
}

// The two semaphores also order the memory: a worker sees all that the director wrote before the task, and
// the director sees all that the workers wrote in it.
void WorkerThreads::run(const std::function<void()>& task) {
  _task = &task;
  _start.signal(_active_workers - 1);
  task();
  for (unsigned i = 1; i < _active_workers; i++) {
    if (!_start.trywait()) _end.wait();  // A worker that has not woken yet is no longer needed.
  }
  _task = nullptr;
}

}  // namespace minispot
