// CollectedHeap: what the runtime asks of a collector, and what all collectors share. Only slow paths
// come here. Threads allocate inline from buffers, and the store barrier tests two address ranges inline.
//
// A heap never stops a thread. Any thread may call it, but where a function says that the world is stopped.
#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <span>

#include "flags/flags.hpp"
#include "gc/fatal.hpp"
#include "gc/root_set.hpp"
#include "gc/sizing/heap_sizes.hpp"
#include "gc/sizing/worker_policy.hpp"
#include "os/reserved_space.hpp"

namespace minispot {

struct GCRequest {
  enum Effort {
    young,        // The heap may choose a full collection instead.
    full,         // It leaves no dead object behind, and makes every survivor old.
    last_resort,  // The same, and it clears soft references.
  };

  const char* cause;
  Effort effort = young;
  std::size_t words = 0;  // The allocation that is waiting.
  unsigned running_threads = 1;
  std::int64_t stopped_at = 0;  // When the first thread stopped for it, by os::javaTimeNanos.
};

struct GCTotals {
  std::uint64_t collections = 0;
  std::uint64_t full_collections = 0;
  std::chrono::nanoseconds total_pause{0};
  std::chrono::nanoseconds full_pause{0};  // The part of the total that full collections took.
  std::chrono::nanoseconds longest_pause{0};
};

// In bytes. The three add up to the whole heap.
struct HeapUsage {
  struct Space {
    std::size_t used = 0, capacity = 0;
  };
  std::size_t used() const { return eden.used + survivor.used + old.used; }
  std::size_t capacity() const { return eden.capacity + survivor.capacity + old.capacity; }

  Space eden, survivor, old;
};

// Whether the heap must hear of every store of a reference, to find those that were made without the barrier.
inline bool checks_stores(const Flags& flags) { return flags.VerifyBeforeGC && flags.UseStoreBarrier; }

class CollectedHeap {
 public:
  struct FixedWords {
    HeapWord* start = nullptr;
    bool are_zero = false;
  };

  virtual ~CollectedHeap();

  // How much address space to give to initialize. It may be anywhere.
  virtual std::size_t reservation_size() const { return _sizes.maximum; }

  // Commits the initial heap. Throws StartupError.
  virtual void initialize(ReservedSpace reserved);

  // From `minimum` to `desired` words, or none if a collection must come first. By the next collection
  // the caller will have filled them with objects, and what is left over with zeros.
  virtual std::span<HeapWord> allocate(std::size_t minimum, std::size_t desired) = 0;

  // Room for one object that will never move, or none.
  virtual FixedWords allocate_fixed(std::size_t words) { return {allocate(words, words).data()}; }

  // Whether allocate_fixed last failed for want of addresses, and not of memory.
  virtual bool lacks_fixed_addresses() const { return false; }

  // For allocations that may not collect. To *overdraw* is to go on although a collection is due: it makes
  // room for so many words more, and returns false once MaxHeapSize leaves none. The heap is overdrawn until
  // its next collection. After hold_reserve, collections fall due early enough to leave room for that.
  virtual void hold_reserve() {}
  virtual bool overdraw(std::size_t /*words*/) { return false; }
  virtual bool is_overdrawn() const { return false; }

  // The world is stopped, and no thread will go on with a buffer that it had. Returns false if collecting
  // has ceased to be worth its time, so that the allocation should fail.
  virtual bool collect(const GCRequest& request, RootSet& roots) = 0;

  // The barrier's slow half: these slots may have got a reference to a young object. A heap with
  // generations says where they are in detail::young and detail::old, which only collect may change. A slot
  // outside the heap is passed over, since a barrier on a root is harmless.
  virtual void remember(std::span<oop* const> /*slots*/) {}
  virtual void remember_all(std::span<oop> /*slots*/) {}

  // The world is stopped, just after a collection. Moves an object to a fixed one of the same size.
  virtual void pin(HeapWord* /*object*/, HeapWord* /*fixed*/, RootSet& /*roots*/) {}
  virtual bool can_move(const HeapWord* /*object*/) const { return false; }

  // The world is stopped, and the buffers have been given up. Dead objects are included.
  virtual void objects_do(const std::function<void(HeapWord*)>& closure) const;

  // Whether the address lies where objects may.
  virtual bool is_in(const void* address) const { return _reserved.contains(address); }

  // The VM is ending. Under a debugging flag, checks the stores that no collection has seen.
  virtual void verify_before_exit() {}

  // The world is stopped. A debugging flag may make the objects unreadable while the function runs.
  virtual void hide_objects_during(const std::function<void()>& /*function*/) {}

  // If a debugging flag has taken this address away, the mistake that touching it shows, as lines for a crash
  // report. Otherwise null. Safe in a signal handler.
  virtual const char* explain_fault(const void* /*address*/) const { return nullptr; }

  virtual HeapUsage usage() const;
  std::size_t max_capacity() const { return _sizes.maximum; }
  GCTotals totals() const;

  // Logs and counts the part of a pause that was no collection.
  // The world has been stopped since `stopped_at`.
  void count_other_pause(const char* name, std::int64_t stopped_at);

  // The head of the list of references whose keys have died (see Layout::reference). It is a root.
  Ref pending_references;

  // The runtime calls it at the end of each pause, with the world still stopped.
  std::function<void()> after_collection;

 protected:
  CollectedHeap(const Flags& flags, const HeapSizes& sizes)
      : _flags(flags), _sizes(sizes), _workers(sizes.workers) {}

  // Commits or uncommits, up to the maximum. False if the kernel refuses.
  bool set_capacity(std::size_t bytes);

  // Adds the time up to now to the totals, and returns it. It starts when the world stopped, or where the
  // last call in the same pause left off.
  std::chrono::nanoseconds count_pause(std::int64_t stopped_at);

  const Flags& _flags;
  const HeapSizes _sizes;
  ReservedSpace _reserved;
  WorkerThreads _workers;

  // Guards the rest. Objects lie in [_bottom, _top), and _capacity bytes from _bottom are committed.
  mutable std::mutex _lock;
  HeapWord* _bottom = nullptr;
  HeapWord* _top = nullptr;
  std::size_t _capacity = 0;
  GCTotals _totals;
  std::int64_t _counted_until = 0;

 private:
};

}  // namespace minispot
