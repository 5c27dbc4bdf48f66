// One VM at a time: claiming the process for it, undoing a boot that fails, and ending it.
#include <atomic>
#include <optional>

#include "os/init_2.hpp"
#include "os/log/log_configuration.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"
#include "runtime/create_vm.hpp"
#include "runtime/heap/roots.hpp"
#include "runtime/native_spaces.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/services/perf_data.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/services/signal_dispatcher.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/universe.hpp"

namespace minispot {

enum class Phase { no_vm, changing, running };
static std::atomic<Phase> phase = Phase::no_vm;

// They last until the next boot, and have no static destructor, since threads may still run during exit().
static auto& vm_flags = *new std::optional<Flags>;

const Flags& Threads::flags() { return *vm_flags; }

static bool change_phase(Phase from) { return phase.compare_exchange_strong(from, Phase::changing); }

static Flags& claim_process(const Release& release) {
  if (!change_phase(Phase::no_vm)) {
    fail_to_create_vm("A VM already exists in this process", "destroy it before creating another");
  }
  vm_flags.emplace(release).message_listener = print_message;
  vm_flags->begin_boot();
  return *vm_flags;
}

static void release_process() {
  LogConfiguration::finalize();
  phase = Phase::no_vm;
}

void Threads::boot(const JavaVMInitArgs& args) {
  Flags& flags = claim_process(args.release);
  try {
    const Timeline timeline(flags);
    const std::function<void(const LogSettings&)> initialize_log = LogConfiguration::initialize;
    Startup startup{args, os::new_system(flags), initialize_log};
    create_vm(startup);
  } catch (...) {
    fail_boot();
  }
  flags.recording = false;  // Other threads may ask for the processors now.
  admit_other_threads();
  AttachListener::vm_start(flags);
  phase = Phase::running;
}

void Threads::destroy_vm() {
  if (is_forked_child()) return;
  claim_shutdown();
  {
    const Timeline timeline(flags());
    TIMELINE_STEP("Threads::destroy_vm");
    wait_for_non_daemon_threads();
    Shutdown::run_hooks();
    tear_down();
  }
  release_process();
}

// Each step does nothing if the boot did not get as far as its counterpart.
void Threads::tear_down() {
  before_exit();
  detach_main_thread();
  VMThread::wait_for_vm_thread_exit();
  terminate_signal_thread();
  const bool threads_remain = close();
  Roots::clear();
  universe_exit();
  release_native_spaces();
  perfMemory_exit();
  os::exit_2(threads_remain);
}

// Undoes a boot that threw, and throws again.
void Threads::fail_boot() {
  tear_down();
  release_process();
  try {
    throw;
  } catch (const ThreadCreationError& error) {
    vm_exit_during_initialization("Cannot create a thread of the VM. Out of system resources.", error.what());
  }
}

void Threads::claim_shutdown() {
  const OSThread* caller = OSThread::current();
  if (caller != nullptr && !caller->is_attached())
    throw std::logic_error("a thread that the VM started cannot destroy it");
  if (!change_phase(Phase::running)) throw std::logic_error("no VM is running");
  try {
    if (caller == nullptr)
      JavaThread::attach_current_thread("DestroyJavaVM");  // The hooks need a Java thread.
  } catch (...) {
    phase = Phase::running;
    throw;
  }
}

}  // namespace minispot
