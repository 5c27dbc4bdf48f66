// HeapState: what the library keeps beside the heap for one life of the VM. It is a part of VMState.
//
// The lists of roots, the weak table and the table of classes are not here. An embedder's static Global, Weak
// or Class may be made before a boot and outlast it, so those belong to the process.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace minispot {

class DueActions;
struct CollectionReport;

struct HeapState {
  std::atomic<bool> are_roots_in_use = false;  // A pause has a Roots.
  std::function<void(const CollectionReport&)> collection_listener;

  // The cleanups and finalizers that are due, as a list with an entry for each pause that made some due.
  struct {
    DueActions* first = nullptr;
    std::atomic<unsigned> listed = 0;
    std::atomic<unsigned> nested = 0;  // The entries that fell due while their thread was running others.
    std::atomic<std::uint64_t> finished = 0;  // The actions that have run to their end.
    std::atomic<std::uint64_t> stalled_at =
        UINT64_MAX;  // `finished`, when waiting for them last led nowhere.
  } due;

  // The memory that was declared outside the heap, as the last collections for its sake left it.
  struct {
    std::atomic<std::int64_t> after_young = 0, after_full = 0;
  } external;
};

}  // namespace minispot
