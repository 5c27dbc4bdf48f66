// The boot and the shutdown, each as one list of calls. Start reading here.
#include "runtime/threads/threads.hpp"

#include <algorithm>
#include <condition_variable>
#include <optional>

#include "os/futex.hpp"
#include "flags/log/log.hpp"
#include "os/log/log_configuration.hpp"
#include "flags/log/timeline.hpp"
#include "os/older_page_trap.hpp"
#include "os/perf_counters.hpp"
#include "os/perf_memory.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/init.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/services/signal_dispatcher.hpp"
#include "runtime/services/vm_error.hpp"
#include "runtime/services/watcher_thread.hpp"
#include "runtime/threads/vm_thread.hpp"

namespace minispot {

// ---- The boot ----

// A what-if command, such as `minispot flags`, runs this same list for a machine that may not exist. Each
// step makes its decisions, and returns before it would change the process. Any step may throw StartupError.
void Threads::create_vm(Arguments& arguments) {
  const Step step("Threads::create_vm");
  SystemView& system = arguments.system;
  Flags& flags = system.flags;
  const std::optional<std::string> SR_signum = arguments.args.environment.get("_JAVA_SR_SIGNUM");
  const bool watcher_is_early = flags.release().starts_watcher_thread_early;

  // First the VM decides what it will be.
  os::init(system);                   // Ask the kernel what the host has.
  arguments.parse();                  // Read the options, and find the limits of the container.
  os::init_before_ergo(system);       // Count the processors that the VM may use.
  arguments.apply_ergo();             // Choose a value for each flag that no option gave.
  arguments.check_all_constraints();  // Refuse flags that contradict each other.

  // Then it builds that.
  os::init_2(system, SR_signum, VMError::handlers);    // Make the process ready for threads.
  vm_init_globals(arguments);                          // Publish the counters that jps and jstat read.
  create_main_thread(flags);                           // Make the caller the first Java thread.
  init_globals(arguments);                             // Reserve the code cache, the heap and metaspace.
  if (watcher_is_early) WatcherThread::start(flags);   // Start the thread for periodic tasks.
  VMThread::create(flags);                             // Start the thread that works at safepoints.
  initialize_jdk_signal_support(flags);                // Start the thread that answers a user's signals.
  admit_other_threads(flags);                          // From here on, any thread may join the VM.
  AttachListener::vm_start(flags);                     // Get ready for tools such as jcmd.
  if (!watcher_is_early) WatcherThread::start(flags);  // Older releases start that thread last.
}

// These have no static destructor, since threads may still run while exit() calls those.
static auto& vm_flags = *new std::optional<Flags>;
std::vector<std::shared_ptr<JavaThread>>& Threads::_list = *new std::vector<std::shared_ptr<JavaThread>>;

static constinit thread_local bool is_booting_thread = false;

const Flags& Threads::flags() { return *vm_flags; }

void Threads::boot(const JavaVMInitArgs& args) {
  const NoCancellation uncancellable;
  if (!begin_change_from(Phase::no_vm))
    fail_to_create_vm("A VM already exists in this process", "destroy it before creating another");
  Flags& flags = vm_flags.emplace(args.release);
  flags.message_listener = print_message;
  flags.begin_boot();
  flags.OwnsProcess = args.is_java_command;  // An embedded VM is a guest, unless an option says otherwise.
  try {
    const Timeline timeline(flags);
    const Arguments::LogStarter start_log = LogConfiguration::initialize;
    Arguments arguments(os::new_system(flags), args, start_log);
    create_vm(arguments);
  } catch (const ThreadCreationError& error) {
    undo_boot();
    vm_exit_during_initialization("Cannot create a thread of the VM. Out of system resources.", error.what());
  } catch (...) {
    undo_boot();
    throw;
  }
  log_info(startuptime)("Create VM, {:.7f} secs", os::elapsedTime());
  Shutdown::watch_for_process_end();
  _phase = Phase::running;
}

void Threads::create_main_thread(const Flags& flags) {
  const Step step("os::create_main_thread");
  if (!flags.is_booting()) return;
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, leave_vm_after_fork);
  _admits = Admits::main_thread;
  is_booting_thread = true;
  JavaThread::attach_current_thread("main");
}

// Until now, another thread would have found the VM half built.
void Threads::admit_other_threads(Flags& flags) {
  if (!flags.is_booting()) return;
  flags.recording = false;  // The record has no lock, and other threads may ask for the processors.
  is_booting_thread = false;
  _admits = Admits::all;
}

// ---- The list of Java threads ----

namespace {

struct Departures {
  std::condition_variable thread_left;

  // A thread cannot join itself, so each one that exits joins the one before it.
  std::unique_ptr<OSThread> last_exited;
  std::vector<std::unique_ptr<OSThread>> detached;  // They exited after the VM, so none is left to join them.

  std::vector<std::shared_ptr<JavaThread>> abandoned;  // These outlived this VM or an earlier one.
  bool has_abandoned_any = false;                      // Whether any of those is from this VM.
};

// It is never destroyed, since threads may still run while exit() calls the static destructors.
Departures& departures = *new Departures;

}  // namespace

ThreadsLocker::ThreadsLocker() : _lock(Threads_lock, std::defer_lock) {
  if (!VMThread::is_current()) _lock.lock();
}

void Threads::check_admission(bool is_attaching) {
  if (is_forked_child()) throw std::logic_error("the VM does not run in the child of a fork");
  if (VMThread::is_current()) throw ThreadCreationError("a VM operation cannot start a Java thread");
  const bool is_admitted = _admits == Admits::all || (_admits == Admits::main_thread && is_booting_thread) ||
                           (_admits == Admits::started_threads && !is_attaching);
  if (!is_admitted) throw ThreadCreationError("no VM is running");
}

void Threads::add(const std::shared_ptr<JavaThread>& thread) {
  thread->_poll_address = &thread->_poll_word;
  if (PageTrap::is_in_use) {
    if (const PollWord* page = PageTrap::poll_address()) thread->_poll_address = page;
    thread->_serialize_slot = PageTrap::serialize_slot(thread->id());
  }
  _list.push_back(thread);
  if (!thread->is_daemon()) _non_daemons++;
  PerfData::started_threads.add(1);
  PerfData::live_threads.add(1);
  if (thread->is_daemon()) PerfData::daemon_threads.add(1);
}

JavaThread* Threads::find(std::int64_t id) {
  const auto found = std::ranges::find(_list, id, &JavaThread::id);
  return found == _list.end() ? nullptr : found->get();
}

void Threads::remove(JavaThread& thread) {
  std::shared_ptr<JavaThread> kept;  // These two are let go of outside the lock.
  std::unique_ptr<OSThread> to_join;
  {
    const ThreadsLocker locker;
    to_join = std::move(thread._osthread);
    log_info(os, thread)("JavaThread {} (name: \"{}\", tid: {}).",
                         to_join->is_attached() ? "detaching" : "exiting", thread.name(),
                         to_join->thread_id());
    if (!to_join->is_attached() && thread.is_abandoned()) {
      departures.detached.emplace_back(std::move(to_join))->detach();
    } else if (!to_join->is_attached()) {
      std::swap(to_join, departures.last_exited);
    }
    if (!thread.is_abandoned()) {
      thread.extension.reset();
      const auto place = std::ranges::find(_list, &thread, &std::shared_ptr<JavaThread>::get);
      kept = std::move(*place);
      _list.erase(place);
      if (!thread.is_daemon()) _non_daemons--;
      PerfData::live_threads.add(-1);
      if (thread.is_daemon()) PerfData::daemon_threads.add(-1);
      departures.thread_left.notify_all();
    }
  }
  JavaThread::_current = nullptr;
  thread._terminated = 1;
  os::futex_wake_all(thread._terminated);
}

// ---- The shutdown ----

void Threads::destroy_vm() {
  if (is_forked_child()) return;
  const NoCancellation uncancellable;
  claim_shutdown();
  {
    const Timeline timeline(flags());
    const Step step("Threads::destroy_vm");
    wait_for_non_daemon_threads();  // A program is over when only daemon threads are left.
    Shutdown::run_hooks();          // Let the program clean up, while the VM still works.
    tear_down();
  }
  release_process();
}

// Each step does nothing if the boot did not get as far as its counterpart.
void Threads::tear_down() {
  before_exit();                        // Stop the periodic tasks, and stop answering tools.
  detach_main_thread();                 // The caller ceases to be a Java thread.
  VMThread::wait_for_vm_thread_exit();  // A last safepoint parks the daemon threads for good.
  terminate_signal_thread();            // Until now, a signal could still end a shutdown that was stuck.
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

void Threads::wait_for_non_daemon_threads() {
  const Step step("Threads::wait_for_non_daemon_threads");
  const int own_count = JavaThread::current()->is_daemon() ? 0 : 1;
  const ThreadBlockInVM blocked;
  std::unique_lock lock(Threads_lock);
  departures.thread_left.wait(lock, [&] { return _non_daemons == own_count; });
}

// A thread may have attached while the hooks ran. Its owner will want to join it, so it gets to leave.
void Threads::detach_main_thread() {
  if (JavaThread::current() == nullptr) return;
  const Step step("JavaThread::exit");
  JavaThread::detach_current_thread();
  std::unique_lock lock(Threads_lock);
  if (_admits == Admits::all) _admits = Admits::started_threads;
  departures.thread_left.wait(lock, [] {
    return std::ranges::none_of(
        _list, [](const auto& thread) { return thread->osthread().is_attached() && !thread->is_daemon(); });
  });
}

// C++ cannot unwind a thread from outside, so those that are left stay parked, with all that they own.
void Threads::abandon_all() {
  _admits = Admits::nobody;
  departures.has_abandoned_any = !_list.empty();
  for (std::shared_ptr<JavaThread>& thread : _list) {
    thread->_abandoned = true;
    departures.abandoned.push_back(std::move(thread));
  }
  _list.clear();
  _non_daemons = 0;
}

bool Threads::close() {
  std::unique_ptr<OSThread> last_exited;  // Joined once the lock is free.
  const ThreadsLocker locker;
  _admits = Admits::nobody;
  last_exited = std::move(departures.last_exited);
  return std::exchange(departures.has_abandoned_any, false);
}

// The child of a fork has only the thread that forked, so the VM stops there. The child's signals act as they
// did before the boot, and objects can be read and written but not made.
void Threads::leave_vm_after_fork() {
  if (os::get_polling_page() == nullptr) return;  // There is no VM.
  static constinit const PollWord never_armed = 0;
  Mutators::close_fast_paths();
  detail::mutator.poll_word = &never_armed;
  PosixSignals::restore_signal_handlers();
  PerfMemory::remove_file();  // In a child, this only closes the folder.

  // A thread that is gone may have held the lock, or been changing the list. So both start afresh.
  _admits = Admits::nobody_after_fork;
  std::construct_at(&Threads_lock);
  std::construct_at(&_list);
  VMThread::forget_after_fork();
  JavaThread::detach_when_thread_ends(false);
  JavaThread::_current = nullptr;
  if (OSThread* thread = OSThread::current()) thread->disown();
}

}  // namespace minispot
