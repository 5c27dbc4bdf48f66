#include "runtime/init.hpp"

#include "flags/print_flags.hpp"
#include "flags/log/timeline.hpp"
#include "runtime/arguments/code_cache.hpp"
#include "runtime/heap/roots.hpp"
#include "runtime/arguments/metaspace.hpp"
#include "runtime/services/management.hpp"
#include "runtime/services/perf_data.hpp"
#include "runtime/universe.hpp"

namespace minispot {

void vm_init_globals(const Arguments& arguments) {
  const Step step("vm_init_globals");
  perfMemory_init(arguments.system.flags, arguments.args, arguments.settings().system_properties);
}

// A what-if command prints the flags in its own way.
static void print_final_flags(Flags& flags) {
  if (!flags.PrintFlagsFinal || !flags.is_booting()) return;
  std::string table = flags_listing(flags);
  table.pop_back();  // A message gets its own line end.
  flags.say({Message::Channel::output_stream, table});
}

void init_globals(Arguments& arguments) {
  const Step step("init_globals");
  Flags& flags = arguments.system.flags;
  CompilerConfig& compilers = arguments.compilers;

  Management::init(flags);                              // Start measuring CPU time.
  compilers.initialize_compiler_count();                // Decide how many threads would compile.
  CodeCache(arguments.system, compilers).initialize();  // Reserve the addresses for machine code.
  universe_init(arguments);                             // Reserve the heap, and the addresses for classes.
  print_final_flags(flags);                             // No flag changes after this.
}

void exit_globals() {
  const Step step("exit_globals");
  Roots::clear();
  universe_exit();
  Metaspace::release_space();
  CodeCache::release_space();
  perfMemory_exit();
}

}  // namespace minispot
