#include "runtime/services/shutdown.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"
#include "os/os_thread.hpp"
#include "os/perf_memory.hpp"
#include "os/signals_posix.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/services/watcher_thread.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

void Shutdown::add_hook(std::function<void()> hook) {
  auto& hooks = vm().hooks;
  const std::lock_guard locker(hooks.lock);
  if (hook) hooks.waiting.push_back(std::move(hook));
  hooks.has_had_any = true;
}

bool Shutdown::has_hooks() { return vm().hooks.has_had_any; }

static std::function<void()> take_next_hook() {
  auto& hooks = vm().hooks;
  const std::lock_guard locker(hooks.lock);
  if (hooks.waiting.empty()) return nullptr;
  std::function<void()> hook = std::move(hooks.waiting.front());
  hooks.waiting.pop_front();
  return hook;
}

void JavaThread::invoke_shutdown_hooks(pid_t for_thread) {
  const Step step("JavaThread::invoke_shutdown_hooks");
  const NoCancellation uncancellable;
  auto& hooks = vm().hooks;
  std::unique_lock running(hooks.running_lock, std::defer_lock);
  if (hooks.runner != for_thread) {
    const ThreadBlockInVM blocked;
    running.lock();
  }
  hooks.runner = gettid();
  while (const std::function<void()> hook = take_next_hook()) {
    try {
      hook();
    } catch (const std::exception& error) {
      std::fprintf(stderr, "Exception in a shutdown hook: %s\n", error.what());
    } catch (...) {
      std::fputs("Exception in a shutdown hook\n", stderr);
    }
  }
  if (running.owns_lock()) hooks.runner = 0;
}

void Shutdown::run_hooks_before_exit() {
  if (Threads::is_forked_child()) return;
  const auto held = VMState::hold();
  // In the middle of a collection there is no heap for a hook to use.
  if (!Threads::is_vm_running() || !has_hooks() || Mutators::is_in_collection()) return;
  const pid_t for_thread = VMThread::is_current() ? VMThread::abandon_operation() : gettid();

  // A hook needs a Java thread, and any other thread of the VM has no work to go back to.
  if (JavaThread::current() == nullptr && OSThread::current() != nullptr) OSThread::current()->disown();
  try {
    const AttachScope attached("exit", true);
    Mutators::current();
    JavaThread::invoke_shutdown_hooks(for_thread);
  } catch (const ThreadCreationError&) {
    return;  // Another thread has just destroyed the VM, and run the hooks.
  }
}

// ---- The last steps ----

void before_exit() {
  const Step step("before_exit");
  WatcherThread::stop();
  AttachListener::stop();

  // An embedder's command may own heap handles, which must go before the heap does.
  std::map<std::string, DiagnosticCommand> dropped;
  const std::lock_guard locker(vm().added_commands.lock);
  dropped.swap(vm().added_commands.by_name);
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
  const auto held = VMState::hold();
  alarm(vm().dispatcher.exit_status != 0 ? 2 : 0);
  fcloseall();  // As in exit(). fflush(nullptr) would wait for a thread that is reading stdin.
}

void vm_direct_exit(int status) {
  PerfMemory::remove_file();
  AttachListener::remove_socket();
  flush_every_stream(status);
  std::_Exit(status);
}

}  // namespace minispot
