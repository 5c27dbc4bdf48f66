#include <algorithm>
#include <bit>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

namespace {

constexpr std::size_t min_region_size = 1 * M;
constexpr std::size_t max_ergonomic_region_size = 32 * M;
constexpr std::size_t target_region_count = 2048;

class G1Arguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "G1"; }

  std::size_t conservative_max_heap_alignment() const override {
    return release.g1_plans_for_ergonomic_regions && FLAG_IS_DEFAULT(G1HeapRegionSize)
               ? max_ergonomic_region_size
               : max_region_size();
  }

  void initialize() override {
    set_parallel_gc_threads();
    if (ParallelGCThreads == 0) {
      vm_exit_during_initialization("The flag -XX:+UseG1GC can not be combined with -XX:ParallelGCThreads=0",
                                    _flags.who_set("ParallelGCThreads"));
    }
    if (release.g1_refinement_threads_are_ergonomic) {
      FLAG_SET_ERGO_IF_DEFAULT(G1ConcRefinementThreads, ParallelGCThreads, "as many as ParallelGCThreads");
    } else if (G1ConcRefinementThreads == 0) {
      FLAG_SET_DEFAULT(G1ConcRefinementThreads, ParallelGCThreads, "as many as ParallelGCThreads");
    }
  }

  void initialize_heap() override {
    set_concurrent_threads();
    size_young_generation();
  }

 private:
  std::size_t max_region_size() const {
    return release.g1_allows_huge_regions ? 512 * M : max_ergonomic_region_size;
  }

  void initialize_alignments() override {
    SpaceAlignment = release.g1_region_size_rounds_up ? region_size() : region_size_from_average_heap();
    FLAG_SET_ERGO_IF_CHANGED(G1HeapRegionSize, SpaceAlignment, "a power of two from {} to {}",
                             Bytes{min_region_size},
                             Bytes{G1HeapRegionSize == 0 ? max_ergonomic_region_size : max_region_size()});
    HeapAlignment = std::max({card_table_alignment(), SpaceAlignment, large_page_size()});
  }

  std::size_t region_size() {
    std::size_t size = G1HeapRegionSize;
    if (size == 0) {
      size = std::min(MaxHeapSize / target_region_count, max_ergonomic_region_size);
      FLAG_NOTE(G1HeapRegionSize,
                "the collector aims for 2048 regions: MaxHeapSize {} / 2048 = {}, to be rounded up",
                Bytes{MaxHeapSize}, Bytes{MaxHeapSize / target_region_count});
    }
    return std::bit_ceil(std::clamp(size, min_region_size, max_region_size()));
  }

  std::size_t region_size_from_average_heap() {
    std::size_t size = G1HeapRegionSize;
    if (FLAG_IS_DEFAULT(G1HeapRegionSize)) {
      size = (InitialHeapSize + MaxHeapSize) / 2 / target_region_count;
      FLAG_NOTE(G1HeapRegionSize,
                "the collector aims for 2048 regions: (InitialHeapSize {} + MaxHeapSize {}) / 2 / "
                "2048 = {}, to be rounded down",
                Bytes{InitialHeapSize}, Bytes{MaxHeapSize}, Bytes{size});
    }
    return std::bit_floor(std::clamp(size, min_region_size, max_region_size()));
  }

  void set_concurrent_threads() {
    if (FLAG_IS_DEFAULT(ConcGCThreads) || ConcGCThreads == 0) {
      FLAG_SET_ERGO(ConcGCThreads, std::max((ParallelGCThreads + 2) / 4, 1U),
                    "(ParallelGCThreads {} + 2) / 4, and at least 1", ParallelGCThreads);
    }
    if (ConcGCThreads > ParallelGCThreads && release.g1_refuses_more_concurrent_threads) {
      _flags.warning(format("Can't have more ConcGCThreads ({}) than ParallelGCThreads ({}).", ConcGCThreads,
                            ParallelGCThreads));
      vm_exit_during_initialization("Could not create/initialize ConcurrentMark");
    }
  }

  // G1 resizes the young generation as it runs. Only the upper bound shows in a flag.
  void size_young_generation() {
    const bool has_min = FLAG_IS_CMDLINE(NewSize);
    const bool has_max = FLAG_IS_CMDLINE(MaxNewSize);
    const std::size_t regions = MaxHeapSize / G1HeapRegionSize;
    if (FLAG_IS_CMDLINE(NewRatio) && !has_min && !has_max) {
      const std::size_t share = NewRatio == max_uintx ? 0 : regions / (NewRatio + 1);
      set_max_young_regions(share == 0 && release.g1_new_ratio_leaves_one_region ? 1 : share,
                            Text("{} regions of MaxHeapSize / (NewRatio {} + 1)", regions, NewRatio));
      return;
    }
    if (FLAG_IS_CMDLINE(NewRatio))
      _flags.logged_warning("gc,ergo", "-XX:NewSize and -XX:MaxNewSize override -XX:NewRatio");

    if (NewSize > MaxNewSize) raise_max_new_size(/*warn=*/has_max);

    if (has_max) {
      set_max_young_regions(std::max<std::size_t>(MaxNewSize / G1HeapRegionSize, 1), "the size given");
    } else {
      const std::size_t percent = _flags.number("G1MaxNewSizePercent");
      const std::size_t at_least = std::max<std::size_t>(has_min ? NewSize / G1HeapRegionSize : 0, 1);
      set_max_young_regions(
          std::max(regions * percent / 100, at_least),
          Text("{}% of the {} regions of MaxHeapSize, and at least NewSize", percent, regions));
    }
  }

  void set_max_young_regions(std::size_t regions, const Text& why) {
    const std::size_t size = static_cast<unsigned>(regions) * G1HeapRegionSize;
    if (_flags.recording) _flags.note("MaxNewSize", why, MINISPOT_HERE);
    FLAG_SET_ERGO_IF_CHANGED(MaxNewSize, size, "{} whole regions of G1HeapRegionSize", regions);
  }
};

}  // namespace

std::unique_ptr<GCArguments> g1_arguments(Flags& flags, const SystemView& system) {
  return std::make_unique<G1Arguments>(flags, system);
}

}  // namespace minispot
