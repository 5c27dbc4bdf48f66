// Parallel sliding. Workers claim the live regions in address order. For each, a worker corrects the slots
// where they are, waits until the place that the region slides to has been vacated, and moves the words.
// Objects play no part, so one that spans many regions is shared out like anything else.
//
// No worker waits for ever: words only slide down, and the lowest occupied region waits for nobody.

#include <cstring>
#include <thread>

#include "gc/sliding/collection.hpp"

namespace minispot {

namespace {

// Waking a worker takes about as long as compacting this many regions.
constexpr std::size_t regions_per_worker = 4;

void adjust_pointer(const LiveMap& map, const HeapWord* from, oop* slot) {
  if (refers_above(*slot, from)) *slot = to_oop(map.forward(to_address(*slot)));
}

void adjust_pointers(const LiveMap& map, const HeapWord* from, std::size_t region) {
  for (std::size_t i = region * LiveMap::region_blocks; i < (region + 1) * LiveMap::region_blocks; i++) {
    HeapWord* const start = map.block_start(i);
    for (std::uint64_t slots = map.block(i).slots; slots != 0; slots &= slots - 1) {
      adjust_pointer(map, from, start + std::countr_zero(slots));
    }
  }
}

// The live words fill at most one region's length, so they land in at most two.
void wait_for_destination(const LiveMap& map, std::size_t region) {
  const HeapWord* const destination = map.block(region * LiveMap::region_blocks).destination;
  const std::size_t first = map.index_of(destination) / LiveMap::region_words;
  for (std::size_t other = first; other < region && other <= first + 1; other++) {
    while (map.is_occupied(other)) std::this_thread::yield();
  }
}

// Moves each unbroken run of live words with one call.
void move_words(const LiveMap& map, std::size_t region) {
  HeapWord* destination = map.block(region * LiveMap::region_blocks).destination;
  const HeapWord* run = nullptr;
  std::size_t run_words = 0;
  const auto end_run = [&] {
    if (run_words > 0 && run != destination) std::memmove(destination, run, run_words * HeapWordSize);
    destination += std::exchange(run_words, 0);
  };

  for (std::size_t i = region * LiveMap::region_blocks; i < (region + 1) * LiveMap::region_blocks; i++) {
    for (std::uint64_t live = map.block(i).live; live != 0;) {
      const int first = std::countr_zero(live);
      if (map.block_start(i) + first != run + run_words) {
        end_run();
        run = map.block_start(i) + first;
      }
      run_words += static_cast<std::size_t>(std::countr_one(live >> first));
      live &= live + (std::uint64_t{1} << first);  // The carry clears the lowest run of ones.
    }
  }
  end_run();
}

}  // namespace

void compact_live_objects(const Collection& collection) {
  LiveMap& map = collection.live_map;
  const std::vector<std::size_t>& regions = map.live_regions();
  AddressSet::Pass remembered(collection.remembered, collection.from);
  std::atomic<std::size_t> next = 0;

  collection.workers.run_task(
      [&] {
        remembered.drain([&](oop* slot) { adjust_pointer(map, collection.from, slot); });
        for (std::size_t i = next++; i < regions.size(); i = next++) {
          adjust_pointers(map, collection.from, regions[i]);
          wait_for_destination(map, regions[i]);
          move_words(map, regions[i]);
          map.set_vacated(regions[i]);
        }
      },
      regions.size() / regions_per_worker);
}

}  // namespace minispot
