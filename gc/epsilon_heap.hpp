// EpsilonHeap allocates until the heap is full, and never collects. It is the least that a heap can be.
#pragma once

#include <algorithm>

#include "flags/log/log.hpp"
#include "gc/collected_heap.hpp"

namespace minispot {

class EpsilonHeap final : public CollectedHeap {
 public:
  EpsilonHeap(const Flags& flags, const HeapSizes& sizes) : CollectedHeap(flags, sizes) {}

  std::span<HeapWord> allocate(std::size_t minimum, std::size_t desired) override {
    const std::lock_guard lock(_lock);
    const std::size_t used = bytes_between(_bottom, _top), needed = used + minimum * HeapWordSize;
    if (needed > _capacity && needed <= max_capacity()) set_capacity(std::max(needed, _capacity + expansion));
    if (needed > _capacity) return {};
    const std::size_t words = std::min(desired, (_capacity - used) / HeapWordSize);
    return {std::exchange(_top, _top + words), words};
  }

  bool collect(const GCRequest& request, RootSet& /*roots*/) override {
    log_info(gc)("GC request for \"{}\" is ignored", request.cause);
    return true;
  }

 private:
  static constexpr std::size_t expansion = 128 * M;
};

}  // namespace minispot
