#include "gc/sizing/worker_policy.hpp"

#include <algorithm>

namespace minispot {

// Past eight processors each extra worker helps less, so only five of every eight get one.
unsigned WorkerPolicy::parallel_worker_threads(unsigned processors, unsigned pointer_bits) {
  const unsigned workers = processors <= 8 ? processors : 8 + (processors - 8) * 5 / 8;
  // Each worker costs address space, which a 32-bit process is short of.
  return pointer_bits == 32 ? std::min(workers, 16U) : workers;
}

unsigned WorkerPolicy::calc_active_workers(const Flags& flags, unsigned pool_size, unsigned previous,
                                           unsigned application_threads, std::size_t heap_capacity) {
  // Someone who sets the count means it.
  if (!flags.UseDynamicNumberOfGCThreads || flags.origin(FlagId::ParallelGCThreads) != Origin::DEFAULT) {
    return pool_size;
  }
  const std::size_t for_heap = heap_capacity / std::max<std::size_t>(flags.HeapSizePerGCThread, 1);
  const std::size_t wanted = std::max({std::size_t{2}, std::size_t{2} * application_threads, for_heap});
  const auto active = static_cast<unsigned>(std::min<std::size_t>(wanted, pool_size));

  // Go up at once but down only halfway, in case the need comes back.
  return active < previous ? (previous + active) / 2 : active;
}

}  // namespace minispot
