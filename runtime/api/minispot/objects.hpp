// Objects: their shapes, references to them, and allocation.
#pragma once

#include <atomic>
#include <cassert>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>

#include "errors.hpp"

namespace minispot {

// The shape of an object: slots, which the collector traces, and then raw bytes, which it does not.
// The tag is yours, to tell your kinds of object apart.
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

  constexpr std::uint8_t tag() const { return static_cast<std::uint8_t>(_header >> 32); }
  constexpr std::size_t slots() const { return kind() == 1 ? length() & 0x7fff : kind() == 2 ? length() : 0; }
  constexpr std::size_t bytes() const { return kind() == 1 ? length() >> 15 : kind() == 2 ? 0 : length(); }

  // An object of this type starts with the word header(), and takes words() in all.
  constexpr std::uintptr_t header() const { return _header; }
  constexpr std::size_t words() const { return 1 + slots() + (bytes() + 7) / 8; }

 private:
  friend class Ref;
  constexpr explicit Type(std::uintptr_t header) : _header(header) {}
  constexpr Type(unsigned kind, std::uintptr_t tag, std::size_t length)
      : _header(tag << 32 | length << 2 | kind) {
    if (length > max_array_length) throw OutOfMemoryError("Requested array size exceeds VM limit");
  }
  constexpr unsigned kind() const { return _header & 3; }
  constexpr std::size_t length() const { return (_header & 0xffffffff) >> 2; }

  std::uintptr_t _header;
};

// One word: null, an object, a 63-bit integer, or a 62-bit constant of your own, such as `true`.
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
  constexpr bool is_object() const { return _bits != 0 && (_bits & 3) == 0; }
  constexpr std::int64_t as_integer() const { return static_cast<std::int64_t>(_bits) >> 1; }
  constexpr std::uint64_t as_constant() const { return _bits >> 2; }
  constexpr std::uintptr_t bits() const { return _bits; }
  constexpr bool operator==(const Ref&) const = default;

  // Stays the same when the object moves. It has 24 bits. Any Ref has one.
  std::uint32_t identity_hash() const;

  // The rest is for objects only.
  Type type() const { return Type(Atomic(*address()).load(std::memory_order_relaxed) & 0xff'ffff'ffff); }
  std::uint8_t tag() const { return type().tag(); }
  std::size_t slot_count() const { return type().slots(); }

  Ref load(std::size_t index) const { return Ref(slot(index)); }
  void store(std::size_t index, Ref value) const { slot(index) = value._bits, barrier(index, value); }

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
    return {reinterpret_cast<std::byte*>(address() + 1 + shape.slots()), shape.bytes()};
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

 private:
  using Atomic = std::atomic_ref<std::uintptr_t>;
  constexpr explicit Ref(std::uintptr_t bits) : _bits(bits) {}
  std::uintptr_t* address() const { return assert(is_object()), reinterpret_cast<std::uintptr_t*>(_bits); }
  std::uintptr_t& slot(std::size_t index) const { return assert(index < slot_count()), address()[1 + index]; }
  template <typename T>
  std::byte* raw(std::size_t offset) const {
    static_assert(std::is_trivially_copyable_v<T> && !std::is_base_of_v<Ref, T>, "a Ref belongs in a slot");
    assert(offset + sizeof(T) <= type().bytes());
    return bytes().data() + offset;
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
  Local* locals;
  const std::atomic<std::uintptr_t>* poll_word;  // The low bit calls for poll_slowly.
  std::uintptr_t stack_limit;
};
extern constinit thread_local Mutator mutator [[gnu::tls_model("initial-exec")]];
extern std::uintptr_t young_start;
struct WeakEntry;

Ref allocate_slowly(Type type, std::span<Ref> first_slots);
void remember(std::uintptr_t* slot);
void poll_slowly();
void check_stack_slowly();

}  // namespace detail

inline void Ref::barrier(std::size_t index, Ref value) const {
  if (_bits < detail::young_start && value._bits >= detail::young_start && value.is_object()) [[unlikely]] {
    detail::remember(address() + 1 + index);
  }
}

// A new object, whose first slots hold the given values. The other slots are null and the bytes are zero.
// A collection point, which keeps its own arguments safe. Throws OutOfMemoryError.
template <std::convertible_to<Ref>... Refs>
[[gnu::always_inline]] inline Ref allocate(Type type, const Refs&... first_slots) {
  assert(sizeof...(Refs) <= type.slots());
  std::uintptr_t* word = detail::mutator.top;
  if (static_cast<std::size_t>(detail::mutator.end - word) < type.words()) [[unlikely]] {
    Ref values[] = {first_slots..., Ref()};
    return detail::allocate_slowly(type, {values, sizeof...(Refs)});
  }
  const Ref object = Ref::from_bits(reinterpret_cast<std::uintptr_t>(word));
  std::uintptr_t* const end = detail::mutator.top = word + type.words();
  __builtin_prefetch(word + 128, 1);  // Hides the cache misses of fresh memory.
  *word++ = type.header();
  ((*word++ = Ref(first_slots).bits()), ...);
  while (word != end) *word++ = 0;
  return object;
}

}  // namespace minispot
