#include "runtime/services/shutdown.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <mutex>

#include "os/log/timeline.hpp"
#include "os/perf_memory.hpp"
#include "os/signal_handlers.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/services/diagnostic_commands.hpp"
#include "runtime/threads/interface_support.hpp"

namespace minispot {

static std::mutex hooks_lock;
static auto& hooks = *new std::list<std::function<void()>>;  // Never destroyed: a hook may own heap handles.

static std::atomic<bool> has_had_hooks;

// Held while hooks run. A hook may call vm_exit, which comes here again.
static std::recursive_mutex running_lock;

void Shutdown::add_hook(std::function<void()> hook) {
  const std::lock_guard locker(hooks_lock);
  if (hook) hooks.push_back(std::move(hook));
  has_had_hooks = true;
}

bool Shutdown::has_hooks() { return has_had_hooks; }

static std::function<void()> take_next_hook() {
  const std::lock_guard locker(hooks_lock);
  if (hooks.empty()) return nullptr;
  std::function<void()> hook = std::move(hooks.front());
  hooks.pop_front();
  return hook;
}

void Shutdown::run_hooks() {
  TIMELINE_STEP("JavaThread::invoke_shutdown_hooks");
  std::unique_lock running(running_lock, std::defer_lock);
  {
    const ThreadBlockInVM blocked;
    running.lock();
  }
  while (const std::function<void()> hook = take_next_hook()) {
    try {
      hook();
    } catch (const std::exception& error) {
      std::fprintf(stderr, "Exception in a shutdown hook: %s\n", error.what());
    } catch (...) {
      std::fputs("Exception in a shutdown hook\n", stderr);
    }
  }
}

void before_exit() {
  TIMELINE_STEP("before_exit");
  AttachListener::stop();
  forget_added_commands();
}

void vm_exit(int status) {
  Shutdown::run_hooks();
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
