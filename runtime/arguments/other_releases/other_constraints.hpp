// Constraints in releases other than JDK 25.
#pragma once

#include <bit>

#include "runtime/arguments/flag_constraints.hpp"

namespace minispot {

class OtherConstraints : public FlagConstraints {
 public:
  using FlagConstraints::FlagConstraints;

  void check_after_parse(int min_compiler_threads) override {
    FlagConstraints::check_after_parse(min_compiler_threads);
    if (release.checks_ranges_as_it_parses) return;
    check_chosen_ranges(min_compiler_threads);
    check_object_alignment();
    throw_if_violated();
  }

  void check_after_ergo(int min_compiler_threads) override {
    if (!release.checks_ranges_as_it_parses) return check_pause_goal();
    if (release.constrains_concurrent_threads && (UseG1GC || _flags.UseConcMarkSweepGC) &&
        !FLAG_IS_ERGO(ConcGCThreads))
      require_at_most(FlagId::ConcGCThreads, FlagId::ParallelGCThreads);
    const int processors = _system.initial_active_processor_count;
    if (release.limits_compiler_count_by_processors && CICompilerCount > 2 * intx{processors})
      violated(FlagId::CICompilerCount,
               format("CICompilerCount is too large ({}) for current active processor count {} ",
                      CICompilerCount, processors));
    if (release.checks_end_of_heap && HeapBaseMinAddress > max_uintx - MaxHeapSize)
      violated(FlagId::MaxHeapSize, format("HeapBaseMinAddress ({}) or MaxHeapSize ({}) is too large. Sum of "
                                           "them must be less than or equal to maximum of size_t ({})",
                                           HeapBaseMinAddress, MaxHeapSize, max_uintx));
    FlagConstraints::check_after_ergo(min_compiler_threads);
  }

  void check_after_memory_init(std::size_t space_alignment) override {
    if (release.checks_ranges_as_it_parses) FlagConstraints::check_after_memory_init(space_alignment);
  }

 private:
  std::size_t largest_g1_region() const override { return release.g1_allows_huge_regions ? 512 * M : 32 * M; }

  // Before flags declared their ranges, a chosen few were checked after parsing, in other words.
  void check_chosen_ranges(int min_compiler_threads) {
    using Id = FlagId;
    for (const Id flag :
         {Id::MaxRAMFraction, Id::DefaultMaxRAMFraction, Id::MinRAMFraction, Id::InitialRAMFraction})
      at_least(flag, 1);
    at_least(Id::CICompilerCount, min_compiler_threads);

    for (const Id flag : {Id::MinHeapFreeRatio, Id::MaxHeapFreeRatio}) {
      if (_flags.number(flag) > 100)
        violated(flag, format("{} must have a value between 0 and 100", _flags.spec(flag).name));
    }
    if (MinHeapFreeRatio <= 100) require_at_most(Id::MinHeapFreeRatio, Id::MaxHeapFreeRatio);
    for (const Id flag : {Id::GCHeapFreeLimit, Id::GCTimeLimit, Id::AdaptiveSizePolicyWeight,
                          Id::MinMetaspaceFreeRatio, Id::MaxMetaspaceFreeRatio, Id::TargetSurvivorRatio,
                          Id::TLABWasteTargetPercent, Id::MarkSweepDeadRatio}) {
      at_most(flag, 100);
    }
    if (UseG1GC) {
      at_most(Id::InitiatingHeapOccupancyPercent, 100);
      at_most(Id::G1MaxNewSizePercent, 100);
      at_most(Id::G1NewSizePercent, _flags.G1MaxNewSizePercent);
    }
    at_most(Id::MaxTenuringThreshold, 15);
    at_most(Id::InitialTenuringThreshold, MaxTenuringThreshold,
            "MaxTenuringThreshold");  // Java names the wrong flag.
  }

  void at_least(FlagId flag, std::int64_t least) {
    const auto value = static_cast<std::int64_t>(_flags.number(flag));
    if (value < least)
      violated(flag,
               format("{} of {} is invalid; must be at least {}", _flags.spec(flag).name, value, least));
  }

  void at_most(FlagId flag, std::uint64_t most, std::string_view printed_name = "") {
    if (_flags.number(flag) <= most) return;
    violated(flag,
             format("{} of {} is invalid; must be between 0 and {}",
                    printed_name.empty() ? _flags.spec(flag).name : printed_name, _flags.number(flag), most));
  }

  void check_object_alignment() {
    const auto alignment = static_cast<unsigned>(ObjectAlignmentInBytes);
    const char* wrong = !std::has_single_bit(alignment) ? "must be power of 2"
                        : alignment < 8                 ? "must be greater or equal 8"
                        : alignment > 256               ? "must not be greater than 256"
                                                        : nullptr;
    if (wrong != nullptr)
      violated(FlagId::ObjectAlignmentInBytes,
               format("error: ObjectAlignmentInBytes={} {}", ObjectAlignmentInBytes, wrong));
  }

  void check_pause_goal() const {
    if (UseG1GC && MaxGCPauseMillis == 0)
      vm_exit_during_initialization("MaxGCPauseMillis should be greater than 0",
                                    _flags.who_set("MaxGCPauseMillis"));
    if (pause_goal_fits_interval()) return;
    vm_exit_during_initialization(
        format("MaxGCPauseMillis ({}) should be less than GCPauseIntervalMillis ({})", MaxGCPauseMillis,
               _flags.GCPauseIntervalMillis),
        _flags.who_set("MaxGCPauseMillis"));
  }

  const Release& release = _flags.release();
};

}  // namespace minispot
