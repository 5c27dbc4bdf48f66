// What the sizing rules hand to the real heap.
#pragma once

#include <cstddef>
#include <string_view>

namespace minispot {

struct HeapSizes {
  std::string_view collector;  // Whose rules these are: "G1", "Serial", "Parallel", "Epsilon" and so on.
  std::size_t minimum;         // JDK 8 and 11 have no MinHeapSize flag, so it is here.
  std::size_t initial;
  std::size_t maximum;
  std::size_t alignment;
  unsigned workers;       // For a collection that stops the world. At least 1.
  std::size_t young = 0;  // The young generation, if an option gave its size. Else the collector chooses.
};

}  // namespace minispot
