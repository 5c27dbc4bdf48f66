// A worker is a thread that shares the work of a collection. WorkerPolicy decides how many workers a
// collector gets, and how many of them one collection uses.
#pragma once

#include <cstddef>

#include "flags/flags.hpp"

namespace minispot {

// Serial and Epsilon have no threads of their own.
inline bool has_gc_workers(const Flags& flags) { return !flags.UseSerialGC && !flags.UseEpsilonGC; }

}  // namespace minispot

namespace minispot::WorkerPolicy {

// The size of the pool, which is the default of ParallelGCThreads.
unsigned parallel_worker_threads(unsigned processors);

// How many of the pool's workers the next collection uses. `previous` is the last answer, or 1 at first.
unsigned calc_active_workers(const Flags& flags, unsigned pool_size, unsigned previous,
                             unsigned application_threads, size_t heap_capacity);

}  // namespace minispot::WorkerPolicy
