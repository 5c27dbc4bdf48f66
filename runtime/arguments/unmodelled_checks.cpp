// The mistakes that real command lines make with flags that are otherwise only recognised.
#include "runtime/arguments/flag_constraints.hpp"

namespace minispot {

void FlagConstraints::check_unmodelled_after_parse() {
  const std::uint64_t reserved = _flags.number("ReservedCodeCacheSize");
  const std::uint64_t initial = _flags.number("InitialCodeCacheSize");
  if (was_set("ReservedCodeCacheSize") && reserved < initial) {
    violated("ReservedCodeCacheSize",
             format("Invalid ReservedCodeCacheSize: {}K. Must be at least InitialCodeCacheSize={}K.",
                    reserved / K, initial / K));
  } else if (reserved > 2 * G) {
    violated("ReservedCodeCacheSize",
             format("Invalid ReservedCodeCacheSize={}M. Must be at most 2048M.", reserved / M));
  }

  const std::string tracking = to_string(_flags.value("NativeMemoryTracking"));
  if (tracking != "off" && tracking != "summary" && tracking != "detail") {
    violated("NativeMemoryTracking", "Syntax error, expecting -XX:NativeMemoryTracking=[off|summary|detail]");
  }
}

void FlagConstraints::check_unmodelled_after_ergo() {
  if (UseG1GC) check_pause_goal();
  if (!release.checks_ranges_as_it_parses) return;

  auto require_ordered = [this](const char* low, const char* high) {
    if (_flags.number(low) <= _flags.number(high)) return;
    require_at_most(low, high);
    violated(high, format("{} ({}) must be greater than or equal to {} ({})", high, _flags.number(high), low,
                          _flags.number(low)));
  };
  // Parallel opens up whichever of these two nobody set.
  if ((was_set("MinHeapFreeRatio") && was_set("MaxHeapFreeRatio")) || !UseParallelGC ||
      !_flags.is_on("UseAdaptiveSizePolicy")) {
    require_ordered("MinHeapFreeRatio", "MaxHeapFreeRatio");
  }
  require_ordered("MinMetaspaceFreeRatio", "MaxMetaspaceFreeRatio");
  if (UseG1GC) require_ordered("G1NewSizePercent", "G1MaxNewSizePercent");
  if (UseParallelGC && was_set("InitialTenuringThreshold"))
    require_ordered("InitialTenuringThreshold", "MaxTenuringThreshold");

  if (was_set("UseCountedLoopSafepoints") && _flags.is_on("UseCountedLoopSafepoints") &&
      !_flags.is_on("LoopStripMiningIter")) {
    _flags.warning(
        "When counted loop safepoints are enabled, LoopStripMiningIter must be at least 1 (a safepoint every "
        "1 iteration): setting it to 1");
  }
}

void FlagConstraints::check_pause_goal() {
  const std::uint64_t pause = _flags.number("MaxGCPauseMillis");
  const std::uint64_t interval = _flags.number("GCPauseIntervalMillis");
  const std::string cause = _flags.who_set("MaxGCPauseMillis");
  if (pause == 0) vm_exit_during_initialization("MaxGCPauseMillis should be greater than 0", cause);
  if (!was_set("MaxGCPauseMillis") || !was_set("GCPauseIntervalMillis") || pause < interval) return;

  if (!release.checks_ranges_as_it_parses) {
    vm_exit_during_initialization(
        format("MaxGCPauseMillis ({}) should be less than GCPauseIntervalMillis ({})", pause, interval),
        cause);
  }
  violated("MaxGCPauseMillis",
           format("MaxGCPauseMillis ({}) must be less than GCPauseIntervalMillis ({})", pause, interval));
  violated("GCPauseIntervalMillis",
           format("GCPauseIntervalMillis ({}) must be greater than MaxGCPauseMillis ({})", interval, pause));
}

}  // namespace minispot
