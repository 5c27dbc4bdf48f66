// compare.py --cpu-time preloads this. The main thread's monotonic clock then counts its own CPU time, so
// that on a busy machine neither a pause nor a collector's policy includes the time that other programs took.

#include <sys/syscall.h>
#include <unistd.h>

#include <ctime>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" [[gnu::visibility("default")]] int clock_gettime(clockid_t clock, timespec* time) noexcept {
  static thread_local const bool is_main_thread = gettid() == getpid();
  if (clock == CLOCK_MONOTONIC && is_main_thread) clock = CLOCK_THREAD_CPUTIME_ID;
  return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
}
