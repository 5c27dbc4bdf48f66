// WorkPool: where marking workers hand tasks to each other, and learn that a round is over.
// It never grows: a worker that finds it full keeps its tasks.
#pragma once

#include <algorithm>
#include <atomic>
#include <mutex>

#include "gc/oop.hpp"
#include "gc/sliding/spin.hpp"

namespace minispot {

// Slots to scan. If `which` is positive it has a bit for each of them, and if negative it is minus their
// number.
struct MarkTask {
  const oop* slots;
  std::int64_t which;
};

class WorkPool {
 public:
  explicit WorkPool(std::span<MarkTask> memory) : _tasks(memory) {}

  // A worker counts as busy from here until take finds it nothing.
  void enter() {
    const std::lock_guard lock(_lock);
    _busy++;
  }

  // Only a hint.
  bool is_wanted() const {
    return _idle.load(std::memory_order_relaxed) > 0 && _size.load(std::memory_order_relaxed) == 0;
  }

  bool give(std::span<const MarkTask> tasks) {
    const std::lock_guard lock(_lock);
    if (tasks.size() > _tasks.size() - _size) return false;
    std::ranges::copy(tasks, _tasks.data() + _size);
    _size += tasks.size();
    return true;
  }

  // Waits for a share of the tasks, and returns their number. Zero means that nobody is left to give any.
  // It polls, since waking a thread would cost the giver more than many a task is worth.
  std::size_t take(MarkTask* into) {
    std::unique_lock lock(_lock);
    _busy--;
    _idle++;
    while (_size == 0 && _busy > 0) {
      lock.unlock();
      spin_until([&] { return _size > 0 || _busy == 0; });
      lock.lock();
    }
    const std::size_t share = (_size + _idle - 1) / _idle;
    _idle--;
    if (share > 0) _busy++;
    _size -= share;
    std::copy_n(_tasks.data() + _size, share, into);
    return share;
  }

 private:
  std::mutex _lock;
  const std::span<MarkTask> _tasks;

  // Written under the lock.
  std::atomic<std::size_t> _size = 0, _busy = 0, _idle = 0;
};

}  // namespace minispot
