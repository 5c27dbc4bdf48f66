// The object model. An object is a header word, then its slots, then its raw bytes padded to a word.
// The header says how many there are of each, so the collector needs no table of types and no callback.
//
//    63           40 39   32 31                        2 1    0
//   | identity hash |  tag  |          length           | kind |
//
// The length counts the slots of an array, or the bytes of a byte array. For a record it is 15 bits of
// bytes above 15 bits of slots. No header is zero, so a walk of the heap can step over unused words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/api/minispot/objects.hpp"

namespace minispot {

using HeapWord = std::uintptr_t;
inline constexpr std::size_t HeapWordSize = sizeof(HeapWord);
static_assert(HeapWordSize == 8, "the header needs 64 bits");

// What a slot holds: null, the address of a header, or an immediate, whose low two bits are not both zero.
using oop = HeapWord;

inline bool is_reference(oop value) { return value != 0 && (value & 3) == 0; }
inline HeapWord* to_address(oop value) { return reinterpret_cast<HeapWord*>(value); }
inline oop to_oop(const HeapWord* address) { return reinterpret_cast<oop>(address); }

// Whether the value refers to an object at `boundary` or above.
inline bool refers_above(oop value, const HeapWord* boundary) {
  return value >= to_oop(boundary) && (value & 3) == 0;
}

struct ObjectHeader {
  enum Kind { none, record, array, byte_array };

  constexpr Kind kind() const { return static_cast<Kind>(word & 3); }
  constexpr std::size_t length() const { return (word & 0xffffffff) >> 2; }
  constexpr unsigned tag() const { return (word >> 32) & 0xff; }

  constexpr std::size_t slots() const {
    if (kind() == none) return (word & 4) != 0 ? length() >> 1 : detail::classes[length() >> 1].words;
    return kind() == record ? length() & 0x7fff : kind() == array ? length() : 0;
  }
  constexpr std::size_t bytes() const {
    return kind() == record ? length() >> 15 : kind() == byte_array ? length() : 0;
  }
  constexpr std::size_t size_in_words() const {
    return 1 + slots() + (bytes() + 7) / HeapWordSize + ((word & 7) == 4 ? 1 : 0);
  }
  bool is_reference_slot(std::size_t index) const {
    return (word & 7) != 0 || (detail::classes[length() >> 1].references[index / 64] >> index % 64 & 1) != 0;
  }

  HeapWord word;
};

inline std::span<oop> slots_of(HeapWord* object) { return {object + 1, ObjectHeader{*object}.slots()}; }

inline std::size_t bytes_between(const HeapWord* start, const HeapWord* end) {
  return static_cast<std::size_t>(end - start) * HeapWordSize;
}

}  // namespace minispot
