// Arguments: from options and a machine to flag values. It asks nothing of the kernel,
// so a boot and a what-if command run the very same stages.
#pragma once

#include <memory>

#include "flags/flag_scope.hpp"
#include "gc/sizing/gc_arguments.hpp"
#include "runtime/arguments/compiler_config.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

class SystemView;

// Each stage throws StartupError where java would refuse to start.
class Arguments : FlagScope {
 public:
  // `args` must outlive this.
  Arguments(Flags& flags, const JavaVMInitArgs& args) : FlagScope(flags), _args(args) {}

  // For a prediction. A real boot does two things more than java: it takes -Xlog under any release,
  // and warns of a heap that the container cannot hold.
  void do_only_what_java_does() { _settings.is_real_boot = false; }

  void parse();
  const LogSettings& log_settings() const { return _settings.log; }
  const std::map<std::string, std::string>& system_properties() const { return _settings.system_properties; }

  // Before os::init_2.
  void apply_ergo(const SystemView& system);
  bool is_small_machine() const { return _is_small_machine; }

  // After os::init_2: the heap's final sizes, and the worker and compiler counts.
  HeapSizes initialize_heap_sizes();

  // The last step of a boot, under PrintFlagsFinal.
  void print_final_flags();

 private:
  void check_vm_args_consistency();
  void warn_if_heap_exceeds_limit();
  void set_use_compressed_oops();
  std::uint64_t max_heap_for_compressed_oops() const;

  // In heap_size.cpp.
  void set_heap_size();
  void set_percentages();
  bool ram_was_specified() const;
  std::uint64_t memory_for_heap();
  std::uint64_t reasonable_max_heap_size(std::uint64_t memory);
  std::uint64_t limit_by_compressed_oops(std::uint64_t size);
  std::uint64_t limit_by_address_space(std::string_view flag, std::uint64_t size);
  void set_initial_and_min_heap_size(std::uint64_t memory);

  // In old_heap_options.cpp.
  void set_aggressive_heap_flags();
  void convert_fractions_to_percentages();
  std::uint64_t limit_by_cgroup_memory_file(std::uint64_t memory);

  const JavaVMInitArgs& _args;
  VMSettings _settings;
  CompilerConfig _compilers{_flags, _settings.mode};

  // Set by apply_ergo.
  const SystemView* _system = nullptr;
  std::unique_ptr<GCArguments> _gc_arguments;
  bool _is_small_machine = false;
};

}  // namespace minispot
