#include "runtime/init.hpp"

#include <cerrno>

#include "flags/log/timeline.hpp"
#include "flags/print_flags.hpp"
#include "runtime/code_cache.hpp"
#include "runtime/services/management.hpp"
#include "runtime/services/perf_data.hpp"
#include "runtime/universe.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

// jps and jcmd show how the VM was started.
static void record_launch(const Arguments& arguments) {
  auto& [vm_options, command, properties] = vm().launch;
  for (const JavaOption& option : arguments.args.options) {
    if (!option.text.starts_with("-Dsun.java.command="))
      vm_options += (vm_options.empty() ? "" : " ") + option.text;
  }
  properties = arguments.settings.system_properties;
  properties.insert({{"java.vm.name", "Minispot 64-Bit VM"}, {"java.vm.version", MINISPOT_VERSION}});
  command = properties.contains("sun.java.command") ? properties["sun.java.command"]
                                                    : program_invocation_short_name;
}

void vm_init_globals(const Arguments& arguments) {
  const Step step("vm_init_globals");
  record_launch(arguments);
  perfMemory_init(arguments.system.flags);
}

static void print_final_flags(const SystemView& system) {
  if (!system.flags.PrintFlagsFinal) return;
  std::string table = flags_listing(system.flags);
  table.pop_back();  // A message gets its own line end.
  system.messages.say({Message::Channel::output_stream, table});
}

void init_globals(Arguments& arguments) {
  const Step step("init_globals");
  management_init();                             // Start measuring CPU time.
  arguments.compilers.compilationPolicy_init();  // Decide how many threads would compile.
  codeCache_init(arguments);                     // Reserve the addresses for machine code.
  universe_init(arguments);                      // Reserve the heap, and the addresses for classes.
  print_final_flags(arguments.system);           // No flag changes after this.
}

void exit_globals() {
  const Step step("exit_globals");
  universe_exit();
  vm().code_cache = {};
  perfMemory_exit();
}

}  // namespace minispot
