// What -Xlog:gc and -Xlog:gc+init say of a new heap.
#pragma once

#include "flags/flags.hpp"
#include "gc/sizing/heap_sizes.hpp"

namespace minispot::GCInitLogger {

void print(const Flags& flags, const HeapSizes& sizes, bool has_huge_pages);

}  // namespace minispot::GCInitLogger
