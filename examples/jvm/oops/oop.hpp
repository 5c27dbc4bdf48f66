// Java values in frames and in objects. HotSpot calls a reference an "oop", and minispot a Ref.
//
// Objects move at every collection point. So a function here that allocates returns a Local, and one that may
// collect takes its references as `const Ref&`, to which the caller binds a Local, a Handle or a mirror.
#pragma once

#include <minispot/classes.hpp>
#include <minispot/roots.hpp>

#include <bit>
#include "classfile/class_file.hpp"

namespace jvm {

using minispot::Local, minispot::Ref;
using std::int16_t, std::int32_t, std::int64_t, std::int8_t, std::size_t, std::uint16_t, std::uint32_t,
    std::uint64_t, std::uint8_t;

// Only the low half of a slot counts for an int or a float. A smaller number is widened to an int.
template <typename T>
[[gnu::always_inline]] inline T from_slot(Slot slot) {
  if constexpr (std::is_same_v<T, Ref>) {
    return Ref::from_bits(slot);
  } else if constexpr (std::is_same_v<T, float>) {
    return __builtin_bit_cast(float, static_cast<uint32_t>(slot));
  } else if constexpr (sizeof(T) == sizeof(Slot)) {
    return __builtin_bit_cast(T, slot);
  } else {
    return static_cast<T>(static_cast<int32_t>(slot));
  }
}

template <typename T>
[[gnu::always_inline]] inline Slot to_slot(const T& value) {
  if constexpr (std::is_convertible_v<T, const Ref&>) {
    return static_cast<const Ref&>(value).bits();
  } else if constexpr (std::is_same_v<T, float>) {
    return __builtin_bit_cast(uint32_t, value);
  } else if constexpr (sizeof(T) == sizeof(Slot)) {
    return __builtin_bit_cast(Slot, value);
  } else {
    return static_cast<uint32_t>(value);
  }
}

// A long or a double takes two slots.
template <typename T>
constexpr int slots_for = std::is_arithmetic_v<T> && sizeof(T) == 8 ? 2 : 1;

// Calls `action` with a value of the C++ type that stands for the first letter of a descriptor.
template <typename Action>
decltype(auto) with_type(char letter, const Action& action) {
  switch (letter) {
    case 'Z': return action(uint8_t{});
    case 'B': return action(int8_t{});
    case 'C': return action(uint16_t{});
    case 'S': return action(int16_t{});
    case 'I': return action(int32_t{});
    case 'J': return action(int64_t{});
    case 'F': return action(float{});
    case 'D': return action(double{});
    default: return action(Ref());
  }
}

// Fields and elements follow the header, which is one word.
inline constexpr size_t header_bytes = 8;

// A field or an element, as so many bytes from the start of an object. With no object, the offset is an
// address. Java lets threads race on the heap, so every access is atomic. On x86, all but store_volatile are
// plain moves.
struct Place {
  template <typename T>
  [[gnu::always_inline]] T* address() const {
    return reinterpret_cast<T*>(base.bits() + offset);
  }

  template <typename T>
  [[gnu::always_inline]] T load() const {
    if constexpr (std::is_same_v<T, Ref>) {
      return Ref::from_bits(load<Slot>());
    } else {
      T value;
      __atomic_load(address<T>(), &value, __ATOMIC_SEQ_CST);
      return value;
    }
  }

  template <typename T>
  [[gnu::always_inline]] void store(T value) const {
    if constexpr (std::is_same_v<T, Ref>) {
      base.store_release(slot(), value);
    } else {
      __atomic_store(address<T>(), &value, __ATOMIC_RELEASE);
    }
  }

  // Unlike store, this also keeps later loads from going ahead of it.
  template <typename T>
  void store_volatile(T value) const {
    if constexpr (std::is_same_v<T, Ref>) {
      while (!base.compare_and_store(slot(), load<Ref>(), value)) continue;
    } else {
      __atomic_store(address<T>(), &value, __ATOMIC_SEQ_CST);
    }
  }

  // Returns what was there, which is `expected` if it has stored.
  template <typename T>
  T compare_and_exchange(T expected, T value) const {
    if constexpr (std::is_same_v<T, Ref>) {
      for (;;) {
        const Ref seen = load<Ref>();
        if (seen != expected || base.compare_and_store(slot(), expected, value)) return seen;
      }
    } else {
      __atomic_compare_exchange_n(address<T>(), &expected, value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
      return expected;
    }
  }

  Slot load_as(char letter) const {
    return with_type(letter, [&]<typename T>(T) { return to_slot(load<T>()); });
  }
  void store_as(char letter, Slot value) const {
    with_type(letter, [&]<typename T>(T) { store_volatile(from_slot<T>(value)); });
  }

  size_t slot() const { return (offset - header_bytes) / sizeof(Slot); }

  Ref base;
  size_t offset;
};

// The object is ignored for a static field.
inline Place place_of(const Field& field, Ref object = {}) {
  return {field.has(Access::is_static) ? Ref::from_bits(field.static_base) : object, field.offset};
}

// Places for references, whose addresses never change, so that instructions can hold them. They lie in pinned
// arrays. So a young collection finds one through the store barrier, and need not look at all the others.
class PlacePool {
 public:
  // `hold` gets each new array, and must keep it alive.
  // Each array leads to the one before. A collection point.
  Place add(const Ref& value, const std::function<void(Ref)>& hold);

 private:
  Ref _newest;
  size_t _used = 0, _room = 0;
};

// A place that lasts as long as the VM. A collection point.
Place new_permanent_place(const Ref& value = {});

// ---- Arrays ----

// An array of numbers is a byte array to minispot. The low two bits of its tag give the size of an element.
inline constexpr uint8_t tag_of_references = 0;
constexpr uint8_t tag_of_array(const Primitive& type) {
  return static_cast<uint8_t>((&type - primitives + 1) << 2 | std::countr_zero(type.bytes));
}
inline constexpr uint8_t tag_of_booleans = tag_of_array(primitives[0]);

inline unsigned element_shift(Ref array) { return array.tag() == tag_of_references ? 3 : array.tag() & 3; }

// The header has room for the length of all but a long array, of a gigabyte or more. So an index below this
// is within bounds, and only one that is not must be compared with array_length.
template <typename Element>
[[gnu::always_inline]] inline size_t length_in_header(Ref array) {
  return std::is_same_v<Element, Ref> ? array.class_array_length()
                                      : array.byte_array_length() / sizeof(Element);
}

[[gnu::always_inline]] inline int32_t array_length(Ref array) {
  const minispot::Type type = array.type();
  return static_cast<int32_t>(type.tag() == tag_of_references ? type.slots()
                                                              : type.bytes() >> (type.tag() & 3));
}

// Good until the next collection point.
template <typename T>
std::span<T> elements_of(Ref array) {
  return {Place{array, header_bytes}.address<T>(), array.bytes().size() / sizeof(T)};
}

inline Place element_place(Ref array, size_t index) {
  return {array, header_bytes + (index << element_shift(array))};
}

// An array that is shorter than this is no long array, whatever its elements are.
inline constexpr int32_t large_array_length = 1 << 27;

Local new_array(const Klass& array_class, int32_t length);
Local new_multi_array(const Klass& array_class, std::span<const int32_t> lengths);
Local new_array_of(Klass& element, size_t length);
Local new_byte_array(std::string_view bytes);  // Null for a view of nothing.

// An array with what `make` returns for each item of a list.
template <typename List, typename Make>
Local array_from(Klass& element, const List& list, const Make& make) {
  Local array = new_array_of(element, std::size(list));
  size_t index = 0;
  for (auto&& item : list) {
    const Ref made = make(item);
    array.store(index++, made);
  }
  return array;
}

// System.arraycopy, with its checks. No collection point.
void copy_array(Ref from, int32_t from_index, Ref to, int32_t to_index, int32_t count);

// Object.clone, with its check.
Local clone_object(const Ref& object);

inline Ref not_null(Ref object) {
  if (object.is_null()) fail("NullPointerException");
  return object;
}

}  // namespace jvm
