#include "gc/sizing/g1_arguments.hpp"

#include "flags/releases/wordings.hpp"

#include <algorithm>
#include <bit>

namespace minispot {

// The heap is a whole number of regions, and their size is not known yet.
size_t G1Arguments::conservative_max_heap_alignment() const {
  if (!release.g1_plans_for_ergonomic_regions) return release.largest_g1_region();
  return FLAG_IS_DEFAULT(G1HeapRegionSize) ? max_ergonomic_region_size : release.largest_g1_region();
}

void G1Arguments::initialize() {
  set_parallel_gc_threads();
  if (ParallelGCThreads == 0) {
    vm_exit_during_initialization("The flag -XX:+UseG1GC can not be combined with -XX:ParallelGCThreads=0",
                                  flags.who_set("ParallelGCThreads"));
  }
  set_refinement_threads();

  // These threads mark objects while the program runs, so they take only about a quarter of the processors.
  if (FLAG_IS_DEFAULT(ConcGCThreads) || ConcGCThreads == 0) {
    FLAG_SET_ERGO(ConcGCThreads, std::max((ParallelGCThreads + 2) / 4, 1U),
                  "(ParallelGCThreads {} + 2) / 4, and at least 1", ParallelGCThreads);
  }
  set_goals();
  if (release.g1_marks_cards_conditionally)
    FLAG_SET_ERGO_IF_DEFAULT(UseCondCardMark, true,
                             "the G1 collector's barrier then skips cards that are marked");
  if (release.g1_limits_drain_stack)
    FLAG_SET_ERGO_IF_DEFAULT(GCDrainStackTargetSize, flags.GCDrainStackTargetSize,
                             "the G1 collector keeps the default");
}

// Refinement threads note, while the program runs, which regions point into which others.
void G1Arguments::set_refinement_threads() {
  constexpr auto reason = "as many as ParallelGCThreads";
  if (!release.g1_refinement_threads_are_ergonomic) {
    if (G1ConcRefinementThreads == 0) FLAG_SET_DEFAULT(G1ConcRefinementThreads, ParallelGCThreads, reason);
    return;
  }
  FLAG_SET_ERGO_IF_DEFAULT(G1ConcRefinementThreads, ParallelGCThreads, reason);
}

// GCTimeRatio is the program's time for each unit of the collector's, so 12 allows collections about 8%.
void G1Arguments::set_goals() {
  FLAG_SET_DEFAULT_IF_DEFAULT(MaxGCPauseMillis, 200, "the G1 collector always has a goal for its pauses");
  if (FLAG_IS_DEFAULT(GCTimeRatio) || GCTimeRatio == 0) {
    FLAG_SET_DEFAULT(GCTimeRatio, release.g1_time_ratio(),
                     "the G1 collector trades about {:.0f}% of the time for short pauses",
                     100.0 / (1 + release.g1_time_ratio()));
  }
  if (release.g1_ignores_free_ratios) ignore_free_ratios();
}

void G1Arguments::initialize_alignments() {
  SpaceAlignment = region_size();
  FLAG_SET_ERGO_IF_CHANGED(
      G1HeapRegionSize, SpaceAlignment, "a power of two from {} to {}", Bytes{min_region_size},
      Bytes{G1HeapRegionSize == 0 ? max_ergonomic_region_size : release.largest_g1_region()});
  HeapAlignment = std::max({card_table_alignment(), SpaceAlignment, heap_page_size()});
}

// More regions let G1 choose more finely what to collect, but each one costs it tables of its own.
size_t G1Arguments::region_size() {
  if (!release.g1_region_size_rounds_up) return region_size_by_average_heap();
  size_t size = G1HeapRegionSize;
  if (size == 0) {
    size = std::min(MaxHeapSize / 2048, max_ergonomic_region_size);
    FLAG_NOTE(G1HeapRegionSize,
              "the collector aims for 2048 regions: MaxHeapSize {} / 2048 = {}, to be rounded up",
              Bytes{MaxHeapSize}, Bytes{MaxHeapSize / 2048});
  }
  return std::bit_ceil(std::clamp(size, min_region_size, release.largest_g1_region()));
}

void G1Arguments::initialize_size_info() {
  if (release.g1_fits_young_generation_in_heap) fit_young_generation_in_heap();
  size_young_generation();
  size_remembered_sets();
  size_mark_stack();
  if (release.g1_refuses_more_concurrent_threads) refuse_more_concurrent_threads();
}

bool G1Arguments::was_given(FlagId size) const {
  if (release.g1_takes_young_sizes_from_variables) return flags.origin(size) != Origin::DEFAULT;
  return flags.is_command_line(size) || flags.is_imposed(size);
}

// New objects go in the young generation.
// G1 resizes that as it runs, and only its upper bound shows in a flag.
void G1Arguments::size_young_generation() {
  const bool has_min = was_given(FlagId::NewSize);
  const bool has_max = was_given(FlagId::MaxNewSize);
  const bool by_ratio = was_given(FlagId::NewRatio) && !has_min && !has_max;
  if (FLAG_IS_CMDLINE(NewRatio) && !by_ratio)
    messages.logged_warning("gc,ergo", wording::new_size_overrides_ratio(
                                           release, "-XX:NewSize and -XX:MaxNewSize override -XX:NewRatio"));
  if (NewSize > MaxNewSize && !by_ratio) raise_max_new_size();

  const size_t regions = MaxHeapSize / G1HeapRegionSize;
  size_t young = std::max<size_t>(MaxNewSize / G1HeapRegionSize, 1);
  if (by_ratio) {
    young = NewRatio == max_uintx ? 0 : regions / (NewRatio + 1);
    if (release.g1_new_ratio_leaves_one_region) young = std::max<size_t>(young, 1);
    FLAG_NOTE(MaxNewSize, "{} regions of MaxHeapSize / (NewRatio {} + 1)", regions, NewRatio);
  } else if (!has_max) {
    young = std::max(
        {regions * flags.G1MaxNewSizePercent / 100, has_min ? NewSize / G1HeapRegionSize : 0, size_t{1}});
    FLAG_NOTE(MaxNewSize, "G1MaxNewSizePercent, {}%, of the {} regions of MaxHeapSize, and at least NewSize",
              flags.G1MaxNewSizePercent, regions);
  }
  FLAG_SET_ERGO_IF_CHANGED(MaxNewSize, static_cast<unsigned>(young) * G1HeapRegionSize,
                           "{} whole regions of G1HeapRegionSize", young);
}

// A region's remembered set lists the cards elsewhere that point into it. A few cards fit in one word,
// more go in an array, and yet more in several arrays, the "buckets".
void G1Arguments::size_remembered_sets() {
  if (!release.g1_remembers_cards_in_containers) {
    return FLAG_SET_ERGO_IF_DEFAULT(G1EagerReclaimRemSetThreshold, 8 * G1HeapRegionSize / M,
                                    "8 for each MiB of G1HeapRegionSize");
  }
  const size_t cards = G1HeapRegionSize / GCCardSizeInBytes;
  const size_t in_one_word = 59 / static_cast<size_t>(std::countr_zero(cards));
  FLAG_SET_ERGO_IF_DEFAULT(
      G1RemSetArrayOfCardsEntries,
      std::max(8 * G1HeapRegionSize / M, align_up(2 * in_one_word, release.g1_rounds_card_arrays ? 4 : 1)),
      "8 for each MiB of G1HeapRegionSize, and at least twice the {} that fit in a word", in_one_word);

  const size_t array_bytes = std::max<size_t>(2 * size_t{flags.G1RemSetArrayOfCardsEntries}, 1);
  const size_t arrays = std::min<size_t>(cards / 8 / 2 / array_bytes, flags.G1RemSetHowlMaxNumBuckets);
  FLAG_SET_ERGO_IF_DEFAULT(G1RemSetHowlNumBuckets, std::bit_floor(std::max<size_t>(arrays, 1)),
                           "as many arrays of G1RemSetArrayOfCardsEntries as take half of a region's bitmap, "
                           "within G1RemSetHowlMaxNumBuckets");
  FLAG_SET_ERGO_IF_DEFAULT(G1RemSetHowlMaxNumBuckets,
                           std::max(flags.G1RemSetHowlMaxNumBuckets, flags.G1RemSetHowlNumBuckets),
                           "its default, and at least G1RemSetHowlNumBuckets");
  FLAG_SET_ERGO_IF_DEFAULT(G1EagerReclaimRemSetThreshold, flags.G1RemSetArrayOfCardsEntries,
                           "the same as G1RemSetArrayOfCardsEntries");
}

// The mark stack holds the objects that marking has found and not yet scanned. It grows by doubling.
void G1Arguments::size_mark_stack() {
  if (release.g1_lowers_mark_stack_limit)
    FLAG_SET_DEFAULT_IF_DEFAULT(MarkStackSizeMax, 16 * M, "G1 has a lower limit of its own");
  FLAG_SET_ERGO_IF_DEFAULT(
      MarkStackSize,
      std::min(std::max(flags.MarkStackSize, ConcGCThreads * (128 * K)), flags.MarkStackSizeMax),
      "its default, or 131072 for each of ConcGCThreads if that is more, within MarkStackSizeMax");
  if (!release.g1_mark_stack_grows_by_doubling) return;
  constexpr auto rounded = "rounded up to a power of two";
  if (!release.g1_sets_mark_stack_limit)
    return FLAG_SET_ERGO(MarkStackSize, std::bit_ceil(std::max(flags.MarkStackSize, K)), rounded);

  const size_t chunk = std::max(page_size() / 8, K);
  const size_t initial = std::bit_ceil(align_up(flags.MarkStackSize, chunk));
  const size_t most = std::max(align_up(flags.MarkStackSizeMax, chunk), initial);
  FLAG_SET_ERGO(MarkStackSize, std::min<size_t>(initial, INT32_MAX - 1), rounded);
  FLAG_SET_ERGO(MarkStackSizeMax, std::min<size_t>(most, INT32_MAX - 1),
                "whole chunks, and at least MarkStackSize");
}

}  // namespace minispot
