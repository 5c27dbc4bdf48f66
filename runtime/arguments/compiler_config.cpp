#include "runtime/arguments/compiler_config.hpp"

#include <algorithm>
#include <bit>

namespace minispot {

bool CompilerConfig::is_c1_only() const {
  return _emulates_client_vm || (TieredCompilation && TieredStopAtLevel < 4) || is_mode("quick-only");
}

void CompilerConfig::check_args_consistency() {
  check_code_cache_sizes();
  if (CICompilerCountPerCPU && !FLAG_IS_DEFAULT(CICompilerCount))
    _flags.warning("The VM option CICompilerCountPerCPU overrides CICompilerCount.");
  if (is_interpreter_only()) turn_off_compilers();
}

void CompilerConfig::turn_off_compilers() {
  if (TieredCompilation && !FLAG_IS_DEFAULT(TieredCompilation))
    _flags.warning("TieredCompilation disabled due to -Xint.");
  if (TieredCompilation) FLAG_SET_CMDLINE(TieredCompilation, false, "the interpreter alone runs the program");
  if (!SegmentedCodeCache) return;
  _flags.warning("SegmentedCodeCache has no meaningful effect with -Xint");
  FLAG_SET_DEFAULT(SegmentedCodeCache, false, "the interpreter alone runs the program");
}

void CompilerConfig::ergo_initialize() {
  if (should_emulate_client_vm()) emulate_client_vm();
  set_default_code_cache();
}

// There is no client VM any more, but one can still ask for its defaults.
bool CompilerConfig::should_emulate_client_vm() const {
  return NeverActAsServerClassMachine && FLAG_IS_DEFAULT(TieredCompilation) &&
         FLAG_IS_DEFAULT(TieredStopAtLevel) && FLAG_IS_DEFAULT(CompilationMode) &&
         FLAG_IS_DEFAULT(EnableJVMCI) && FLAG_IS_DEFAULT(UseJVMCICompiler);
}

void CompilerConfig::emulate_client_vm() {
  _emulates_client_vm = true;
  const char* const reason = "NeverActAsServerClassMachine asks for a client VM's defaults";
  FLAG_SET_ERGO_IF_DEFAULT(CICompilerCount, 1, reason);
  FLAG_SET_DEFAULT_IF_DEFAULT(MaxRAM, G, reason);
  FLAG_SET_ERGO(ProfileInterpreter, false, reason);
  FLAG_SET_ERGO(EnableJVMCI, false, reason);
  FLAG_SET_ERGO(UseJVMCICompiler, false, reason);
  FLAG_SET_ERGO_IF_DEFAULT(InitialCodeCacheSize, 160 * K, reason);
  FLAG_SET_ERGO_IF_DEFAULT(ReservedCodeCacheSize, 32 * M, reason);
  FLAG_SET_ERGO_IF_DEFAULT(NonProfiledCodeHeapSize, 27 * M, reason);
  FLAG_SET_ERGO_IF_DEFAULT(ProfiledCodeHeapSize, 0, reason);
  FLAG_SET_ERGO_IF_DEFAULT(NonNMethodCodeHeapSize, 5 * M, reason);
  FLAG_SET_ERGO_IF_DEFAULT(CodeCacheExpansionSize, std::max(32 * K, _system.machine.page_size), reason);
}

int CompilerConfig::min_compiler_threads() const {
  return is_interpreter_only() ? 0 : is_c1_only() || is_c2_only() ? 1 : 2;
}

void CompilerConfig::initialize_compiler_count() {
  if (is_interpreter_only())
    return FLAG_SET_ERGO(CICompilerCount, 0, "the interpreter alone runs the program");
  set_count_by_processors(min_compiler_threads());
}

void CompilerConfig::set_count_by_processors(int least) {
  if (FLAG_IS_DEFAULT(CICompilerCount))
    FLAG_SET_DEFAULT_IF_DEFAULT(CICompilerCountPerCPU, true, "nothing has set CICompilerCount");
  if (!CICompilerCountPerCPU) return;

  const auto log2 = [](int n) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(n, 1)))) - 1;
  };
  const int processors = _system.initial_active_processor_count;
  const int wanted = std::max(log2(processors) * log2(log2(processors)) * 3 / 2, least);
  FLAG_SET_ERGO(CICompilerCount, wanted,
                "log2(n) * log2(log2(n)) * 3/2 for n = {} processors, and at least {}", processors, least);

  if (const int fit = threads_that_fit_code_cache(); fit < wanted) {
    FLAG_SET_ERGO(CICompilerCount, std::max(fit, min_compiler_threads()),
                  "each thread keeps a buffer in the code cache, and the {} that {} leaves for them hold {}; "
                  "the compilers need at least {}",
                  Bytes{room_for_buffers()},
                  room_for_buffers() + minimum_use == ReservedCodeCacheSize ? "ReservedCodeCacheSize"
                                                                            : "NonNMethodCodeHeapSize",
                  fit, min_compiler_threads());
  }
}

}  // namespace minispot
