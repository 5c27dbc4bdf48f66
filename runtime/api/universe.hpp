#pragma once

#include "flags/flags.hpp"
#include "gc/sizing/heap_sizes.hpp"

namespace minispot {

// Reserves the heap, commits its initial part and starts the workers. Throws StartupError.
void universe_init(const Flags& flags, const HeapSizes& sizes);

// Undoes universe_init. Does nothing if that has not run.
void universe_exit();

}  // namespace minispot
