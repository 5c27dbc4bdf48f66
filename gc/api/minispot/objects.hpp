// Objects: their shapes, references to them, and allocation.
#pragma once

#include <atomic>
#include <cassert>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>

#include "encoding.h"
#include "errors.hpp"

namespace [[gnu::visibility("default")]] minispot {

class Class;

namespace detail {

// What an object's header leads to. The first 256 entries belong to the tags.
struct ClassEntry {
  Class* owner;
  std::uint64_t first_references;   // A bit for each of the first 64 words that is a reference.
  const std::uint64_t* references;  // The same for all words.
  std::uint32_t words;
  std::uint8_t strength;  // A Layout::Strength.
};
inline constexpr std::size_t max_classes = 1 << 18;
extern ClassEntry classes[max_classes];

}  // namespace detail

// The shape of an object: slots, which the collector traces, and then raw bytes, which it does not.
// The tag is yours, to tell your kinds of object apart. A Class (see classes.hpp) gives more types.
class Type {
 public:
  static constexpr std::size_t max_record_length = (1 << 15) - 1;
  static constexpr std::size_t max_array_length = (1 << 30) - 1;

  static constexpr Type record(std::uint8_t tag, std::size_t slots, std::size_t bytes = 0) {
    if (slots > max_record_length || bytes > max_record_length) throw std::length_error("record too large");
    return {1, tag, slots | bytes << 15};
  }
  static constexpr Type array(std::uint8_t tag, std::size_t slots) { return {2, tag, slots}; }
  static constexpr Type byte_array(std::uint8_t tag, std::size_t bytes) { return {3, tag, bytes}; }

  // The same, with up to 2^36 - 1 bytes. A *long* array is one whose length fills or exceeds the room in the
  // header. It is always pinned, and its whole Type lies in the word before its header.
  static constexpr Type long_byte_array(std::uint8_t tag, std::size_t bytes) {
    return with_long_length(3, tag, bytes);
  }
  constexpr bool is_long() const { return length() >= max_array_length && kind() != 1; }

  constexpr std::uint8_t tag() const { return static_cast<std::uint8_t>(_header >> 32); }
  constexpr std::size_t bytes() const { return kind() == 1 ? length() >> 15 : kind() == 3 ? length() : 0; }
  [[gnu::always_inline]] constexpr std::size_t slots() const {
    if (kind() != 0) return kind() == 1 ? length() & 0x7fff : kind() == 2 ? length() : 0;
    return is_instance() ? detail::classes[class_index()].words : length() >> 1;
  }

  // Whether it came from Class::instance(). If so slots() counts all its words, raw ones too.
  constexpr bool is_instance() const { return (_header & 7) == 0; }

  // An object of this type starts with the word header(), and takes words() in all.
  // Allocation needs these inline, where the kind is known and all but one sum folds away.
  constexpr std::uintptr_t header() const { return _header & 0xff'ffff'ffff; }
  [[gnu::always_inline]] constexpr std::size_t words() const {
    return 1 + slots() + (bytes() + 7) / 8 + (is_class_array() ? 1 : 0);
  }

  // The inverse of header(), but that it cannot know the class of an array.
  static constexpr Type from_header(std::uintptr_t word) { return Type(word & 0xff'ffff'ffff); }

  // Writes the words that say what the object at `start` is.
  [[gnu::always_inline]] constexpr void stamp(std::uintptr_t* start) const {
    start[0] = header();
    if (is_class_array()) start[1 + slots()] = class_index();
  }
  constexpr void stamp_long(std::uintptr_t* start) const {
    stamp(start);
    start[0] |= max_array_length << 2;
    start[-1] = _header;
  }

 private:
  friend class Ref;
  friend class Class;
  constexpr explicit Type(std::uintptr_t header) : _header(header) {}
  constexpr Type(unsigned kind, std::uintptr_t tag, std::size_t length)
      : _header(tag << 32 | length << 2 | kind) {
    if (length > max_array_length) throw OutOfMemoryError("Requested array size exceeds VM limit");
  }
  static constexpr Type with_long_length(unsigned kind, std::uintptr_t tag, std::size_t length) {
    if (length >> 36 != 0) throw OutOfMemoryError("Requested array size exceeds VM limit");
    return Type(Type(kind, tag, length & max_array_length)._header | length >> 30 << 58);
  }
  constexpr Type with_class(std::size_t index) const {
    return Type(_header | index % detail::max_classes << 40);
  }
  constexpr unsigned kind() const { return _header & 3; }
  constexpr std::size_t length() const { return (_header & 0xffffffff) >> 2 | _header >> 58 << 30; }
  constexpr bool is_class_array() const { return (_header & 7) == 4; }
  constexpr std::size_t class_index() const {
    if (is_instance()) return (_header & 0xffffffff) >> 3;
    return is_class_array() ? (_header >> 40) % detail::max_classes : tag();
  }

  // Above the header's 40 bits lie the class of an array, and then the high bits of a long length.
  std::uintptr_t _header;
};

// One word: null, an object, a 63-bit integer, or a 62-bit constant of your own, such as `true`. Under an
// encoding of your own (see encoding.h) it is null, an object,
// or any other word that you make with from_bits.
class Ref {
 public:
  static constexpr std::int64_t max_integer = INT64_MAX / 2;
  static constexpr std::int64_t min_integer = INT64_MIN / 2;
  static constexpr bool fits_integer(std::int64_t n) { return n >= min_integer && n <= max_integer; }

  constexpr Ref() = default;
  static constexpr Ref integer(std::int64_t n) { return from_bits(static_cast<std::uintptr_t>(n) << 1 | 1); }
  static constexpr Ref constant(std::uint64_t n) { return from_bits(n << 2 | 2); }
  static constexpr Ref from_bits(std::uintptr_t bits) { return Ref(bits); }

  constexpr bool is_null() const { return _bits == 0; }
  constexpr bool is_integer() const { return (_bits & 1) != 0; }
  constexpr bool is_constant() const { return (_bits & 3) == 2; }
  constexpr bool is_object() const {
    return _bits != 0 && (_bits & MINISPOT_TAG_MASK_) == MINISPOT_TAG_ &&
           (_bits & MINISPOT_ADDRESS_MASK_) != 0;
  }
  constexpr std::int64_t as_integer() const { return static_cast<std::int64_t>(_bits) >> 1; }
  constexpr std::uint64_t as_constant() const { return _bits >> 2; }
  constexpr std::uintptr_t bits() const { return _bits; }
  constexpr bool operator==(const Ref&) const = default;

  // The address of the object's header, and the reference to the object at an address.
  std::uintptr_t address() const { return _bits & MINISPOT_ADDRESS_MASK_; }
  static Ref from_address(std::uintptr_t header) { return Ref(header | MINISPOT_TAG_); }
  Ref with_address(std::uintptr_t header) const { return Ref((_bits & ~MINISPOT_ADDRESS_MASK_) | header); }

  // Stays the same when the object moves. It has 24 bits. Any Ref has one.
  std::uint32_t identity_hash() const;

  // The rest is for objects only.
  [[gnu::always_inline]] Type type() const {
    const Type shape = header();
    if (shape.is_long()) [[unlikely]]
      return Type(start()[-1]);
    return shape.is_class_array() ? shape.with_class(start()[1 + shape.slots()]) : shape;
  }
  std::uint8_t tag() const { return header().tag(); }
  std::size_t slot_count() const { return type().slots(); }

  // For a bounds check, where you know the kind of object: they skip the tests that type() makes.
  // So for a long array they give only as much of its length as the header has room for.
  std::size_t byte_array_length() const { return assert(header().kind() == 3), header().length(); }
  std::size_t class_array_length() const { return assert(header().is_class_array()), header().length() >> 1; }

  // The Class that it was made from, or that has claimed its tag, or null. C is your subclass of Class.
  template <typename C = Class>
  [[gnu::always_inline]] C* class_of() const {
    const Type shape = header();
    return static_cast<C*>(detail::classes[(shape.is_class_array() ? type() : shape).class_index()].owner);
  }

  Ref load(std::size_t index) const { return Ref(slot(index)); }
  [[gnu::always_inline]] void store(std::size_t index, Ref value) const {
    slot(index) = value._bits, barrier(index, value);
  }

  // For a slot that threads race on. One that loads a reference sees what was written before it was stored.
  Ref load_acquire(std::size_t index) const {
    return Ref(Atomic(slot(index)).load(std::memory_order_acquire));
  }
  void store_release(std::size_t index, Ref value) const {
    Atomic(slot(index)).store(value._bits, std::memory_order_release);
    barrier(index, value);
  }
  bool compare_and_store(std::size_t index, Ref expected, Ref value) const {
    if (!Atomic(slot(index)).compare_exchange_strong(expected._bits, value._bits)) return false;
    barrier(index, value);
    return true;
  }

  // Good until the next collection point, and aligned to 8.  NOLINTBEGIN(bugprone-sizeof-expression)
  std::span<std::byte> bytes() const {
    const Type shape = type();
    return {reinterpret_cast<std::byte*>(start() + 1 + shape.slots()), shape.bytes()};
  }
  template <typename T>
  T read(std::size_t offset = 0) const {
    T value;
    std::memcpy(static_cast<void*>(&value), raw<T>(offset), sizeof(T));
    return value;
  }
  template <typename T>
  void write(const T& value, std::size_t offset = 0) const {
    std::memcpy(raw<T>(offset), static_cast<const void*>(&value), sizeof(T));
  }

  // Raw data by its offset from the end of the header, which takes no look at the type. It is for the
  // offsets from Layout::add_raw, and for the elements of a byte array.
  std::byte* field_address(std::size_t offset) const {
    return reinterpret_cast<std::byte*>(start() + 1) + offset;
  }
  template <typename T>
  T read_field(std::size_t offset) const {
    T value;
    std::memcpy(static_cast<void*>(&value), field<T>(offset), sizeof(T));
    return value;
  }
  template <typename T>
  void write_field(std::size_t offset, const T& value) const {
    std::memcpy(field<T>(offset), static_cast<const void*>(&value), sizeof(T));
  }

 private:
  using Atomic = std::atomic_ref<std::uintptr_t>;
  constexpr explicit Ref(std::uintptr_t bits) : _bits(bits) {}
  Type header() const { return Type::from_header(Atomic(*start()).load(std::memory_order_relaxed)); }
  std::uintptr_t* start() const { return assert(is_object()), reinterpret_cast<std::uintptr_t*>(address()); }
  std::uintptr_t& slot(std::size_t index) const { return assert(index < slot_count()), start()[1 + index]; }
  template <typename T>
  std::byte* raw(std::size_t offset) const {
    static_assert(std::is_trivially_copyable_v<T> && !std::is_base_of_v<Ref, T>, "a Ref belongs in a slot");
    assert(offset + sizeof(T) <= type().bytes());
    return bytes().data() + offset;
  }
  template <typename T>
  std::byte* field(std::size_t offset) const {
    static_assert(std::is_trivially_copyable_v<T> && !std::is_base_of_v<Ref, T>, "a Ref belongs in a slot");
    assert(offset + sizeof(T) <= (type().words() - 1) * 8);
    return field_address(offset);
  }
  void barrier(std::size_t index, Ref value) const;  // NOLINTEND(bugprone-sizeof-expression)

  std::uintptr_t _bits = 0;
};

class Local;

// What the inline paths need. It may change in any version.
namespace detail {

struct Mutator {
  std::uintptr_t* top;  // The thread-local allocation buffer.
  std::uintptr_t* end;
  Local* locals;                                 // The newest first.
  const std::atomic<std::uintptr_t>* poll_word;  // The low bit calls for poll_slowly.
  std::uintptr_t stack_limit;
  std::uintptr_t** remembered_top;  // The store barrier's buffer.
  std::uintptr_t** remembered_end;
  std::uintptr_t* buffer_end;  // `end` stands at `top` while the thread may not allocate.
  Local* settled_locals;
  bool collects_only_at_polls;  // Inside a CollectOnlyAtPollsScope.
  std::size_t taken_words;      // All that the thread has allocated, and the rest of its buffer.
};
extern constinit thread_local Mutator mutator [[gnu::tls_model("initial-exec")]];

struct AddressRange {
  constexpr bool contains(std::uintptr_t address) const { return address - start < size; }
  std::uintptr_t start, size;
};

// Where the objects that move are. Those that never move are in neither range.
extern AddressRange young, old;

// Allocation fetches the memory this far ahead, which hides the cache misses of a large eden.
inline constexpr std::size_t prefetch_words = 384;

Ref allocate_slowly(Type type, std::span<Ref> first_slots);
void remember(std::uintptr_t* slot);
void poll_slowly();
void check_stack_slowly();

}  // namespace detail

[[gnu::always_inline]] inline void Ref::barrier(std::size_t index, Ref value) const {
  if (detail::young.contains(address()) || detail::old.contains(value.address())) [[likely]]
    return;
  if (!value.is_object()) return;
  if (detail::mutator.remembered_top == detail::mutator.remembered_end) [[unlikely]]
    return detail::remember(start() + 1 + index);
  *detail::mutator.remembered_top++ = start() + 1 + index;
}

// A new object, whose first slots hold the given values. The other slots are null and the bytes are zero.
// A collection point, which keeps its own arguments safe. Throws OutOfMemoryError.
template <std::convertible_to<Ref>... Refs>
[[gnu::always_inline]] inline Ref allocate(Type type, const Refs&... first_slots) {
  assert(sizeof...(Refs) <= type.slots());
  const std::size_t words = type.words();
  std::uintptr_t* word = detail::mutator.top;
  const auto room = static_cast<std::size_t>(detail::mutator.end - word);
  if (room < words) [[unlikely]] {
    Ref values[] = {first_slots..., Ref()};
    return detail::allocate_slowly(type, {values, sizeof...(Refs)});
  }
  std::uintptr_t* const start = word;
  std::uintptr_t* const end = detail::mutator.top = word + words;
  __builtin_prefetch(word + detail::prefetch_words, 1);
  word++;
  ((*word++ = Ref(first_slots).bits()), ...);
  if ((__builtin_constant_p(words) && words <= 9) || words > 128 || room < words + 8) {
    while (word != end) *word++ = 0;
  } else {
    // Clearing a few words too many is quicker than a call of memset.
    do {
      std::memset(word, 0, 64);
      __builtin_prefetch(word + 8 + detail::prefetch_words, 1);
    } while ((word += 8) < end);
  }
  type.stamp(start);
  return Ref::from_address(reinterpret_cast<std::uintptr_t>(start));
}

// A *pinned* object never moves, so its bytes() stay good for as long as it lives: in a system call, in a
// foreign library, and inside a BlockingScope. It still needs a root, and is freed like any other.
// Both are collection points. Pinning an object that exists takes a young collection, and a pass over the
// heap if it is old, so allocate it pinned where you can. Every root to it follows, as does the result.
Ref allocate_pinned(Type type);
Ref pin(Ref object);
bool is_pinned(Ref object);

// A new object with the same type and contents. A collection point, which keeps its argument safe.
Ref clone(Ref object);

// memmove and fill for slots, with the barrier. They throw std::out_of_range for a slot that is not there,
// and std::invalid_argument for an instance of a Class, whose words are not all slots.
void copy_slots(Ref from, std::size_t from_index, Ref to, std::size_t to_index, std::size_t count);
void fill_slots(Ref object, std::size_t index, std::size_t count, Ref value);

}  // namespace minispot
