// The VM's own threads, as a thread dump lists them.
#pragma once

#include <functional>
#include <mutex>
#include <vector>

#include "os/os_thread.hpp"

namespace minispot {

// Lists a thread for as long as it lasts, unless that is a Java thread.
class NonJavaThread {
 public:
  explicit NonJavaThread(const OSThread& thread) : _thread(thread) {
    if (thread.type() == ThreadType::java_thread) return;
    const std::lock_guard locker(_lock);
    list().push_back(&thread);
  }

  ~NonJavaThread() {
    if (_thread.type() == ThreadType::java_thread) return;
    const std::lock_guard locker(_lock);
    std::erase(list(), &_thread);
  }

  // None ends during the visit.
  static void threads_do(const std::function<void(const OSThread&)>& visit) {
    const std::lock_guard locker(_lock);
    for (const OSThread* thread : list()) visit(*thread);
  }

 private:
  // Never destroyed: threads may still run while exit() calls the static destructors.
  static std::vector<const OSThread*>& list() {
    static auto& threads = *new std::vector<const OSThread*>;
    return threads;
  }

  static inline std::mutex _lock;
  const OSThread& _thread;
};

}  // namespace minispot
