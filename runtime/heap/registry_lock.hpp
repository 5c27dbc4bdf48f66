// One lock guards the lists of roots, the weak table and the table of classes. A collection holds it
// throughout, so even a thread that the VM cannot stop may destroy a root. Nobody holds it across a
// collection point, or while the embedder's code may make or destroy one.
#pragma once

#include <pthread.h>

#include <mutex>

namespace minispot {

// A forked child must not inherit it from a thread that is gone.
inline std::mutex& registry_lock() {
  static constinit std::mutex lock;
  [[maybe_unused]] static const int registered =
      pthread_atfork([] { lock.lock(); }, [] { lock.unlock(); }, [] { lock.unlock(); });
  return lock;
}

}  // namespace minispot
