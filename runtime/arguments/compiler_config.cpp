#include "runtime/arguments/compiler_config.hpp"

#include <algorithm>
#include <bit>

namespace minispot {

namespace {

int log2_of(int number) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(number, 1)))) - 1;
}

}  // namespace

bool CompilerConfig::is_interpreter_only() const {
  return _mode == ExecutionMode::interpreted ||
         (release.has_one_compilation_policy && TieredStopAtLevel == 0);
}

bool CompilerConfig::is_c1_only() const {
  if (_flags.origin("CompilationMode") != Origin::DEFAULT &&
      to_string(_flags.value("CompilationMode")) == "quick-only")
    return true;
  return _emulates_client_vm || (TieredCompilation && TieredStopAtLevel < 4);
}

void CompilerConfig::check_args_consistency() {
  if (CICompilerCountPerCPU && !FLAG_IS_DEFAULT(CICompilerCount)) {
    _flags.warning("The VM option CICompilerCountPerCPU overrides CICompilerCount.");
  }

  if (!release.xint_turns_off_tiering || !is_interpreter_only() || !TieredCompilation) return;
  if (!FLAG_IS_DEFAULT(TieredCompilation)) _flags.warning("TieredCompilation disabled due to -Xint.");
  FLAG_SET_CMDLINE(TieredCompilation, false, "the interpreter alone runs the program");
}

// There is no client VM any more, but one can still ask for its defaults.
void CompilerConfig::emulate_client_vm_if_asked() {
  if (!release.emulates_client_vm || !NeverActAsServerClassMachine) return;
  if (!FLAG_IS_DEFAULT(TieredCompilation) || !FLAG_IS_DEFAULT(TieredStopAtLevel)) return;

  _emulates_client_vm = true;
  const char* const reason = "NeverActAsServerClassMachine asks for a client VM's defaults";
  FLAG_SET_ERGO_IF_DEFAULT(CICompilerCount, 1, reason);
  if (FLAG_IS_DEFAULT(MaxRAM)) FLAG_SET_DEFAULT(MaxRAM, G, reason);
  if (!release.has_one_compilation_policy) FLAG_SET_ERGO(TieredCompilation, false, reason);
}

int CompilerConfig::min_compiler_threads() const {
  if (release.has_one_compilation_policy && is_interpreter_only()) return 0;
  return TieredCompilation && !is_c1_only() ? 2 : 1;
}

void CompilerConfig::initialize_compiler_count(int processors) {
  if (release.has_one_compilation_policy && is_interpreter_only()) {
    if (release.xint_has_no_compiler_threads)
      FLAG_SET_ERGO(CICompilerCount, 0, "the interpreter alone runs the program");
    return;
  }
  if (!release.has_one_compilation_policy && !TieredCompilation && !CICompilerCountPerCPU) return;
  if (FLAG_IS_DEFAULT(CICompilerCountPerCPU) && FLAG_IS_DEFAULT(CICompilerCount)) {
    FLAG_SET_DEFAULT(CICompilerCountPerCPU, true, "nothing has set CICompilerCount");
  }

  const int log = log2_of(processors);
  const int log_log = log2_of(log);
  if (!TieredCompilation && !release.has_one_compilation_policy) {
    FLAG_SET_ERGO(CICompilerCount, std::max(log - 1, 1), "log2({} processors) - 1, and at least 1",
                  processors);
  } else if (!release.compiler_count_fits_code_cache) {
    const intx count = CICompilerCountPerCPU ? std::max(log * log_log, 1) * 3 / 2 : CICompilerCount;
    FLAG_SET_ERGO(CICompilerCount, std::max<intx>(count, 2),
                  "with {} processors, {} and one at least for each compiler", processors,
                  CICompilerCountPerCPU ? "log2(n) * log2(log2(n)) * 3/2" : "the count given");
  } else if (CICompilerCountPerCPU) {
    const int least = release.one_compiler_needs_one_thread ? min_compiler_threads() : 2;
    const int count = std::min(std::max(log * log_log * 3 / 2, least), threads_that_fit_code_cache());
    FLAG_SET_ERGO(CICompilerCount, std::max(count, min_compiler_threads()),
                  "log2(n) * log2(log2(n)) * 3/2 for n = {} processors, and at least {}", processors, least);
  }
}

// Each thread keeps a buffer in the code cache. C1's is large, and a third of the threads are C1's.
int CompilerConfig::threads_that_fit_code_cache() const {
  if (_flags.origin("ReservedCodeCacheSize") == Origin::DEFAULT && !is_c1_only()) return INT32_MAX;
  constexpr std::size_t c1_buffer = 512 * K + 512 * K / 10;
  constexpr std::size_t c2_buffer = 6544;
  constexpr std::size_t kept_free = 400 * K;
  const std::size_t buffer = is_c1_only()        ? c1_buffer
                             : TieredCompilation ? c1_buffer / 3 + 2 * c2_buffer / 3
                                                 : c2_buffer;
  const std::size_t cache = std::max(_flags.number("ReservedCodeCacheSize"), kept_free);
  return static_cast<int>(std::min<std::size_t>((cache - kept_free) / buffer, INT32_MAX));
}

}  // namespace minispot
