// Monitors: every object has a lock and a set of waiting threads, with the rules of Java's `synchronized`.
//
// A thread that waits here lets collections go ahead, so none of this needs a BlockingScope. The object
// stays alive while its monitor is in use. A thread that ends gives up the monitors that it holds.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "roots.hpp"

namespace [[gnu::visibility("default")]] minispot {

// The calling thread does not hold the monitor.
struct IllegalMonitorStateError : std::logic_error {
  using std::logic_error::logic_error;
};

// A wait or a sleep was interrupted. Throwing it clears the thread's interrupt.
struct InterruptedError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A thread may enter a monitor again, and must then exit as often. Both ways in are collection points.
// Anything but an object throws std::invalid_argument.
void monitor_enter(Ref object);
bool monitor_try_enter(Ref object);
void monitor_exit(Ref object);
bool holds_monitor(Ref object);

// Gives up the monitor until a notification, the timeout or an interrupt, and has it again when it returns
// or throws InterruptedError. False if the time ran out. A collection point.
bool monitor_wait(Ref object, std::optional<std::chrono::nanoseconds> timeout = std::nullopt);
void monitor_notify(Ref object);  // The thread that has waited longest.
void monitor_notify_all(Ref object);

// Holds a monitor for the rest of a block. A collection point.
class MonitorScope {
 public:
  explicit MonitorScope(Ref object) : _object(object) { monitor_enter(_object); }
  ~MonitorScope() { monitor_exit(_object); }
  MonitorScope(const MonitorScope&) = delete;
  MonitorScope& operator=(const MonitorScope&) = delete;

 private:
  Local _object;
};

// Throws InterruptedError. A collection point.
void sleep_for(std::chrono::nanoseconds time);

// Ends the thread's current or next monitor_wait or sleep_for. Any thread may call these three. They are
// collection points, and take a thread that has ended for one that is not interrupted.
void interrupt(std::int64_t thread_id);
bool is_interrupted(std::int64_t thread_id);
enum class ThreadStatus { runnable, blocked, waiting, timed_waiting, terminated };
ThreadStatus status_of(std::int64_t thread_id);

// Whether the calling thread had been interrupted.
bool clear_interrupt();

}  // namespace minispot
