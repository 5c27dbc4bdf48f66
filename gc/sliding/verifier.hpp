// The check behind VerifyBeforeGC and VerifyAfterGC. The world must be stopped.
#pragma once

#include <optional>
#include <string>

#include "gc/collected_heap.hpp"
#include "gc/sliding/address_set.hpp"

namespace minispot {

struct HeapLayout {
  HeapWord* bottom;
  HeapWord* young_start;
  HeapWord* top;
  const AddressSet& remembered;
};

// Describes the first bad header, root or slot, with its likely cause.
std::optional<std::string> find_heap_problem(const HeapLayout& heap, const RootSet& roots);

}  // namespace minispot
