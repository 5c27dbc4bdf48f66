#include "runtime/arguments/jvm_flag_limit.hpp"

#include "flags/log/timeline.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

void JVMFlagLimit::check_after_parse(int min_compiler_threads) {
  if (flags.InitialTenuringThreshold > MaxTenuringThreshold)
    FLAG_SET_ERGO_IF_DEFAULT(InitialTenuringThreshold, MaxTenuringThreshold,
                             "lowered to MaxTenuringThreshold");
  if (GCTimeLimit == 100)
    FLAG_SET_DEFAULT(UseGCOverheadLimit, false, "no time is over a GCTimeLimit of 100%");
  if (MinHeapFreeRatio == 100) FLAG_SET_ERGO(MinHeapFreeRatio, 99, "a heap cannot be all free");

  const std::string& tracking = flags.NativeMemoryTracking;
  if (tracking != "off" && tracking != "summary" && tracking != "detail")
    violated(FlagId::NativeMemoryTracking,
             "Syntax error, expecting -XX:NativeMemoryTracking=[off|summary|detail]");
  throw_if_violated();
  if (!release.checks_ranges_as_it_parses) check_chosen_ranges(min_compiler_threads);
}

void JVMFlagLimit::check_all_constraints(int min_compiler_threads) {
  if (!release.checks_ranges_as_it_parses) return check_pause_goal();
  const Step step("JVMFlagLimit::check_all_constraints");
  if (release.constrains_concurrent_threads && (UseG1GC || flags.UseConcMarkSweepGC) &&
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

  using Id = FlagId;
  const size_t alignment =
      UseG1GC ? release.largest_g1_region() : GCCardSizeInBytes * _system.machine.page_size;
  const size_t most = align_down(max_uintx - alignment, alignment);
  for (const Id size : {Id::MaxHeapSize, Id::InitialHeapSize, Id::MinHeapSize, Id::HeapBaseMinAddress}) {
    if (flags.number(size) <= most || !flags.exists(size)) continue;
    violated(size, format("{} ({}) must be less than or equal to aligned maximum value ({})",
                          flags.spec(size).name, flags.number(size), most));
  }
  if (CICompilerCount < min_compiler_threads)
    violated(Id::CICompilerCount,
             format("CICompilerCount ({}) must be at least {} ", CICompilerCount, min_compiler_threads));

  if (!pause_goal_fits_interval()) {
    const uintx interval = flags.GCPauseIntervalMillis;
    violated(Id::MaxGCPauseMillis,
             format("MaxGCPauseMillis ({}) must be less than GCPauseIntervalMillis ({})", MaxGCPauseMillis,
                    interval));
    violated(Id::GCPauseIntervalMillis,
             format("GCPauseIntervalMillis ({}) must be greater than MaxGCPauseMillis ({})", interval,
                    MaxGCPauseMillis));
  }
  require_ordered(Id::MinHeapFreeRatio, Id::MaxHeapFreeRatio);
  require_ordered(Id::MinMetaspaceFreeRatio, Id::MaxMetaspaceFreeRatio);
  if (UseG1GC) require_ordered(Id::G1NewSizePercent, Id::G1MaxNewSizePercent);
  if (UseParallelGC) require_ordered(Id::InitialTenuringThreshold, Id::MaxTenuringThreshold);

  if (!FLAG_IS_DEFAULT(UseCountedLoopSafepoints) && flags.UseCountedLoopSafepoints &&
      flags.LoopStripMiningIter == 0 && FLAG_EXISTS(LoopStripMiningIter)) {
    messages.warning(
        "When counted loop safepoints are enabled, LoopStripMiningIter must be at least 1 (a safepoint every "
        "1 iteration): setting it to 1");
  }
  throw_if_violated();
}

void JVMFlagLimit::check_after_memory_init(size_t space_alignment) {
  if (!release.checks_ranges_as_it_parses) return;
  if (SoftMaxHeapSize > MaxHeapSize)
    violated(FlagId::SoftMaxHeapSize, "SoftMaxHeapSize must be less than or equal to the maximum heap size");
  if (const size_t spaces = MaxHeapSize / space_alignment;
      FLAG_IS_CMDLINE(SurvivorRatio) && SurvivorRatio > spaces) {
    violated(FlagId::SurvivorRatio,
             format("SurvivorRatio ({}) must be less than or equal to ergonomic SurvivorRatio maximum ({})",
                    SurvivorRatio, spaces));
  }
  throw_if_violated();
}

bool JVMFlagLimit::pause_goal_fits_interval() const {
  return !UseG1GC || FLAG_IS_DEFAULT(MaxGCPauseMillis) || FLAG_IS_DEFAULT(GCPauseIntervalMillis) ||
         MaxGCPauseMillis < flags.GCPauseIntervalMillis;
}

void JVMFlagLimit::require_at_most(FlagId flag, FlagId bound) {
  if (flags.number(flag) <= flags.number(bound)) return;
  violated(flag, format("{} ({}) must be less than or equal to {} ({})", flags.spec(flag).name,
                        flags.number(flag), flags.spec(bound).name, flags.number(bound)));
}

void JVMFlagLimit::require_ordered(FlagId low, FlagId high) {
  if (flags.number(low) <= flags.number(high)) return;
  require_at_most(low, high);
  violated(high, format("{} ({}) must be greater than or equal to {} ({})", flags.spec(high).name,
                        flags.number(high), flags.spec(low).name, flags.number(low)));
}

void JVMFlagLimit::violated(FlagId flag, const std::string& words) {
  _diagnostics.push_back(words);
  _causes.push_back(flags.who_set(flags.spec(flag).name));
}

void JVMFlagLimit::throw_if_violated() const {
  if (!_diagnostics.empty()) fail_to_create_vm(join(_diagnostics, "\n"), join(_causes, "\n"));
}

}  // namespace minispot
