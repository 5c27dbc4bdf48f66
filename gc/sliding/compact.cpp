// Parallel sliding. Workers claim the live regions in address order. For each, a worker corrects the slots
// where they are, waits until the place that the region slides to has been vacated, and moves the words.
// Objects play no part, so one that spans many regions is shared out like anything else.
//
// No worker waits for ever: words only slide down, and the lowest occupied region waits for nobody.

#include <cstring>

#include "gc/sliding/collection.hpp"

namespace minispot {

namespace {

// Corrects a slot, and returns whether it will refer to a young object. A loop keeps a copy in registers.
template <typename Decoder>
struct SlotAdjuster {
  SlotAdjuster(const Collection& collection, AddressRange young_after)
      : moving(range_of(collection.tables.live_map.dense_end(), collection.to)),
        young(young_after),
        map(collection.tables.live_map) {}

  bool operator()(oop* slot) const {
    std::uintptr_t address = decode(*slot);
    if (moving.holds(to_address(address))) {
      assert(map.is_live(to_address(address)));
      const std::uintptr_t moved = to_number(map.slide(to_address(address)));
      *slot += moved - std::exchange(address, moved);  // The tag stays as it is.
    }
    return young.contains(address);
  }

  WordRange moving;
  AddressRange young;
  LiveMap map;
  Decoder decode;
};

template <typename Decoder>
class Compactor {
 public:
  Compactor(const Collection& collection, AddressRange young)
      : _collection(collection), _map(collection.tables.live_map), _adjuster(collection, young) {}

  void compact(std::size_t region) const {
    HeapWord* const start = _map.address_of(region * LiveMap::region_words);
    if (start + LiveMap::region_words <= _map.dense_end()) {
      if (may_refer_to_moving_or_young(region)) adjust_pointers(region);
      clear_dead_words(region);
    } else {
      adjust_pointers(region);
      wait_for_destination(region);
      move_words(region);
    }
    assert(_map.region(region).is_occupied);
    _map.region(region).is_occupied.store(false, std::memory_order_release);
  }

 private:
  // Both kinds lie above an old slot in the dense prefix, and most references lead down or not far.
  bool may_refer_to_moving_or_young(std::size_t region) const {
    const oop reach = to_number(_map.address_of((region + 1) * LiveMap::region_words + LiveMap::near_words));
    return reach >= std::min(_adjuster.moving.start, _adjuster.young.start) ||
           _map.region(region).refers_far_up;
  }

  // A slot that becomes old while its referent stays young is remembered at its new address.
  void adjust_pointers(std::size_t region) const {
    const SlotAdjuster<Decoder> adjust = _adjuster;
    const std::size_t first = region * LiveMap::region_blocks;

    for (std::size_t i = first; i < first + LiveMap::region_blocks; i++) {
      HeapWord* const start = _map.address_of(i * LiveMap::block_words);
      prefetch_live_words(i + 4);
      std::uint64_t to_young = 0;
      for (std::uint64_t slots = _map.slot_bits(i); slots != 0; slots &= slots - 1) {
        to_young |= slots & -slots & -std::uint64_t{adjust(start + std::countr_zero(slots))};
      }
      if (to_young != 0) remember_if_old(start, to_young);
    }
  }

  // In place of a line that has no live word it asks for the first again, which spares a branch.
  [[gnu::always_inline]] void prefetch_live_words(std::size_t block) const {
    const std::uint64_t live = _map.live_bits(block);
    if (live == 0) return;
    const HeapWord* const start = _map.address_of(block * LiveMap::block_words);
#pragma GCC unroll 8
    for (std::size_t line = 0; line < LiveMap::block_words; line += 8)
      __builtin_prefetch(start + (line & -std::size_t{(live >> line & 0xff) != 0}), 1);
  }

  void remember_if_old(HeapWord* start, std::uint64_t slots) const {
    for (; slots != 0; slots &= slots - 1) {
      const oop* const moved = _map.forward(start + std::countr_zero(slots));
      if (_adjuster.young.contains(to_number(moved))) return;
      _collection.tables.remembered.add(moved);
    }
  }

  // The live words fill at most one region's length, so they land in at most two.
  void wait_for_destination(std::size_t region) const {
    const HeapWord* const destination = _map.region(region).destination;
    const std::size_t first = _map.index_of(destination) / LiveMap::region_words;
    for (std::size_t other = first; other < region && other <= first + 1; other++) {
      spin_until([&] { return !_map.region(other).is_occupied.load(std::memory_order_acquire); });
    }
  }

  // Most runs of live words are too short to be worth a call of memmove.
  void move_words(std::size_t region) const {
    HeapWord* destination = _map.region(region).destination;
    for (std::size_t i = region * LiveMap::region_blocks; i < (region + 1) * LiveMap::region_blocks; i++) {
      const HeapWord* const start = _map.address_of(i * LiveMap::block_words);
      std::uint64_t live = _map.live_bits(i);
      assert(live == 0 || destination == _map.slide(start));
      if (live == UINT64_MAX) {
        std::memmove(destination, start, LiveMap::block_words * HeapWordSize);
        destination += LiveMap::block_words;
      } else {
        for (; live != 0; live &= live - 1) *destination++ = start[std::countr_zero(live)];
      }
    }
  }

  // Zeros keep the heap walkable, and leave no stale reference in it. The dead regions before this one count.
  void clear_dead_words(std::size_t region) const {
    const auto regions = _map.live_regions();
    const auto self = std::ranges::lower_bound(regions, region);
    const std::size_t after_previous =
        self == regions.begin() ? _map.index_of(_collection.from) : (self[-1] + 1) * LiveMap::region_words;
    bit_words_do(after_previous, (region + 1) * LiveMap::region_words,
                 [&](std::size_t block, std::uint64_t bits) {
                   HeapWord* const start = _map.address_of(block * LiveMap::block_words);
                   for (std::uint64_t dead = bits & ~_map.live_bits(block); dead != 0; dead &= dead - 1)
                     start[std::countr_zero(dead)] = 0;
                 });
  }

  const Collection& _collection;
  const LiveMap& _map;
  const SlotAdjuster<Decoder> _adjuster;
};

}  // namespace

void adjust_roots(const Collection& collection, AddressRange young) {
  const auto forward = [&](Ref object) {
    if (!collection.is_live(to_address(object))) return Ref();
    if (!collection.collected().holds(to_address(object))) return object;
    return to_ref(collection.tables.live_map.forward(to_address(object)));
  };
  RootFunction forwarder(forward, collection.old());
  const LiveMap& map = collection.tables.live_map;
  collection.roots.update(forwarder, {range_of(collection.bottom, map.dense_end()), map.destination(), young},
                          collection.workers);

  forwarder.visit(collection.pending_references);

  // The sweep remembers the slots of the fixed survivors, so the pass below corrects those too.
  collection.fixed.sweep();
  AddressSet::Pass old_slots(collection.tables.remembered, collection.from);
  AddressSet::Pass fixed_slots = collection.fixed.remembered_pass();
  collection.workers.run_task([&] {
    for (AddressSet::Pass* pass : {&old_slots, &fixed_slots}) {
      with_decoder(
          [&]<typename Decoder>(Decoder) { pass->filter(SlotAdjuster<Decoder>(collection, young)); });
    }
  });
}

void compact_live_objects(const Collection& collection, AddressRange young) {
  const LiveMap& map = collection.tables.live_map;
  const std::span regions = map.live_regions();
  with_decoder([&]<typename Decoder>(Decoder) {
    const Compactor<Decoder> compactor(collection, young);
    collection.workers.for_each(regions.size(), [&](std::size_t i) { compactor.compact(regions[i]); });
  });

  constexpr std::size_t batch = 64;
  collection.workers.for_each((regions.size() + batch - 1) / batch, [&](std::size_t i) {
    for (std::size_t j = i * batch; j < std::min((i + 1) * batch, regions.size()); j++)
      map.clear_region(regions[j]);
  });
}

}  // namespace minispot
