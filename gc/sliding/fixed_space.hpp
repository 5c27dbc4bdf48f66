// FixedSpace: the objects that never move, which are the pinned ones and most large ones.
//
// It is a range of addresses of its own, reserved at first use, in granules of 64 bytes with a bit for each
// that is in use. So one word of bits stands for a page, and free neighbours merge with no work.
//
// Every object is on one of two lists. One that has survived a collection is old, and stays marked until
// the next full collection makes all of them young again. So both kinds of collection sweep the young list.
//
// Invariant: a page that is not `resident` reads as zeros. The heap's lock guards all but the marks.
#pragma once

#include <array>
#include <optional>

#include "gc/collected_heap.hpp"
#include "gc/sliding/address_set.hpp"

namespace minispot {

class FixedSpace {
 public:
  // The words before an object's header.
  struct Prefix {
    HeapWord* object() { return reinterpret_cast<HeapWord*>(this + 1); }

    Prefix* next;
    HeapWord* waiting;  // While marking: the ephemerons that have this object as their key.
    std::atomic<bool> is_marked;
    HeapWord long_type = 0;  // Type::stamp_long writes it, as the word before the header.
  };
  static Prefix& prefix_of(HeapWord* object) { return reinterpret_cast<Prefix*>(object)[-1]; }

  // The most that an object adds to used().
  static std::size_t worst_footprint(std::size_t words) {
    return words * HeapWordSize + 2 * page_bytes + granule_bytes;
  }

  // If it `poisons`, each object has pages of its own, which fault from its death until they are used again,
  // as late as may be. Only the objects' own bytes then count, so that the heap holds as many as otherwise.
  FixedSpace(std::size_t heap_bytes, bool huge_pages, bool poisons = false)
      : _heap_bytes(heap_bytes), _huge_pages(huge_pages), _poisons(poisons) {}

  // Fails if used() would grow by more than `room`, or resident() by more than `fresh_room`.
  CollectedHeap::FixedWords allocate(std::size_t words, std::size_t room, std::size_t fresh_room);

  // Whether allocate last failed because the range was used up, or could not be had.
  bool lacks_addresses() const { return _lacks_addresses; }

  // Gives the kernel at least so many bytes of unused pages, if there are any.
  void release(std::size_t bytes);

  // Before marking: unmarks the objects that the collection covers, and forgets their slots.
  void begin_collection(bool full);

  // Frees what is not marked, and remembers every slot of what is.
  void sweep();

  // Before the sweep: the bytes of the young objects that are marked, and of those among them that are older
  // than the newest so many bytes.
  std::pair<std::size_t, std::size_t> marked_bytes(std::size_t newest) const;

  void objects_do(const auto& closure) const {
    for (Prefix* list : {_old, _young}) {
      for (; list != nullptr; list = list->next) closure(list->object());
    }
  }

  // The slots here that may refer to young objects. The first needs an object to have been allocated.
  AddressSet& remembered() const { return _tables->remembered; }
  AddressSet::Pass remembered_pass() const { return pass_over(&Tables::remembered); }

  // The same for the slots that did not fit on a mark stack.
  AddressSet& overflow() const { return _tables->overflow; }
  AddressSet::Pass overflow_pass() const { return pass_over(&Tables::overflow); }

  // Needs the heap's lock, or an address that is known to be in this space.
  AddressRange range() const { return _range; }

  // Any thread may ask, while another allocates.
  bool contains(const void* address) const {
    return _is_reserved.load(std::memory_order_acquire) &&
           _range.contains(reinterpret_cast<std::uintptr_t>(address));
  }

  // Whether an address in this space belongs to an object that no collection has freed.
  bool is_in_use(const void* address) const;

  // Both count whole pages.
  std::size_t used() const { return _poisons ? _object_bytes : _used_pages * page_bytes; }
  std::size_t resident() const { return _poisons ? _object_bytes : _resident_pages * page_bytes; }

 private:
  static constexpr std::size_t granule_bytes = 64;
  static constexpr std::size_t page_bytes = 64 * granule_bytes;

  struct Tables {
    explicit Tables(std::size_t bytes);

    ReservedSpace space;
    AddressSet remembered, overflow;
    ReservedSpace memory;
    std::uint64_t* in_use;  // For each page.
    bool* is_resident;
  };

  std::size_t granules_for(std::size_t words) const;
  bool reserve();
  bool commit(std::size_t pages);
  std::size_t next_granule(bool in_use, std::size_t from, std::size_t limit) const;
  std::size_t find_hole(std::size_t granules);
  void free(Prefix& prefix);
  AddressSet::Pass pass_over(AddressSet Tables::* set) const;

  const std::size_t _heap_bytes;
  const bool _huge_pages, _poisons;
  std::unique_ptr<Tables> _tables;
  AddressRange _range{};
  std::atomic<bool> _is_reserved = false, _lacks_addresses = false;
  std::size_t _past_newest = 0;  // The granule after the latest object.
  std::size_t _committed_pages = 0;
  std::size_t _object_bytes = 0;
  std::size_t _used_pages = 0;
  std::size_t _resident_pages = 0;
  Prefix* _young = nullptr;
  Prefix* _old = nullptr;

  // For each class of sizes, where its search goes on. That keeps first fit from being quadratic.
  std::array<std::size_t, 4 * 64> _cursors{};
};

}  // namespace minispot
