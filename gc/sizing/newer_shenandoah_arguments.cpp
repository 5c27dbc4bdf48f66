// Shenandoah's rules in releases after JDK 25.0.2.
#include "gc/sizing/shenandoah_arguments.hpp"

namespace minispot {

void ShenandoahArguments::show_choices_as_ergonomic() {
  constexpr auto reason = "this ShenandoahGCMode asks for it";
  FLAG_SET_ERGO_IF_DEFAULT(ExplicitGCInvokesConcurrent, true, reason);
  FLAG_SET_ERGO_IF_DEFAULT(ShenandoahImplicitGCInvokesConcurrent, true, reason);
  if (flags.ShenandoahGCMode != "generational") return follow_heuristics();
  FLAG_SET_ERGO_IF_DEFAULT(UseCondCardMark, true, reason);
  FLAG_SET_ERGO_IF_DEFAULT(GCTimeRatio, GCTimeRatio, reason);
}

void ShenandoahArguments::follow_heuristics() {
  constexpr auto reason = "this ShenandoahGCHeuristics asks for it";
  const std::string& heuristics = flags.ShenandoahGCHeuristics;
  if (heuristics == "compact" || heuristics == "aggressive")
    FLAG_SET_ERGO_IF_DEFAULT(ShenandoahImmediateThreshold, 100, reason);
  if (heuristics != "compact") return;
  FLAG_SET_ERGO_IF_DEFAULT(ShenandoahAllocationThreshold, 10, reason);
  FLAG_SET_ERGO_IF_DEFAULT(ShenandoahGarbageThreshold, 10, reason);
  FLAG_SET_ERGO_IF_DEFAULT(ShenandoahGuaranteedGCInterval, 30000, reason);
  FLAG_SET_ERGO_IF_DEFAULT(ShenandoahUncommitDelay, 1000, reason);
  FLAG_SET_ERGO_IF_DEFAULT(ShenandoahAlwaysClearSoftRefs, true, reason);
}

}  // namespace minispot
