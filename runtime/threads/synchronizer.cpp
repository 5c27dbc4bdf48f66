#include "runtime/threads/synchronizer.hpp"

#include <sched.h>

#include <array>
#include <mutex>

#include "os/futex.hpp"
#include "os/os_linux.hpp"
#include "runtime/api/minispot/monitors.hpp"
#include "runtime/threads/interface_support.hpp"
#include "runtime/threads/vm_thread.hpp"

namespace minispot {

namespace {

// ---- The table ----

struct MonitorBucket {
  void lock() {
    while (is_locked.exchange(true, std::memory_order_acquire)) sched_yield();
  }
  void unlock() { is_locked.store(false, std::memory_order_release); }

  ObjectMonitor* find(Ref object) const {
    ObjectMonitor* monitor = first;
    while (monitor != nullptr && monitor->object != object) monitor = monitor->next;
    return monitor;
  }

  void add(ObjectMonitor& monitor) {
    monitor.next = std::exchange(first, &monitor);
    length++;
  }

  void remove(const ObjectMonitor& monitor) {
    ObjectMonitor** link = &first;
    while (*link != &monitor) link = &(*link)->next;
    *link = monitor.next;
    length--;
  }

  std::atomic<bool> is_locked = false;
  unsigned length = 0;
  ObjectMonitor* first = nullptr;
};

using BucketLock = std::unique_lock<MonitorBucket>;

constexpr unsigned longest_chain = 16;
constexpr std::size_t most_buckets = 1 << 24;  // One for each identity hash.
constexpr std::size_t most_spare_monitors = 32;

constinit std::array<MonitorBucket, 1024> first_buckets;
constinit std::span<MonitorBucket> buckets = first_buckets;  // It changes only at a safepoint.

MonitorBucket& bucket_for(std::uint32_t hash) { return buckets[hash & (buckets.size() - 1)]; }

void grow_monitor_table(std::size_t size) {
  if (buckets.size() >= size) return;  // Another thread asked first.
  const std::span<MonitorBucket> old = std::exchange(buckets, {new MonitorBucket[size], size});
  for (MonitorBucket& bucket : old) {
    while (ObjectMonitor* monitor = bucket.first) {
      bucket.remove(*monitor);
      bucket_for(monitor->hash).add(*monitor);
    }
  }
  if (old.data() != first_buckets.data()) delete[] old.data();
}

[[gnu::noinline]] void ask_for_larger_table() {
  VMThread::execute_here("GrowMonitorTable", [size = 4 * buckets.size()] { grow_monitor_table(size); });
}

void keep_as_spare(Waiter& waiter, ObjectMonitor& monitor) {
  monitor.object = Ref();
  monitor.next = std::exchange(waiter.spare_monitors, &monitor);
  waiter.spare_count++;
}

ObjectMonitor& take_spare(Waiter& waiter) {
  waiter.spare_count--;
  return *std::exchange(waiter.spare_monitors, waiter.spare_monitors->next);
}

// ---- Sleeping and waking ----

void unpark(Waiter& waiter) {
  waiter.wake_ups++;
  os::futex_wake_all(waiter.wake_ups);
}

// Lets go of the bucket while it sleeps, and may wake for no reason. `seen` is an earlier value of wake_ups.
void park(Waiter& waiter, int seen, BucketLock& lock, std::optional<std::int64_t> deadline = {},
          decltype(os::futex_wait)& sleep = os::futex_wait) {
  lock.unlock();
  {
    const ThreadBlockInVM blocked;
    sleep(waiter.wake_ups, seen, deadline);
  }
  lock = BucketLock(bucket_for(waiter.monitor->hash));  // The table may have grown.
}

bool has_passed(std::optional<std::int64_t> deadline) { return deadline && os::javaTimeNanos() >= *deadline; }

void throw_if_interrupted(Waiter& waiter, const char* message) {
  if (waiter.interrupted.exchange(false)) throw InterruptedError(message);
}

// ---- One monitor, with its bucket locked ----

void acquire_monitor(JavaThread& self, ObjectMonitor& monitor, std::size_t entries) {
  monitor.owner = &self;
  monitor.entries = entries;
  self.waiter.monitors_held++;
}

// For a thread that counts among the contenders.
void contend(JavaThread& self, ObjectMonitor& monitor, BucketLock& lock, std::size_t entries) {
  Waiter& waiter = self.waiter;
  waiter.status = Waiter::Status::entering;
  while (monitor.entries > 0) {
    if (!std::exchange(waiter.is_queued, true)) monitor.entry_list.push_back(&self);
    park(waiter, waiter.wake_ups, lock);
  }
  if (std::exchange(waiter.is_queued, false)) monitor.entry_list.remove(&self);
  monitor.contenders--;
  waiter.monitor = nullptr;
  waiter.status = Waiter::Status::running;
  acquire_monitor(self, monitor, entries);
}

[[gnu::noinline]] void wake_first_fiber(ObjectMonitor& monitor) {
  MonitorTicket* const first = monitor.entering_fibers.front();
  monitor.entering_fibers.pop_front();
  first->queue = nullptr;
  first->on_free();
}

void note_waking(Waiter& waiter) {
  waiter.status = Waiter::Status::entering;
  if (waiter.on_wake != nullptr) (*std::exchange(waiter.on_wake, nullptr))();
}

// Unlocks the bucket too.
void release_monitor(JavaThread& self, ObjectMonitor& monitor, BucketLock& lock) {
  monitor.owner = nullptr;
  monitor.entries = 0;
  self.waiter.monitors_held--;
  if (monitor.contenders > 0 && !monitor.entering_fibers.empty()) wake_first_fiber(monitor);
  if (monitor.contenders == 0) {
    lock.mutex()->remove(monitor);
    lock.unlock();
    keep_as_spare(self.waiter, monitor);
    if (self.waiter.spare_count > most_spare_monitors) delete &take_spare(self.waiter);
  } else if (monitor.entry_list.empty()) {
    lock.unlock();
  } else {
    Waiter& successor = monitor.entry_list.front()->waiter;
    monitor.entry_list.pop_front();
    successor.is_queued = false;
    // It may be gone once the bucket is free, but a wake-up needs no more than the address.
    std::atomic<int>& word = successor.wake_ups;
    word++;
    lock.unlock();
    os::futex_wake_all(word);
  }
}

[[gnu::noinline]] bool enter_monitor_in_use(JavaThread& self, ObjectMonitor& monitor, BucketLock lock,
                                            bool may_block) {
  if (monitor.entries == 0) {
    acquire_monitor(self, monitor, 1);
  } else if (monitor.owner == &self) {
    monitor.entries++;
  } else if (may_block) {
    monitor.contenders++;
    self.waiter.monitor = &monitor;
    contend(self, monitor, lock, 1);
  }
  return monitor.owner == &self;
}

// Nobody is woken yet, since the caller still holds the monitor.
void notify_waiters(ObjectMonitor& monitor, bool all) {
  while (!monitor.wait_set.empty()) {
    note_waking(monitor.wait_set.front()->waiter);
    monitor.entry_list.splice(monitor.entry_list.end(), monitor.wait_set, monitor.wait_set.begin());
    if (!all) return;
  }
  std::list<MonitorTicket*>& entering = monitor.entering_fibers;
  while (!monitor.waiting_fibers.empty()) {
    entering.splice(entering.end(), monitor.waiting_fibers, monitor.waiting_fibers.begin());
    entering.back()->queue = &entering;
    entering.back()->on_notified();
    if (!all) return;
  }
}

void join_queue(std::list<MonitorTicket*>& queue, MonitorTicket& ticket) {
  ticket.place = queue.insert(queue.end(), &ticket);
  ticket.queue = &queue;
}

ObjectMonitor& owned_monitor(const JavaThread& self, Ref object, const BucketLock& lock) {
  ObjectMonitor* monitor = lock.mutex()->find(object);
  if (monitor == nullptr || monitor->owner != &self)
    throw IllegalMonitorStateError("current thread is not owner");
  return *monitor;
}

}  // namespace

bool ObjectSynchronizer::enter(JavaThread& self, Ref object, bool may_block) {
  Waiter& waiter = self.waiter;
  if (waiter.spare_monitors == nullptr) [[unlikely]]
    keep_as_spare(waiter, *new ObjectMonitor);

  const std::uint32_t hash = object.identity_hash();
  MonitorBucket& bucket = bucket_for(hash);
  bucket.lock();
  if (ObjectMonitor* monitor = bucket.find(object)) {
    return enter_monitor_in_use(self, *monitor, BucketLock(bucket, std::adopt_lock), may_block);
  }
  ObjectMonitor& monitor = take_spare(waiter);
  monitor.object = object;
  monitor.hash = hash;
  acquire_monitor(self, monitor, 1);
  bucket.add(monitor);
  const bool is_crowded = bucket.length > longest_chain && buckets.size() < most_buckets;
  bucket.unlock();
  if (is_crowded) [[unlikely]]
    ask_for_larger_table();
  return true;
}

[[gnu::flatten]] void ObjectSynchronizer::exit(JavaThread& self, Ref object) {
  BucketLock lock(bucket_for(object.identity_hash()));
  ObjectMonitor& monitor = owned_monitor(self, object, lock);
  if (--monitor.entries == 0) release_monitor(self, monitor, lock);
}

bool ObjectSynchronizer::holds_lock(JavaThread& self, Ref object) {
  const BucketLock lock(bucket_for(object.identity_hash()));
  const ObjectMonitor* monitor = lock.mutex()->find(object);
  return monitor != nullptr && monitor->owner == &self;
}

bool ObjectSynchronizer::wait(JavaThread& self, Ref object, std::optional<std::int64_t> deadline,
                              const std::function<void()>* on_wake) {
  Waiter& waiter = self.waiter;
  BucketLock lock(bucket_for(object.identity_hash()));
  ObjectMonitor& monitor = owned_monitor(self, object, lock);
  throw_if_interrupted(waiter, "wait interrupted");

  monitor.wait_set.push_back(&self);
  monitor.contenders++;
  waiter.is_queued = true;
  waiter.monitor = &monitor;
  waiter.on_wake = on_wake;
  waiter.status = deadline ? Waiter::Status::in_timed_wait : Waiter::Status::in_wait;
  const std::size_t entries = monitor.entries;
  release_monitor(self, monitor, lock);
  lock.lock();

  const auto is_notified = [&] { return waiter.status == Waiter::Status::entering; };
  const auto enter_again = [&] {
    const bool was_notified = is_notified();
    if (!was_notified) {
      monitor.wait_set.remove(&self);
      waiter.is_queued = false;
      note_waking(waiter);
    }
    contend(self, monitor, lock, entries);
    return was_notified;
  };
  try {
    for (int seen = waiter.wake_ups; !is_notified() && !waiter.interrupted && !has_passed(deadline);
         seen = waiter.wake_ups) {
      park(waiter, seen, lock, deadline, os::futex_wait_cancellably);
    }
  } catch (...) {
    // As after pthread_cond_wait, a cancelled thread holds the monitor again, and passes on its notification.
    lock = BucketLock(bucket_for(monitor.hash));
    if (enter_again()) notify_waiters(monitor, false);
    throw;
  }
  const bool was_notified = enter_again();

  // A notification is never lost: a thread that got one leaves its interrupt for the next wait.
  if (!was_notified) throw_if_interrupted(waiter, "wait interrupted");
  return was_notified;
}

void ObjectSynchronizer::notify(JavaThread& self, Ref object, bool all) {
  const BucketLock lock(bucket_for(object.identity_hash()));
  notify_waiters(owned_monitor(self, object, lock), all);
}

void ObjectSynchronizer::take_along(JavaThread& self, Ref object) {
  const BucketLock lock(bucket_for(object.identity_hash()));
  const ObjectMonitor* const monitor = lock.mutex()->find(object);
  if (monitor != nullptr && monitor->owner == nullptr && monitor->entries > 0) return;
  owned_monitor(self, object, lock).owner = nullptr;
  self.waiter.monitors_held--;
}

void ObjectSynchronizer::give_to_thread(JavaThread& self, Ref object) {
  const BucketLock lock(bucket_for(object.identity_hash()));
  ObjectMonitor* const monitor = lock.mutex()->find(object);
  if (monitor != nullptr && monitor->owner == &self) return;
  if (monitor == nullptr || monitor->owner != nullptr || monitor->entries == 0)
    throw IllegalMonitorStateError("no fiber has taken the monitor along");
  acquire_monitor(self, *monitor, monitor->entries);
}

void ObjectSynchronizer::wait_with_ticket(JavaThread& self, Ref object, MonitorTicket& ticket) {
  BucketLock lock(bucket_for(object.identity_hash()));
  ObjectMonitor& monitor = owned_monitor(self, object, lock);
  join_queue(monitor.waiting_fibers, ticket);
  ticket.entries = monitor.entries;
  ticket.contends = true;
  monitor.contenders++;
  release_monitor(self, monitor, lock);
}

bool ObjectSynchronizer::enter_with_ticket(JavaThread& self, Ref object, MonitorTicket& ticket) {
  for (;;) {
    if (!ticket.contends && enter(self, object, false)) return true;
    const BucketLock lock(bucket_for(object.identity_hash()));
    ObjectMonitor* const monitor = lock.mutex()->find(object);
    if (monitor == nullptr) continue;  // Its holder has just left.
    if (!std::exchange(ticket.contends, true)) monitor->contenders++;
    if (ticket.queue != nullptr) std::exchange(ticket.queue, nullptr)->erase(ticket.place);
    if (monitor->entries > 0) {
      join_queue(monitor->entering_fibers, ticket);
      return false;
    }
    ticket.contends = false;
    monitor->contenders--;
    acquire_monitor(self, *monitor, std::exchange(ticket.entries, 1));
    return true;
  }
}

void ObjectSynchronizer::sleep(JavaThread& self, std::int64_t deadline) {
  Waiter& waiter = self.waiter;
  waiter.status = Waiter::Status::sleeping;
  {
    const ThreadBlockInVM blocked;
    for (int seen = waiter.wake_ups; !waiter.interrupted && !has_passed(deadline); seen = waiter.wake_ups) {
      os::futex_wait_cancellably(waiter.wake_ups, seen, deadline);
    }
  }
  waiter.status = Waiter::Status::running;
  throw_if_interrupted(waiter, "sleep interrupted");
}

void ObjectSynchronizer::interrupt(JavaThread& thread) {
  thread.waiter.interrupted = true;
  unpark(thread.waiter);
}

void ObjectSynchronizer::release_monitors_owned_by_thread(JavaThread& self) {
  for (std::size_t i = 0; self.waiter.monitors_held > 0;) {
    BucketLock lock(buckets[i]);
    ObjectMonitor* monitor = buckets[i].first;
    while (monitor != nullptr && monitor->owner != &self) monitor = monitor->next;
    if (monitor == nullptr) {
      i++;
    } else {
      release_monitor(self, *monitor, lock);
    }
  }
  while (self.waiter.spare_monitors != nullptr) delete &take_spare(self.waiter);
}

void ObjectSynchronizer::monitors_iterate(const std::function<void(const ObjectMonitor&)>& visit) {
  for (const MonitorBucket& bucket : buckets) {
    for (const ObjectMonitor* monitor = bucket.first; monitor != nullptr; monitor = monitor->next) {
      visit(*monitor);
    }
  }
}

}  // namespace minispot
