#include "runtime/services/management.hpp"

#include <atomic>
#include <mutex>
#include <stdexcept>

#include "flags/log/timeline.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

static CpuUsage current_usage() {
  return {static_cast<std::uint64_t>(os::process_cpu_time()),
          static_cast<std::uint64_t>(os::javaTimeNanos())};
}

void management_init() {
  const Step step("management_init");
  vm().cpu_time.measures_threads = true;
  vm().cpu_time.last_usage = current_usage();
}

bool Management::is_thread_cpu_time_enabled() {
  const auto held = VMState::hold();
  return held != nullptr && held->cpu_time.measures_threads;
}

void Management::set_thread_cpu_time_enabled(bool enabled) {
  if (const auto held = VMState::hold()) held->cpu_time.measures_threads = enabled;
}

std::vector<std::int64_t> Management::all_thread_ids() {
  const ThreadsLocker locker;
  std::vector<std::int64_t> ids;
  for (const auto& thread : Threads::list()) ids.push_back(thread->id());
  return ids;
}

// The caller holds the Threads_lock, so a thread that is found cannot exit and pass its kernel id on.
static std::int64_t read_cpu_time(std::int64_t id, CpuTime kind) {
  if (id <= 0) throw std::invalid_argument(format("Invalid thread ID parameter: {}", id));
  const JavaThread* thread = vm().cpu_time.measures_threads ? Threads::find(id) : nullptr;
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
  return vm().cpu_time.measures_threads ? os::current_thread_cpu_time(kind) : -1;
}

double Management::process_cpu_load() {
  const CpuLimits limits = os::container_cpu_limits();
  const int processors = os::active_processor_count();
  CpuUsage& last_usage = vm().cpu_time.last_usage;
  const std::lock_guard locker(vm().cpu_time.lock);
  const CpuUsage before = std::exchange(last_usage, current_usage());
  return os::cpu_load(before, last_usage, limits, processors);
}

}  // namespace minispot
