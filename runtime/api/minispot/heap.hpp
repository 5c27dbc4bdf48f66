// The heap as a whole.
#pragma once

#include <chrono>
#include <cstdint>

#include "objects.hpp"

namespace [[gnu::visibility("default")]] minispot {

enum class Generation { young, all };

// A collection point.
void collect(Generation generation = Generation::all);

struct HeapStatistics {
  std::size_t used, capacity, max_capacity;  // Bytes.
  std::uint64_t collections, full_collections;
  std::chrono::nanoseconds total_pause, longest_pause;
};
HeapStatistics heap_statistics();

}  // namespace minispot
