#include "gc/worker_threads.hpp"

#include <cassert>

#include "flags/diagnostics.hpp"
#include "os/log/timeline.hpp"

namespace minispot {

void WorkerThreads::initialize_workers(bool start_on_demand) {
  TIMELINE_STEP("WorkerThreads::initialize_workers");
  try {
    while (!start_on_demand && _threads.size() < _max_workers) create_worker();
  } catch (const ThreadCreationError& error) {
    vm_exit_during_initialization("Failed to create worker thread", error.what());
  }
}

WorkerThreads::~WorkerThreads() {
  _start.signal(static_cast<unsigned>(_threads.size()));
  _threads.clear();
}

void WorkerThreads::create_worker() {
  _threads.push_back(os::create_thread(format("GC Thread#{}", _threads.size()), ThreadType::gc_thread,
                                       [this] { worker_loop(); }));
  os::start_thread(*_threads.back());
}

void WorkerThreads::worker_loop() {
  for (_start.wait(); _task != nullptr; _start.wait()) {
    (*_task)();
    _end.signal();
  }
}

void WorkerThreads::set_active_workers(unsigned count) {
  assert(count >= 1 && count <= _max_workers);
  try {
    while (_threads.size() + 1 < count) create_worker();
    _active_workers = count;
  } catch (const std::exception&) {
    _active_workers = static_cast<unsigned>(_threads.size()) + 1;
  }
}

void WorkerThreads::run(const std::function<void()>& task) {
  _task = &task;
  _start.signal(_active_workers - 1);
  task();
  for (unsigned i = 1; i < _active_workers; i++) {
    if (!_start.trywait()) _end.wait();  // A call that nobody has answered is taken back.
  }
  _task = nullptr;
}

}  // namespace minispot
