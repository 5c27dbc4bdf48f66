// HotSpot has two just-in-time (JIT) compilers: C1 is quick, and C2 makes faster code. "Tiered" compilation
// uses both, one after the other. minispot has no compiler, so this class only sets their flags: how many
// threads they get, and how large the code cache is, which holds what they make.
#pragma once

#include <algorithm>
#include <bit>

#include "os/machine/system_view.hpp"

namespace minispot {

class CompilerConfig : FlagScope {
 public:
  // The interpreter and the VM's own small routines take this much of the code cache.
  static constexpr size_t minimum_use = 400 * K;

  explicit CompilerConfig(const SystemView& system)
      : FlagScope(system.flags, system.messages), _system(system) {}

  // These three run in this order, each in a later step of the boot.
  void check_args_consistency(bool is_interpreted);
  void ergo_initialize();
  void compilationPolicy_init();

  bool is_interpreter_only() const;
  bool has_profiled_code() const;
  bool should_emulate_client_vm() const;
  int min_compiler_threads() const;
  size_t code_page_size() const;

  // Each compiler thread keeps a buffer in the code cache to compile into. This is their sum.
  size_t all_buffers() const;

 private:
  static int log2_of(int n) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(n, 1)))) - 1;
  }

  bool has_mode(std::string_view mode) const { return flags.CompilationMode == mode; }
  bool is_c1_only() const;
  bool is_c2_only() const;
  void check_code_cache_sizes() const;
  void turn_off_compilers();
  void emulate_client_vm();
  void grow_code_cache();
  size_t c2_buffer_size() const;
  void fit_count_to_code_cache();

  // In older_compiler_config.cpp.
  void emulate_client_vm_without_tiers();
  void cap_sweeper_threshold();
  void count_for_one_compiler();
  void count_without_code_cache();

  const SystemView& _system;
  bool _is_interpreted = false;
  bool _emulates_client_vm = false;
};

}  // namespace minispot
