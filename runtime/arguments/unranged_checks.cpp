// Before flags declared their ranges, a chosen few were checked after parsing, in other words.
#include <bit>

#include "runtime/arguments/flag_constraints.hpp"

namespace minispot {

void FlagConstraints::check_without_ranges(int min_compiler_threads) {
  if (release.checks_ranges_as_it_parses) return;
  auto at_most = [this](const char* flag, std::uint64_t most) {
    if (_flags.number(flag) <= most) return;
    violated(flag, format("{} of {} is invalid; must be between 0 and {}", flag, _flags.number(flag), most));
  };
  auto at_least = [this](const char* flag, std::int64_t least) {
    const auto value = static_cast<std::int64_t>(_flags.number(flag));
    if (value < least) violated(flag, format("{} of {} is invalid; must be at least {}", flag, value, least));
  };

  if (!_flags.not_modelled().empty()) {
    for (const char* flag : {"MinHeapFreeRatio", "MaxHeapFreeRatio", "GCHeapFreeLimit", "GCTimeLimit",
                             "AdaptiveSizePolicyWeight", "MinMetaspaceFreeRatio", "MaxMetaspaceFreeRatio",
                             "TargetSurvivorRatio", "TLABWasteTargetPercent", "MarkSweepDeadRatio"}) {
      at_most(flag, 100);
    }
    if (UseG1GC) {
      for (const char* flag : {"InitiatingHeapOccupancyPercent", "G1NewSizePercent", "G1MaxNewSizePercent"}) at_most(flag, 100);
    }
    at_most("MaxTenuringThreshold", 15);
    require_at_most("MinHeapFreeRatio", "MaxHeapFreeRatio");
  }
  for (const char* flag : {"MaxRAMFraction", "MinRAMFraction", "InitialRAMFraction"}) at_least(flag, 1);
  at_least("CICompilerCount", min_compiler_threads);
  throw_if_violated(StartupError::Kind::create_vm);

  const auto alignment = static_cast<unsigned>(ObjectAlignmentInBytes);
  const char* wrong = !std::has_single_bit(alignment) ? "must be power of 2"
                      : alignment < 8                 ? "must be greater or equal 8"
                      : alignment > 256               ? "must not be greater than 256" : nullptr;
  if (wrong) violated("ObjectAlignmentInBytes", format("error: ObjectAlignmentInBytes={} {}", ObjectAlignmentInBytes, wrong));
  throw_if_violated(StartupError::Kind::create_vm);
}

}  // namespace minispot
