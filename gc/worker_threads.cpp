#include "gc/worker_threads.hpp"

#include <algorithm>
#include <cassert>

#include "flags/diagnostics.hpp"
#include "os/log/log.hpp"
#include "os/log/timeline.hpp"

namespace minispot {

void WorkerThreads::initialize_workers(bool start_on_demand) {
  TIMELINE_STEP("WorkerThreads::initialize_workers");
  try {
    while (created_workers() < (start_on_demand ? 1 : _max_workers)) create_worker();
  } catch (const ThreadCreationError& error) {
    vm_exit_during_initialization("Failed to create worker thread", error.what());
  }
}

WorkerThreads::~WorkerThreads() {
  for (unsigned i = 0; i < created_workers(); i++) _start.signal();
  _workers.clear();
}

void WorkerThreads::create_worker() {
  _workers.push_back(os::create_thread(format("GC Thread#{}", created_workers()), ThreadType::gc_thread,
                                       [this] { worker_loop(); }));
  os::start_thread(*_workers.back());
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
    while (count > 1 && created_workers() < count) create_worker();
  } catch (const ThreadCreationError& error) {
    log_info(gc, task)("Failed to create worker thread: {}", error.what());
    count = std::max(created_workers(), 1U);
  }
  _active_workers = count;
}

void WorkerThreads::run_task(const WorkerTask& task, std::size_t useful) {
  const std::size_t runs = std::min<std::size_t>(_active_workers, useful);
  if (runs <= 1) return task();

  _task = &task;
  for (std::size_t i = 0; i < runs; i++) _start.signal();
  for (std::size_t i = 0; i < runs; i++) _end.wait();
  _task = nullptr;
}

}  // namespace minispot
