// The first two workloads are the same as in OnHotSpot.java:
//
//   threads_on_minispot RELEASE safepoints RUNNING SLEEPING COUNT    logs each safepoint
//   threads_on_minispot RELEASE user-time                            prints the cost of a reading
//   threads_on_minispot RELEASE locks                                prints the cost of a free lock
#include <chrono>
#include <cstdio>
#include <thread>

#include "runtime/api/minispot/minispot.hpp"
#include "runtime/services/management.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"

using namespace minispot;
using namespace std::chrono_literals;

static void sleep_blocked(std::chrono::milliseconds time) {
  const ThreadBlockInVM blocked;
  std::this_thread::sleep_for(time);
}

static std::int64_t start_sleeper() {
  return JavaThread::start("sleeper", [] { sleep_blocked(1h); }, {.daemon = true})->id();
}

static void run_safepoints(int running, int sleeping, int count) {
  const auto spin = [] {
    for (JavaThread& self = *JavaThread::current();;) self.poll();
  };
  for (int i = 0; i < running; i++) JavaThread::start("runner", spin, {.daemon = true});
  for (int i = 0; i < sleeping; i++) start_sleeper();
  for (int i = 0; i < count; i++) {
    sleep_blocked(1ms);
    VMThread::execute("FindDeadlocks", [] {});
  }
}

static void time_readings(const char* label, auto read, int batch = 2000) {
  for (int round = 0; round < 30; round++) {
    const std::int64_t start = os::javaTimeNanos();
    for (int i = 0; i < batch; i++) {
      if (read() < 0) throw std::runtime_error("a reading failed");
    }
    std::printf("%s %ld\n", label, (os::javaTimeNanos() - start) / batch);
  }
}

// glibc's mutex skips its atomic instructions in a process with one thread, but a VM has more.
static void time_locks() {
  const Global objects = allocate(Type::array(1, 1000));
  for (std::size_t i = 0; i < 1000; i++) {
    const Ref object = allocate(Type::record(1, 1));
    objects.store(i, object);
  }
  std::vector<std::mutex> mutexes(1000);
  for (const std::size_t count : {1U, 1000U}) {
    const auto thousand_times = [count](auto lock_and_unlock) {
      return [=] {
        for (std::size_t i = 0; i < 1000; i++) lock_and_unlock(count == 1 ? 0 : i);
        return 0;
      };
    };
    time_readings(format("mutex-{}", count).c_str(),
                  thousand_times([&](std::size_t i) { const std::lock_guard locked(mutexes[i]); }), 2);
    time_readings(format("monitor-{}", count).c_str(),
                  thousand_times([&](std::size_t i) { const MonitorScope locked(objects.load(i)); }), 2);
  }
}

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  Threads::boot({.release = Release::named(arguments.at(0)),
                 .options = {{"-Xmx64m"}, {"-XX:+UseSerialGC"}, {"-Xlog:safepoint"}}});
  if (arguments.at(1) == "safepoints") {
    run_safepoints(std::stoi(arguments.at(2)), std::stoi(arguments.at(3)), std::stoi(arguments.at(4)));
  } else if (arguments.at(1) == "locks") {
    time_locks();
  } else {
    const std::int64_t other = start_sleeper();
    time_readings("own", [] { return Management::current_thread_cpu_time(CpuTime::user); });
    time_readings("other", [&] { return Management::thread_cpu_time(other, CpuTime::user); });
  }
  Threads::destroy_vm();
}
