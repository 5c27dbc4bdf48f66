// The roots that an embedder holds: each thread's Locals, the RootRanges (a Global is one), and the Weaks.
//
// One lock guards the lists of RootRanges and Weaks. A collection holds it throughout, so even a thread
// that the VM cannot stop may destroy one. Nobody holds it across a collection point.
#pragma once

#include "gc/collected_heap.hpp"
#include "runtime/api/minispot/minispot.hpp"

namespace minispot {

class Roots {
 public:
  // The world must be stopped, and `mutators` must be all that there are.
  static void collect(CollectedHeap& heap, const GCRequest& request,
                      std::span<detail::Mutator* const> mutators);

  // Runs the cleanups of the objects that have been found dead. A collection point.
  static void run_cleanups() noexcept;

  // The heap is going away. Roots may outlive it, so they turn null. No cleanup runs.
  static void clear();
  static void clear_locals(const detail::Mutator& mutator);

 private:
  static void locals_do(const detail::Mutator& mutator, const OopClosure& closure);
  static void ranges_do(const OopClosure& closure);
  static void weaks_do(const OopClosure& closure);
  static void sources_do(const std::function<Ref(Ref)>& function);
  static void find_due_cleanups();
};

}  // namespace minispot
