// Policy: when to collect, which kind of collection, which survivors to keep young, and how large a heap.
// It reasons from amounts, which repeat from run to run. Only the overhead limit looks at a clock.
#pragma once

#include "gc/collected_heap.hpp"

namespace minispot {

// What one collection found, in bytes.
struct Outcome {
  bool was_full = false;
  std::size_t allocated = 0,
              survived = 0;  // Of the objects that move and were new since the last collection.
  std::size_t allocated_fixed = 0,
              survived_fixed = 0;           // The same for those that do not move. Young collections only.
  std::size_t aged = 0, aged_survived = 0;  // Of those that the last collection had kept young.
  std::size_t newest = 0, newest_survived = 0;  // Of the last stretch of eden.
  std::size_t root_slots = 0;
  unsigned running_threads = 1;
  std::size_t used = 0;  // The whole heap, afterwards.
};

class Policy {
 public:
  Policy(const Flags& flags, const HeapSizes& sizes);

  // How much may be allocated before the next collection.
  std::size_t eden_size() const { return _sizes.young != 0 ? _sizes.young : _eden; }

  // Before a collection. `young` is the part of `used` that a young one would cover.
  bool prefers_full(std::size_t young, std::size_t used, std::size_t capacity) const;
  bool is_worth_workers(bool full, std::size_t young, std::size_t used) const;
  bool clears_soft_references() const;

  // After marking: whether all of eden's survivors stay young, and not only the newest.
  bool ages(const Outcome& so_far, std::size_t free) const;

  void record(const Outcome& outcome, std::size_t capacity);

  // After a full collection, with `needed` bytes in use or about to be.
  std::size_t capacity_for(std::size_t needed, std::size_t capacity, bool was_requested) const;

  // After each pause that an allocation caused. True if the last few were nearly all cost and no gain.
  bool exceeds_overhead_limit(std::int64_t pause_start, std::int64_t pause_end, std::size_t used);
  bool is_nearly_full(std::size_t used) const;

 private:
  void resize_eden(const Outcome& outcome, std::size_t capacity);

  const Flags& _flags;
  const HeapSizes& _sizes;

  std::size_t _eden;
  double _survival = 0;  // The share of the young generation that survived last time.
  std::size_t _root_slots = 0;
  bool _aging_pays = true;
  std::size_t _live_after_full = 0;
  std::size_t _allocated_since_full = 0;

  // The pauses since the heap became nearly full.
  struct {
    unsigned count = 0;
    std::int64_t start = 0, paused = 0;
  } _struggle;
};

}  // namespace minispot
