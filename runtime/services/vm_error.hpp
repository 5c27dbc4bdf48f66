// What the runtime makes of a fault: a poll, a stack overflow or a crash.
#pragma once

#include "os/signal_handlers.hpp"

namespace minispot::VMError {

// For os::init_2. The report reads Threads::flags().
FaultHandlers fault_handlers();

}  // namespace minispot::VMError
