#pragma once

#include "flags/flag_scope.hpp"
#include "gc/sizing/heap_sizes.hpp"
#include "os/log/log_settings.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

class SystemView;

// Each stage throws StartupError where java would refuse to start.
class Arguments : FlagScope {
 public:
  // `args` must outlive this.
  Arguments(Flags& flags, const JavaVMInitArgs& args) : FlagScope(flags), _args(args) {}

  void parse();
  const LogSettings& log_settings() const { return _log_settings; }
  const std::map<std::string, std::string>& system_properties() const { return _properties; }

  // Before os::init_2.
  void apply_ergo(SystemView& system);

  // After os::init_2: the heap's final sizes, and the worker and compiler counts.
  HeapSizes initialize_heap_sizes(SystemView& system);

  // The last step of a boot: PrintFlagsFinal, and the warning of a heap that the container cannot hold.
  void post_initialize(SystemView& system);

 private:
  const JavaVMInitArgs& _args;
  LogSettings _log_settings;
  std::map<std::string, std::string> _properties;
};

}  // namespace minispot
