// How many JIT compiler threads HotSpot would allow. minispot has no compiler, so this only sets flags.
#pragma once

#include "flags/flag_scope.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

class CompilerConfig : FlagScope {
 public:
  CompilerConfig(Flags& flags, const ExecutionMode& mode) : FlagScope(flags), _mode(mode) {}

  void check_args_consistency();
  void emulate_client_vm_if_asked();
  int min_compiler_threads() const;
  void initialize_compiler_count(int processors);

 private:
  bool is_interpreter_only() const;
  bool is_c1_only() const;
  int threads_that_fit_code_cache() const;

  const ExecutionMode& _mode;
  bool _emulates_client_vm = false;
};

}  // namespace minispot
