// LiveMap: which words of the heap are live, and so where each will slide to.
//
// Marking sets a bit for every word of a live object. The new address of a word is then the start of the
// destination plus the number of bits before its own. That sum is kept for the start of each *block* of 64
// words, so forwarding takes one population count, and no object needs room for a forwarding pointer.
// Each fact about a block has an array of its own, since the processor's cache can then hold the ones that
// are read at random.
//
// A *region* is 64 blocks. The regions at the start that are nearly all live are the *dense prefix*. They
// stay where they are.
//
// Invariants:
//  - Between collections no bit and no flag is set, and no ephemeron waits.
//  - A word that is marked as a slot is also marked as live, and its region is occupied.
//
// Workers may mark at once, and later may read at once.
#pragma once

#include <atomic>

#include "gc/oop.hpp"
#include "os/reserved_space.hpp"

namespace minispot {

// The same as an AddressRange, but for a test that also refuses what is not the address of a word.
struct WordRange {
  WordRange(AddressRange range) : start(range.start), words(range.size / HeapWordSize) {}

  // An unaligned address rotates into a large number.
  bool holds(const HeapWord* address) const { return std::rotr(to_number(address) - start, 3) < words; }

  std::uintptr_t start;
  std::size_t words;
};

// A LiveMap is only pointers into memory that it does not own, so a loop may work on a copy.
class LiveMap {
 public:
  static constexpr std::size_t block_words = 64;
  static constexpr std::size_t region_blocks = 64;  // A worker compacts one region, 32 KiB, at a time.
  static constexpr std::size_t region_words = region_blocks * block_words;

  struct Region {
    HeapWord* destination;            // Of its first live word, after summarize.
    std::atomic<bool> is_occupied;    // From the first mark in it until its live words have moved out.
    std::atomic<bool> refers_far_up;  // A slot in it may refer to a higher object that is not near.
  };

  // The memory must be all zeros.
  static std::size_t bytes_for(std::size_t heap_bytes);
  LiveMap(HeapWord* bottom, std::size_t heap_bytes, char* memory);
  void set_bottom(HeapWord* bottom) { _bottom = bottom; }

  // Gives the kernel the memory for all but so many bytes of heap.
  void shrink_to(std::size_t heap_bytes, ReservedSpace& memory) const;

  // ---- Places ----

  // An object within this many words of a slot is near it, and likely in the cache.
  static constexpr std::size_t near_blocks = 8, near_words = near_blocks * block_words;
  static bool are_near(const oop* slot, const HeapWord* object) {
    return to_number(object) - to_number(slot) + near_words * HeapWordSize <= 2 * near_words * HeapWordSize;
  }

  std::size_t index_of(const HeapWord* word) const {
    return (to_number(word) - to_number(_bottom)) / HeapWordSize;
  }
  HeapWord* address_of(std::size_t index) const { return _bottom + index; }
  std::size_t block_of(const HeapWord* word) const { return index_of(word) / block_words; }
  Region& region(std::size_t region) const { return _regions[region]; }

  // The heap starts at a page, so an address shows its place in its block.
  static std::size_t place_in_block(const HeapWord* word) {
    return to_number(word) / HeapWordSize % block_words;
  }

  // ---- Marking ----

  std::uint64_t live_bits(std::size_t block) const { return std::atomic_ref(_live[block]).load(relaxed); }
  bool is_live(const HeapWord* word) const {
    return (live_bits(block_of(word)) >> place_in_block(word) & 1) != 0;
  }

  // The live words that are slots. With these, compaction never looks at a header.
  std::uint64_t slot_bits(std::size_t block) const { return _slots[block]; }

  // The list of the ephemerons whose keys are in the object's block.
  HeapWord*& waiting_at(const HeapWord* object) const { return _waiting[block_of(object)]; }

  void prefetch_slot_bits(const HeapWord* word) const { __builtin_prefetch(_slots + block_of(word), 1); }

  // A lone worker is spared the atomic instructions, which cost more than the rest of marking an object.
  void mark(std::size_t block, std::uint64_t live, std::uint64_t slots, bool is_alone) const {
    if (is_alone) {
      _live[block] |= live;
      _slots[block] |= slots;
    } else {
      std::atomic_ref(_live[block]).fetch_or(live, relaxed);
      if (slots != 0) std::atomic_ref(_slots[block]).fetch_or(slots, relaxed);
    }
    std::atomic<bool>& is_occupied = _regions[block / region_blocks].is_occupied;
    if (!is_occupied.load(relaxed)) is_occupied.store(true, relaxed);
  }
  void mark_object(HeapWord* object, bool is_alone) const;

  // For a block that is all slots of one array: only these can need correcting.
  void keep_slots(const HeapWord* block_start, std::uint64_t slots) const {
    std::atomic_ref(_slots[block_of(block_start)]).store(slots, relaxed);
  }

  void note_far_reference(const oop* slot, const HeapWord* object) const {
    std::atomic<bool>& refers_far_up = _regions[index_of(slot) / region_words].refers_far_up;
    if (!refers_far_up.load(relaxed) && object > slot) refers_far_up.store(true, relaxed);
  }

  // ---- Sliding ----

  // After marking [from, to): plans to pack the live words at `destination`, and returns their new end.
  // The dense prefix may keep up to `dead_words` that are not live. The rest is for after this.
  HeapWord* summarize(HeapWord* from, const HeapWord* to, HeapWord* destination, std::size_t dead_words);

  std::span<const std::uint32_t> live_regions() const { return {_live_regions, _live_region_count}; }
  AddressRange destination() const { return range_of(_new_start, _new_end); }
  HeapWord* dense_end() const { return _dense_end; }

  // Where a live word will be. The first is for one above the dense prefix.
  HeapWord* slide(const HeapWord* word) const {
    const std::size_t block = block_of(word);
    return _regions[block / region_blocks].destination + _live_before[block] +
           std::popcount(_live[block] & low_bits(place_in_block(word)));
  }
  HeapWord* forward(HeapWord* word) const {
    assert(is_live(word));
    return word < _dense_end ? word : slide(word);
  }

  // The same for a boundary between objects, live or not.
  HeapWord* forward_boundary(HeapWord* address) const;

  void clear_region(std::size_t region) const;

 private:
  static constexpr auto relaxed = std::memory_order_relaxed;

  HeapWord* _bottom;
  std::size_t _region_count;

  // For each block.
  std::uint64_t* _live;
  std::uint64_t* _slots;
  HeapWord** _waiting;
  std::uint16_t* _live_before;  // The number of live words before it in its region.

  Region* _regions;
  std::uint32_t* _live_regions;  // In address order.
  std::size_t _live_region_count = 0;
  HeapWord* _dense_end = nullptr;
  HeapWord* _new_start = nullptr;
  HeapWord* _new_end = nullptr;
};

}  // namespace minispot
