#include "runtime/api/guest.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>

#include "os/perf_memory.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

// ---- Signals, stacks and limits ----

static ProcessPlan::Signals left_to_the_kernel(std::span<const int> signals) {
  ProcessPlan::Signals left(signals.begin(), signals.end());
  std::erase_if(left, [](int signal) { return PosixSignals::current_action(signal).sa_handler != SIG_DFL; });
  return left;
}

ProcessPlan Guest::plan_process(const Flags& flags) {
  const ProcessPlan java = plan_java_process(flags);
  ProcessPlan plan{.probes_total_time_clock = java.probes_total_time_clock,
                   .probes_user_time_clock = java.probes_user_time_clock,
                   .has_serialize_page = java.has_serialize_page,
                   // A fault that the host leaves to the kernel ends the process anyway, so a crash report
                   // takes nothing away.
                   .faults = left_to_the_kernel(fault_signals),
                   .own_threads_block_signals = true,  // So the host's signals reach the host's threads.
                   // A host may use select(), which cannot take a descriptor above 1,023.
                   .raises_fd_limit = flags.MaxFDLimit && !FLAG_IS_DEFAULT(MaxFDLimit),
                   .removes_counters_at_exit = true};  // A host ends by exit().

  // These cannot work without SIGSEGV, so for them even a guest puts its handler before the host's.
  if (flags.PoisonOldCopies || flags.release().polls_by_page_trap || plan.has_serialize_page) {
    if (std::ranges::count(plan.faults, SIGSEGV) == 0) plan.faults.push_back(SIGSEGV);
    plan.unblocked = {SIGSEGV};
  }

  // A shell ignores SIGQUIT for every background job, so that says nothing about what the host wants.
  if (!flags.ReduceSignalUsage && !PosixSignals::is_a_function(PosixSignals::current_action(SIGQUIT)))
    plan.early_dump_signals = {SIGQUIT};
  return plan;
}

void Guest::take_termination_signals(const Flags& flags) {
  if (flags.OwnsProcess || flags.ReduceSignalUsage) return;
  const std::lock_guard locker(vm().hooks.lock);
  PosixSignals::install_termination_handlers(left_to_the_kernel(termination_signals));
}

// A host that has handlers of its own calls this from them. The installed headers declare it.
extern "C" [[gnu::visibility("default")]] int JVM_handle_linux_signal(int signal, void* siginfo,
                                                                      void* ucontext,
                                                                      int abort_if_unrecognized) {
  if (os::get_polling_page() == nullptr) return 0;  // There is no VM.
  const int saved_errno = errno;
  const bool is_handled = PosixSignals::offer_to_vm(signal, static_cast<siginfo_t*>(siginfo), ucontext,
                                                    abort_if_unrecognized != 0);
  errno = saved_errno;
  return is_handled ? 1 : 0;
}

// ---- A host that forks ----

void Guest::watch_for_forks() {
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, leave_vm_after_fork);
}

// The child of a fork has only the thread that forked, so the VM stops there. The child's signals act as they
// did before the boot, and objects can be read and written but not made.
void Guest::leave_vm_after_fork() {
  VMState::forget_lock_after_fork();
  if (os::get_polling_page() == nullptr) return;  // There is no VM.
  static constinit const PollWord never_armed = 0;
  Mutators::close_fast_paths();
  detail::mutator.poll_word = &never_armed;
  PosixSignals::restore_signal_handlers();
  PerfMemory::remove_file();  // In a child, this only closes the folder.

  // A thread that is gone may have held the lock, or been changing the list. So both start afresh.
  Threads::_admits = Threads::Admits::nobody_after_fork;
  std::construct_at(&Threads_lock);
  std::construct_at(&Threads::_list);
  VMThread::forget_after_fork();
  JavaThread::detach_when_thread_ends(false);
  JavaThread::_current = nullptr;
  if (OSThread* thread = OSThread::current()) thread->disown();
}

// ---- A process that ends without destroying its VM ----

// POSIX ends a process, as if by exit(0), when its last thread ends. The VM's own threads and its daemons
// would prevent that for ever. So once the thread that booted has ended and left the VM running, this watcher
// looks now and then whether any thread of the program is left.
namespace {

// None has a static destructor: the thread itself calls exit().
std::atomic<bool> may_watch_last_thread;  // From the end of a boot until the shutdown.
std::mutex last_thread_lock;
OSThread* last_thread_watcher = nullptr;
Semaphore& stop_watching = *new Semaphore;

// Counts the threads that have not ended, or gives zero if /proc does not say. A first thread that has ended
// stays in the kernel's count, as a zombie.
long living_threads_of_process() {
  std::string line;
  std::getline(std::ifstream("/proc/self/stat"), line, '\0');
  std::istringstream fields(line.substr(line.rfind(')') + 1));
  std::string state, skipped;
  fields >> state;
  for (int field = 4; field < 20; field++) fields >> skipped;
  long threads = 0;
  return fields >> threads ? threads - (state == "Z" ? 1 : 0) : 0;
}

// No listed thread ends while its list is locked, so the kernel's count includes each that is counted here.
bool is_program_over() {
  const ThreadsLocker locker;
  const long own_threads = std::ranges::count_if(Threads::list(), [](const auto& thread) {
    return thread->is_daemon() && !thread->osthread().is_attached();
  });
  return NonJavaThread::with_count(
      [&](long count) { return living_threads_of_process() == own_threads + count; });
}

void watch_for_last_thread(const sigset_t& programs_mask) {
  constexpr std::int64_t millisecond = 1'000'000;
  for (std::int64_t pause = millisecond; !is_program_over(); pause = std::min(2 * pause, 100 * millisecond)) {
    if (stop_watching.wait_until(os::javaTimeNanos() + pause)) return;
  }
  if (!may_watch_last_thread.exchange(false)) return;

  // From here on this thread stands for the program's last one.
  OSThread::current()->disown();
  const SignalMask mask(SIG_SETMASK, programs_mask);
  std::exit(0);
}

}  // namespace

static void start_last_thread_watcher() try {
  if (Threads::is_forked_child()) return;
  const std::lock_guard locker(last_thread_lock);
  if (!may_watch_last_thread || last_thread_watcher != nullptr) return;
  const auto watch = [mask = SignalMask::current()] { watch_for_last_thread(mask); };
  last_thread_watcher = os::create_thread("Last Thread Watcher", ThreadType::service_thread, watch).release();
  os::start_thread(*last_thread_watcher);
} catch (const ThreadCreationError& error) {
  warning(format("{}. The process will not end with its last thread.", error.what()));
}

void Guest::stop_watching_for_process_end() {
  const ThreadBlockInVM blocked;
  const std::lock_guard locker(last_thread_lock);
  if (!may_watch_last_thread.exchange(false) || last_thread_watcher == nullptr) return;
  stop_watching.signal();
  delete std::exchange(last_thread_watcher, nullptr);
  stop_watching.trywait();
}

static void at_process_exit() {
  Shutdown::run_hooks_before_exit();
  AttachListener::remove_socket();
}

void Guest::watch_for_process_end() {
  static const pthread_key_t booting_thread = [] {
    std::atexit(at_process_exit);
    std::at_quick_exit([] {
      at_process_exit();
      PerfMemory::remove_file();
    });
    pthread_key_t key{};
    pthread_key_create(&key, [](void*) { start_last_thread_watcher(); });
    return key;
  }();
  pthread_setspecific(booting_thread, &booting_thread);
  may_watch_last_thread = true;
}

}  // namespace minispot
