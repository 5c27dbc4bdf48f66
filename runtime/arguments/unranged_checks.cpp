// Before flags declared their ranges, a chosen few were checked after parsing, in other words.
#include <bit>

#include "runtime/arguments/flag_constraints.hpp"

namespace minispot {

void FlagConstraints::check_without_ranges(int min_compiler_threads) {
  auto at_least = [this](FlagId flag, std::int64_t least) {
    const std::string_view name = _flags.spec(flag).name;
    const auto value = static_cast<std::int64_t>(_flags.number(flag));
    if (value < least) violated(name, format("{} of {} is invalid; must be at least {}", name, value, least));
  };
  for (const FlagId flag : {FlagId::MaxRAMFraction, FlagId::DefaultMaxRAMFraction, FlagId::MinRAMFraction,
                            FlagId::InitialRAMFraction}) {
    at_least(flag, 1);
  }
  at_least(FlagId::CICompilerCount, min_compiler_threads);
  if (_flags.has_unmodelled()) check_unmodelled_without_ranges();
  throw_if_violated();

  const auto alignment = static_cast<unsigned>(ObjectAlignmentInBytes);
  const char* wrong = !std::has_single_bit(alignment) ? "must be power of 2"
                      : alignment < 8                 ? "must be greater or equal 8"
                      : alignment > 256               ? "must not be greater than 256"
                                                      : nullptr;
  if (wrong != nullptr)
    violated("ObjectAlignmentInBytes",
             format("error: ObjectAlignmentInBytes={} {}", ObjectAlignmentInBytes, wrong));
}

void FlagConstraints::check_unmodelled_without_ranges() {
  // The name that java prints is not always the name of the flag at fault.
  auto at_most = [this](const char* flag, std::uint64_t most, const char* printed_name = nullptr) {
    if (_flags.number(flag) <= most) return;
    violated(flag, format("{} of {} is invalid; must be between 0 and {}", printed_name ? printed_name : flag,
                          _flags.number(flag), most));
  };
  for (const char* flag : {"MinHeapFreeRatio", "MaxHeapFreeRatio"}) {
    if (_flags.number(flag) > 100) violated(flag, format("{} must have a value between 0 and 100", flag));
  }
  if (_flags.number("MinHeapFreeRatio") <= 100) require_at_most("MinHeapFreeRatio", "MaxHeapFreeRatio");
  for (const char* flag :
       {"GCHeapFreeLimit", "GCTimeLimit", "AdaptiveSizePolicyWeight", "MinMetaspaceFreeRatio",
        "MaxMetaspaceFreeRatio", "TargetSurvivorRatio", "TLABWasteTargetPercent", "MarkSweepDeadRatio"}) {
    at_most(flag, 100);
  }
  if (UseG1GC) {
    at_most("InitiatingHeapOccupancyPercent", 100);
    at_most("G1MaxNewSizePercent", 100);
    at_most("G1NewSizePercent", _flags.number("G1MaxNewSizePercent"));
  }
  at_most("MaxTenuringThreshold", 15);
  if (was_set("InitialTenuringThreshold"))
    at_most("InitialTenuringThreshold", _flags.number("MaxTenuringThreshold"), "MaxTenuringThreshold");
}

}  // namespace minispot
