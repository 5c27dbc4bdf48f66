// AddressSet: a set of heap words, one bit each. Its size is fixed, so no program can make it grow.
// A flag for each stretch of bits lets a search skip the empty ones.
//
// Any number of threads may add and drain at once. An address that is added during a drain is either
// visited by it or stays in the set.
#pragma once

#include <atomic>
#include <bit>
#include <cassert>

#include "gc/oop.hpp"
#include "os/reserved_space.hpp"

namespace minispot {

class AddressSet {
 public:
  explicit AddressSet(std::size_t heap_bytes)
      : _stretches(stretches_in(heap_bytes)),
        _memory(os::reserve_and_commit(_stretches * (stretch_words / 8 + 1))),
        _bits(reinterpret_cast<std::atomic<std::uint64_t>*>(_memory.base())),
        _occupied(reinterpret_cast<std::atomic<bool>*>(_bits + _stretches * stretch_words / 64)) {}

  // Only while the set is empty.
  void set_bottom(HeapWord* bottom) { _bottom = bottom; }

  void add(const HeapWord* address) {
    const auto index = static_cast<std::size_t>(address - _bottom);
    assert(index / stretch_words < _stretches);
    if (contains(address)) return;  // A read is far cheaper than an atomic write.
    _bits[index / 64] |= std::uint64_t{1} << (index % 64);
    if (!_occupied[index / stretch_words]) _occupied[index / stretch_words] = true;
  }

  bool contains(const HeapWord* address) const {
    const auto index = static_cast<std::size_t>(address - _bottom);
    return (_bits[index / 64] >> (index % 64) & 1) != 0;
  }

  // One pass over the addresses below `end`, and perhaps a few beyond. The workers that share a Pass
  // divide it between them.
  class Pass {
   public:
    Pass(AddressSet& set, const HeapWord* end)
        : _set(set), _count(stretches_in(bytes_between(set._bottom, end))) {}

    void visit(const auto& closure) { run(false, closure); }

    // Takes each address out before it visits it. The closure may put it back.
    void drain(const auto& closure) { run(true, closure); }

   private:
    void run(bool remove, const auto& closure) {
      constexpr std::size_t batch = 16;
      for (std::size_t first = _next.fetch_add(batch); first < _count; first = _next.fetch_add(batch)) {
        for (std::size_t i = first; i < first + batch && i < _count; i++) {
          if (_set._occupied[i]) _set.stretch_do(i, remove, closure);
        }
      }
    }

    AddressSet& _set;
    const std::size_t _count;
    std::atomic<std::size_t> _next = 0;
  };

 private:
  static constexpr std::size_t stretch_words = 4096;

  static std::size_t stretches_in(std::size_t bytes) {
    return (bytes / HeapWordSize + stretch_words - 1) / stretch_words;
  }

  // The flag is cleared before the bits are read, and add sets it after the bit, so no address is lost.
  void stretch_do(std::size_t stretch, bool remove, const auto& closure) {
    if (remove) _occupied[stretch] = false;
    for (std::size_t i = stretch * stretch_words / 64; i < (stretch + 1) * stretch_words / 64; i++) {
      std::uint64_t bits = _bits[i];
      if (bits != 0 && remove) bits = _bits[i].exchange(0);
      for (; bits != 0; bits &= bits - 1) closure(_bottom + i * 64 + std::countr_zero(bits));
    }
  }

  const std::size_t _stretches;
  const ReservedSpace _memory;
  std::atomic<std::uint64_t>* const _bits;
  std::atomic<bool>* const _occupied;
  HeapWord* _bottom = nullptr;
};

}  // namespace minispot
