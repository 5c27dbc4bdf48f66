// Where the heap lies. java stores a reference (an "oop") in 32 bits, and the heap's address decides what it
// costs to turn those into a pointer. minispot's references keep all 64 bits, but it places its heap alike.
#pragma once

#include "flags/flags.hpp"
#include "os/reserved_space.hpp"

namespace minispot::CompressedOops {

// Reserves the heap at the best address that is free. Throws std::system_error.
ReservedSpace place_heap(const Flags& flags, std::size_t bytes, std::size_t alignment);

// Frees what place_heap keeps for itself.
void release();

}  // namespace minispot::CompressedOops
