#include "runtime/threads/thread_heading.hpp"

#include "os/cpu_time.hpp"

namespace minispot {

const char* to_string(JavaThreadState state) {
  switch (state) {
    case _thread_new: return "_thread_new";
    case _thread_in_native: return "_thread_in_native";
    case _thread_blocked: return "_thread_blocked";
    case _thread_in_trans: return "_thread_in_trans";
    case _thread_in_vm: return "_thread_in_vm";
    case _thread_in_Java: break;
  }
  return "_thread_in_Java";
}

std::string os_details(const OSThread& thread, const void* object) {
  return format("os_prio={} cpu={:.2f}ms elapsed={:.2f}s tid={:#018x} nid={}",
                os::get_native_priority(thread), static_cast<double>(os::thread_cpu_time(thread)) / 1e6,
                static_cast<double>(os::javaTimeNanos() - thread.start_time()) / 1e9,
                reinterpret_cast<std::uintptr_t>(object), thread.thread_id());
}

JavaThreadState own_state(const JavaThread& thread) {
  const JavaThreadState state = thread.state();
  return thread.is_parked() || state == _thread_in_trans ? _thread_in_Java : state;
}

static const char* activity_of(const JavaThread& thread) {
  switch (thread.waiter.status) {
    case Waiter::Status::entering: return "waiting for monitor entry";
    case Waiter::Status::in_wait:
    case Waiter::Status::in_timed_wait: return "in Object.wait()";
    default: return own_state(thread) == _thread_blocked ? "waiting on condition" : "runnable";
  }
}

std::string thread_heading(const JavaThread& thread) {
  return format("\"{}\" #{} [{}] {}prio={} {} {}", thread.name(), thread.id(), thread.osthread().thread_id(),
                thread.is_daemon() ? "daemon " : "", thread.priority(),
                os_details(thread.osthread(), &thread), activity_of(thread));
}

}  // namespace minispot
