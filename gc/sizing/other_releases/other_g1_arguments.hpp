// G1 in releases other than JDK 25.
#pragma once

#include <algorithm>
#include <bit>

#include "gc/sizing/g1_arguments.hpp"
#include "gc/sizing/other_releases/other_gc_arguments.hpp"

namespace minispot {

class OtherG1Arguments : public OtherGCArguments<G1Arguments> {
 public:
  using OtherGCArguments::OtherGCArguments;

  std::size_t conservative_max_heap_alignment() const override {
    return release.g1_plans_for_ergonomic_regions ? G1Arguments::conservative_max_heap_alignment()
                                                  : max_region_size();
  }

  void initialize() override {
    G1Arguments::initialize();
    if (release.g1_marks_cards_conditionally)
      FLAG_SET_ERGO_IF_DEFAULT(UseCondCardMark, true,
                               "the G1 collector's barrier then skips cards that are marked");
    if (release.g1_limits_drain_stack)
      FLAG_SET_ERGO_IF_DEFAULT(GCDrainStackTargetSize, _flags.GCDrainStackTargetSize,
                               "the G1 collector keeps the default");
  }

 private:
  std::size_t max_region_size() const override { return release.g1_allows_huge_regions ? 512 * M : 32 * M; }

  void set_refinement_threads() override {
    if (release.g1_refinement_threads_are_ergonomic) return G1Arguments::set_refinement_threads();
    if (G1ConcRefinementThreads == 0)
      FLAG_SET_DEFAULT(G1ConcRefinementThreads, ParallelGCThreads, "as many as ParallelGCThreads");
  }

  void set_goals() override {
    const bool is_open = FLAG_IS_DEFAULT(GCTimeRatio) || GCTimeRatio == 0;
    G1Arguments::set_goals();
    if (release.g1_ignores_free_ratios) {
      FLAG_SET_DEFAULT_IF_DEFAULT(MinHeapFreeRatio, 0,
                                  "the G1 collector resizes the heap by GCTimeRatio alone");
      FLAG_SET_DEFAULT_IF_DEFAULT(MaxHeapFreeRatio, 100,
                                  "the G1 collector resizes the heap by GCTimeRatio alone");
    }
    if (is_open && release.g1_allows_less_collection_time)
      FLAG_SET_DEFAULT(GCTimeRatio, 24, "this release allows 4%");
    if (is_open && release.g1_allows_more_collection_time)
      FLAG_SET_DEFAULT(GCTimeRatio, 9, "this release allows 10%");
  }

  std::size_t region_size() override {
    if (release.g1_region_size_rounds_up) return G1Arguments::region_size();
    std::size_t size = G1HeapRegionSize;
    if (FLAG_IS_DEFAULT(G1HeapRegionSize)) {
      size = (InitialHeapSize + MaxHeapSize) / 2 / 2048;
      FLAG_NOTE(G1HeapRegionSize,
                "the collector aims for 2048 regions: (InitialHeapSize {} + MaxHeapSize {}) / 2 / 2048 = {}, "
                "to be rounded down",
                Bytes{InitialHeapSize}, Bytes{MaxHeapSize}, Bytes{size});
    }
    return std::bit_floor(std::clamp(size, min_region_size, max_region_size()));
  }

  void initialize_size_info() override {
    G1Arguments::initialize_size_info();
    if (ConcGCThreads <= ParallelGCThreads || !release.g1_refuses_more_concurrent_threads) return;
    _flags.warning(format("Can't have more ConcGCThreads ({}) than ParallelGCThreads ({}).", ConcGCThreads,
                          ParallelGCThreads));
    vm_exit_during_initialization("Could not create/initialize ConcurrentMark");
  }

  bool was_given(FlagId size) const override {
    return release.g1_fits_young_generation_in_heap ? _flags.origin(size) != Origin::DEFAULT
                                                    : G1Arguments::was_given(size);
  }

  void size_young_generation() override {
    if (release.g1_fits_young_generation_in_heap) fit_young_generation_in_heap();
    G1Arguments::size_young_generation();
  }

  void fit_young_generation_in_heap() {
    if (!FLAG_IS_DEFAULT(NewSize) && NewSize > InitialHeapSize) {
      if (FLAG_IS_CMDLINE(NewSize))
        _flags.logged_warning("gc,ergo", format("NewSize ({0}k) is greater than the initial heap size "
                                                "({1}k). A new NewSize of {1}k will be used.",
                                                NewSize / K, InitialHeapSize / K));
      FLAG_SET_ERGO(NewSize, InitialHeapSize, "lowered to InitialHeapSize");
    }
    if (!FLAG_IS_DEFAULT(MaxNewSize) && MaxNewSize > MaxHeapSize) {
      if (FLAG_IS_CMDLINE(MaxNewSize))
        _flags.logged_warning("gc,ergo", format("MaxNewSize ({0}k) greater than the entire heap ({1}k). A "
                                                "new MaxNewSize of {1}k will be used.",
                                                MaxNewSize / K, MaxHeapSize / K));
      FLAG_SET_ERGO(MaxNewSize, MaxHeapSize, "lowered to MaxHeapSize");
    }
  }

  std::size_t young_regions_by_ratio(std::size_t regions) const override {
    return release.g1_new_ratio_leaves_one_region || regions > NewRatio
               ? G1Arguments::young_regions_by_ratio(regions)
               : 0;
  }

  void size_remembered_sets() override {
    if (release.g1_remembers_cards_in_containers) return G1Arguments::size_remembered_sets();
    FLAG_SET_ERGO_IF_DEFAULT(G1EagerReclaimRemSetThreshold, 8 * G1HeapRegionSize / M,
                             "8 for each MiB of G1HeapRegionSize");
  }

  std::size_t card_array_unit() const override { return release.g1_rounds_card_arrays ? 4 : 1; }

  void size_mark_stack() override {
    if (release.g1_mark_stack_grows_by_doubling && release.g1_sets_mark_stack_limit)
      return G1Arguments::size_mark_stack();
    size_mark_stack_for_threads();
    if (release.g1_mark_stack_grows_by_doubling)
      FLAG_SET_ERGO(MarkStackSize, std::bit_ceil(std::max(_flags.MarkStackSize, K)),
                    "rounded up to a power of two");
  }
};

}  // namespace minispot
