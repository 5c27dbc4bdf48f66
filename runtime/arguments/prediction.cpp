#include "runtime/arguments/prediction.hpp"

#include "runtime/arguments/arguments.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

static void run(Prediction& result, const JavaVMInitArgs& args, const Machine& machine,
                const Arguments::LogStarter& after_parse) {
  SystemView system{result.flags, machine};
  Arguments arguments(system, args, after_parse);
  try {
    Threads::create_vm(arguments);
  } catch (const StartupError& error) {
    result.error = error;
  }
  result.processors = system.initial_active_processor_count;
  result.memory = system.physical_memory;
  result.heap = arguments.heap;
  result.is_small_machine = arguments.is_small_machine;
  result.unchecked = std::move(arguments.unchecked);
}

Prediction predict(const Flags& flags, const JavaVMInitArgs& args, const Machine& machine,
                   const std::function<void(const LogSettings&)>& after_parse) {
  Prediction result{flags};
  result.flags.move_to(machine.architecture);
  if (!args.keeps_timeline) {
    run(result, args, machine, after_parse);
  } else {
    Machine watched = machine;
    if (machine.kind != Machine::Kind::live) watched.read = Machine::noting_each_read(machine.read);
    Timeline timeline(result.flags);
    run(result, args, watched, after_parse);
    result.timeline = timeline.take_events();
  }
  return result;
}

}  // namespace minispot
