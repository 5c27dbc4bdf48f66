#include "runtime/init.hpp"

#include "os/log/timeline.hpp"
#include "runtime/native_spaces.hpp"
#include "runtime/services/management.hpp"
#include "runtime/services/perf_data.hpp"
#include "runtime/universe.hpp"

namespace minispot {

void vm_init_globals(Startup& startup, Arguments& arguments) {
  TIMELINE_STEP("vm_init_globals");
  Flags& flags = startup.system.flags;
  ACT(perfMemory_init(flags, startup.args, arguments.settings().system_properties));
}

void init_globals(Startup& startup, Arguments& arguments) {
  TIMELINE_STEP("init_globals");
  Flags& flags = startup.system.flags;
  ACT(Management::init());
  arguments.initialize_compilers();
  startup.heap = arguments.initialize_heap_sizes();
  arguments.check_runtime_start();
  ACT(codeCache_init(flags));
  ACT(universe_init(flags, startup.heap));
  ACT(Metaspace::global_initialize(flags));
}

}  // namespace minispot
