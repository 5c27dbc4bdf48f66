// Monitors, interrupts and sleeping, as minispot/monitors.hpp promises them.
//
// An object's header has no bit to spare, so a monitor is found in a side table, by the object's identity
// hash. It is in the table only while a thread holds it or waits for it.
//
// Each bucket has a spin lock, which guards the bucket's monitors. A thread takes one only outside any safe
// state, and passes no collection point with it. So at a safepoint all of them are free, and nothing changes.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/api/minispot/roots.hpp"

namespace minispot {

class JavaThread;
class MonitorTicket;

struct ObjectMonitor {
  Global object;
  std::uint32_t hash = 0;
  ObjectMonitor* next = nullptr;      // In its bucket, or among a thread's spares.
  JavaThread* owner = nullptr;        // Null also while a fiber that is on no thread holds it.
  std::size_t entries = 0;            // How often the holder has to exit. Zero if it is free.
  std::size_t contenders = 0;         // Threads that will come back for it, queued or already woken.
  std::list<JavaThread*> entry_list;  // Each exit wakes the first, which then competes with newcomers.
  std::list<JavaThread*> wait_set;    // A notification moves the first to the entry list.
  std::list<MonitorTicket*> entering_fibers, waiting_fibers;  // The same two for fibers.
};

// A thread's own part in all this.
struct Waiter {
  enum class Status { running, entering, in_wait, in_timed_wait, sleeping };

  std::atomic<Status> status = Status::running;
  ObjectMonitor* monitor = nullptr;  // The one that it is entering or waiting on.
  bool is_queued = false;            // In one of that monitor's lists.
  std::atomic<bool> interrupted = false;
  std::atomic<int> wake_ups = 0;                   // It sleeps on this.
  const std::function<void()>* on_wake = nullptr;  // While it waits, and only if its caller gave one.

  std::size_t monitors_held = 0;
  ObjectMonitor* spare_monitors = nullptr;  // So that entering allocates nothing. They end with the thread.
  std::size_t spare_count = 0;
};

// `self` is the calling thread, in _thread_in_Java. A deadline is on the clock of os::javaTimeNanos.
namespace ObjectSynchronizer {

bool enter(JavaThread& self, Ref object, bool may_block);
void exit(JavaThread& self, Ref object);
bool holds_lock(JavaThread& self, Ref object);
bool wait(JavaThread& self, Ref object, std::optional<std::int64_t> deadline,
          const std::function<void()>* on_wake);
void notify(JavaThread& self, Ref object, bool all);
void sleep(JavaThread& self, std::int64_t deadline);
void release_monitors_owned_by_thread(JavaThread& self);

// For fibers.
void take_along(JavaThread& self, Ref object);
void give_to_thread(JavaThread& self, Ref object);
void wait_with_ticket(JavaThread& self, Ref object, MonitorTicket& ticket);
bool enter_with_ticket(JavaThread& self, Ref object, MonitorTicket& ticket);

// The caller keeps the thread from exiting.
void interrupt(JavaThread& thread);

// Only at a safepoint.
void monitors_iterate(const std::function<void(const ObjectMonitor&)>& visit);

}  // namespace ObjectSynchronizer

}  // namespace minispot
