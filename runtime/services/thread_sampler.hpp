// A profiler's view of a thread: where it is right now, with no wait for a poll.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/threads/java_thread.hpp"

namespace minispot {

struct ThreadSample {
  std::uintptr_t pc;
  JavaThreadState state;
};

// Suspends the thread for a moment. Gives nothing for the caller itself, for a thread that is gone,
// and for one that gets no CPU within 2 ms. Any thread may call it.
std::optional<ThreadSample> sample_thread(std::int64_t id);

}  // namespace minispot
