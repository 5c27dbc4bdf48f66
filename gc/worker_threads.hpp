// WorkerThreads: the pool that runs the collector's parallel tasks. One thread at a time may direct it.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "os/os_thread.hpp"
#include "os/semaphore.hpp"

namespace minispot {

class WorkerThreads {
 public:
  using WorkerTask = std::function<void()>;

  explicit WorkerThreads(unsigned max_workers) : _max_workers(max_workers) {}
  ~WorkerThreads();

  // Starts the first worker, or all of them. Throws StartupError.
  void initialize_workers(bool start_on_demand);

  unsigned max_workers() const { return _max_workers; }
  unsigned created_workers() const { return static_cast<unsigned>(_workers.size()); }
  unsigned active_workers() const { return _active_workers; }

  // Starts workers as needed. If the kernel has no more threads to give, it settles for fewer.
  void set_active_workers(unsigned count);

  // Runs the task once for each active worker, up to `useful` times, and waits. The runs must divide the
  // work as they go, since a quick thread may take a second run before a slow one wakes. A lone run takes
  // place on the calling thread, which saves two context switches.
  void run_task(const WorkerTask& task, std::size_t useful = SIZE_MAX);

 private:
  void create_worker();
  void worker_loop();

  const unsigned _max_workers;
  unsigned _active_workers = 1;
  std::vector<std::unique_ptr<OSThread>> _workers;

  const WorkerTask* _task = nullptr;  // A worker that wakes and finds none ends.
  Semaphore _start;
  Semaphore _end;
};

}  // namespace minispot
