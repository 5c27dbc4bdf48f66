#include "runtime/services/shutdown.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <list>
#include <mutex>
#include <sstream>

#include "os/log/log_configuration.hpp"
#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"
#include "os/os_thread.hpp"
#include "os/perf_memory.hpp"
#include "os/signals_posix.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/services/diagnostic_commands.hpp"
#include "runtime/services/watcher_thread.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"

namespace minispot {

static std::mutex hooks_lock;
static auto& hooks = *new std::list<std::function<void()>>;  // Never destroyed: a hook may own heap handles.

static std::atomic<bool> has_had_hooks;

// The thread that runs the hooks holds this lock, and notes its id. A hook may end the process, and so ask
// for the hooks again on the same thread.
static std::mutex running_lock;
static std::atomic<pid_t> hook_runner;

void Shutdown::add_hook(std::function<void()> hook) {
  const std::lock_guard locker(hooks_lock);
  if (hook) hooks.push_back(std::move(hook));
  has_had_hooks = true;
  if (!Threads::flags().OwnsProcess) PosixSignals::install_termination_handlers(Threads::flags());
}

bool Shutdown::has_hooks() { return has_had_hooks; }

static std::function<void()> take_next_hook() {
  const std::lock_guard locker(hooks_lock);
  if (hooks.empty()) return nullptr;
  std::function<void()> hook = std::move(hooks.front());
  hooks.pop_front();
  return hook;
}

void Shutdown::run_hooks(pid_t for_thread) {
  const Step step("JavaThread::invoke_shutdown_hooks");
  const NoCancellation uncancellable;
  std::unique_lock running(running_lock, std::defer_lock);
  if (hook_runner != for_thread) {
    const ThreadBlockInVM blocked;
    running.lock();
  }
  hook_runner = gettid();
  while (const std::function<void()> hook = take_next_hook()) {
    try {
      hook();
    } catch (const std::exception& error) {
      std::fprintf(stderr, "Exception in a shutdown hook: %s\n", error.what());
    } catch (...) {
      std::fputs("Exception in a shutdown hook\n", stderr);
    }
  }
  if (running.owns_lock()) hook_runner = 0;
}

void Shutdown::run_hooks_before_exit() {
  // In the middle of a collection there is no heap for a hook to use.
  if (Threads::is_forked_child() || !Threads::is_vm_running() || !has_hooks() || Mutators::is_in_collection())
    return;
  const pid_t for_thread = VMThread::is_current() ? VMThread::abandon_operation() : gettid();

  // A hook needs a Java thread, and any other thread of the VM has no work to go back to.
  if (JavaThread::current() == nullptr && OSThread::current() != nullptr) OSThread::current()->disown();
  try {
    const AttachScope attached("exit", true);
    Mutators::current();
    run_hooks(for_thread);
  } catch (const ThreadCreationError&) {
    return;  // Another thread has just destroyed the VM, and run the hooks.
  }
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

static void stop_last_thread_watcher() {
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

void Shutdown::watch_for_process_end() {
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

// ---- The last steps ----

void before_exit() {
  const Step step("before_exit");
  WatcherThread::stop();
  stop_last_thread_watcher();
  AttachListener::stop();
  forget_added_commands();
}

void vm_exit(int status) {
  Shutdown::run_hooks_before_exit();
  vm_direct_exit(status);
}

// A stream may be stuck, on a full pipe for one. That must not hold up the end that a signal asked for.
static void flush_every_stream(int status) {
  static std::atomic<int> status_at_alarm;
  status_at_alarm = status;
  std::signal(SIGALRM, [](int) { std::_Exit(status_at_alarm); });
  PosixSignals::unblock(SIGALRM);
  alarm(Shutdown::is_urgent ? 2 : 0);
  fcloseall();  // As in exit(). fflush(nullptr) would wait for a thread that is reading stdin.
}

void vm_direct_exit(int status) {
  PerfMemory::remove_file();
  AttachListener::remove_socket();
  flush_every_stream(status);
  std::_Exit(status);
}

}  // namespace minispot
