// The same two workloads as OnHotSpot.java:
//
//   threads_on_minispot RELEASE safepoints RUNNING SLEEPING COUNT    logs each safepoint
//   threads_on_minispot RELEASE user-time                            prints the cost of a reading
#include <chrono>
#include <cstdio>
#include <thread>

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

static void time_readings(const char* label, auto read) {
  constexpr int batch = 2000;
  for (int round = 0; round < 30; round++) {
    const std::int64_t start = os::javaTimeNanos();
    for (int i = 0; i < batch; i++) {
      if (read() < 0) throw std::runtime_error("a reading failed");
    }
    std::printf("%s %ld\n", label, (os::javaTimeNanos() - start) / batch);
  }
}

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  Threads::create_vm({.release = Release::named(arguments.at(0)),
                      .options = {{"-Xmx64m"}, {"-XX:+UseSerialGC"}, {"-Xlog:safepoint"}}});
  if (arguments.at(1) == "safepoints") {
    run_safepoints(std::stoi(arguments.at(2)), std::stoi(arguments.at(3)), std::stoi(arguments.at(4)));
  } else {
    const std::int64_t other = start_sleeper();
    time_readings("own", [] { return Management::current_thread_cpu_time(CpuTime::user); });
    time_readings("other", [&] { return Management::thread_cpu_time(other, CpuTime::user); });
  }
  Threads::destroy_vm();
}
