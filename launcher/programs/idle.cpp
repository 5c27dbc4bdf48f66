// Idle: a few threads, one in each state, to watch with -Xlog:safepoint, kill -QUIT, jps or gdb.
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

#include "flags/log/log.hpp"
#include "launcher/programs/programs.hpp"
#include "os/os_linux.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/services/thread_sampler.hpp"
#include "runtime/threads/thread_heading.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"

namespace minispot {

static constexpr std::int64_t safepoint_interval = 500'000'000;

static void say(const std::string& line) {
  const ThreadToNative in_native;
  std::puts(line.c_str());
  std::fflush(stdout);
}

namespace {

class IdleThreads {
 public:
  ~IdleThreads() {
    _done = true;
    _wake_ups.signal(static_cast<unsigned>(_threads.size()));
    for (const auto& thread : _threads) thread->join();
  }

  // Returns the id of the one that runs.
  std::int64_t start() {
    _threads.push_back(JavaThread::start("Poller", [this] {
      while (!_done) JavaThread::current()->poll();
    }));
    _threads.push_back(JavaThread::start("Sleeper", [this] {
      const ThreadBlockInVM blocked;
      _wake_ups.wait();
    }));
    _threads.push_back(JavaThread::start("Native",
                                         [this] {
                                           const ThreadToNative in_native;
                                           _wake_ups.wait();
                                         },
                                         {.daemon = true}));
    return _threads.front()->id();
  }

 private:
  std::atomic<bool> _done = false;
  Semaphore _wake_ups;
  std::vector<std::shared_ptr<JavaThread>> _threads;
};

}  // namespace

int idle_main(const std::vector<std::string>& arguments) {
  if (arguments.size() > 1) throw UsageError("usage: Idle [SECONDS]");
  const double seconds = number_argument(arguments, 0, "Idle: SECONDS", 10.0, 0.0, 1e6);
  const std::int64_t end = os::javaTimeNanos() + static_cast<std::int64_t>(seconds * 1e9);
  IdleThreads threads;
  const std::int64_t poller = threads.start();
  Shutdown::add_hook([] { say("Idle: the shutdown hook ran"); });
  say(format("Idle: process {} runs for {} s", getpid(), seconds));

  for (std::int64_t now = os::javaTimeNanos(); now < end; now = os::javaTimeNanos()) {
    VMThread::execute("ForceSafepoint", [] {});
    const ThreadBlockInVM blocked;
    std::this_thread::sleep_for(std::chrono::nanoseconds(std::min(end - now, safepoint_interval)));
    // Right after a safepoint, the sample would always find the thread still parked.
    if (const auto sample = sample_thread(poller)) {
      log_info(os, thread)("Sampled \"Poller\" at pc={:#x}, {}", sample->pc, to_string(sample->state));
    }
  }
  return 0;
}

}  // namespace minispot
