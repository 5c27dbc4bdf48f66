// A safepoint that waits for a thread which does not poll.
#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "runtime/threads/java_thread.hpp"

namespace minispot {

// Belongs to one safepoint, which calls check() now and then while it waits.
class LateThreads {
 public:
  // The stuck safepoint holds the Threads_lock, so it alone can tell who is late. It tells this function.
  using Listener = void (*)(const std::string& report, std::int64_t nanos_waited);
  static inline std::atomic<Listener> listener = nullptr;

  explicit LateThreads(std::int64_t begin) : _begin(begin) {}

  std::int64_t next_check() const;
  void check(const std::vector<const JavaThread*>& late);

 private:
  std::int64_t timeout() const;

  const std::int64_t _begin;
  bool _has_warned = false;
};

}  // namespace minispot
