// Universe: the heap of the running VM.
#pragma once

#include "flags/flags.hpp"
#include "gc/sizing/heap_sizes.hpp"

namespace minispot {

class CollectedHeap;
class ReservedSpace;

// Reserves the heap and commits its initial part. Throws StartupError.
void universe_init(const Flags& flags, const HeapSizes& sizes);

// Undoes universe_init. Does nothing if that has not run.
void universe_exit();

namespace Universe {

// Null while there is no VM.
CollectedHeap* heap();

ReservedSpace reserve_heap(const Flags& flags, std::size_t bytes, std::size_t alignment);

}  // namespace Universe

}  // namespace minispot
