// The public header's monitors and interrupts, over the ObjectSynchronizer.

#include <algorithm>

#include "os/os_linux.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

namespace {

// An encoding may leave bits of a reference to the embedder, and they play no part in which monitor it names.
Ref without_own_bits(Ref object) { return Ref::from_address(object.address()); }

[[gnu::noinline]] JavaThread& check_monitor_user(const char* action, Ref object) {
  if (!object.is_object()) throw std::invalid_argument(format("{} needs an object", action));
  return Mutators::enter(action);
}

// A free monitor costs so little that each call on the way to it shows.
[[gnu::always_inline]] inline JavaThread& monitor_user(const char* action, Ref object) {
  JavaThread* const self = JavaThread::current();
  if (self != nullptr && !self->is_safe() && self->extension != nullptr && object.is_object()) [[likely]]
    return *self;
  return check_monitor_user(action, object);
}

[[gnu::always_inline]] inline bool enter_monitor(const char* action, Ref object, bool may_block) {
  JavaThread& self = monitor_user(action, object);
  const Local kept = without_own_bits(object);
  poll();
  return ObjectSynchronizer::enter(self, kept, may_block);
}

std::int64_t deadline_after(std::chrono::nanoseconds time) {
  const std::int64_t now = os::javaTimeNanos();
  return now + std::clamp<std::int64_t>(time.count(), 0, INT64_MAX - now);
}

}  // namespace

void monitor_enter(Ref object) { enter_monitor("monitor_enter", object, true); }
bool monitor_try_enter(Ref object) { return enter_monitor("monitor_try_enter", object, false); }

void monitor_exit(Ref object) {
  if (Threads::is_forked_child()) return;  // A MonitorScope may end there.
  ObjectSynchronizer::exit(monitor_user("monitor_exit", object), without_own_bits(object));
}

bool holds_monitor(Ref object) {
  return ObjectSynchronizer::holds_lock(monitor_user("holds_monitor", object), without_own_bits(object));
}

bool monitor_wait(Ref object, std::optional<std::chrono::nanoseconds> timeout) {
  return monitor_wait(object, timeout, nullptr);
}

bool monitor_wait(Ref object, std::optional<std::chrono::nanoseconds> timeout,
                  const std::function<void()>& on_wake) {
  JavaThread& self = monitor_user("monitor_wait", object);
  const Local kept = without_own_bits(object);
  poll();
  return ObjectSynchronizer::wait(self, kept,
                                  timeout ? std::optional(deadline_after(*timeout)) : std::nullopt,
                                  on_wake ? &on_wake : nullptr);
}

void monitor_notify(Ref object) {
  ObjectSynchronizer::notify(monitor_user("monitor_notify", object), without_own_bits(object), false);
}

void monitor_notify_all(Ref object) {
  ObjectSynchronizer::notify(monitor_user("monitor_notify_all", object), without_own_bits(object), true);
}

void monitor_take_along(Ref object) {
  ObjectSynchronizer::take_along(monitor_user("monitor_take_along", object), without_own_bits(object));
}

void monitor_give_to_thread(Ref object) {
  ObjectSynchronizer::give_to_thread(monitor_user("monitor_give_to_thread", object),
                                     without_own_bits(object));
}

void MonitorTicket::wait(Ref object) {
  ObjectSynchronizer::wait_with_ticket(monitor_user("MonitorTicket::wait", object), without_own_bits(object),
                                       *this);
}

bool MonitorTicket::try_enter(Ref object) {
  return ObjectSynchronizer::enter_with_ticket(monitor_user("MonitorTicket::try_enter", object),
                                               without_own_bits(object), *this);
}

void sleep_for(std::chrono::nanoseconds time) {
  JavaThread& self = Mutators::enter("sleep_for");
  poll();
  ObjectSynchronizer::sleep(self, deadline_after(time));
}

void interrupt(std::int64_t thread_id) {
  Mutators::collection_point();
  const ThreadsLocker locker;
  if (JavaThread* thread = Threads::find(thread_id)) ObjectSynchronizer::interrupt(*thread);
}

// A loop may ask about its own thread at every turn, so that takes no lock.
bool is_interrupted(std::int64_t thread_id) {
  if (const JavaThread* self = Mutators::collection_point(); self != nullptr && self->id() == thread_id) {
    return self->waiter.interrupted;
  }
  const ThreadsLocker locker;
  const JavaThread* thread = Threads::find(thread_id);
  return thread != nullptr && thread->waiter.interrupted;
}

bool clear_interrupt() { return Mutators::enter("clear_interrupt").waiter.interrupted.exchange(false); }

ThreadStatus status_of(std::int64_t thread_id) {
  Mutators::collection_point();
  const ThreadsLocker locker;
  const JavaThread* thread = Threads::find(thread_id);
  if (thread == nullptr) return ThreadStatus::terminated;
  switch (thread->waiter.status.load()) {
    case Waiter::Status::entering: return ThreadStatus::blocked;
    case Waiter::Status::in_wait: return ThreadStatus::waiting;
    case Waiter::Status::in_timed_wait:
    case Waiter::Status::sleeping: return ThreadStatus::timed_waiting;
    case Waiter::Status::running: break;
  }
  return ThreadStatus::runnable;
}

}  // namespace minispot
