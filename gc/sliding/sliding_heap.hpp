// SlidingHeap: the one real collector. It is generational, parallel, and stops the world.
//
//   _bottom       _young_start       _top          _eden_end        capacity
//      |     old       |     eden     |   free eden    |      free      |
//
// Objects lie in the order of their allocation and never pass each other. Survivors slide down to the end
// of the old ones, and promotion is only the move of a boundary. No space is held back for copying, so a
// collection cannot run out of room.
//
// Invariants: the old generation has no gaps, and those in eden hold zeros. Each old slot that refers into
// eden is in the remembered set.
#pragma once

#include <optional>

#include "gc/collected_heap.hpp"
#include "gc/sliding/collection.hpp"

namespace minispot {

class SlidingHeap final : public CollectedHeap {
 public:
  SlidingHeap(const Flags& flags, const HeapSizes& sizes) : CollectedHeap(flags, sizes) {}

  std::size_t reservation_size() const override;
  void initialize(ReservedSpace reserved) override;
  std::span<HeapWord> allocate(std::size_t minimum, std::size_t desired) override;
  void collect(const GCRequest& request, const RootSet& roots) override;
  const HeapWord* young_start() const override { return _young_start; }
  void remember(oop* slot) override { _tables->remembered.add(slot); }
  bool is_poisoned(const void* address) const override;

 private:
  // Together at most 8% of the heap's size.
  struct Tables {
    explicit Tables(std::size_t heap_bytes)
        : live_map(heap_bytes), remembered(heap_bytes), overflow(heap_bytes) {}

    LiveMap live_map;
    AddressSet remembered;
    AddressSet overflow;
  };

  void do_collection(bool full, const GCRequest& request, const RootSet& roots);
  void collect_full(const RootSet& roots, std::size_t needed);
  void mark_and_slide(HeapWord* from, HeapWord* destination, const RootSet& roots);
  void move_to_next_site(const RootSet& roots);
  void set_bottom(HeapWord* bottom);
  void resize_eden(std::size_t needed);
  void verify(const char* when, const RootSet& roots) const;

  std::size_t free() const { return capacity() - used(); }
  std::size_t old_used() const { return bytes_between(_bottom, _young_start); }

  std::optional<Tables> _tables;
  HeapWord* _young_start = nullptr;
  HeapWord* _eden_end = nullptr;
  std::size_t _free_after_full = 0;
};

}  // namespace minispot
