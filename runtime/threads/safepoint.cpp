#include "runtime/threads/safepoint.hpp"

#include <cassert>

#include "flags/log/log.hpp"
#include "os/futex.hpp"
#include "os/older_page_trap.hpp"
#include "os/os_linux.hpp"
#include "runtime/threads/late_threads.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

// A thread that is on a CPU arrives sooner than the VM thread could fall asleep and be woken.
static constexpr std::int64_t spin_nanos = 5'000;

static std::atomic<int> waiting_to_block;  // The VM thread sleeps on this.
static std::atomic<bool> vm_thread_sleeps;
static std::atomic<int> safepoints_ended;  // Parked threads sleep on this.
static std::atomic<int> parked_threads;
static std::atomic<bool> is_synchronized;

// For the log. Only the VM thread touches it.
static struct {
  std::int64_t last_end;
  std::int64_t begin;
  std::int64_t synchronized;
  int running_threads;
} tracing;

bool SafepointSynchronize::is_at_safepoint() { return is_synchronized; }
std::int64_t SafepointSynchronize::time_to_safepoint() { return tracing.synchronized - tracing.begin; }

// ---- A Java thread's side ----

void SafepointSynchronize::check_in(JavaThread& thread) {
  if ((thread._poll_word.load() & awaited) == 0) return;
  if ((thread._poll_word.fetch_and(~awaited) & awaited) == 0) return;
  if (--waiting_to_block == 0 && vm_thread_sleeps) os::futex_wake_all(waiting_to_block);
}

void SafepointSynchronize::block(JavaThread& thread) {
  thread._parked.store(true, std::memory_order_relaxed);
  parked_threads++;
  do {
    thread._state = _thread_blocked;
    check_in(thread);
    for (int seen = safepoints_ended; thread._poll_word != 0; seen = safepoints_ended) {
      os::futex_wait(safepoints_ended, seen);
    }
    thread._state = _thread_in_trans;
  } while (thread._poll_word != 0);  // The next safepoint has begun, and may have seen it blocked.
  parked_threads--;
  thread._parked.store(false, std::memory_order_relaxed);
}

// ---- The VM thread's side ----

void SafepointSynchronize::begin() {
  assert(VMThread::is_current() && !is_at_safepoint());
  tracing.begin = os::javaTimeNanos();
  Threads_lock.lock();
  arm_safepoint();
  synchronize_threads();
  is_synchronized = true;
  tracing.synchronized = os::javaTimeNanos();
}

void SafepointSynchronize::arm_safepoint() {
  waiting_to_block = static_cast<int>(Threads::list().size());
  for (const auto& thread : Threads::list()) thread->_poll_word = armed | awaited;
  SafepointMechanism::arm();
  if (PageTrap::is_in_use) PageTrap::arm();
}

void SafepointSynchronize::synchronize_threads() {
  tracing.running_threads = 0;
  for (const auto& thread : Threads::list()) {
    if (thread->is_safe()) {
      check_in(*thread);
    } else {
      tracing.running_threads++;
    }
  }

  // Spinning is of use only if each of those threads can have a CPU meanwhile.
  if (tracing.running_threads < vm().system.initial_active_processor_count) {
    while (waiting_to_block != 0 && os::javaTimeNanos() < tracing.begin + spin_nanos) continue;
  }

  if (waiting_to_block != 0) sleep_until_synchronized();
}

void SafepointSynchronize::sleep_until_synchronized() {
  LateThreads late_threads(tracing.begin);
  std::int64_t deadline = late_threads.next_check();
  vm_thread_sleeps = true;
  while (const int waiting = waiting_to_block) {
    os::futex_wait(waiting_to_block, waiting, deadline);
    if (os::javaTimeNanos() < deadline) continue;
    std::vector<const JavaThread*> late;
    for (const auto& thread : Threads::list()) {
      if ((thread->_poll_word & awaited) != 0) late.push_back(thread.get());
    }
    late_threads.check(late);
    deadline = late_threads.next_check();
  }
  vm_thread_sleeps = false;
}

void SafepointSynchronize::disarm_safepoint() {
  if (PageTrap::is_in_use) PageTrap::disarm();
  SafepointMechanism::disarm();
  for (const auto& thread : Threads::list()) thread->_poll_word.store(0, std::memory_order_release);
  safepoints_ended++;
}

void SafepointSynchronize::end(const char* operation) {
  assert(VMThread::is_current() && is_at_safepoint());
  const std::int64_t leaving = os::javaTimeNanos();
  const std::size_t threads = Threads::list().size();
  vm().counters.safepoints.add(1);
  vm().counters.safepoint_sync_time.add(time_to_safepoint());
  vm().counters.safepoint_time.add(leaving - tracing.begin);

  is_synchronized = false;
  disarm_safepoint();
  Threads_lock.unlock();
  if (parked_threads != 0) os::futex_wake_all(safepoints_ended);

  const std::int64_t now = os::javaTimeNanos();
  const std::int64_t vm_start = now - static_cast<std::int64_t>(os::elapsedTime() * 1e9);
  log_info(safepoint)(
      "Safepoint \"{}\", Time since last: {} ns, Reaching safepoint: {} ns, At safepoint: {} ns, "
      "Leaving safepoint: {} ns, Total: {} ns, Threads: {} runnable, {} total",
      operation, tracing.begin - std::max(tracing.last_end, vm_start), time_to_safepoint(),
      leaving - tracing.synchronized, now - leaving, now - tracing.begin, tracing.running_threads, threads);
  tracing.last_end = now;
}

}  // namespace minispot
