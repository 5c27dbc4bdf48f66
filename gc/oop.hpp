// The object model. An object is a header word, then its slots, then its raw bytes padded to a word.
// The header says how many there are of each, so the collector calls no code of the embedder's.
//
//    63           40 39   32 31                        2 1    0
//   | identity hash |  tag  |          length           | kind |
//
//   kind 1, a record      15 bits of bytes above 15 bits of slots
//   kind 2, an array      the number of slots
//   kind 3, a byte array  the number of bytes
//   kind 0, of a Class    an even length is twice an index into detail::classes, which says which words are
//                         references. An odd one is twice an array's slots plus one,
//                         and the class follows them.
//
// The public Type decodes it. No header is zero, so a walk of the heap can step over unused words.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "gc/api/minispot/classes.hpp"
#include "gc/api/minispot/objects.hpp"

namespace minispot {

using HeapWord = std::uintptr_t;
inline constexpr std::size_t HeapWordSize = sizeof(HeapWord);
#ifndef __EMSCRIPTEN__  // The page has pointers of 32 bits, and never makes a heap.
static_assert(HeapWordSize == 8, "the header needs 64 bits");
#endif

// What a slot holds: a reference in the program's encoding, or any other word.
using oop = HeapWord;
using detail::AddressRange;

inline HeapWord* to_address(std::uintptr_t number) { return reinterpret_cast<HeapWord*>(number); }
inline HeapWord* to_address(Ref object) { return to_address(object.address()); }
inline std::uintptr_t to_number(const HeapWord* address) { return reinterpret_cast<std::uintptr_t>(address); }
inline Ref to_ref(const HeapWord* object) {
  return object != nullptr ? Ref::from_address(to_number(object)) : Ref();
}

// The object that a word refers to, or null.
inline HeapWord* referent(oop word) {
  return Ref::from_bits(word).is_object() ? to_address(Ref::from_bits(word)) : nullptr;
}

// For the loops that read every slot, a decoder does the same with no branch. It turns a reference into its
// address, and any other word into a number that is no address in the heap: a wrong tag in the high bits
// makes it too large, and one in the low bits leaves it unaligned.
struct TaggedDecoder {
  std::uintptr_t operator()(oop word) const { return (word & kept) ^ tag; }

  std::uint64_t kept = minispot_declared_.tag_mask | minispot_declared_.address_mask;
  std::uint64_t tag = minispot_declared_.tag;
};

// Where references are plain addresses, there is nothing to do.
struct PlainDecoder {
  std::uintptr_t operator()(oop word) const { return word; }
};

// Calls the function with the quickest decoder for the declared encoding.
decltype(auto) with_decoder(const auto& function) {
  const TaggedDecoder tagged;
  return tagged.kept == UINT64_MAX && tagged.tag == 0 ? function(PlainDecoder()) : function(tagged);
}

// Throws StartupError if the collector cannot work with the declared encoding.
void check_declared_encoding();

inline std::size_t bytes_between(const HeapWord* start, const HeapWord* end) {
  return static_cast<std::size_t>(end - start) * HeapWordSize;
}
inline AddressRange range_of(const HeapWord* start, const HeapWord* end) {
  return {to_number(start), bytes_between(start, end)};
}
inline bool refers_into(AddressRange range, std::uintptr_t decoded) {
  return range.contains(decoded) && decoded % HeapWordSize == 0;
}

// The count is below 64.
constexpr std::uint64_t low_bits(std::size_t count) { return (std::uint64_t{1} << count) - 1; }

// Calls `closure(index, bits)` for each 64-bit word of a bitmap that the bits [first, end) fall in.
void bit_words_do(std::size_t first, std::size_t end, const auto& closure) {
  for (std::size_t word = first / 64; first < end; first = ++word * 64) {
    closure(word, ~low_bits(first % 64) & (end / 64 == word ? low_bits(end % 64) : UINT64_MAX));
  }
}

inline Type type_of(const HeapWord* object) { return Ref::from_address(to_number(object)).type(); }

// Of an instance.
inline const detail::ClassEntry& class_entry(HeapWord header) {
  return detail::classes[(header & 0xffffffff) >> 3];
}

inline Layout::Strength strength_of(const HeapWord* object) {
  if (!Type::from_header(*object).is_instance()) return Layout::Strength::strong;
  return static_cast<Layout::Strength>(class_entry(*object).strength);
}

// What Class::set_anchor has set. It changes only between collections.
struct Anchors {
  // The anchor of the object's class, or null.
  static HeapWord* of(const HeapWord* object) {
    const Type type = type_of(object);
    if (type.is_instance()) return table[(*object & 0xffffffff) >> 3];
    return is_class_array(*object) ? table[object[1 + type.slots()]] : nullptr;
  }
  static bool is_class_array(HeapWord header) { return (header & 7) == 4; }

  static HeapWord* table[detail::max_classes];
  static inline std::size_t count = 0;
  static inline bool any_young = false;  // Whether one was set after the last collection.
};

// Calls `closure(oop*)` for each word that may hold a reference, strong or not.
void slots_do(HeapWord* object, const auto& closure) {
  const Type type = type_of(object);
  const std::uint64_t* const map = type.is_instance() ? class_entry(*object).references : nullptr;
  for (std::size_t i = 0, count = type.slots(); i < count; i++) {
    if (map == nullptr || (map[i / 64] >> i % 64 & 1) != 0) closure(object + 1 + i);
  }
}

// Calls `closure(HeapWord*)` for each object in a stretch whose gaps hold zeros.
void objects_between_do(HeapWord* word, const HeapWord* end, const auto& closure) {
  for (; word < end; word += *word == 0 ? 1 : type_of(word).words()) {
    if (*word != 0) closure(word);
  }
}

}  // namespace minispot
