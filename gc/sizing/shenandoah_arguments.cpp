#include <algorithm>
#include <bit>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

namespace {

class ShenandoahArguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "Shenandoah"; }
  std::size_t conservative_max_heap_alignment() const override {
    return _flags.number("ShenandoahMaxRegionSize");
  }

  void initialize() override {
    if (FLAG_IS_DEFAULT(UseNUMA)) FLAG_SET_DEFAULT(UseNUMA, true, "the Shenandoah collector asks for it");
    if (release.shenandoah_has_fixed_workers && UseDynamicNumberOfGCThreads) {
      if (!FLAG_IS_DEFAULT(UseDynamicNumberOfGCThreads))
        _flags.warning("Shenandoah does not support UseDynamicNumberOfGCThreads, disabling");
      FLAG_SET_DEFAULT(UseDynamicNumberOfGCThreads, false,
                       "the Shenandoah collector uses all of its workers");
    }
    if (FLAG_IS_DEFAULT(ConcGCThreads)) {
      FLAG_SET_DEFAULT(ConcGCThreads, std::max(processors() / 4, 1U),
                       "the collector gets a quarter of {} processors", processors());
    }
    if (ConcGCThreads == 0) refuse("Shenandoah expects ConcGCThreads > 0, check -XX:ConcGCThreads=#");
    if (FLAG_IS_DEFAULT(ParallelGCThreads)) {
      FLAG_SET_DEFAULT(ParallelGCThreads, std::max(processors() / 2, 1U),
                       "the collector gets half of {} processors", processors());
    }
    if (ParallelGCThreads == 0)
      refuse("Shenandoah expects ParallelGCThreads > 0, check -XX:ParallelGCThreads=#");

    // One pool serves both, so the count that nobody chose gives way.
    if (ParallelGCThreads >= ConcGCThreads) return;
    if (FLAG_IS_DEFAULT(ConcGCThreads)) {
      FLAG_SET_DEFAULT(ConcGCThreads, ParallelGCThreads, "lowered to ParallelGCThreads");
    } else if (FLAG_IS_DEFAULT(ParallelGCThreads)) {
      FLAG_SET_DEFAULT(ParallelGCThreads, ConcGCThreads, "raised to ConcGCThreads");
    } else {
      refuse(
          "Shenandoah expects ConcGCThreads <= ParallelGCThreads, check -XX:ParallelGCThreads, "
          "-XX:ConcGCThreads");
    }
  }

 private:
  void initialize_alignments() override {
    const std::size_t smallest = _flags.number("ShenandoahMinRegionSize");
    if (MaxHeapSize / 10 < smallest) {
      vm_exit_during_initialization(format(
          "Invalid -XX:ShenandoahMinRegionSize option: Max heap size ({}K) is too low to afford the minimum "
          "number of regions (10) of minimum region size ({}K).",
          MaxHeapSize / K, smallest / K));
    }
    std::size_t size = _flags.number("ShenandoahRegionSize");
    if (size == 0) {
      size = MaxHeapSize / std::max<std::size_t>(_flags.number("ShenandoahTargetNumRegions"), 1);
      size = std::min(std::max(size, smallest), _flags.number("ShenandoahMaxRegionSize"));
    }
    SpaceAlignment = HeapAlignment = std::bit_floor(align_up(size, large_page_size()));
    if (UseLargePages && align_up(MaxHeapSize, large_page_size()) / SpaceAlignment < 10) {
      _flags.logged_warning(
          "gc", format("Large pages size ({}K) is too large to afford page-sized regions, disabling uncommit",
                       large_page_size() / K));
    }

    const std::size_t unit = std::max(is_generational() ? card_table_alignment() : 0, large_page_size());
    if (!is_aligned(MaxHeapSize, unit)) {
      FLAG_SET_DEFAULT(MaxHeapSize, align_up(MaxHeapSize, unit),
                       "rounded up to {}, for the collector's pages and tables", Bytes{unit});
    }
  }

  bool is_generational() const {
    if (to_string(_flags.value("ShenandoahGCMode")) != "generational") return false;
    if (!release.shenandoah_has_generations)
      vm_exit_during_initialization("Unknown -XX:ShenandoahGCMode option");
    return true;
  }

  [[noreturn]] void refuse(const char* diagnostic) const {
    vm_exit_during_initialization(
        diagnostic, format("ParallelGCThreads was {}, and ConcGCThreads {}.",
                           _flags.how_set("ParallelGCThreads"), _flags.how_set("ConcGCThreads")));
  }
};

}  // namespace

std::unique_ptr<GCArguments> shenandoah_arguments(Flags& flags, const SystemView& system) {
  return std::make_unique<ShenandoahArguments>(flags, system);
}

}  // namespace minispot
