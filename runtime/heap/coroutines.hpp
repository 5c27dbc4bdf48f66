// What the rest of the runtime needs to know of the public header's Coroutines.
#pragma once

#include <optional>

#include "gc/oop.hpp"

namespace minispot::Coroutines {

// The stack of the coroutine that the calling thread runs, if it runs one.
std::optional<AddressRange> running_stack();

// The calling thread is ending, perhaps inside a coroutine. Needs the registry lock.
void forget_threads_stack();

}  // namespace minispot::Coroutines
