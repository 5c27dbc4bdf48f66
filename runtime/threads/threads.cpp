#include "runtime/threads/threads.hpp"

#include <algorithm>
#include <condition_variable>

#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/polling_page.hpp"
#include "runtime/services/perf_data.hpp"
#include "runtime/threads/vm_thread.hpp"

namespace minispot {

std::mutex Threads_lock;

namespace {

struct ThreadList {
  bool is_open = false;
  std::vector<std::shared_ptr<JavaThread>> threads;
  std::atomic<int> non_daemons = 0;
  std::condition_variable thread_left;

  // A thread cannot join itself, so each one that exits joins the one before it.
  std::unique_ptr<OSThread> last_exited;

  std::vector<std::shared_ptr<JavaThread>> abandoned;  // By this VM or an earlier one.
  bool has_abandoned_any = false;                      // This VM.
};

// Never destroyed: threads may still run while exit() calls the static destructors.
ThreadList& the_list = *new ThreadList;

void publish_counts() {
  const auto live = static_cast<std::int64_t>(the_list.threads.size());
  PerfData::live_threads.set(live);
  PerfData::daemon_threads.set(live - the_list.non_daemons);
}

}  // namespace

ThreadsLocker::ThreadsLocker() : _lock(Threads_lock, std::defer_lock) {
  if (!VMThread::is_current()) _lock.lock();
}

const std::vector<std::shared_ptr<JavaThread>>& Threads::list() { return the_list.threads; }

JavaThread* Threads::find(std::int64_t id) {
  const auto found = std::ranges::find(the_list.threads, id, &JavaThread::id);
  return found == the_list.threads.end() ? nullptr : found->get();
}

int Threads::number_of_non_daemon_threads() { return the_list.non_daemons; }

void Threads::check_is_open() {
  const bool caller_is_abandoned = JavaThread::current() != nullptr && JavaThread::current()->is_abandoned();
  if (!the_list.is_open || caller_is_abandoned) throw ThreadCreationError("no VM is running");
  if (VMThread::is_current()) throw ThreadCreationError("a VM operation cannot start a Java thread");
}

void Threads::add(const std::shared_ptr<JavaThread>& thread) {
  check_is_open();
  if (flags().release().polls_by_page_trap) thread->_poll_address = os::get_polling_page();
  thread->_serialize_slot = os::serialize_page_slot(thread->id());
  the_list.threads.push_back(thread);
  if (!thread->is_daemon()) the_list.non_daemons++;
  PerfData::started_threads.add(1);
  publish_counts();
}

Threads::Removed Threads::remove(JavaThread& thread) {
  const ThreadsLocker locker;
  Removed removed{.osthread = std::move(thread._osthread)};
  const OSThread& osthread = *removed.osthread;
  if (!osthread.is_attached()) std::swap(removed.osthread, the_list.last_exited);
  if (thread.is_abandoned()) return removed;

  thread.extension.reset();
  const auto place = std::ranges::find(the_list.threads, &thread, &std::shared_ptr<JavaThread>::get);
  removed.thread = std::move(*place);
  the_list.threads.erase(place);
  if (!thread.is_daemon()) the_list.non_daemons--;
  publish_counts();
  the_list.thread_left.notify_all();
  log_info(os, thread)("JavaThread {} (name: \"{}\", tid: {}).",
                       osthread.is_attached() ? "detaching" : "exiting", thread.name(), osthread.thread_id());
  return removed;
}

void Threads::create_main_thread() {
  TIMELINE_STEP("os::create_main_thread");
  {
    const ThreadsLocker locker;
    the_list.is_open = true;
  }
  JavaThread::attach_current_thread("main");
}

void Threads::wait_for_non_daemon_threads() {
  TIMELINE_STEP("Threads::wait_for_non_daemon_threads");
  const int own_count = JavaThread::current()->is_daemon() ? 0 : 1;
  const ThreadBlockInVM blocked;
  std::unique_lock lock(Threads_lock);
  the_list.thread_left.wait(lock, [&] { return the_list.non_daemons == own_count; });
}

void Threads::detach_main_thread() {
  if (JavaThread::current() == nullptr) return;
  TIMELINE_STEP("JavaThread::exit");
  JavaThread::detach_current_thread();
}

// C++ cannot unwind a thread from outside, so those that are left stay parked, with all that they own.
void Threads::abandon_all() {
  the_list.is_open = false;
  the_list.has_abandoned_any = !the_list.threads.empty();
  for (std::shared_ptr<JavaThread>& thread : the_list.threads) {
    thread->_abandoned = true;
    the_list.abandoned.push_back(std::move(thread));
  }
  the_list.threads.clear();
  the_list.non_daemons = 0;
}

bool Threads::close() {
  std::unique_ptr<OSThread> last_exited;  // Joined once the lock is free.
  const ThreadsLocker locker;
  the_list.is_open = false;
  last_exited = std::move(the_list.last_exited);
  return std::exchange(the_list.has_abandoned_any, false);
}

}  // namespace minispot
