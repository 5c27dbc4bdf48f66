#include "gc/sizing/g1_arguments.hpp"

#include <algorithm>
#include <bit>

namespace minispot {

std::size_t G1Arguments::conservative_max_heap_alignment() const {
  return FLAG_IS_DEFAULT(G1HeapRegionSize) ? max_ergonomic_region_size : max_region_size();
}

void G1Arguments::initialize() {
  set_parallel_gc_threads();
  if (ParallelGCThreads == 0) {
    vm_exit_during_initialization("The flag -XX:+UseG1GC can not be combined with -XX:ParallelGCThreads=0",
                                  _flags.who_set("ParallelGCThreads"));
  }
  set_refinement_threads();
  if (FLAG_IS_DEFAULT(ConcGCThreads) || ConcGCThreads == 0) {
    FLAG_SET_ERGO(ConcGCThreads, std::max((ParallelGCThreads + 2) / 4, 1U),
                  "(ParallelGCThreads {} + 2) / 4, and at least 1", ParallelGCThreads);
  }
  set_goals();
}

void G1Arguments::set_refinement_threads() {
  FLAG_SET_ERGO_IF_DEFAULT(G1ConcRefinementThreads, ParallelGCThreads, "as many as ParallelGCThreads");
}

void G1Arguments::set_goals() {
  FLAG_SET_DEFAULT_IF_DEFAULT(MaxGCPauseMillis, 200, "the G1 collector always has a goal for its pauses");
  if (FLAG_IS_DEFAULT(GCTimeRatio) || GCTimeRatio == 0)
    FLAG_SET_DEFAULT(GCTimeRatio, 12, "the G1 collector trades about 8% of the time for short pauses");
}

void G1Arguments::initialize_alignments() {
  SpaceAlignment = region_size();
  FLAG_SET_ERGO_IF_CHANGED(G1HeapRegionSize, SpaceAlignment, "a power of two from {} to {}",
                           Bytes{min_region_size},
                           Bytes{G1HeapRegionSize == 0 ? max_ergonomic_region_size : max_region_size()});
  HeapAlignment = std::max({card_table_alignment(), SpaceAlignment, heap_page_size()});
}

std::size_t G1Arguments::region_size() {
  std::size_t size = G1HeapRegionSize;
  if (size == 0) {
    size = std::min(MaxHeapSize / 2048, max_ergonomic_region_size);
    FLAG_NOTE(G1HeapRegionSize,
              "the collector aims for 2048 regions: MaxHeapSize {} / 2048 = {}, to be rounded up",
              Bytes{MaxHeapSize}, Bytes{MaxHeapSize / 2048});
  }
  return std::bit_ceil(std::clamp(size, min_region_size, max_region_size()));
}

void G1Arguments::initialize_size_info() {
  size_young_generation();
  size_remembered_sets();
  size_mark_stack();
}

// New objects go in the young generation. G1 resizes that as it runs, and only its upper bound shows in a
// flag.
void G1Arguments::size_young_generation() {
  const bool has_min = was_given(FlagId::NewSize);
  const bool has_max = was_given(FlagId::MaxNewSize);
  const bool by_ratio = was_given(FlagId::NewRatio) && !has_min && !has_max;
  if (FLAG_IS_CMDLINE(NewRatio) && !by_ratio)
    _flags.logged_warning("gc,ergo", diagnostic("-XX:NewSize and -XX:MaxNewSize override -XX:NewRatio"));
  if (NewSize > MaxNewSize && !by_ratio) raise_max_new_size(/*warn=*/FLAG_IS_CMDLINE(MaxNewSize));

  const std::size_t regions = MaxHeapSize / G1HeapRegionSize;
  std::size_t young = std::max<std::size_t>(MaxNewSize / G1HeapRegionSize, 1);
  if (by_ratio) {
    young = young_regions_by_ratio(regions);
    FLAG_NOTE(MaxNewSize, "{} regions of MaxHeapSize / (NewRatio {} + 1)", regions, NewRatio);
  } else if (!has_max) {
    young = std::max({regions * _flags.G1MaxNewSizePercent / 100, has_min ? NewSize / G1HeapRegionSize : 0,
                      std::size_t{1}});
    FLAG_NOTE(MaxNewSize, "G1MaxNewSizePercent, {}%, of the {} regions of MaxHeapSize, and at least NewSize",
              _flags.G1MaxNewSizePercent, regions);
  }
  FLAG_SET_ERGO_IF_CHANGED(MaxNewSize, static_cast<unsigned>(young) * G1HeapRegionSize,
                           "{} whole regions of G1HeapRegionSize", young);
}

std::size_t G1Arguments::young_regions_by_ratio(std::size_t regions) const {
  return std::max<std::size_t>(NewRatio == max_uintx ? 0 : regions / (NewRatio + 1), 1);
}

}  // namespace minispot
