#include <algorithm>
#include <cmath>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

namespace {

constexpr std::size_t granule_size = 2 * M;

class ZArguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "Z"; }
  std::size_t conservative_max_heap_alignment() const override { return 0; }

  // Z reserves 16 times its heap. Before it had generations, it mapped all that three times.
  std::size_t heap_virtual_to_physical_ratio() const override { return is_generational() ? 16 : 3 * 16; }

  void initialize() override {
    if (FLAG_IS_DEFAULT(UseNUMA)) FLAG_SET_DEFAULT(UseNUMA, true, "the Z collector asks for it");
    FLAG_SET_DEFAULT(UseCompressedOops, false, "the Z collector needs all 64 bits of a reference");

    if (FLAG_IS_DEFAULT(ParallelGCThreads)) set_threads_by_share(FlagId::ParallelGCThreads, 60.0);
    if (ParallelGCThreads == 0) refuse_zero("ParallelGCThreads");

    // A pool that shrinks when it is idle can afford to be larger.
    const bool pool_shrinks =
        is_generational() || (UseDynamicNumberOfGCThreads && release.z_has_dynamic_workers);
    if (FLAG_IS_DEFAULT(ConcGCThreads))
      set_threads_by_share(FlagId::ConcGCThreads, pool_shrinks ? 25.0 : 12.5);
    if (ConcGCThreads == 0) refuse_zero("ConcGCThreads");
  }

 private:
  bool is_generational() const { return release.z_is_always_generational || ZGenerational; }

  void initialize_alignments() override { SpaceAlignment = HeapAlignment = granule_size; }

  void initialize_heap_flags_and_sizes() override {
    GCArguments::initialize_heap_flags_and_sizes();
    const bool size_was_asked_for =
        FLAG_IS_CMDLINE(MaxHeapSize) || FLAG_IS_CMDLINE(MaxRAMFraction) || FLAG_IS_CMDLINE(MaxRAMPercentage);
    if (is_generational() && !size_was_asked_for && !FLAG_IS_CMDLINE(SoftMaxHeapSize)) {
      FLAG_SET_ERGO(SoftMaxHeapSize, MaxHeapSize * 90 / 100, "90% of a MaxHeapSize that nobody chose");
    }
  }

  void set_threads_by_share(FlagId flag, double percent) {
    const auto count = static_cast<std::uint64_t>(std::ceil(processors() * percent / 100.0));
    _flags.set(flag, count, Origin::DEFAULT,
               Text("the collector gets {}% of {} processors, rounded up", percent, processors()),
               MINISPOT_HERE);

    // Each worker holds a granule of its own, and together they may hold 2% of the heap.
    const auto granules = static_cast<std::uint64_t>(static_cast<double>(MaxHeapSize) * 0.02) / granule_size;
    if (release.z_limits_workers_by_heap && count > std::max<std::uint64_t>(granules, 1)) {
      _flags.set(flag, std::max<std::uint64_t>(granules, 1), Origin::DEFAULT,
                 "at most one for each 100 MiB of MaxHeapSize", MINISPOT_HERE);
    }
  }

  [[noreturn]] void refuse_zero(const char* flag) const {
    vm_exit_during_initialization(format("The flag -XX:+UseZGC can not be combined with -XX:{}=0", flag),
                                  _flags.who_set(flag));
  }
};

}  // namespace

std::unique_ptr<GCArguments> z_arguments(Flags& flags, const SystemView& system) {
  return std::make_unique<ZArguments>(flags, system);
}

}  // namespace minispot
