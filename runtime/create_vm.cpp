#include <memory>

#include "os/log/log_configuration.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"
#include "runtime/arguments/arguments.hpp"
#include "runtime/threads.hpp"
#include "runtime/api/universe.hpp"

namespace minispot {

static std::unique_ptr<Flags> vm_flags;

const Flags& Threads::flags() { return *vm_flags; }

void Threads::create_vm(const JavaVMInitArgs& args) {
  vm_flags = std::make_unique<Flags>(args.release);
  Flags& flags = *vm_flags;
  flags.message_listener = print_message;
  Arguments arguments(flags, args);
  const Timeline timeline(flags);
  TIMELINE_STEP("Threads::create_vm");

  os::init();
  arguments.parse();
  LogConfiguration::initialize(arguments.log_settings());
  SystemView& system = os::init_container_support(flags);
  os::init_before_ergo(flags);
  arguments.apply_ergo(system);
  universe_init(flags, arguments.initialize_heap_sizes(system));
  arguments.post_initialize(system);
}

void Threads::destroy_vm() {
  universe_exit();
  LogConfiguration::finalize();
}

}  // namespace minispot
