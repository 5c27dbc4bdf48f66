#include "runtime/services/shutdown.hpp"

#include <cstdio>
#include <cstdlib>
#include <list>
#include <mutex>

#include "os/log/timeline.hpp"
#include "os/perf_memory.hpp"
#include "runtime/threads/java_thread.hpp"

namespace minispot {

static std::mutex hooks_lock;
static auto& hooks = *new std::list<std::function<void()>>;  // Never destroyed: a hook may own heap handles.

// Held while hooks run. A hook may call vm_exit, which comes here again.
static std::recursive_mutex running_lock;

void Shutdown::add_hook(std::function<void()> hook) {
  const std::lock_guard locker(hooks_lock);
  if (hook) hooks.push_back(std::move(hook));
}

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

void vm_exit(int status) {
  Shutdown::run_hooks();
  vm_direct_exit(status);
}

void vm_direct_exit(int status) {
  PerfMemory::remove_file();
  std::fflush(stdout);
  std::_Exit(status);
}

}  // namespace minispot
