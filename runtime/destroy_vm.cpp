// The shutdown, as one list of calls that undoes those of create_vm.cpp.
#include "flags/log/timeline.hpp"
#include "os/log/log_configuration.hpp"
#include "runtime/init.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/services/signal_dispatcher.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

void Threads::destroy_vm() {
  const NoCancellation uncancellable;
  claim_shutdown();
  {
    const Timeline timeline(flags());
    const Step step("Threads::destroy_vm");
    wait_for_non_daemon_threads();                // A program is over when only daemon threads are left.
    JavaThread::invoke_shutdown_hooks(gettid());  // Let the program clean up, while the VM still works.
    tear_down();
  }
  release_process();
}

// Each step does nothing if the boot did not get as far as its counterpart.
void Threads::tear_down() {
  before_exit();                        // Stop the periodic tasks, and stop answering tools.
  detach_main_thread();                 // The caller ceases to be a Java thread.
  VMThread::wait_for_vm_thread_exit();  // A last safepoint parks the daemon threads for good.
  os::terminate_signal_thread();        // Until now, a signal could still end a shutdown that was stuck.
  const bool threads_remain = close();  // No thread may join any more.
  exit_globals();                       // Free the heap, the other spaces and the counters.
  os::exit_2(threads_remain);           // Give the signals and the limits back.
}

void Threads::undo_boot() {
  tear_down();
  release_process();
}

void Threads::release_process() {
  LogConfiguration::finalize();
  VMState::destroy();
  _phase = Phase::no_vm;
}

void Threads::claim_shutdown() {
  const OSThread* caller = OSThread::current();
  if (caller != nullptr && !caller->is_attached())
    throw std::logic_error("a thread that the VM started cannot destroy it");
  if (!begin_change_from(Phase::running)) throw std::logic_error("no VM is running");
  try {
    if (caller == nullptr)
      JavaThread::attach_current_thread("DestroyJavaVM");  // The hooks need a Java thread.
  } catch (...) {
    _phase = Phase::running;
    throw;
  }
}

}  // namespace minispot
