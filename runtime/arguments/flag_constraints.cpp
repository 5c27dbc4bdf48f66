#include "runtime/arguments/flag_constraints.hpp"

#include "flags/support/strings.hpp"

namespace minispot {

void FlagConstraints::check_after_parse(int /*min_compiler_threads*/) {
  if (_flags.InitialTenuringThreshold > MaxTenuringThreshold)
    FLAG_SET_ERGO_IF_DEFAULT(InitialTenuringThreshold, MaxTenuringThreshold,
                             "lowered to MaxTenuringThreshold");
  if (GCTimeLimit == 100)
    FLAG_SET_DEFAULT(UseGCOverheadLimit, false, "no time is over a GCTimeLimit of 100%");
  if (MinHeapFreeRatio == 100) FLAG_SET_ERGO(MinHeapFreeRatio, 99, "a heap cannot be all free");

  const std::string& tracking = _flags.NativeMemoryTracking;
  if (tracking != "off" && tracking != "summary" && tracking != "detail")
    violated(FlagId::NativeMemoryTracking,
             "Syntax error, expecting -XX:NativeMemoryTracking=[off|summary|detail]");
  throw_if_violated();
}

void FlagConstraints::check_after_ergo(int min_compiler_threads) {
  using Id = FlagId;
  const std::size_t alignment = UseG1GC ? largest_g1_region() : GCCardSizeInBytes * _system.machine.page_size;
  const std::size_t most = align_down(max_uintx - alignment, alignment);
  for (const Id size : {Id::MaxHeapSize, Id::InitialHeapSize, Id::MinHeapSize, Id::HeapBaseMinAddress}) {
    if (_flags.number(size) <= most || !_flags.exists(size)) continue;
    violated(size, format("{} ({}) must be less than or equal to aligned maximum value ({})",
                          _flags.spec(size).name, _flags.number(size), most));
  }
  if (CICompilerCount < min_compiler_threads)
    violated(Id::CICompilerCount,
             format("CICompilerCount ({}) must be at least {} ", CICompilerCount, min_compiler_threads));

  if (!pause_goal_fits_interval()) {
    const uintx interval = _flags.GCPauseIntervalMillis;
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

  if (!FLAG_IS_DEFAULT(UseCountedLoopSafepoints) && _flags.UseCountedLoopSafepoints &&
      _flags.LoopStripMiningIter == 0 && FLAG_EXISTS(LoopStripMiningIter)) {
    _flags.warning(
        "When counted loop safepoints are enabled, LoopStripMiningIter must be at least 1 (a safepoint every "
        "1 iteration): setting it to 1");
  }
  throw_if_violated();
}

void FlagConstraints::check_after_memory_init(std::size_t space_alignment) {
  if (SoftMaxHeapSize > MaxHeapSize)
    violated(FlagId::SoftMaxHeapSize, "SoftMaxHeapSize must be less than or equal to the maximum heap size");
  if (const std::size_t spaces = MaxHeapSize / space_alignment;
      FLAG_IS_CMDLINE(SurvivorRatio) && SurvivorRatio > spaces) {
    violated(FlagId::SurvivorRatio,
             format("SurvivorRatio ({}) must be less than or equal to ergonomic SurvivorRatio maximum ({})",
                    SurvivorRatio, spaces));
  }
  throw_if_violated();
}

bool FlagConstraints::pause_goal_fits_interval() const {
  return !UseG1GC || FLAG_IS_DEFAULT(MaxGCPauseMillis) || FLAG_IS_DEFAULT(GCPauseIntervalMillis) ||
         MaxGCPauseMillis < _flags.GCPauseIntervalMillis;
}

void FlagConstraints::require_at_most(FlagId flag, FlagId bound) {
  if (_flags.number(flag) <= _flags.number(bound)) return;
  violated(flag, format("{} ({}) must be less than or equal to {} ({})", _flags.spec(flag).name,
                        _flags.number(flag), _flags.spec(bound).name, _flags.number(bound)));
}

void FlagConstraints::require_ordered(FlagId low, FlagId high) {
  if (_flags.number(low) <= _flags.number(high)) return;
  require_at_most(low, high);
  violated(high, format("{} ({}) must be greater than or equal to {} ({})", _flags.spec(high).name,
                        _flags.number(high), _flags.spec(low).name, _flags.number(low)));
}

void FlagConstraints::violated(FlagId flag, const std::string& words) {
  _diagnostics.push_back(words);
  _causes.push_back(_flags.who_set(_flags.spec(flag).name));
}

void FlagConstraints::throw_if_violated() const {
  if (!_diagnostics.empty()) fail_to_create_vm(join(_diagnostics, "\n"), join(_causes, "\n"));
}

}  // namespace minispot
