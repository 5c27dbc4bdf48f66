#include "runtime/arguments/prediction.hpp"

#include "os/machine/os_arguments.hpp"
#include "os/machine/system_view.hpp"
#include "runtime/arguments/arguments.hpp"

namespace minispot {

Prediction predict(Flags flags, const JavaVMInitArgs& args, const Machine& machine,
                   const std::function<void(const LogSettings&)>& after_parse) {
  Prediction result{std::move(flags)};
  try {
    Arguments arguments(result.flags, args);
    arguments.do_only_what_java_does();
    arguments.parse();
    if (after_parse) after_parse(arguments.log_settings());

    const SystemView system(result.flags, machine, OSContainer::init(result.flags, machine));
    result.processors = system.initial_active_processor_count();
    result.memory = system.physical_memory();

    OSArguments os(result.flags, system);
    os.large_page_init();
    arguments.apply_ergo(system);
    os.choose_SR_signum(args.environment.get("_JAVA_SR_SIGNUM"));
    os.set_minimum_stack_sizes();
    os.numa_init();
    os.check_priority_policy();
    result.heap = arguments.initialize_heap_sizes();
    result.is_small_machine = arguments.is_small_machine();
  } catch (const StartupError& error) {
    result.error = error;
  }
  return result;
}

}  // namespace minispot
