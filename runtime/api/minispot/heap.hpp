// The heap as a whole.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <vector>

#include <minispot/objects.hpp>

namespace [[gnu::visibility("default")]] minispot {

enum class Generation { young, all };

// A collection point.
void collect(Generation generation = Generation::all);

// While it lasts, the calling thread is as under -XX:+CollectOnlyAtPolls: its allocations are no collection
// points, so a bare Ref stays good across them. They go on up to MaxHeapSize, and then throw
// OutOfMemoryError. A collection that falls due waits for the thread's next collection point, such as a poll,
// a BlockingScope or an allocation outside the scope.
// Scopes nest, and neither end of one is a collection point.
class CollectOnlyAtPollsScope {
 public:
  CollectOnlyAtPollsScope();
  ~CollectOnlyAtPollsScope();
  CollectOnlyAtPollsScope(const CollectOnlyAtPollsScope&) = delete;
  CollectOnlyAtPollsScope& operator=(const CollectOnlyAtPollsScope&) = delete;

 private:
  bool _was_inside;
};

struct HeapStatistics {
  std::size_t used, capacity, max_capacity;  // Bytes.
  std::uint64_t collections, full_collections;
  std::chrono::nanoseconds total_pause, longest_pause;
};
HeapStatistics heap_statistics();

// All that each thread has allocated so far, or -1 for one that has ended. A collection point.
std::vector<std::int64_t> allocated_bytes_of(const std::vector<std::int64_t>& thread_ids);

struct CollectionReport {
  const char* cause;  // As in -Xlog:gc. The text lasts for good.
  std::chrono::nanoseconds time;
  HeapStatistics before, after;
  bool has_pending_references;  // See take_pending_references.
};

// The listener hears of each collection as it ends, until the VM does. All threads are stopped then, so it
// must not allocate, throw, or take a lock that is ever held across a collection point. A collection point.
void set_collection_listener(std::function<void(const CollectionReport&)> listener);

// Declares memory outside the heap that objects own, so that its growth brings on collections. Add when you
// allocate it, which is a collection point. Subtract when you free it, in a cleanup or on any thread.
void adjust_external_memory(std::ptrdiff_t bytes);
std::ptrdiff_t external_memory();

}  // namespace minispot
