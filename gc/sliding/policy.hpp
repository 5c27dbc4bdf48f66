// Policy: when to collect, which kind of collection, which survivors to keep young, and how large a heap.
//
// The heap has three sizes. MaxHeapSize is reserved. The *capacity* is committed, by HotSpot's rules, which
// start it at a sixty-fourth of the machine's memory. The *limit* is the part of the capacity that objects
// may fill, and so all that is touched. It follows the live data, unless the user has sized the heap.
//
// Invariant: after each collection, used <= limit <= capacity.
#pragma once

#include "gc/collected_heap.hpp"

namespace minispot {

// What one collection found. Amounts are in bytes, but for the slots.
struct Outcome {
  bool was_full = false;
  bool was_requested = false;  // By the program, and not by an allocation.
  unsigned running_threads = 1;
  std::int64_t start = 0, end = 0;  // By os::javaTimeNanos.

  // Of the objects that move and were new since the last collection, and of the last stretch of those.
  std::size_t allocated = 0, survived = 0;
  std::size_t newest = 0, newest_survived = 0;

  std::size_t older_survived = 0;  // The part of `survived` that lay in the older half of eden.

  // The same for fixed objects. The survivors are known only after a young collection.
  std::size_t allocated_fixed = 0, survived_fixed = 0, older_survived_fixed = 0;

  // Only after a full collection: of the objects that young ones have made old since the last.
  std::size_t promoted = 0, promoted_survived = 0;

  std::size_t aged = 0, aged_survived = 0;  // Of those that the last collection had kept young.
  std::size_t root_slots = 0, remembered_slots = 0;
  std::size_t finalizable = 0;  // What survived only for the sake of finalizers.
  std::size_t used = 0;         // The whole heap, afterwards.
  std::size_t needed = 0;       // What the allocation that is waiting will add to that.
};

class Policy {
 public:
  Policy(const Flags& flags, const HeapSizes& sizes);

  std::size_t limit() const { return _limit; }

  // How much may be allocated before the next collection.
  std::size_t eden_size() const;

  // From now on the limit stays low enough for allocations that may not collect to go past it.
  void hold_reserve(std::size_t used);

  // Before a collection. `young` is the part of `used` that a young one would cover.
  bool prefers_full(std::size_t young, std::size_t used) const;
  bool is_worth_workers(bool full, std::size_t young, std::size_t used) const;
  bool clears_soft_references() const;

  // After marking: whether all of eden's survivors stay young, and not only the newest.
  bool ages(std::size_t survived, std::size_t free) const;

  // After a full collection.
  std::size_t capacity_for(const Outcome& outcome, std::size_t capacity) const;

  // After every collection, with the new capacity. It sets the limit and the size of eden.
  void record(const Outcome& outcome, std::size_t capacity);

  // After each pause that an allocation caused. True if the last few were nearly all cost and no gain.
  bool exceeds_overhead_limit(std::int64_t pause_start, std::int64_t pause_end, std::size_t used);
  bool is_nearly_full(std::size_t used) const;

 private:
  double room_beside(std::size_t live) const;
  bool is_full_cheaper(std::size_t live) const;
  bool is_time_to_look() const;
  void judge_promotion(const Outcome& outcome);
  double cost_that_growth_spares(const Outcome& outcome) const;
  void adjust_headroom(const Outcome& outcome);
  std::size_t highest_limit() const;
  std::size_t limit_for(const Outcome& outcome) const;
  void resize_eden(const Outcome& outcome);

  const Flags& _flags;
  const HeapSizes& _sizes;
  const bool _is_sized_by_user;

  bool _holds_reserve = false;
  std::size_t _limit;
  std::size_t _eden;
  double _headroom;    // The free room that a full collection leaves, as a multiple of the live data.
  unsigned _patience;  // How many times the limit may be allocated without a full collection.

  double _survival = 0;     // The share of the young generation that survived last time.
  double _remembering = 0;  // What the remembered slots cost then, as a share that would cost the same.
  std::size_t _root_slots = 0;
  bool _aging_pays = true;
  bool _promoted_die_soon = true;  // Until a full collection has shown otherwise.

  // The last full collection, and what has happened since.
  std::size_t _live_after_full = 0;
  std::size_t _allocated_since_full = 0;
  std::int64_t _end_of_full = 0, _paused_since_full = 0;

  // The pauses since the heap became nearly full.
  struct {
    unsigned count = 0;
    std::int64_t start = 0, paused = 0;
  } _struggle;
};

}  // namespace minispot
