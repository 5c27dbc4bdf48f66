// Monitors: every object has a lock and a set of waiting threads, with the rules of Java's `synchronized`.
//
// A thread that waits here lets collections go ahead, so none of this needs a BlockingScope. The object
// stays alive while its monitor is in use. A thread that ends gives up the monitors that it holds.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include <list>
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

// The same as monitor_wait. `on_wake` runs once the thread only waits to have the monitor again. That may be
// on the notifying thread, with a lock held: it may load and store, but must pass no collection point.
bool monitor_wait(Ref object, std::optional<std::chrono::nanoseconds> timeout,
                  const std::function<void()>& on_wake);

// ---- Fibers: a VM's own threads, which take turns on those of the system. Nothing here blocks. ----

// A fiber that leaves its thread takes each monitor that it holds along, and then gives it to its next
// thread. A monitor that has been entered several times may be named as often.
void monitor_take_along(Ref object);
void monitor_give_to_thread(Ref object);

// A fiber's place in the queues of one monitor. The two calls run as `on_wake` does.
class MonitorTicket {
 public:
  MonitorTicket() = default;
  MonitorTicket(const MonitorTicket&) = delete;
  MonitorTicket& operator=(const MonitorTicket&) = delete;

  // Gives up the monitor, however often it was entered, and joins its waiting threads.
  void wait(Ref object);

  // Leaves any queue and enters the monitor, as often as `wait` gave it up. If another holds it, it joins
  // the queue and returns false. Only a ticket whose last call returned true may be destroyed.
  // It is a collection point only when it returns true.
  bool try_enter(Ref object);

  virtual void on_notified() = 0;  // It has moved from the waiting threads to the queue.
  virtual void on_free() = 0;      // The fiber must call try_enter again, or those behind it wait for ever.

  // The monitor's own notes, which may change in any version.
  std::list<MonitorTicket*>* queue = nullptr;
  std::list<MonitorTicket*>::iterator place;
  std::size_t entries = 1;
  bool contends = false;

 protected:
  ~MonitorTicket() = default;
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
