// The heap as a whole.
#pragma once

#include <chrono>
#include <cstdint>

#include <minispot/objects.hpp>

namespace [[gnu::visibility("default")]] minispot {

enum class Generation { young, all };

// A collection point.
void collect(Generation generation = Generation::all);

// While it lasts, the calling thread is as under -XX:+CollectOnlyAtPolls: its allocations are no collection
// points, so a bare Ref stays good across them. They go on up to MaxHeapSize, and then throw
// OutOfMemoryError. A collection that falls due waits for the thread's next collection point, such as a poll,
// a BlockingScope or an allocation outside the scope. Scopes nest, and neither end of one is a collection
// point.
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

// Declares memory outside the heap that objects own, so that its growth brings on collections. Add when you
// allocate it, which is a collection point. Subtract when you free it, in a cleanup or on any thread.
void adjust_external_memory(std::ptrdiff_t bytes);
std::ptrdiff_t external_memory();

}  // namespace minispot
