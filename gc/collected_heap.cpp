#include "gc/collected_heap.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"

namespace minispot {

// With every address young, the store barrier has nothing to remember.
constexpr AddressRange all_addresses{0, UINTPTR_MAX};
AddressRange detail::young = all_addresses, detail::old{};

CollectedHeap::~CollectedHeap() {
  detail::young = all_addresses;
  detail::old = {};
}

void CollectedHeap::initialize(ReservedSpace reserved) {
  const Step step("CollectedHeap::initialize");
  _reserved = std::move(reserved);
  _top = _bottom = reinterpret_cast<HeapWord*>(_reserved.base());

  if (has_gc_workers(_flags)) {
    _workers.initialize_workers(_flags.UseDynamicNumberOfGCThreads);
  }
  if (!set_capacity(_sizes.initial)) {
    vm_exit_during_initialization("Failed to allocate initial heap.",
                                  format("The kernel would not commit {}: {}. Try a smaller -Xms.",
                                         Bytes{_sizes.initial}, std::strerror(errno)));
  }
}

namespace PretouchTask {

// The workers write to each page, so that the kernel supplies the memory now.
static void pretouch(const Flags& flags, WorkerThreads& workers, char* start, std::size_t bytes) {
  const Step step("PretouchTask::pretouch");
  TIMELINE_ASKED("a page fault for each page of {}", Bytes{bytes});
  const std::size_t chunk = align_up(std::min(flags.PreTouchParallelChunkSize, bytes), os::vm_page_size());
  const std::size_t chunks = (bytes + chunk - 1) / chunk;
  workers.set_active_workers(static_cast<unsigned>(std::min<std::size_t>(chunks, workers.max_workers())));
  workers.for_each(chunks, [&](std::size_t i) {
    os::pretouch_memory(start + i * chunk, start + std::min((i + 1) * chunk, bytes));
  });
}

}  // namespace PretouchTask

bool CollectedHeap::set_capacity(std::size_t bytes) {
  const std::size_t wanted = align_up(std::min(bytes, _sizes.maximum), os::vm_page_size());
  char* const start = reinterpret_cast<char*>(_bottom);
  if (wanted < _capacity && !_reserved.uncommit(start + wanted, _capacity - wanted)) return false;
  if (wanted > _capacity) {
    if (!_reserved.commit(start + _capacity, wanted - _capacity)) return false;
    if (_flags.AlwaysPreTouch)
      PretouchTask::pretouch(_flags, _workers, start + _capacity, wanted - _capacity);
  }
  _capacity = wanted;
  return true;
}

void CollectedHeap::objects_do(const std::function<void(HeapWord*)>& closure) const {
  objects_between_do(_bottom, _top, closure);
}

HeapUsage CollectedHeap::usage() const {
  const std::lock_guard lock(_lock);
  return {.old = {bytes_between(_bottom, _top), _capacity}};
}

std::chrono::nanoseconds CollectedHeap::count_pause(std::int64_t stopped_at) {
  const std::int64_t now = os::javaTimeNanos();
  const std::chrono::nanoseconds time(now - std::max(stopped_at, std::exchange(_counted_until, now)));
  _totals.total_pause += time;
  _totals.longest_pause = std::max(_totals.longest_pause, std::chrono::nanoseconds(now - stopped_at));
  return time;
}

void CollectedHeap::count_other_pause(const char* name, std::int64_t stopped_at) {
  const std::lock_guard lock(_lock);
  const std::chrono::duration<double, std::milli> time = count_pause(stopped_at);
  log_info(gc)("Pause {} {:.3f}ms", name, time.count());
}

GCTotals CollectedHeap::totals() const {
  const std::lock_guard lock(_lock);
  return _totals;
}

}  // namespace minispot
