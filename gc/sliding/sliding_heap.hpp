// SlidingHeap: the one real collector. It is generational, parallel, and stops the world.
//
//   _bottom     _young_start    _eden_start      _top                     limit
//      |     old     |   survivors   |    eden     |         free           |        and the FixedSpace
//
// Objects lie in the order of their allocation and never pass each other. So an object's age is its address,
// and promotion is only the move of a boundary. No space is held back for copying, so a collection cannot
// run out of room.
//
// Invariants:
//  - The gaps between objects hold zeros, once the threads have given up their buffers.
//  - Each old or fixed slot that refers to a young object is in a remembered set, or on its way there,
//    unless the next collection is sure to be a full one.
//  - The two spaces together use no more than the policy's limit and any overdraft, and touch little more
//    memory than that.
#pragma once

#include <optional>

#include "gc/sliding/collection.hpp"
#include "gc/sliding/policy.hpp"
#include "gc/sliding/verifier.hpp"

namespace minispot {

class SlidingHeap final : public CollectedHeap {
 public:
  SlidingHeap(const Flags& flags, const HeapSizes& sizes);

  std::size_t reservation_size() const override;
  void initialize(ReservedSpace reserved) override;
  std::span<HeapWord> allocate(std::size_t minimum, std::size_t desired) override;
  FixedWords allocate_fixed(std::size_t words) override;
  void hold_reserve() override;
  bool overdraw(std::size_t words) override;
  bool is_overdrawn() const override { return _is_overdrawn; }
  bool collect(const GCRequest& request, RootSet& roots) override;
  void remember(std::span<oop* const> slots) override;
  void remember_all(std::span<oop> slots) override;
  void pin(HeapWord* object, HeapWord* fixed, RootSet& roots) override;
  bool can_move(const HeapWord* object) const override { return _reserved.contains(object); }
  void objects_do(const std::function<void(HeapWord*)>& closure) const override;
  bool lacks_fixed_addresses() const override { return _fixed.lacks_addresses(); }
  bool is_in(const void* address) const override;
  void verify_before_exit() override;
  void hide_objects_during(const std::function<void()>& function) override;
  const char* explain_fault(const void* address) const override;
  HeapUsage usage() const override;

 private:
  struct Report;

  // Space.
  std::size_t used() const { return bytes_between(_bottom, _top) + _fixed.used(); }
  std::size_t limit() const { return _policy.limit() + _overdraft; }
  std::size_t free() const { return limit() - used(); }
  std::size_t young_used() const { return bytes_between(_young_start, _top) + _fixed.used() - _old_fixed; }
  std::size_t untouched_room() const;
  void release_pages_above(HeapWord* kept_end);
  AddressSet* remembered_for(const oop* slot);
  void log_stores(std::span<const oop> slots);
  void set_generations(HeapWord* young_start, HeapWord* top);
  void stop_remembering();
  void open_eden(std::size_t needed);
  void resize(Outcome& outcome, std::size_t words);
  void release_beyond_limit();

  // The steps of a collection.
  void do_collection(bool full, const GCRequest& request, RootSet& roots);
  void choose_workers(bool full, const GCRequest& request);
  void mark_and_slide(const GCRequest& request, RootSet& roots, Report& report);
  HeapWord* commit_next_site();
  void leave_site_for(HeapWord* site);
  void count_and_log(const GCRequest& request, const Report& report);
  HeapLayout layout() const;
  void verify(const char* when, RootSet* roots);

  const bool _huge_pages;
  Policy _policy;
  std::optional<Tables> _tables;
  FixedSpace _fixed;
  std::optional<StoreLog> _stores;  // Only while stores are checked.

  HeapWord* _young_start = nullptr;
  HeapWord* _eden_start = nullptr;
  HeapWord* _newest_start = nullptr;    // Of the last stretch of eden, whose survivors always stay young.
  HeapWord* _promoted_start = nullptr;  // Of the objects that have become old since the last full collection.
  HeapWord* _touched_end = nullptr;     // The pages from here up take no memory.
  std::size_t _old_fixed = 0;           // The fixed space's used() after the last collection.
  std::size_t _eden_size = 0;
  std::size_t _eden_left = 0;  // For both spaces.
  std::size_t _fixed_after_full = 0;
  std::size_t _overdraft = 0;  // What overdraw has added to the limit, until the next collection.
  std::atomic<bool> _is_overdrawn = false;
  bool _is_remembering = true;
  bool _lacks_hole = false;  // A fixed object found room, but not in one piece.
  unsigned _parallel_workers = 1;
};

}  // namespace minispot
