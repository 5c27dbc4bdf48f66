// One collection: mark what is live in [from, to) and among the young fixed objects, then slide the former
// together. A young collection and a full one differ only in where `from` is, and in which fixed objects
// count as young. Whatever lies below `from` is taken to be live, and does not move.
//
// All the memory that a collection needs is in the Tables, so it cannot fail.
#pragma once

#include <chrono>
#include <thread>

#include "gc/sliding/address_set.hpp"
#include "gc/sliding/fixed_space.hpp"
#include "gc/sliding/live_map.hpp"

namespace minispot {

// Together at most 8% of the heap's size, and 128 KiB for each worker. Only what is touched takes memory.
struct Tables {
  static constexpr unsigned max_workers = 256;
  static constexpr std::size_t mark_stack_bytes = 128 * K;

  // Throws std::system_error.
  Tables(HeapWord* bottom, std::size_t heap_bytes, unsigned workers)
      : live_map_memory(os::reserve_and_commit(LiveMap::bytes_for(heap_bytes))),
        live_map(bottom, heap_bytes, live_map_memory.base()),
        remembered(bottom, heap_bytes),
        overflow(bottom, heap_bytes),
        mark_stacks(os::reserve_and_commit((std::min(workers, max_workers) + 1) * mark_stack_bytes)) {}

  ReservedSpace live_map_memory;
  LiveMap live_map;
  AddressSet remembered;  // Every old slot that refers to a young object. The fixed space has its own.
  AddressSet overflow;    // Slots to follow that did not fit on a stack. Empty between collections.
  ReservedSpace mark_stacks;
};

struct Collection {
  AddressRange old() const { return range_of(bottom, from); }
  WordRange collected() const { return range_of(from, to); }

  // After marking. Whatever the collection does not cover counts as live, and so does null.
  bool is_live(HeapWord* object) const {
    if (collected().holds(object)) return tables.live_map.is_live(object);
    return !fixed.range().contains(to_number(object)) || FixedSpace::prefix_of(object).is_marked;
  }

  HeapWord* bottom;
  HeapWord* from;
  HeapWord* to;
  bool is_full;
  bool clears_soft_references;

  Tables& tables;
  FixedSpace& fixed;
  RootSet& roots;
  WorkerThreads& workers;
  Ref& pending_references;
};

struct MarkingResult {
  std::size_t root_slots, remembered_slots;  // How many were read.
  std::size_t finalizable_bytes;             // Of the objects that live only until their finalizers have run.
};

// Fills the live map, marks the fixed objects, and clears the ephemerons whose keys are dead.
MarkingResult mark_live_objects(const Collection& collection);

// These two carry out the live map's summary, in this order. `young` is where the objects that stay young
// will be. The first also sweeps the fixed space.
void adjust_roots(const Collection& collection, AddressRange young);
void compact_live_objects(const Collection& collection, AddressRange young);

// Waits for another worker. That mostly takes microseconds, whereas a busy machine that is given the
// processor keeps it for milliseconds. So it spins first, and then yields, and only then sleeps.
void spin_until(const auto& condition) {
  constexpr unsigned spins = 20'000, yields = 200;
  for (unsigned tries = 0; !condition(); tries++) {
    if (tries < spins) continue;
    tries < spins + yields ? std::this_thread::yield()
                           : std::this_thread::sleep_for(std::chrono::microseconds(50));
  }
}

}  // namespace minispot
