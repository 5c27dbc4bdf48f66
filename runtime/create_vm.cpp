// The boot, as one list of calls. Start reading here.
#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/log/log_configuration.hpp"
#include "runtime/api/guest.hpp"
#include "runtime/init.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/services/signal_dispatcher.hpp"
#include "runtime/services/vm_error.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

// A VM inside a host program takes less of its process than java does. The steps only act on the plan.
static void plan_process(const Flags& flags) {
  os::process().plan = flags.OwnsProcess ? plan_java_process(flags) : Guest::plan_process(flags);
}

// Any step may throw StartupError.
void Threads::create_vm(Arguments& arguments) {
  const Step step("Threads::create_vm");
  SystemView& system = arguments.system;
  const Flags& flags = system.flags;
  const std::optional<std::string> SR_signum = arguments.args.environment.get("_JAVA_SR_SIGNUM");
  const bool watcher_is_early = flags.release().starts_watcher_thread_early;

  // First the VM decides what it will be.
  os::init(vm().machine);             // Ask the kernel what the host has.
  arguments.parse();                  // Read the options, and find the limits of the container.
  os::init_before_ergo(system);       // Count the processors that the VM may use.
  arguments.apply_ergo();             // Choose a value for each flag that no option gave.
  arguments.check_all_constraints();  // Refuse flags that contradict each other.
  plan_process(flags);                // Choose the signals and the limits to take.

  // Then it builds that.
  os::init_2(system, SR_signum, VMError::handlers);  // Make the process ready for threads.
  vm_init_globals(arguments);                        // Publish the counters that jps and jstat read.
  create_main_thread();                              // Make the caller the first Java thread.
  init_globals(arguments);                           // Reserve the code cache, the heap and metaspace.
  if (watcher_is_early) WatcherThread::start();      // Start the thread for periodic tasks.
  VMThread::create();                                // Start the thread that works at safepoints.
  os::initialize_jdk_signal_support();               // Start the thread that answers a user's signals.
  admit_other_threads();                             // From here on, any thread may join the VM.
  AttachListener::vm_start(flags);                   // Get ready for tools such as jcmd.
  if (!watcher_is_early) WatcherThread::start();     // Older releases start that thread last.
}

void Threads::create_main_thread() {
  _admits = Admits::main_thread;
  os::create_main_thread();
}

void os::create_main_thread() {
  const Step step("os::create_main_thread");
  JavaThread::attach_current_thread("main");
}

// Before this step, another thread would have found the VM half built.
void Threads::admit_other_threads() {
  vm().flags.recording = false;  // The record has no lock, and other threads may ask for the processors.
  _admits = Admits::all;
}

// ---- Round the list: one VM at a time, and nothing left behind by a boot that fails ----

void Threads::boot(const JavaVMInitArgs& args, Messages::Listener listener) {
  const NoCancellation uncancellable;
  if (!begin_change_from(Phase::no_vm))
    fail_to_create_vm("A VM already exists in this process", "destroy it before creating another");

  try {
    VMState& state = VMState::create(args.release, std::move(listener));
    state.flags.add_own_options();
    state.flags.OwnsProcess = args.owns_process;

    const Timeline timeline(state.flags);
    Arguments arguments(state.system, args, LogConfiguration::initialize);
    create_vm(arguments);
  } catch (const ThreadCreationError& error) {
    undo_boot();
    vm_exit_during_initialization("Cannot create a thread of the VM. Out of system resources.", error.what());
  } catch (...) {
    undo_boot();
    throw;
  }
  log_info(startuptime)("Create VM, {:.7f} secs", os::elapsedTime());
  _phase = Phase::running;
}

}  // namespace minispot
