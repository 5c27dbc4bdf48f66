// Arguments: from the options and the machine to the values of the flags.
//
// Choosing the values that no option gave is called ergonomics. None of it changes the process, so predict
// runs the very same functions as a boot. Each throws StartupError where java would refuse to start.
#pragma once

#include <functional>
#include <memory>

#include "gc/sizing/gc_arguments.hpp"
#include "runtime/arguments/compiler_config.hpp"
#include "runtime/arguments/jvm_flag_limit.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

struct Prediction;

// Is told what the options ask of the log, as soon as they are read.
using LogStarter = std::function<void(const std::optional<LogSettings>&)>;

class Arguments : FlagScope {
 public:
  // The first two operands must outlive the object.
  Arguments(SystemView& view, const JavaVMInitArgs& init_args, LogStarter start_log)
      : FlagScope(view.flags, view.messages),
        system(view),
        args(init_args),
        _start_log(std::move(start_log)) {}

  // Steps of the boot, in order.
  void parse();
  void apply_ergo();
  void check_all_constraints() { limits.check_all_constraints(compilers.min_compiler_threads()); }
  void initialize_heap_sizes();

  // For rules that are not the JDK's: what the JDK's rules would make of the flags as they stand.
  Prediction rehearse() const;

  // Later steps of the boot go on from these.
  SystemView& system;
  const JavaVMInitArgs& args;
  VMSettings settings;
  CompilerConfig compilers{system};
  JVMFlagLimit limits{system};
  std::unique_ptr<GCArguments> gc;  // The rules of the chosen collector, once apply_ergo has run.
  HeapSizes heap{};                 // The heap's final sizes, once initialize_heap_sizes has run.
  bool is_small_machine = false;    // Whether MinRAMPercentage sized the heap.
  std::vector<Unchecked> unchecked;

 private:
  void finalize_vm_init_args();
  void set_aggressive_heap_flags();
  void set_ergonomics_flags();
  std::uint64_t max_heap_for_compressed_oops() const;

  void set_heap_size();
  bool ram_was_specified() const;
  std::uint64_t memory_for_heap(bool is_specified);
  std::uint64_t reasonable_max_heap_size(std::uint64_t memory);
  std::uint64_t limit_max_heap_size(std::uint64_t size, bool is_specified);
  std::uint64_t limit_by_address_space(std::string_view flag, std::uint64_t size);
  std::uint64_t raise_to_given_size(std::uint64_t size);
  std::uint64_t limit_by_compressed_oops(std::uint64_t size, bool is_specified);
  void set_initial_and_min_heap_size(std::uint64_t memory);

  // In older_arguments.cpp and newer_arguments.cpp.
  void turn_fractions_into_percentages();
  std::uint64_t limit_by_cgroup_memory_file(std::uint64_t memory);
  std::uint64_t limit_max_heap_size_oops_first(std::uint64_t size, bool is_specified);
  std::uint64_t memory_without_default_cap(bool is_specified);

  // In own_rules.cpp, which a boot enters only with rules of its own or an edited release.
  void apply_own_rules();
  void apply_edited_defaults();

  const LogStarter _start_log;
};

}  // namespace minispot
