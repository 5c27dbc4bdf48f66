// LiveMap: which words of the heap are live, and so where each will slide to.
//
// Marking sets a bit for every word of a live object. The new address of a word is then the start of the
// destination plus the number of bits before its own. Each block of 64 words keeps that sum for its first
// word, so forwarding takes one population count, and no object needs room for a forwarding pointer.
//
// The map is all clear between collections. Workers may mark at once, and later may read at once.
#pragma once

#include <atomic>
#include <bit>
#include <vector>

#include "gc/oop.hpp"
#include "os/reserved_space.hpp"

namespace minispot {

class LiveMap {
 public:
  static constexpr std::size_t block_words = 64;
  static constexpr std::size_t region_blocks = 128;  // A worker compacts one region, 64 KiB, at a time.
  static constexpr std::size_t region_words = region_blocks * block_words;

  struct Block {
    std::uint64_t live;
    std::uint64_t slots;  // The live words that are slots. With these, compaction never looks at a header.
    HeapWord* destination;
  };

  explicit LiveMap(std::size_t heap_bytes);
  void set_bottom(HeapWord* bottom) { _bottom = bottom; }

  std::size_t index_of(const HeapWord* address) const { return static_cast<std::size_t>(address - _bottom); }
  HeapWord* block_start(std::size_t block) const { return _bottom + block * block_words; }
  const Block& block(std::size_t block) const { return _blocks[block]; }

  std::uint64_t live_bits(std::size_t block) const {
    return std::atomic_ref(_blocks[block].live).load(std::memory_order_relaxed);
  }
  bool is_live(const HeapWord* address) const {
    return (live_bits(index_of(address) / block_words) >> (index_of(address) % block_words) & 1) != 0;
  }
  void prefetch(const HeapWord* address) const {
    __builtin_prefetch(&_blocks[index_of(address) / block_words], 1);
  }

  void mark(std::size_t block, std::uint64_t live, std::uint64_t slots) {
    std::atomic_ref(_blocks[block].live).fetch_or(live, std::memory_order_relaxed);
    std::atomic_ref(_blocks[block].slots).fetch_or(slots, std::memory_order_relaxed);
    std::atomic<bool>& occupied = _occupied[block / region_blocks];
    if (!occupied.load(std::memory_order_relaxed)) occupied.store(true, std::memory_order_relaxed);
  }

  // After marking [from, to): plans to pack the live words at `destination`, and returns their new end.
  HeapWord* summarize(const HeapWord* from, const HeapWord* to, HeapWord* destination);

  // After summarize: the regions with live words, in address order, and the new address of a live word.
  const std::vector<std::size_t>& live_regions() const { return _live_regions; }
  HeapWord* forward(const HeapWord* address) const {
    const Block& block = _blocks[index_of(address) / block_words];
    const std::uint64_t before = (std::uint64_t{1} << (index_of(address) % block_words)) - 1;
    return block.destination + std::popcount(block.live & before);
  }

  // A region is occupied from the first mark in it until its live words have moved out.
  bool is_occupied(std::size_t region) const { return _occupied[region].load(std::memory_order_acquire); }
  void set_vacated(std::size_t region) { _occupied[region].store(false, std::memory_order_release); }

  void clear();

 private:
  const std::size_t _regions;
  const ReservedSpace _memory;
  Block* const _blocks;
  std::atomic<bool>* const _occupied;
  HeapWord* _bottom = nullptr;
  std::vector<std::size_t> _live_regions;
};

}  // namespace minispot
