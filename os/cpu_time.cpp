#include "os/cpu_time.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cinttypes>
#include <cstdio>
#include <ctime>

#include "flags/log/timeline.hpp"

namespace minispot {

static constexpr std::int64_t nanos_per_second = 1'000'000'000;

// Linux makes a clock id from the thread's id, a bit for "one thread" and two bits for what to count.
// pthread_getcpuclockid builds the same id, but only for the total. Thread 0 is the caller.
static clockid_t thread_clock(pid_t thread_id, CpuTime kind) {
  constexpr unsigned one_thread = 4;
  constexpr unsigned user_time = 1;
  constexpr unsigned scheduled_time = 2;
  return static_cast<clockid_t>(~static_cast<unsigned>(thread_id) << 3 | one_thread |
                                (kind == CpuTime::user ? user_time : scheduled_time));
}

static std::int64_t read_clock(clockid_t clock) {
  timespec time{};
  return clock_gettime(clock, &time) == 0 ? time.tv_sec * nanos_per_second + time.tv_nsec : -1;
}

static bool probe_clock(CpuTime kind) {
  timespec resolution{};
  const bool works = clock_getres(thread_clock(0, kind), &resolution) == 0 && resolution.tv_sec == 0;
  TIMELINE_ASKED("clock_getres: a thread's {} time {}", kind == CpuTime::user ? "user" : "total",
                 works ? format("counts in steps of {} ns", resolution.tv_nsec) : "has no clock");
  return works;
}

// A thread's total CPU time is a clock of the kernel's, which counts nanoseconds. Before JDK 25.0.5 its user
// time comes from a file in /proc, which is slower to read and counts hundredths of a second.
void os::Linux::fast_thread_clock_init() {
  const Step step("os::Linux::fast_thread_clock_init");
  Process& state = process();
  state.has_total_time_clock = state.plan.probes_total_time_clock && probe_clock(CpuTime::user_and_system);
  state.has_user_time_clock = state.plan.probes_user_time_clock && probe_clock(CpuTime::user);
}

// The second field is the thread's name in parentheses, and may hold any character. After the last ")"
// come the state, ten numbers, and then the user and the system time in ticks.
std::int64_t os::cpu_time_from_stat(std::string_view stat, CpuTime kind, std::int64_t ticks_per_second) {
  const std::size_t name_end = stat.rfind(')');
  if (name_end == std::string_view::npos) return -1;
  const std::string fields(stat.substr(name_end + 1));
  std::uint64_t user = 0;
  std::uint64_t system = 0;
  char next = 0;  // Shows that the last number was not cut short.
  if (std::sscanf(fields.c_str(), "%*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %" SCNu64 " %" SCNu64 "%c",
                  &user, &system, &next) != 3) {
    return -1;
  }
  const std::uint64_t ticks = kind == CpuTime::user ? user : user + system;
  return static_cast<std::int64_t>(ticks * static_cast<std::uint64_t>(nanos_per_second / ticks_per_second));
}

static std::int64_t slow_thread_cpu_time(pid_t thread_id, CpuTime kind) {
  const int file = open(format("/proc/self/task/{}/stat", thread_id).c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return -1;
  std::array<char, 2048> text;
  const ssize_t length = read(file, text.data(), text.size());
  close(file);
  if (length <= 0) return -1;
  return os::cpu_time_from_stat({text.data(), static_cast<std::size_t>(length)}, kind, sysconf(_SC_CLK_TCK));
}

static bool has_clock(CpuTime kind) {
  return kind == CpuTime::user ? os::process().has_user_time_clock : os::process().has_total_time_clock;
}

std::int64_t os::current_thread_cpu_time(CpuTime kind) {
  return has_clock(kind) ? read_clock(thread_clock(0, kind)) : slow_thread_cpu_time(gettid(), kind);
}

std::int64_t os::thread_cpu_time(const OSThread& thread, CpuTime kind) {
  const pid_t id = thread.thread_id();
  return has_clock(kind) ? read_clock(thread_clock(id, kind)) : slow_thread_cpu_time(id, kind);
}

std::int64_t os::process_cpu_time() { return read_clock(CLOCK_PROCESS_CPUTIME_ID); }

// A year on 256 CPUs is close to 2^63 ns. So subtract first, which is exact, and scale in floating point.
double os::cpu_load(CpuUsage before, CpuUsage after, const CpuLimits& limits, int processors) {
  if (after.wall_time <= before.wall_time || after.cpu_time < before.cpu_time) return 0;
  double allowance = processors;
  if (limits.quota > 0 && limits.period > 0) {
    allowance = std::min(allowance, static_cast<double>(limits.quota) / static_cast<double>(limits.period));
  } else if (limits.shares > 0) {
    allowance = std::min(allowance, static_cast<double>(limits.shares) / 1024);
  }
  const auto used = static_cast<double>(after.cpu_time - before.cpu_time);
  const auto elapsed = static_cast<double>(after.wall_time - before.wall_time);
  return std::min(used / (elapsed * allowance), 1.0);
}

}  // namespace minispot
