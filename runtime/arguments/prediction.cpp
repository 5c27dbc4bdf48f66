#include "runtime/arguments/prediction.hpp"

#include "runtime/arguments/code_cache.hpp"

namespace minispot {

// A step of the boot that also acts is named there. Here its decision goes under the same name.
static void in_step(const char* name, const auto& decide) {
  const Step step(name);
  decide();
}

// The decisions of Threads::create_vm in its order, with none of its acts between.
// A test holds the two equal.
static void decide(Arguments& arguments, Prediction& result) {
  SystemView& system = arguments.system;
  const std::optional<std::string> SR_signum = arguments.args.environment.get("_JAVA_SR_SIGNUM");

  arguments.parse();
  os::init_before_ergo(system);
  arguments.apply_ergo();
  arguments.check_all_constraints();
  in_step("SR_initialize", [&] { result.suspend_signal = choose_SR_signum(system, SR_signum); });
  in_step("os::set_minimum_stack_sizes", [&] { result.stacks = check_stack_sizes(system); });
  os::Linux::numa_init(system);
  in_step("prio_init", [&] { check_priority_policy(system); });
  arguments.compilers.compilationPolicy_init();
  in_step("codeCache_init", [&] { CodeCache(system, arguments.compilers).initialize(); });
  in_step("universe_init", [&] { arguments.initialize_heap_sizes(); });
}

static void fill_in(Prediction& result, const JavaVMInitArgs& args, const Machine& machine,
                    const Watch& watch) {
  const auto keep = [&result](const Message& message) { result.messages.push_back(message); };
  SystemView system{result.flags, machine, Messages(result.flags, keep)};
  Arguments arguments(system, args, watch.start_log);
  try {
    decide(arguments, result);
  } catch (const StartupError& error) {
    result.error = error;
  }
  result.processors = system.initial_active_processor_count;
  result.memory = system.physical_memory;
  result.heap = arguments.heap;
  if (arguments.gc)
    result.heap.collector = arguments.gc->name();  // A refusal may have come before the sizes.
  result.is_small_machine = arguments.is_small_machine;
  result.unchecked = std::move(arguments.unchecked);
}

Prediction predict(Flags flags, const JavaVMInitArgs& args, const Machine& machine, const Watch& watch) {
  Prediction result{std::move(flags)};
  result.flags.move_to(machine.architecture);
  if (!watch.keeps_timeline) {
    fill_in(result, args, machine, watch);
  } else {
    Machine watched = machine;
    if (machine.kind != Machine::Kind::live) watched.read = Machine::noting_each_read(machine.read);
    Timeline timeline(result.flags);
    fill_in(result, args, watched, watch);
    result.timeline = timeline.take_events();
  }
  return result;
}

}  // namespace minispot
