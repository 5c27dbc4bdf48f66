#include "runtime/arguments/compiler_config.hpp"

#include "flags/log/timeline.hpp"

namespace minispot {

static constexpr size_t c1_buffer_size = 512 * K + 512 * K / 10;

// ---- Which compilers run ----

bool CompilerConfig::is_interpreter_only() const {
  return _is_interpreted || (TieredStopAtLevel == 0 && release.has_one_compilation_policy);
}

bool CompilerConfig::is_c1_only() const {
  return _emulates_client_vm || (TieredCompilation && TieredStopAtLevel < 4) || has_mode("quick-only");
}

bool CompilerConfig::is_c2_only() const {
  return !is_c1_only() && (!TieredCompilation || has_mode("high-only"));
}

// At tiers 2 and 3, C1 makes code that counts what it does. C2 later optimises by that profile.
bool CompilerConfig::has_profiled_code() const {
  if (is_interpreter_only() || is_c2_only() || _emulates_client_vm) return false;
  return TieredStopAtLevel > 1 && !has_mode("quick-only");
}

int CompilerConfig::min_compiler_threads() const {
  if (!release.has_one_compilation_policy) return TieredCompilation && !is_c1_only() ? 2 : 1;
  return is_interpreter_only() ? 0 : is_c1_only() || is_c2_only() ? 1 : 2;
}

// ---- When the options have been read ----

void CompilerConfig::check_args_consistency(bool is_interpreted) {
  _is_interpreted = is_interpreted;
  check_code_cache_sizes();
  if (CICompilerCountPerCPU && !FLAG_IS_DEFAULT(CICompilerCount))
    messages.warning("The VM option CICompilerCountPerCPU overrides CICompilerCount.");
  if (is_interpreter_only()) turn_off_compilers();
}

// This comes before ergonomics, so an InitialCodeCacheSize is held against the default of 48 MiB.
void CompilerConfig::check_code_cache_sizes() const {
  const auto refuse = [&](const std::string& words, const char* flag) {
    fail_to_create_vm(words, flags.who_set(flag));
  };
  if (ReservedCodeCacheSize < InitialCodeCacheSize) {
    refuse(format("Invalid ReservedCodeCacheSize: {}K. Must be at least InitialCodeCacheSize={}K.",
                  ReservedCodeCacheSize / K, InitialCodeCacheSize / K),
           FLAG_IS_DEFAULT(ReservedCodeCacheSize) ? "InitialCodeCacheSize" : "ReservedCodeCacheSize");
  }
  if (ReservedCodeCacheSize < release.smallest_code_cache())
    refuse(format("Invalid ReservedCodeCacheSize={}K. Must be at least {}K.", ReservedCodeCacheSize / K,
                  release.smallest_code_cache() / K),
           "ReservedCodeCacheSize");
  if (ReservedCodeCacheSize > 2 * G)
    refuse(format("Invalid ReservedCodeCacheSize={}M. Must be at most 2048M.", ReservedCodeCacheSize / M),
           "ReservedCodeCacheSize");
  if (NonNMethodCodeHeapSize < minimum_use)
    refuse(format("Invalid NonNMethodCodeHeapSize={}K. Must be at least {}K.", NonNMethodCodeHeapSize / K,
                  minimum_use / K),
           "NonNMethodCodeHeapSize");
}

void CompilerConfig::turn_off_compilers() {
  if (!release.xint_turns_off_tiering) return;
  if (TieredCompilation && !FLAG_IS_DEFAULT(TieredCompilation))
    messages.warning("TieredCompilation disabled due to -Xint.");
  if (TieredCompilation) FLAG_SET_CMDLINE(TieredCompilation, false, "the interpreter alone runs the program");
  if (!SegmentedCodeCache || !release.xint_turns_off_segments) return;
  messages.warning("SegmentedCodeCache has no meaningful effect with -Xint");
  FLAG_SET_DEFAULT(SegmentedCodeCache, false, "the interpreter alone runs the program");
}

// ---- Ergonomics ----

void CompilerConfig::ergo_initialize() {
  const Step step("CompilerConfig::ergo_initialize");
  if (should_emulate_client_vm()) emulate_client_vm();
  if (min_compiler_threads() == 2 || (TieredCompilation && !release.c1_alone_keeps_small_code_cache)) {
    grow_code_cache();
  } else if (FLAG_IS_DEFAULT(ReservedCodeCacheSize)) {
    FLAG_NOTE(ReservedCodeCacheSize, "it stays small, since {}",
              is_interpreter_only() ? "the interpreter alone runs the program"
              : is_c1_only()        ? "TieredStopAtLevel or CompilationMode leaves only C1"
                                    : "TieredCompilation or CompilationMode leaves only C2");
  }
  if (release.caps_sweeper_threshold) cap_sweeper_threshold();
}

// The client VM was a smaller HotSpot with C1 alone. It is gone, but one can still ask for its defaults.
bool CompilerConfig::should_emulate_client_vm() const {
  if (!release.emulates_client_vm) return false;
  return NeverActAsServerClassMachine && FLAG_IS_DEFAULT(TieredCompilation) &&
         FLAG_IS_DEFAULT(TieredStopAtLevel) && FLAG_IS_DEFAULT(CompilationMode) &&
         FLAG_IS_DEFAULT(EnableJVMCI) && FLAG_IS_DEFAULT(UseJVMCICompiler);
}

void CompilerConfig::emulate_client_vm() {
  _emulates_client_vm = true;
  constexpr auto reason = "NeverActAsServerClassMachine asks for a client VM's defaults";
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
  if (!release.has_one_compilation_policy) emulate_client_vm_without_tiers();
}

void CompilerConfig::grow_code_cache() {
  constexpr auto reason = "five times the default, since TieredCompilation compiles a method more than once";
  if (!release.code_cache_has_segments && flags.architecture() == Architecture::arm64)
    return FLAG_SET_DEFAULT_IF_DEFAULT(ReservedCodeCacheSize, 128 * M,
                                       "as far as one branch reaches on arm64");
  if (!release.code_cache_has_segments)
    return FLAG_SET_DEFAULT_IF_DEFAULT(ReservedCodeCacheSize, 5 * ReservedCodeCacheSize, reason);
  FLAG_SET_ERGO_IF_DEFAULT(ReservedCodeCacheSize, 5 * ReservedCodeCacheSize, reason);
  if (ReservedCodeCacheSize >= 240 * M && 8 * code_page_size() <= ReservedCodeCacheSize)
    FLAG_SET_ERGO_IF_DEFAULT(SegmentedCodeCache, true, "ReservedCodeCacheSize is 240 MiB or more");
}

size_t CompilerConfig::code_page_size() const {
  const size_t large = _system.machine.large_page_size();
  return UseLargePages && ReservedCodeCacheSize >= 8 * large ? large : _system.machine.page_size;
}

// ---- The compilers' threads ----

// The count grows slowly with the processors, so that compiling does not crowd the program out.
void CompilerConfig::compilationPolicy_init() {
  const Step step("compilationPolicy_init");
  if (release.has_one_compilation_policy && is_interpreter_only()) {
    if (release.xint_has_no_compiler_threads)
      FLAG_SET_ERGO(CICompilerCount, 0, "the interpreter alone runs the program");
    return;
  }
  if (!release.has_one_compilation_policy && !TieredCompilation) return count_for_one_compiler();
  if (FLAG_IS_DEFAULT(CICompilerCount))
    FLAG_SET_DEFAULT_IF_DEFAULT(CICompilerCountPerCPU, true, "nothing has set CICompilerCount");
  if (!release.compiler_count_fits_code_cache) return count_without_code_cache();
  if (!CICompilerCountPerCPU) return;

  const int processors = _system.initial_active_processor_count;
  const int least = release.one_compiler_needs_one_thread ? min_compiler_threads() : 2;
  FLAG_SET_ERGO(CICompilerCount, std::max(log2_of(processors) * log2_of(log2_of(processors)) * 3 / 2, least),
                "log2(n) * log2(log2(n)) * 3/2 for n = {} processors, and at least {}", processors, least);
  fit_count_to_code_cache();
}

// With both compilers, a third of the threads are C1's.
void CompilerConfig::fit_count_to_code_cache() {
  const bool is_one_segment = release.compiler_count_fits_non_nmethod_heap;
  const size_t room =
      std::max(is_one_segment ? NonNMethodCodeHeapSize : ReservedCodeCacheSize, minimum_use) - minimum_use;
  const size_t mixed = c1_buffer_size / 3 + 2 * c2_buffer_size() / 3;
  const size_t fit = room / (is_c1_only() ? c1_buffer_size : is_c2_only() ? c2_buffer_size() : mixed);
  if (fit >= static_cast<size_t>(CICompilerCount)) return;
  FLAG_SET_ERGO(CICompilerCount, std::max(static_cast<int>(fit), min_compiler_threads()),
                "each thread keeps a buffer in the code cache, and the {} that {} leaves for them hold {}; "
                "the compilers need at least {}",
                Bytes{room}, is_one_segment ? "NonNMethodCodeHeapSize" : "ReservedCodeCacheSize", fit,
                min_compiler_threads());
}

size_t CompilerConfig::all_buffers() const {
  const auto count = static_cast<size_t>(CICompilerCount);
  if (is_c1_only() || is_c2_only()) return count * (is_c1_only() ? c1_buffer_size : c2_buffer_size());
  const size_t c1 = std::max<size_t>(count / 3, 1);
  return c1 * c1_buffer_size + (std::max(count, c1 + 1) - c1) * c2_buffer_size();
}

// To measure this, start java with -XX:-TieredCompilation -XX:+SegmentedCodeCache -XX:CICompilerCount=4096.
// NonNMethodCodeHeapSize is then its default of 5 MiB plus 4096 such buffers.
size_t CompilerConfig::c2_buffer_size() const {
  return release.c2_buffer_size() + (_system.machine.architecture == Architecture::arm64 ? 64 : 0);
}

}  // namespace minispot
