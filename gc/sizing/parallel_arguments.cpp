#include "gc/sizing/parallel_arguments.hpp"

namespace minispot {

void ParallelArguments::initialize() {
  if (FLAG_EXISTS(UseParallelOldGC))
    FLAG_SET_DEFAULT_IF_DEFAULT(UseParallelOldGC, true, "it goes with UseParallelGC");
  if (!UseParallelGC) FLAG_SET_DEFAULT(UseParallelGC, true, "UseParallelOldGC needs it");
  set_parallel_gc_threads();
  if (ParallelGCThreads == 0) {
    throw StartupError(StartupError::Kind::launcher,
                       "The Parallel GC can not be combined with -XX:ParallelGCThreads=0",
                       flags.who_set("ParallelGCThreads"));
  }
  if (!flags.UseAdaptiveSizePolicy) return;
  constexpr auto reason = "the Parallel collector resizes the heap by its goals, under UseAdaptiveSizePolicy";
  FLAG_SET_DEFAULT_IF_DEFAULT(MinHeapFreeRatio, 0, reason);
  FLAG_SET_DEFAULT_IF_DEFAULT(MaxHeapFreeRatio, 100, reason);
}

// With large pages, a heap that has room for one in each of its four spaces is sized again, in those.
void ParallelArguments::initialize_heap_flags_and_sizes() {
  if (release.parallel_aligns_to_large_pages_at_once) return size_in_large_pages_at_once();
  GenArguments::initialize_heap_flags_and_sizes();
  if (heap_page_size() <= _space_unit || MinHeapSize < 4 * heap_page_size()) return;
  if (release.parallel_needs_eight_large_pages && MaxHeapSize < 8 * heap_page_size()) return;
  _space_unit = heap_page_size();
  initialize_alignments();
  GenArguments::initialize_heap_flags_and_sizes();
}

}  // namespace minispot
