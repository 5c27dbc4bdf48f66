#include "gc/sliding/live_map.hpp"

#include <algorithm>

namespace minispot {

LiveMap::LiveMap(std::size_t heap_bytes)
    : _regions(heap_bytes / HeapWordSize / region_words + 1),
      _memory(os::reserve_and_commit(_regions * (region_blocks * sizeof(Block) + 1))),
      _blocks(reinterpret_cast<Block*>(_memory.base())),
      _occupied(reinterpret_cast<std::atomic<bool>*>(_blocks + _regions * region_blocks)) {}

HeapWord* LiveMap::summarize(const HeapWord* from, const HeapWord* to, HeapWord* destination) {
  for (std::size_t region = index_of(from) / region_words; region * region_words < index_of(to); region++) {
    if (!is_occupied(region)) continue;
    _live_regions.push_back(region);
    for (Block& block : std::span(_blocks + region * region_blocks, region_blocks)) {
      block.destination = destination;
      destination += std::popcount(block.live);
    }
  }
  return destination;
}

void LiveMap::clear() {
  for (const std::size_t region : _live_regions) {
    std::fill_n(_blocks + region * region_blocks, region_blocks, Block{});
  }
  _live_regions.clear();
}

}  // namespace minispot
