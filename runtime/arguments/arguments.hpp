// Arguments: from options and a machine to flag values. Choosing the values that no option gave is called
// ergonomics. None of it asks anything of the kernel, so a what-if command runs the very same stages.
#pragma once

#include "gc/sizing/gc_config.hpp"
#include "os/machine/os_arguments.hpp"
#include "runtime/arguments/compiler_config.hpp"
#include "runtime/arguments/flag_constraints.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

// Each stage throws StartupError where java would refuse to start.
class Arguments : protected FlagScope {
 public:
  struct Parts {
    std::unique_ptr<OptionParser> parser;
    std::unique_ptr<OSArguments> os;
    std::unique_ptr<GCConfig> gc_config;
    std::unique_ptr<CompilerConfig> compilers;
    std::unique_ptr<FlagConstraints> constraints;
  };

  // JDK 25's rules, or their subclasses in other_releases. The operands must outlive the result.
  static std::unique_ptr<Arguments> create(SystemView& system, const JavaVMInitArgs& args);
  Arguments(SystemView& system, const JavaVMInitArgs& args, Parts parts)
      : FlagScope(system.flags), _system(system), _args(args), _parts(std::move(parts)) {}
  virtual ~Arguments() = default;

  void parse();
  void apply_ergo();
  void initialize_compilers();
  HeapSizes initialize_heap_sizes();
  void check_runtime_start() const;  // In runtime_start.cpp.
  void print_final_flags();

  const VMSettings& settings() const { return _parts.parser->settings(); }
  OSArguments& os() const { return *_parts.os; }
  bool is_small_machine() const { return _is_small_machine; }

 protected:
  static std::unique_ptr<Arguments> for_other_release(SystemView& system, const JavaVMInitArgs& args);
  void set_ergonomics_flags();
  virtual void check_vm_args_consistency();
  void set_use_compressed_oops();
  std::uint64_t max_heap_for_compressed_oops() const;

  // In heap_size.cpp.
  void set_heap_size();
  virtual bool ram_was_specified() const;
  virtual std::uint64_t memory_for_heap();
  std::uint64_t reasonable_max_heap_size(std::uint64_t memory);
  virtual std::uint64_t limit_max_heap_size(std::uint64_t size);
  std::uint64_t raise_to_given_size(std::uint64_t size);
  virtual void raise_low_heap_base();
  std::uint64_t limit_by_compressed_oops(std::uint64_t size);
  std::uint64_t limit_by_address_space(std::string_view flag, std::uint64_t size);
  virtual std::uint64_t address_space_for_each_byte() const { return _gc->heap_virtual_to_physical_ratio(); }
  virtual std::uint64_t initial_heap_size(std::uint64_t share, std::uint64_t least);

  // Each in the file of its subject.
  virtual void set_metaspace_flags();
  virtual std::size_t class_space_unit() const { return 16 * M; }
  void do_without_class_space();
  virtual void warn_of_class_space_change(std::size_t size);
  void set_aggressive_heap_flags();
  void apply_own_rules();

  // In runtime_start.cpp.
  void check_agents() const;
  void check_address_space() const;
  void check_shared_archive() const;
  void check_metaspace_holds_first_classes() const;
  virtual void check_security_manager(const std::string& value) const;

  SystemView& _system;
  const JavaVMInitArgs& _args;
  Parts _parts;
  std::unique_ptr<GCArguments> _gc;
  bool _is_small_machine = false;
};

}  // namespace minispot
