#include "runtime/services/management.hpp"

#include <atomic>
#include <mutex>
#include <stdexcept>

#include "flags/log/timeline.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

static std::atomic<bool> cpu_time_enabled;

static std::mutex usage_lock;
static CpuUsage last_usage;

static CpuUsage current_usage() {
  return {static_cast<std::uint64_t>(os::process_cpu_time()),
          static_cast<std::uint64_t>(os::javaTimeNanos())};
}

void Management::init(const Flags& flags) {
  const Step step("management_init");
  if (!flags.is_booting()) return;
  cpu_time_enabled = true;
  const std::lock_guard locker(usage_lock);
  last_usage = current_usage();
}

bool Management::is_thread_cpu_time_enabled() { return cpu_time_enabled; }
void Management::set_thread_cpu_time_enabled(bool enabled) { cpu_time_enabled = enabled; }

std::vector<std::int64_t> Management::all_thread_ids() {
  const ThreadsLocker locker;
  std::vector<std::int64_t> ids;
  for (const auto& thread : Threads::list()) ids.push_back(thread->id());
  return ids;
}

// The caller holds the Threads_lock, so a thread that is found cannot exit and pass its kernel id on.
static std::int64_t read_cpu_time(std::int64_t id, CpuTime kind) {
  if (id <= 0) throw std::invalid_argument(format("Invalid thread ID parameter: {}", id));
  const JavaThread* thread = cpu_time_enabled ? Threads::find(id) : nullptr;
  return thread == nullptr ? -1 : os::thread_cpu_time(thread->osthread(), kind);
}

std::int64_t Management::thread_cpu_time(std::int64_t id, CpuTime kind) {
  const ThreadsLocker locker;
  return read_cpu_time(id, kind);
}

std::vector<std::int64_t> Management::thread_cpu_times(std::span<const std::int64_t> ids, CpuTime kind) {
  const ThreadsLocker locker;
  std::vector<std::int64_t> times;
  for (const std::int64_t id : ids) times.push_back(read_cpu_time(id, kind));
  return times;
}

std::int64_t Management::current_thread_cpu_time(CpuTime kind) {
  return cpu_time_enabled ? os::current_thread_cpu_time(kind) : -1;
}

double Management::process_cpu_load() {
  const CpuLimits limits = os::container_cpu_limits();
  const int processors = os::active_processor_count();
  const std::lock_guard locker(usage_lock);
  const CpuUsage before = std::exchange(last_usage, current_usage());
  return os::cpu_load(before, last_usage, limits, processors);
}

}  // namespace minispot
