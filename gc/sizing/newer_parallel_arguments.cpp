// Parallel's rules in releases after JDK 25.
#include "gc/sizing/parallel_arguments.hpp"

namespace minispot {

void ParallelArguments::size_in_large_pages_at_once() {
  if (UseLargePages && MaxHeapSize >= 4 * heap_page_size()) {
    SpaceAlignment = heap_page_size();
  } else if (UseLargePages) {
    messages.logged_warning(
        "gc,heap",
        format("MaxHeapSize ({}) must be large enough for 4 * page-size; Disabling UseLargePages for heap",
               MaxHeapSize));
    HeapAlignment = card_table_alignment();
  }
  GenArguments::initialize_heap_flags_and_sizes();
}

}  // namespace minispot
