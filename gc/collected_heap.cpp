#include "gc/collected_heap.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "gc/sizing/worker_policy.hpp"
#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"

namespace minispot {

void CollectedHeap::initialize(ReservedSpace reserved) {
  TIMELINE_STEP("CollectedHeap::initialize");
  _reserved = std::move(reserved);
  _top = _bottom = reinterpret_cast<HeapWord*>(_reserved.base());

  // Serial and Epsilon have no threads of their own.
  if (!_flags.UseSerialGC && !_flags.UseEpsilonGC) {
    _workers.initialize_workers(_flags.UseDynamicNumberOfGCThreads);
  }
  if (!expand_to(_sizes.initial)) {
    vm_exit_during_initialization("Failed to allocate initial heap.",
                                  format("The kernel would not commit {}: {}. Try a smaller -Xms.",
                                         Bytes{_sizes.initial}, std::strerror(errno)));
  }
}

bool CollectedHeap::expand_to(std::size_t bytes) {
  const std::size_t wanted = std::min(align_up(bytes, os::vm_page_size()), _sizes.maximum);
  if (wanted <= _capacity) return true;

  char* const start = reinterpret_cast<char*>(_bottom) + _capacity;
  if (!_reserved.commit(start, wanted - _capacity)) return false;
  if (_flags.AlwaysPreTouch) pretouch(start, wanted - _capacity);
  _capacity = wanted;
  return true;
}

void CollectedHeap::pretouch(char* start, std::size_t bytes) {
  TIMELINE_STEP("PretouchTask::pretouch");
  const std::size_t chunk = align_up(std::min(_flags.PreTouchParallelChunkSize, bytes), os::vm_page_size());
  const std::size_t chunks = (bytes + chunk - 1) / chunk;
  _workers.set_active_workers(static_cast<unsigned>(std::min<std::size_t>(chunks, _workers.max_workers())));
  log_debug(gc, heap)("Running PreTouch with {} workers for {} work units pre-touching {}B.",
                      _workers.active_workers(), chunks, bytes);
  TIMELINE_ASKED("a page fault for each page of {}", Bytes{bytes});

  std::atomic<std::size_t> next = 0;
  _workers.run_task([&] {
    for (std::size_t i = next++; i < chunks; i = next++) {
      os::pretouch_memory(start + i * chunk, start + std::min((i + 1) * chunk, bytes));
    }
  });
}

std::span<HeapWord> CollectedHeap::par_allocate(std::size_t minimum, std::size_t desired,
                                                const HeapWord* limit) {
  HeapWord* start = _top;
  while (limit - start >= static_cast<std::ptrdiff_t>(minimum)) {
    const std::size_t words = std::min(desired, static_cast<std::size_t>(limit - start));
    if (_top.compare_exchange_weak(start, start + words)) return {start, words};
  }
  return {};
}

void CollectedHeap::pause(bool full, const char* cause, const RootSet& roots,
                          const std::function<void()>& collection) {
  const std::int64_t start = os::javaTimeNanos();
  const std::uint64_t id = gc_id();
  const std::size_t used_before = used();
  _workers.set_active_workers(WorkerPolicy::calc_active_workers(
      _flags, _workers.max_workers(), _workers.active_workers(), roots.application_threads, capacity()));
  log_info(gc, task)("GC({}) Using {} workers of {}", id, _workers.active_workers(), _workers.max_workers());

  collection();

  const std::chrono::nanoseconds time(os::javaTimeNanos() - start);
  _totals.collections++;
  _totals.full_collections += full ? 1 : 0;
  _totals.total_pause += time;
  _totals.longest_pause = std::max(_totals.longest_pause, time);
  log_info(gc)("GC({}) Pause {} ({}) {}M->{}M({}M) {:.3f}ms", id, full ? "Full" : "Young", cause,
               used_before / M, used() / M, capacity() / M, static_cast<double>(time.count()) / 1e6);
}

}  // namespace minispot
