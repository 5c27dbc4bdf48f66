#include "os/exit_2.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <optional>

#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"
#include "os/polling_page.hpp"
#include "os/signal_handlers.hpp"
#include "os/suspend_resume.hpp"

namespace minispot {

static std::array<std::optional<rlimit>, RLIM_NLIMITS> earlier_limits;

rlim_t os::raise_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  const rlimit raised{std::min(wanted, limit.rlim_max), limit.rlim_max};
  if (raised.rlim_cur <= limit.rlim_cur || setrlimit(resource, &raised) != 0) return limit.rlim_cur;
  TIMELINE_ASKED("setrlimit: {} in place of {}", raised.rlim_cur, limit.rlim_cur);
  std::optional<rlimit>& earlier = earlier_limits.at(static_cast<std::size_t>(resource));
  if (!earlier) earlier = limit;
  return raised.rlim_cur;
}

void os::exit_2(bool threads_remain) {
  TIMELINE_STEP("os::exit_2");
  for (std::size_t resource = 0; resource < earlier_limits.size(); resource++) {
    if (const auto limit = std::exchange(earlier_limits[resource], std::nullopt))
      setrlimit(static_cast<int>(resource), &*limit);
  }
  SR_exit();
  PosixSignals::restore_signal_handlers();
  safepoint_mechanism->exit(threads_remain);
  if (void* page = polling_page.exchange(nullptr)) munmap(page, vm_page_size());
}

}  // namespace minispot
