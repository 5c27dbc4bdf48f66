#include "runtime/services/thread_dump.hpp"

#include <array>
#include <ctime>

#include "os/cpu_time.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"

namespace minispot {

static std::string local_time() {
  const std::time_t now = std::time(nullptr);
  std::tm fields{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%F %T", localtime_r(&now, &fields));
  return text.data();
}

// In a dump, `tid` is the address of the VM's object and `nid` is the kernel's id.
static std::string os_details(const OSThread& thread, const void* object) {
  return format("os_prio={} cpu={:.2f}ms elapsed={:.2f}s tid={:#018x} nid={}",
                os::get_native_priority(thread), static_cast<double>(os::thread_cpu_time(thread)) / 1e6,
                static_cast<double>(os::javaTimeNanos() - thread.start_time()) / 1e9,
                reinterpret_cast<std::uintptr_t>(object), thread.thread_id());
}

// The state that the thread would be in but for the safepoint.
static JavaThreadState own_state(const JavaThread& thread) {
  const JavaThreadState state = thread.state();
  return thread.is_parked() || state == _thread_in_trans ? _thread_in_Java : state;
}

std::string thread_heading(const JavaThread& thread) {
  return format("\"{}\" #{} [{}] {}prio={} {} {}", thread.name(), thread.id(), thread.osthread().thread_id(),
                thread.is_daemon() ? "daemon " : "", thread.priority(),
                os_details(thread.osthread(), &thread),
                own_state(thread) == _thread_blocked ? "waiting on condition" : "runnable");
}

std::string thread_dump() {
  std::string text =
      format("{}\nFull thread dump Minispot 64-Bit VM ({}):\n\n", local_time(), MINISPOT_VERSION);
  VMThread::execute("PrintThreads", [&] {
    for (const auto& thread : Threads::list()) {
      text +=
          format("{}\n   JavaThread state: {}\n\n", thread_heading(*thread), to_string(own_state(*thread)));
    }
    os::non_java_threads_do([&](const OSThread& thread) {
      text += format("\"{}\" {} runnable\n\n", thread.name(), os_details(thread, &thread));
    });
  });
  return text;
}

}  // namespace minispot
