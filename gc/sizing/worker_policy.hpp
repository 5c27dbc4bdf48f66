// How many workers a collector gets, and how many of them one collection uses.
#pragma once

#include <cstddef>

#include "flags/flags.hpp"

namespace minispot::WorkerPolicy {

unsigned parallel_worker_threads(unsigned processors, unsigned pointer_bits = 64);

// `previous` is the last answer, or 1 at first.
unsigned calc_active_workers(const Flags& flags, unsigned pool_size, unsigned previous,
                             unsigned application_threads, std::size_t heap_capacity);

}  // namespace minispot::WorkerPolicy
