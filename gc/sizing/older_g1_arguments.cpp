// G1's rules in releases before JDK 25.
#include <algorithm>
#include <bit>

#include "gc/sizing/g1_arguments.hpp"

namespace minispot {

size_t G1Arguments::region_size_by_average_heap() {
  size_t size = G1HeapRegionSize;
  if (FLAG_IS_DEFAULT(G1HeapRegionSize)) {
    size = (InitialHeapSize + MaxHeapSize) / 2 / 2048;
    FLAG_NOTE(G1HeapRegionSize,
              "the collector aims for 2048 regions: (InitialHeapSize {} + MaxHeapSize {}) / 2 / 2048 = {}, "
              "to be rounded down",
              Bytes{InitialHeapSize}, Bytes{MaxHeapSize}, Bytes{size});
  }
  return std::bit_floor(std::clamp(size, min_region_size, release.largest_g1_region()));
}

void G1Arguments::refuse_more_concurrent_threads() {
  if (ConcGCThreads <= ParallelGCThreads) return;
  messages.warning(format("Can't have more ConcGCThreads ({}) than ParallelGCThreads ({}).", ConcGCThreads,
                          ParallelGCThreads));
  vm_exit_during_initialization("Could not create/initialize ConcurrentMark");
}

}  // namespace minispot
