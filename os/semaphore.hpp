// A counting semaphore. Any thread may use it, and a signal handler may call signal().
// It wraps sem_t because std::counting_semaphore makes no such promise.
#pragma once

#include <semaphore.h>

#include <cerrno>
#include <cstdint>
#include <ctime>

namespace minispot {

constexpr timespec to_timespec(std::int64_t nanos) { return {nanos / 1'000'000'000, nanos % 1'000'000'000}; }

class Semaphore {
 public:
  explicit Semaphore(unsigned value = 0) { sem_init(&_semaphore, 0, value); }
  ~Semaphore() { sem_destroy(&_semaphore); }
  Semaphore(const Semaphore&) = delete;
  Semaphore& operator=(const Semaphore&) = delete;

  void signal(unsigned count = 1) {
    for (unsigned i = 0; i < count; i++) sem_post(&_semaphore);
  }

  void wait() {
    while (sem_wait(&_semaphore) != 0 && errno == EINTR) continue;
  }

  bool trywait() { return sem_trywait(&_semaphore) == 0; }

  // False if the deadline, on the clock of os::javaTimeNanos, passes first.
  bool wait_until(std::int64_t deadline) {
    const timespec time = to_timespec(deadline);
    while (sem_clockwait(&_semaphore, CLOCK_MONOTONIC, &time) != 0) {
      if (errno != EINTR) return false;
    }
    return true;
  }

 private:
  sem_t _semaphore;
};

}  // namespace minispot
