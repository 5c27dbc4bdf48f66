// One collection: mark what is live in [from, to), then slide it together. A young collection and a full
// one differ only in where `from` is. Whatever lies below it is taken to be live, and does not move.
#pragma once

#include <vector>

#include "gc/sliding/address_set.hpp"
#include "gc/sliding/live_map.hpp"
#include "gc/worker_threads.hpp"

namespace minispot {

// A slot outside the heap, and the object that it held at the start. Since the new value is worked out from
// that, it does no harm if a slot is listed twice.
struct Root {
  oop* slot;
  HeapWord* object;
};

struct Collection {
  HeapWord* from;
  HeapWord* to;

  WorkerThreads& workers;
  LiveMap& live_map;
  AddressSet& remembered;  // Every slot below `from` that refers to an object above it.
};

// Fills the live map. `overflow` is scratch space, empty before and after.
void mark_live_objects(const Collection& collection, const std::vector<Root>& roots, AddressSet& overflow);

// Carries out the live map's summary, and empties the remembered set.
void compact_live_objects(const Collection& collection);

}  // namespace minispot
