// Under PoisonOldCopies a stale reference faults. This says so, ahead of the VM's usual crash report.
#pragma once

#include "gc/collected_heap.hpp"

namespace minispot::PoisonTrap {

void install(const CollectedHeap& heap);

// Does nothing if the trap is not installed.
void remove();

}  // namespace minispot::PoisonTrap
