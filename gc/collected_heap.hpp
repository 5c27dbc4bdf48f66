// CollectedHeap: what the runtime asks of a collector, and what all collectors share. Only slow paths
// come here. Threads allocate inline from buffers, and the store barrier tests one address inline.
//
// A heap never stops a thread. Any thread may call allocate and remember, but not during collect.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <span>

#include "flags/flags.hpp"
#include "gc/oop.hpp"
#include "gc/sizing/heap_sizes.hpp"
#include "gc/worker_threads.hpp"
#include "os/reserved_space.hpp"

namespace minispot {

using OopClosure = std::function<void(oop* slot)>;

// The slots outside the heap. A slot may be visited twice, and may hold null or an immediate.
struct RootSet {
  std::function<void(const OopClosure&)> strong_do;
  std::function<void(const OopClosure&)> weak_do;  // The collector nulls those whose object has died.
  unsigned application_threads = 1;
};

struct GCRequest {
  const char* cause;
  bool full = false;
  std::size_t words = 0;  // The allocation that is waiting.
};

struct GCTotals {
  std::uint64_t collections = 0;
  std::uint64_t full_collections = 0;
  std::chrono::nanoseconds total_pause{0};
  std::chrono::nanoseconds longest_pause{0};
};

class CollectedHeap {
 public:
  virtual ~CollectedHeap() = default;

  // How much address space to give to initialize.
  virtual std::size_t reservation_size() const { return _sizes.maximum; }

  // Starts the workers and commits the initial heap. Throws StartupError.
  virtual void initialize(ReservedSpace reserved);

  // From `minimum` to `desired` words, or none if a collection must come first. By the next collection
  // the caller will have filled them with objects, and what is left over with zeros.
  virtual std::span<HeapWord> allocate(std::size_t minimum, std::size_t desired) = 0;

  // The world is stopped, and no thread will go on with a buffer that it had. If request.words cannot be
  // allocated afterwards, the heap is out of memory.
  virtual void collect(const GCRequest& request, const RootSet& roots) = 0;

  // The barrier calls remember after a slot below young_start gets a reference to an object at or above
  // it. The boundary moves only in collect. A heap without generations leaves both as they are.
  virtual const HeapWord* young_start() const { return nullptr; }
  virtual void remember(oop* /*slot*/) {}

  // Whether only a reference that missed a collection can hold this address. Safe in a signal handler.
  virtual bool is_poisoned(const void* /*address*/) const { return false; }

  std::size_t used() const { return bytes_between(_bottom, _top); }
  std::size_t capacity() const { return _capacity; }
  std::size_t max_capacity() const { return _sizes.maximum; }
  const GCTotals& totals() const { return _totals; }

 protected:
  CollectedHeap(const Flags& flags, const HeapSizes& sizes)
      : _flags(flags), _sizes(sizes), _workers(sizes.workers) {}

  // Commits up to a capacity of `bytes`, or to the maximum if that is less. False if the kernel refuses.
  bool expand_to(std::size_t bytes);

  // Moves _top up, but not past `limit`.
  std::span<HeapWord> par_allocate(std::size_t minimum, std::size_t desired, const HeapWord* limit);

  // Runs one collection, with the right number of workers, and counts and logs it.
  void pause(bool full, const char* cause, const RootSet& roots, const std::function<void()>& collection);
  std::uint64_t gc_id() const { return _totals.collections; }

  const Flags& _flags;
  const HeapSizes _sizes;
  ReservedSpace _reserved;
  WorkerThreads _workers;

  // Objects lie in [_bottom, _top), and _capacity bytes from _bottom are committed.
  HeapWord* _bottom = nullptr;
  std::atomic<HeapWord*> _top = nullptr;
  std::atomic<std::size_t> _capacity = 0;

 private:
  void pretouch(char* start, std::size_t bytes);

  GCTotals _totals;
};

}  // namespace minispot
