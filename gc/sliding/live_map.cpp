#include "gc/sliding/live_map.hpp"

#include <algorithm>

namespace minispot {

// There is one to spare, so that marking and compaction may look a few blocks ahead.
static std::size_t regions_for(std::size_t heap_bytes) {
  return heap_bytes / HeapWordSize / LiveMap::region_words + 2;
}

std::size_t LiveMap::bytes_for(std::size_t heap_bytes) {
  constexpr std::size_t for_block = sizeof *_live + sizeof *_slots + sizeof(HeapWord*) + sizeof *_live_before;
  return regions_for(heap_bytes) * (region_blocks * for_block + sizeof *_regions + sizeof *_live_regions);
}

LiveMap::LiveMap(HeapWord* bottom, std::size_t heap_bytes, char* memory)
    : _bottom(bottom),
      _region_count(regions_for(heap_bytes)),
      _live(reinterpret_cast<std::uint64_t*>(memory)),
      _slots(_live + _region_count * region_blocks),
      _waiting(reinterpret_cast<HeapWord**>(_slots + _region_count * region_blocks)),
      _live_before(reinterpret_cast<std::uint16_t*>(_waiting + _region_count * region_blocks)),
      _regions(reinterpret_cast<Region*>(_live_before + _region_count * region_blocks)),
      _live_regions(reinterpret_cast<std::uint32_t*>(_regions + _region_count)) {}

void LiveMap::shrink_to(std::size_t heap_bytes, ReservedSpace& memory) const {
  const auto shrink = [&](const auto* array) {
    memory.discard(static_cast<const void*>(array + heap_bytes / HeapWordSize / block_words),
                   static_cast<const void*>(array + _region_count * region_blocks));
  };
  shrink(_live), shrink(_slots), shrink(_waiting), shrink(_live_before);
}

void LiveMap::mark_object(HeapWord* object, bool is_alone) const {
  const Type type = type_of(object);
  const std::size_t first = index_of(object);
  const auto mark_slots = [&](std::size_t block, std::uint64_t bits) { mark(block, 0, bits, is_alone); };
  bit_words_do(first, first + type.words(),
               [&](std::size_t block, std::uint64_t bits) { mark(block, bits, 0, is_alone); });
  if (type.is_instance()) {
    slots_do(object,
             [&](const oop* slot) { mark_slots(block_of(slot), std::uint64_t{1} << place_in_block(slot)); });
  } else {
    bit_words_do(first + 1, first + 1 + type.slots(), mark_slots);
  }
}

HeapWord* LiveMap::summarize(HeapWord* from, const HeapWord* to, HeapWord* destination,
                             std::size_t dead_words) {
  const bool in_place = destination == from;
  std::size_t live_so_far = 0;
  _live_region_count = 0;
  _dense_end = from;
  _new_start = destination;

  for (std::size_t region = index_of(from) / region_words; region * region_words < index_of(to); region++) {
    if (!_regions[region].is_occupied.load(relaxed)) continue;
    _live_regions[_live_region_count++] = static_cast<std::uint32_t>(region);
    _regions[region].destination = destination;
    std::size_t live = 0;
    for (std::size_t block = region * region_blocks; block < (region + 1) * region_blocks; block++) {
      assert((_slots[block] & ~_live[block]) == 0 && _waiting[block] == nullptr);
      _live_before[block] = static_cast<std::uint16_t>(live);
      live += static_cast<std::size_t>(std::popcount(_live[block]));
    }
    destination += live;
    live_so_far += live;

    // The prefix may grow to the end of this region if few words before that are dead.
    HeapWord* const end = address_of((region + 1) * region_words);
    const std::size_t dead = static_cast<std::size_t>(end - from) - live_so_far;
    if (in_place && end <= to && dead <= std::min(dead_words, live_so_far / 32))
      destination = _dense_end = end;
  }
  assert(destination - _new_start <= to - from);
  return _new_end = destination;
}

HeapWord* LiveMap::forward_boundary(HeapWord* address) const {
  if (address < _dense_end) return address;
  const std::size_t region = index_of(address) / region_words;
  const auto next = std::ranges::lower_bound(live_regions(), region);
  if (next == live_regions().end()) return _new_end;
  return *next == region ? slide(address) : _regions[*next].destination;
}

void LiveMap::clear_region(std::size_t region) const {
  assert(!_regions[region].is_occupied);
  std::fill_n(_live + region * region_blocks, region_blocks, 0);
  std::fill_n(_slots + region * region_blocks, region_blocks, 0);
  _regions[region].refers_far_up.store(false, relaxed);
}

}  // namespace minispot
