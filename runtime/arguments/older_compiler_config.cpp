// The compilers' flags in releases before JDK 25.
#include "runtime/arguments/compiler_config.hpp"

namespace minispot {

void CompilerConfig::emulate_client_vm_without_tiers() {
  constexpr auto reason = "NeverActAsServerClassMachine asks for a client VM's defaults";
  FLAG_SET_ERGO(TieredCompilation, false, reason);
  FLAG_SET_ERGO(UseAOT, false, reason);
  FLAG_SET_ERGO_IF_DEFAULT(MetaspaceSize, std::min(12 * M, MaxMetaspaceSize), reason);
  FLAG_SET_ERGO_IF_DEFAULT(CompileThreshold, 1500, reason);
  FLAG_SET_ERGO_IF_DEFAULT(OnStackReplacePercentage, 933, reason);
}

void CompilerConfig::cap_sweeper_threshold() {
  const double most = 1.2 * M * 100 / static_cast<double>(ReservedCodeCacheSize);
  if (flags.SweeperThreshold > most)
    FLAG_SET_ERGO_IF_DEFAULT(SweeperThreshold, most, "1.2 MiB of ReservedCodeCacheSize");
}

void CompilerConfig::count_for_one_compiler() {
  const int processors = _system.initial_active_processor_count;
  if (!CICompilerCountPerCPU) return;
  FLAG_SET_ERGO(CICompilerCount, std::max(log2_of(processors) - 1, 1),
                "log2({} processors) - 1, and at least 1", processors);
}

void CompilerConfig::count_without_code_cache() {
  const int processors = _system.initial_active_processor_count;
  const intx count = CICompilerCountPerCPU
                         ? std::max(log2_of(processors) * log2_of(log2_of(processors)), 1) * 3 / 2
                         : CICompilerCount;
  if (!CICompilerCountPerCPU && !release.given_compiler_count_is_ergonomic) return;
  FLAG_SET_ERGO(CICompilerCount, std::max<intx>(count, 2),
                "with {} processors, {} and one at least for each compiler", processors,
                CICompilerCountPerCPU ? "log2(n) * log2(log2(n)) * 3/2" : "the count given");
}

}  // namespace minispot
