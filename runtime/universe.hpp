// The universe is HotSpot's word for the heap and what belongs to it. This builds it for the running VM.
#pragma once

#include <atomic>

#include "flags/flags.hpp"
#include "gc/sizing/heap_sizes.hpp"

namespace minispot {

class Arguments;
class CollectedHeap;
class ReservedSpace;

// Settles the heap's sizes, reserves it and commits its initial part. Throws StartupError.
void universe_init(Arguments& arguments);

// Undoes universe_init. Does nothing if that has not run.
void universe_exit();

namespace Universe {

// Null while there is no VM.
CollectedHeap* heap();

// A program's roots, its variables that point into the heap, may outlive the VM. runtime/heap sets this with
// the first of them, and universe_exit calls it, so that none is left pointing into a heap that is gone.
inline std::atomic<void (*)()> clear_roots = nullptr;

ReservedSpace reserve_heap(const Flags& flags, std::size_t bytes, std::size_t alignment);

}  // namespace Universe

}  // namespace minispot
