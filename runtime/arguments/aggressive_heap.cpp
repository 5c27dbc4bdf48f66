// -XX:+AggressiveHeap, a way to size the heap that is older than the percentages.
#include <algorithm>

#include "runtime/arguments/arguments.hpp"

namespace minispot {

void Arguments::set_aggressive_heap_flags() {
  const std::uint64_t memory = _system.physical_memory;
  if (memory < 256 * M) {
    throw StartupError(StartupError::Kind::launcher,
                       "You need at least 256mb of memory to use -XX:+AggressiveHeap");
  }
  if (FLAG_IS_DEFAULT(MaxHeapSize)) {
    const std::uint64_t half_the_address_space = _system.machine.address_space_limit.value_or(max_uintx) / 2;
    const std::uint64_t size = std::min({memory / 2, memory - 160 * M, half_the_address_space});
    FLAG_SET_CMDLINE(MaxHeapSize, size,
                     "AggressiveHeap takes half of the memory, and leaves at least 160 MiB");
    FLAG_SET_CMDLINE(InitialHeapSize, size, "AggressiveHeap starts at MaxHeapSize");
    FLAG_SET_CMDLINE(MinHeapSize, size, "AggressiveHeap stays at MaxHeapSize");
  }
  if (FLAG_IS_DEFAULT(NewSize)) {
    FLAG_SET_CMDLINE(NewSize, MaxHeapSize / 8 * 3, "AggressiveHeap takes 3/8 of MaxHeapSize");
    FLAG_SET_CMDLINE(MaxNewSize, NewSize, "AggressiveHeap keeps to NewSize");
  }
  FLAG_SET_CMDLINE(UseParallelGC, true, "AggressiveHeap is for throughput");
}

}  // namespace minispot
