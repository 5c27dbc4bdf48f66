// Three things that each marking worker keeps to itself, only for speed. Marking gives the same result
// without them, and docs/performance-gc.md says what each is worth.
#pragma once

#include <array>
#include <utility>

#include "gc/sliding/live_map.hpp"

namespace minispot {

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

  void move_to(std::size_t block) {
    prefetch_ahead(block);
    flush();
    _block = block;
    _live = _map.live_bits(block);
    _slots = 0;
  }

  // A list or a tree that is marked block after block is likely to go on that way.
  void prefetch_ahead(std::size_t block) {
    const std::size_t step = block - _block;
    if (std::exchange(_last_step, step) != step || step + 1 > 2) return;
    const oop ahead =
        to_number(_map.address_of(0)) + (block + 3 * step) * LiveMap::block_words * HeapWordSize;
#pragma GCC unroll 8
    for (oop line = 0; line < LiveMap::block_words * HeapWordSize; line += 64)
      __builtin_prefetch(to_address(ahead + line));
  }

  const LiveMap _map;
  const bool _is_alone;
  std::size_t _block = none, _last_step = 0;
  std::uint64_t _live = 0;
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
    __builtin_prefetch(to_address(to_number(object) + 16));
    __builtin_prefetch(
        to_address(to_number(object) - 48));  // What it refers to was often made just before it.
    HeapWord* const oldest = _added - _taken == length ? take() : nullptr;
    _objects[_added++ % length] = object;
    return oldest;
  }

  // Null if there is none.
  HeapWord* take() { return _taken != _added ? _objects[_taken++ % length] : nullptr; }

 private:
  static constexpr unsigned length = 32;

  const LiveMap _map;
  unsigned _added = 0, _taken = 0;
  std::array<HeapWord*, length> _objects{};
};

}  // namespace minispot
