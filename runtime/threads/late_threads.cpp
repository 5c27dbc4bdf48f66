#include "runtime/threads/late_threads.hpp"

#include <chrono>
#include <thread>

#include "flags/log/log.hpp"
#include "flags/support/strings.hpp"
#include "os/os_linux.hpp"
#include "runtime/threads/thread_heading.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

static constexpr std::int64_t check_interval = 250'000'000;

std::int64_t LateThreads::timeout() const {
  const Flags& flags = Threads::flags();
  const bool is_silenced =
      !flags.SafepointTimeout && flags.origin(FlagId::SafepointTimeout) != Origin::DEFAULT;
  if (_has_warned || is_silenced) return INT64_MAX;
  return _begin + static_cast<std::int64_t>(std::min(flags.SafepointTimeoutDelay * 1e6, 1e18));
}

std::int64_t LateThreads::next_check() const {
  return std::min(os::javaTimeNanos() + check_interval, timeout());
}

void LateThreads::check(const std::vector<const JavaThread*>& late) {
  if (late.empty()) return;
  std::string report = "# SafepointSynchronize::begin: Threads which did not reach the safepoint:\n";
  for (const JavaThread* thread : late) report += format("# {}\n", thread_heading(*thread));
  report +=
      "# SafepointSynchronize::begin: (End of list)\n"
      "# Such a thread must call poll() in its long loops, and do its waiting inside a BlockingScope.\n";
  const std::int64_t now = os::javaTimeNanos();
  if (const Listener tell = listener) tell(report, now - _begin);
  if (now < timeout()) return;

  _has_warned = true;
  log_warning(safepoint)("# SafepointSynchronize::begin: Timeout detected:");
  for (const std::string_view line : split(report, '\n')) log_warning(safepoint)("{}", line);
  if (!Threads::flags().SafepointTimeout || !Threads::flags().AbortVMOnSafepointTimeout) return;
  // Make the late thread crash, so that the report and the core dump show where it is stuck.
  pthread_kill(late.front()->osthread().pthread_id(), SIGILL);
  std::this_thread::sleep_for(std::chrono::seconds(3));
  std::abort();  // Some other handler took the signal.
}

}  // namespace minispot
