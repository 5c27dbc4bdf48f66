#include "runtime/threads/threads.hpp"

#include <algorithm>
#include <condition_variable>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/futex.hpp"
#include "os/older_page_trap.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

// The list has no static destructor, since threads may still run while exit() calls those.
std::vector<std::shared_ptr<JavaThread>>& Threads::_list = *new std::vector<std::shared_ptr<JavaThread>>;

const Flags& Threads::flags() { return vm().flags; }

// ---- Coming and going ----

namespace {

struct Departures {
  std::condition_variable thread_left;

  // A thread cannot join itself, so each one that exits joins the one before it.
  std::unique_ptr<OSThread> last_exited;
  std::vector<std::unique_ptr<OSThread>> detached;  // They exited after the VM, so none is left to join them.

  std::vector<std::shared_ptr<JavaThread>> abandoned;  // These outlived this VM or an earlier one.
  bool has_abandoned_any = false;                      // Whether any of those is from this VM.
};

// The departures outlast each VM, as the threads in them do.
Departures& departures = *new Departures;

}  // namespace

ThreadsLocker::ThreadsLocker() : _lock(Threads_lock, std::defer_lock) {
  if (!VMThread::is_current()) _lock.lock();
}

void Threads::check_admission(bool is_attaching) {
  if (is_forked_child()) throw std::logic_error("the VM does not run in the child of a fork");
  if (VMThread::is_current()) throw ThreadCreationError("a VM operation cannot start a Java thread");
  const bool is_admitted = _admits == Admits::all ||
                           (_admits == Admits::main_thread && vm().booting_thread == gettid()) ||
                           (_admits == Admits::started_threads && !is_attaching);
  if (!is_admitted) throw ThreadCreationError("no VM is running");
}

void Threads::add(const std::shared_ptr<JavaThread>& thread) {
  thread->_poll_address = &thread->_poll_word;
  if (PageTrap::is_in_use) {
    if (const PollWord* page = PageTrap::poll_address()) thread->_poll_address = page;
    thread->_serialize_slot = PageTrap::serialize_slot(thread->id());
  }
  _list.push_back(thread);
  if (!thread->is_daemon()) _non_daemons++;
  vm().counters.started_threads.add(1);
  vm().counters.live_threads.add(1);
  if (thread->is_daemon()) vm().counters.daemon_threads.add(1);
}

JavaThread* Threads::find(std::int64_t id) {
  const auto found = std::ranges::find(_list, id, &JavaThread::id);
  return found == _list.end() ? nullptr : found->get();
}

void Threads::remove(JavaThread& thread) {
  std::shared_ptr<JavaThread> kept;  // These two are let go of outside the lock.
  std::unique_ptr<OSThread> to_join;
  {
    const ThreadsLocker locker;
    to_join = std::move(thread._osthread);
    log_info(os, thread)("JavaThread {} (name: \"{}\", tid: {}).",
                         to_join->is_attached() ? "detaching" : "exiting", thread.name(),
                         to_join->thread_id());
    if (!to_join->is_attached() && thread.is_abandoned()) {
      departures.detached.emplace_back(std::move(to_join))->detach();
    } else if (!to_join->is_attached()) {
      std::swap(to_join, departures.last_exited);
    }
    if (!thread.is_abandoned()) {
      thread.extension.reset();
      const auto place = std::ranges::find(_list, &thread, &std::shared_ptr<JavaThread>::get);
      kept = std::move(*place);
      _list.erase(place);
      if (!thread.is_daemon()) _non_daemons--;
      vm().counters.live_threads.add(-1);
      if (thread.is_daemon()) vm().counters.daemon_threads.add(-1);
      departures.thread_left.notify_all();
    }
  }
  JavaThread::_current = nullptr;
  thread._terminated = 1;
  os::futex_wake_all(thread._terminated);
}

// ---- What the shutdown asks of the list ----

void Threads::wait_for_non_daemon_threads() {
  const Step step("Threads::wait_for_non_daemon_threads");
  const int own_count = JavaThread::current()->is_daemon() ? 0 : 1;
  const ThreadBlockInVM blocked;
  std::unique_lock lock(Threads_lock);
  departures.thread_left.wait(lock, [&] { return _non_daemons == own_count; });
}

// A thread may have attached while the hooks ran. Its owner will want to join it, so it gets to leave.
void Threads::detach_main_thread() {
  if (JavaThread::current() == nullptr) return;
  const Step step("JavaThread::exit");
  JavaThread::detach_current_thread();
  std::unique_lock lock(Threads_lock);
  if (_admits == Admits::all) _admits = Admits::started_threads;
  departures.thread_left.wait(lock, [] {
    return std::ranges::none_of(
        _list, [](const auto& thread) { return thread->osthread().is_attached() && !thread->is_daemon(); });
  });
}

// C++ cannot unwind a thread from outside, so those that are left stay parked, with all that they own.
void Threads::abandon_all() {
  _admits = Admits::nobody;
  departures.has_abandoned_any = !_list.empty();
  for (std::shared_ptr<JavaThread>& thread : _list) {
    thread->_abandoned = true;
    departures.abandoned.push_back(std::move(thread));
  }
  _list.clear();
  _non_daemons = 0;
}

bool Threads::close() {
  std::unique_ptr<OSThread> last_exited;  // Joined once the lock is free.
  const ThreadsLocker locker;
  _admits = Admits::nobody;
  last_exited = std::move(departures.last_exited);
  return std::exchange(departures.has_abandoned_any, false);
}

}  // namespace minispot
