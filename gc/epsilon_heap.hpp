// EpsilonHeap allocates until the heap is full, and never collects. It is the least that a heap can be.
#pragma once

#include <algorithm>
#include <mutex>

#include "gc/collected_heap.hpp"
#include "os/log/log.hpp"

namespace minispot {

class EpsilonHeap final : public CollectedHeap {
 public:
  EpsilonHeap(const Flags& flags, const HeapSizes& sizes) : CollectedHeap(flags, sizes) {}

  std::span<HeapWord> allocate(std::size_t minimum, std::size_t desired) override {
    const std::lock_guard lock(_lock);
    const std::size_t needed = used() + minimum * HeapWordSize;
    if (needed > capacity() && needed <= max_capacity()) expand_to(std::max(needed, capacity() + expansion));
    return par_allocate(minimum, desired, _bottom + capacity() / HeapWordSize);
  }

  void collect(const GCRequest& request, const RootSet& /*roots*/) override {
    log_info(gc)("GC request for \"{}\" is ignored", request.cause);
  }

 private:
  static constexpr std::size_t expansion = 128 * M;

  std::mutex _lock;
};

}  // namespace minispot
