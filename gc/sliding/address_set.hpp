// AddressSet: a set of heap words, one bit each. Its size is fixed, so no program can make it grow.
// A flag for each stretch of bits lets a pass skip the empty ones.
//
// Any number of threads may add at once, or share a pass. An address that is added during a drain is either
// visited by it or stays in the set. Nothing may be added during a filter.
#pragma once

#include <algorithm>
#include <atomic>

#include "gc/oop.hpp"
#include "os/reserved_space.hpp"

namespace minispot {

class AddressSet {
 public:
  // Throws std::system_error.
  AddressSet(HeapWord* bottom, std::size_t heap_bytes)
      : _stretches(stretches_in(heap_bytes)),
        _memory(os::reserve_and_commit(_stretches * (stretch_words / 8 + 1))),
        _bits(reinterpret_cast<std::atomic<std::uint64_t>*>(_memory.base())),
        _occupied(reinterpret_cast<std::atomic<bool>*>(_bits + _stretches * stretch_words / 64)),
        _bottom(bottom) {}

  // Only while the set is empty.
  void set_bottom(HeapWord* bottom) { _bottom = bottom; }

  void add(const HeapWord* address) {
    add_bits(index_of(address) / 64, std::uint64_t{1} << index_of(address) % 64);
  }
  void add_all(std::span<const HeapWord> words) {
    bit_words_do(index_of(words.data()), index_of(words.data()) + words.size(),
                 [&](std::size_t word, std::uint64_t bits) { add_bits(word, bits); });
  }
  void remove_all(std::span<const HeapWord> words) {
    bit_words_do(index_of(words.data()), index_of(words.data()) + words.size(),
                 [&](std::size_t word, std::uint64_t bits) {
                   if (const std::uint64_t held = _bits[word]; (held & bits) != 0)
                     _bits[word].store(held & ~bits, relaxed);
                 });
  }

  bool contains(const HeapWord* address) const {
    return (_bits[index_of(address) / 64] >> index_of(address) % 64 & 1) != 0;
  }
  void prefetch(const HeapWord* address) const { __builtin_prefetch(&_bits[index_of(address) / 64], 1); }

  // Gives the kernel the bits for all but so many bytes of heap. They must be clear.
  void shrink_to(std::size_t heap_bytes) {
    _memory.discard(_bits + heap_bytes / HeapWordSize / 64, _occupied);
  }

  // One pass over the addresses below `end`, and perhaps a few beyond. The workers that share a Pass
  // divide it between them.
  class Pass {
   public:
    Pass() = default;
    Pass(AddressSet& set, const HeapWord* end)
        : _set(&set), _count(stretches_in(bytes_between(set._bottom, end))) {}

    // Calls `closure(start, bits)`: a word and a bit for each of the 64 from it on.
    void visit(const auto& closure) {
      words_do(false,
               [&](std::size_t word, std::uint64_t bits) { closure(_set->_bottom + word * 64, bits); });
    }

    // Keeps the addresses for which the closure returns true.
    void filter(const auto& closure) {
      words_do(true, [&](std::size_t word, std::uint64_t bits) {
        const auto keeps = closure;
        HeapWord* const start = _set->_bottom + word * 64;
        std::uint64_t kept = 0;
        for (; bits != 0; bits &= bits - 1)
          kept |= bits & -bits & -std::uint64_t{keeps(start + std::countr_zero(bits))};
        _set->_bits[word].store(kept, relaxed);
        if (kept != 0) _set->_occupied[word * 64 / stretch_words].store(true, relaxed);
      });
    }

    // Takes each address out before it visits it. The closure may put it back.
    void drain(const auto& closure) {
      words_do(true, [&](std::size_t word, std::uint64_t) {
        for (std::uint64_t bits = _set->_bits[word].exchange(0); bits != 0; bits &= bits - 1) {
          closure(_set->_bottom + word * 64 + std::countr_zero(bits));
        }
      });
    }

   private:
    // A flag is cleared before its bits are read, and add sets it after the bit, so no address is lost.
    void words_do(bool clear_flags, const auto& closure) {
      const std::size_t batch = _count / 64 + 1;
      for (std::size_t first = _next.fetch_add(batch); first < _count; first = _next.fetch_add(batch)) {
        for (std::size_t stretch = first; stretch < std::min(first + batch, _count); stretch++) {
          if (!_set->_occupied[stretch].load(relaxed)) continue;
          if (clear_flags) _set->_occupied[stretch] = false;
          for (std::size_t i = stretch * stretch_words / 64; i < (stretch + 1) * stretch_words / 64; i++) {
            if (const std::uint64_t bits = _set->_bits[i]) closure(i, bits);
          }
        }
      }
    }

    AddressSet* _set = nullptr;
    const std::size_t _count = 0;
    std::atomic<std::size_t> _next = 0;
  };

 private:
  static constexpr std::size_t stretch_words = 4096;
  static constexpr auto relaxed = std::memory_order_relaxed;

  static std::size_t stretches_in(std::size_t bytes) {
    return (bytes / HeapWordSize + stretch_words - 1) / stretch_words;
  }
  std::size_t index_of(const HeapWord* address) const { return static_cast<std::size_t>(address - _bottom); }

  void add_bits(std::size_t word, std::uint64_t bits) {
    assert(word * 64 / stretch_words < _stretches);
    if ((_bits[word] & bits) == bits) return;  // A read is far cheaper than an atomic write.
    _bits[word] |= bits;
    if (!_occupied[word * 64 / stretch_words]) _occupied[word * 64 / stretch_words] = true;
  }

  const std::size_t _stretches;
  ReservedSpace _memory;
  std::atomic<std::uint64_t>* const _bits;
  std::atomic<bool>* const _occupied;
  HeapWord* _bottom;
};

}  // namespace minispot
