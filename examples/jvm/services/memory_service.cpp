#include "services/memory_service.hpp"

#include <deque>
#include <minispot/java_services.hpp>
#include <minispot/threads.hpp>

#include "classfile/system_dictionary.hpp"
#include "runtime/arguments.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/threads.hpp"

namespace jvm {
namespace {

using MemoryService::Collection;

constexpr const char* collector_name = "Sliding Collector";

// The lock is never held across a collection point, so a collection may take it.
struct History {
  std::mutex lock;
  std::condition_variable grown;
  std::optional<Collection> last;
  std::chrono::nanoseconds last_full_end{};
  minispot::HeapStatistics peak{};
  bool is_notifying = false, has_notifier = false;
  std::deque<Collection> unreported;
};

History& history() {
  static auto& all = *new History;
  return all;
}

thread_local std::optional<Collection> being_reported;

bool was_full(const minispot::CollectionReport& report) {
  return report.after.full_collections > report.before.full_collections;
}

Local new_memory_usage(int64_t initial, size_t used, size_t committed, int64_t max) {
  return construct(boot_class("java/lang/management/MemoryUsage"), "(JJJJ)V", initial,
                   static_cast<int64_t>(used), static_cast<int64_t>(committed), max);
}

template <typename Make>
Local only_bean(Place& kept, Symbol interface, const Make& make) {
  Klass& helper = boot_class("sun/management/ManagementFactoryHelper");
  const ObjectLocker locked(helper.mirror);
  if (kept.offset == 0) kept = new_permanent_place(Local(make(helper)));
  Local beans = new_array_of(boot_class(interface), 1);
  beans.store(0, kept.load<Ref>());
  return beans;
}

void notify_listeners(const Collection& collection) {
  being_reported = collection;
  const Local bean = MemoryService::collectors().load(0);
  const Local info = call_virtual<Ref>(bean, "getLastGcInfo", {});
  const int64_t now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  call_virtual<void>(bean, "createGCNotification", {}, now, new_string(collector_name),
                     new_string(was_full(collection.report) ? "end of major GC" : "end of minor GC"),
                     new_string(collection.report.cause), info);
}

Collection take_unreported() {
  History& all = history();
  const minispot::BlockingScope blocked;
  std::unique_lock locked(all.lock);
  all.grown.wait(locked, [&] { return !all.unreported.empty(); });
  const Collection first = all.unreported.front();
  all.unreported.pop_front();
  return first;
}

}  // namespace

void MemoryService::note_collection(const minispot::CollectionReport& report) {
  constexpr size_t most_unreported = 10'000;  // A listener may be stuck.
  History& all = history();
  const std::lock_guard locked(all.lock);
  const Collection collection{report, minispot::uptime()};
  all.last = collection;
  if (was_full(report)) all.last_full_end = collection.end;
  if (report.before.used > all.peak.used) all.peak = report.before;
  if (!all.is_notifying || all.unreported.size() >= most_unreported) return;
  all.unreported.push_back(collection);
  all.grown.notify_one();
}

std::chrono::milliseconds MemoryService::time_since_full_collection() {
  const std::lock_guard locked(history().lock);
  return std::chrono::duration_cast<std::chrono::milliseconds>(minispot::uptime() - history().last_full_end);
}

Local MemoryService::pools() {
  static Place pool;
  constexpr int64_t no_threshold = -1;
  return only_bean(pool, "java/lang/management/MemoryPoolMXBean", [&](Klass& helper) {
    return call_static<Ref>(helper, "createMemoryPool", {}, new_string("Sliding Heap"), true, no_threshold,
                            no_threshold);
  });
}

// The bean of com.sun.management is in a module that a program may lack.
Local MemoryService::collectors() {
  static Place collector;
  return only_bean(collector, "java/lang/management/MemoryManagerMXBean", [](Klass& helper) {
    Klass* const extended = find_class("com/sun/management/internal/GarbageCollectorExtImpl", boot_loader());
    return call_static<Ref>(extended != nullptr ? *extended : helper, "createGarbageCollector", {},
                            new_string(collector_name), Ref());
  });
}

Local MemoryService::heap_usage(const minispot::HeapStatistics& heap) {
  const size_t max = minispot::max_memory(), committed = std::min(heap.capacity, max);
  return new_memory_usage(arguments().flags->get<int64_t>("InitialHeapSize"), std::min(heap.used, committed),
                          committed, static_cast<int64_t>(max));
}

// The heap only grows between collections, so its peak was just before one, or is now.
Local MemoryService::peak_usage() {
  const minispot::HeapStatistics now = minispot::heap_statistics();
  std::unique_lock locked(history().lock);
  const minispot::HeapStatistics peak = now.used > history().peak.used ? now : history().peak;
  locked.unlock();
  return heap_usage(peak);
}

void MemoryService::reset_peak_usage() {
  const std::lock_guard locked(history().lock);
  history().peak = {};
}

Local MemoryService::usage_after_collection() {
  const std::optional<Collection> last = last_collection();
  return heap_usage(last ? last->report.after : minispot::HeapStatistics());
}

// It is the sum of the other pools, and there are none.
Local MemoryService::usage_outside_heap() { return new_memory_usage(-1, 0, 0, -1); }

std::optional<Collection> MemoryService::last_collection() {
  const std::lock_guard locked(history().lock);
  return being_reported ? being_reported : history().last;
}

void MemoryService::set_notifying(bool is_wanted) {
  {
    const std::lock_guard locked(history().lock);
    history().is_notifying = is_wanted;
    if (!is_wanted || std::exchange(history().has_notifier, true)) return;
  }
  Threads::start_service("Notification Thread", [] {
    for (;;) catching([] { notify_listeners(take_unreported()); });
  });
}

}  // namespace jvm
