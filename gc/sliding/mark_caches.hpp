// Three things that each marking worker keeps to itself, only for speed. Marking gives the same result
// without them, and docs/performance-gc.md says what each is worth.
//
// g++ drops a call of a function that only prefetches, so those are always inlined.
#pragma once

#include <array>
#include <utility>

#include "gc/sliding/live_map.hpp"

namespace minispot {

inline constexpr std::size_t line_words = 8;  // What the processor fetches from memory at once.

// An object of under 64 words, as bits for the live map.
struct alignas(32) Shape {
  static constexpr std::uint32_t unusual = 128;  // As `words`: the object is larger, or is an ephemeron.

  std::uint32_t header = 0;  // Its low half, which is never zero.
  std::uint32_t words = 0;
  std::uint64_t live = 0;   // Bit 0 is the header.
  std::uint64_t slots = 0;  // Bit 0 is the word after the header.
};

// A program has few shapes, and finding one here is quicker than decoding a header.
//
// While anchors are followed, each array of a class is unusual, and so is the instance that brings an
// anchored class into the cache. So the marker meets every such class at least once on its slow path.
class ShapeCache {
 public:
  explicit ShapeCache(bool follows_anchors) : _follows_anchors(follows_anchors) {}

  const Shape& of(const HeapWord* object) {
    const auto header = static_cast<std::uint32_t>(*object);
    Shape& shape = _shapes[header * 0x9e3779b1U >> 25];
    if (shape.header != header) [[unlikely]]
      return refill(object, shape);
    return shape;
  }

 private:
  [[gnu::noinline]] const Shape& refill(const HeapWord* object, Shape& shape) const {
    static constexpr Shape unusual{0, Shape::unusual};
    decode(static_cast<std::uint32_t>(*object), shape);
    if (!_follows_anchors) return shape;
    if (Anchors::is_class_array(*object)) shape.words = Shape::unusual;
    return Anchors::of(object) != nullptr ? unusual : shape;
  }

  static void decode(std::uint32_t header, Shape& shape) {
    const Type type = Type::from_header(header);
    if (type.words() >= 64 || (type.is_instance() && class_entry(header).strength != 0)) {
      shape = {header, Shape::unusual};
    } else {
      shape = {header, static_cast<std::uint32_t>(type.words()), low_bits(type.words()),
               type.is_instance() ? class_entry(header).first_references : low_bits(type.slots())};
    }
  }

  const bool _follows_anchors;
  std::array<Shape, 128> _shapes;
};

// Neighbours are mostly marked together. So the marks for one block gather here, and go to the live map in
// one write when the worker moves on to another block. Other workers do not see them until then.
class MarkBuffer {
 public:
  MarkBuffer(const LiveMap& map, bool is_alone) : _map(map), _is_alone(is_alone) {}

  const LiveMap& map() const { return _map; }

  bool is_marked(const HeapWord* object) {
    if (_map.block_of(object) != _block) [[unlikely]] {
      if (_map.is_live(object)) return true;
      move_to(_map.block_of(object));
    }
    return (_live >> LiveMap::place_in_block(object) & 1) != 0;
  }

  // For an object that is_marked has just denied.
  void mark(const HeapWord* object, const Shape& shape) {
    assert(_map.block_of(object) == _block && shape.words < 64);
    const std::size_t place = LiveMap::place_in_block(object);
    _live |= shape.live << place;
    _slots |= shape.slots * 2 << place;
    if (place + shape.words > 64) [[unlikely]]
      _map.mark(_block + 1, shape.live >> (64 - place), shape.slots * 2 >> (64 - place), _is_alone);
  }

  // Marks an object of any size, straight in the map.
  void mark_unusual(HeapWord* object) {
    flush();
    _map.mark_object(object, _is_alone);
  }

  void flush() {
    if (_block != none) _map.mark(_block, _live, _slots, _is_alone);
    _block = none;
  }

 private:
  static constexpr std::size_t none = SIZE_MAX / 2;
  static constexpr std::size_t blocks_ahead = 6;
  static constexpr int new_block_words = 16;  // A new block may have the end of a neighbour's object marked.

  void move_to(std::size_t block) {
    const bool is_near = block - _block + LiveMap::near_blocks <= 2 * LiveMap::near_blocks;
    flush();
    _block = block;
    _live = _map.live_bits(block);
    _slots = 0;
    if (is_near && std::popcount(_live) < new_block_words) prefetch_ahead(block);
  }

  // A worker that has stepped to a new block close by is in a list, a tree or a document that was allocated
  // in one piece. It will go on to the unmarked side.
  [[gnu::always_inline]] void prefetch_ahead(std::size_t block) const {
    for (const std::size_t ahead : {block - std::min(block, blocks_ahead), block + blocks_ahead}) {
      if (_map.live_bits(ahead) != 0) continue;
#pragma GCC unroll 8
      for (std::size_t word = 0; word < LiveMap::block_words; word += line_words)
        __builtin_prefetch(_map.address_of(ahead * LiveMap::block_words + word));
    }
  }

  const LiveMap _map;
  const bool _is_alone;
  std::uint64_t _live = 0;
  std::size_t _block =
      none;  // Between the two, g++ does not pack them into a vector register, which is slower.
  std::uint64_t _slots = 0;
};

// An object that is far from the slot that refers to it is likely not in the processor's cache. It waits here
// while it is fetched, so that the waits for many such objects overlap.
class FetchQueue {
 public:
  explicit FetchQueue(const LiveMap& map) : _map(map) {}

  // Adds the object unless it is marked. If the queue was full, returns the one that has waited longest.
  HeapWord* exchange(HeapWord* object) {
    if (_map.is_live(object)) return nullptr;
    _map.prefetch_slot_bits(object);
    prefetch_around(object);
    HeapWord* const oldest = _added - _taken == length ? take() : nullptr;
    if (oldest != nullptr)
      _had_slots = static_cast<std::uint8_t>(2 * _had_slots + (has_slots(*oldest) ? 1 : 0));
    _objects[_added++ % length] = object;
    return oldest;
  }

  // Null if there is none.
  HeapWord* take() { return _taken != _added ? _objects[_taken++ % length] : nullptr; }

 private:
  static constexpr unsigned length = 32;

  // What an object refers to was often made just before or after it. That is worth fetching too, unless the
  // objects that come this way have no slots, as in a table of strings.
  [[gnu::always_inline]] void prefetch_around(const HeapWord* object) const {
    __builtin_prefetch(object);
    if (_had_slots == 0) return;
#pragma GCC unroll 8
    for (const int line : {1, -1, 2, -2, -3, -4})
      __builtin_prefetch(
          to_address(to_number(object) + static_cast<std::uintptr_t>(line) * line_words * HeapWordSize));
  }

  // Only a guess for an object of a Class. It has no branch, since kinds of object come in any order.
  static bool has_slots(HeapWord header) { return ((header & 3) != 3) & ((header & low_bits(17)) != 1); }

  const LiveMap _map;
  std::uint8_t _had_slots = UINT8_MAX;  // A bit for each of the last objects that were taken.
  unsigned _added = 0, _taken = 0;
  std::array<HeapWord*, length> _objects{};
};

}  // namespace minispot
