// A Thread's field `eetop` points to its JavaThread while it is alive. Another thread may follow that pointer
// only while it holds the threads lock, which is never held across a collection point.

#include "runtime/threads.hpp"

#include <algorithm>
#include <cstdio>
#include <list>
#include <minispot/heap.hpp>
#include <minispot/monitors.hpp>
#include <minispot/threads.hpp>

#include "runtime/arguments.hpp"
#include "runtime/continuations.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {
namespace {

using std::chrono::nanoseconds;

constinit const JavaField<JavaThread*> thread_eetop{"java/lang/Thread", "eetop"};
constinit const JavaField<bool> thread_interrupted{"java/lang/Thread", "interrupted"};
constinit const JavaField<> thread_holder{"java/lang/Thread", "holder"};

std::mutex threads_lock;
auto& thread_ended = *new std::condition_variable;
auto& live_threads = *new std::list<JavaThread*>;
Threads::Counts thread_counts;
std::atomic<int64_t> allocated_by_ended_threads = 0;
Place system_group, main_group;

// Far enough to be for ever, and near enough that adding it to a clock cannot overflow.
constexpr int64_t longest_wait = INT64_MAX / 4;
nanoseconds from_milliseconds(int64_t count) {
  return nanoseconds(std::min(count, longest_wait / 1'000'000) * 1'000'000);
}

// From JDK 19 on, some of a thread's fields are in an object of their own, which its constructor makes.
class HeldField {
 public:
  explicit constexpr HeldField(const char* name)
      : _own("java/lang/Thread", name), _held("java/lang/Thread$FieldHolder", name) {}
  Place in(Ref thread) const {
    return arguments().jdk.has_thread_field_holder ? _held.in(thread_holder.get(thread)) : _own.in(thread);
  }

 private:
  KnownField _own, _held;
};
constinit const HeldField thread_status("threadStatus"), thread_daemon("daemon"), thread_priority("priority"),
    thread_stack_size("stackSize");

void add_thread(JavaThread& thread) {
  const std::lock_guard locked(threads_lock);
  thread_eetop.set(thread.object, &thread);
  live_threads.push_back(&thread);
  thread_counts.started++;
  thread_counts.peak = std::max(thread_counts.peak, ++thread_counts.live);
  if (java_lang_Thread::is_daemon(thread.object)) thread_counts.daemons++;
}

void remove_thread(JavaThread& thread) {
  const std::lock_guard locked(threads_lock);
  thread_eetop.set(thread.object, nullptr);
  live_threads.remove(&thread);
  thread_counts.live--;
  if (java_lang_Thread::is_daemon(thread.object)) thread_counts.daemons--;
  thread_ended.notify_all();
}

// Java's field says whether a thread is interrupted. minispot's interrupt only wakes it, and may come late.
void throw_if_interrupted(const JavaThread& self, const char* message) {
  minispot::clear_interrupt();
  if (!thread_interrupted.get(self.object)) return;
  thread_interrupted.set(self.object, false);
  fail("InterruptedException", message);
}

constexpr Symbol takes_group_and_name = "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V";

}  // namespace

void java_lang_Thread::set_status(Ref thread, ThreadStatus status) {
  if (thread.is_null()) return;
  const Place place = thread_status.in(thread);
  if (!place.base.is_null()) place.store_volatile(static_cast<int32_t>(status));
}

ThreadStatus java_lang_Thread::status(Ref thread) {
  return ThreadStatus{thread_status.in(thread).load<int32_t>()};
}
void java_lang_Thread::set_priority(Ref thread, int32_t priority) {
  thread_priority.in(thread).store(priority);
}
bool java_lang_Thread::is_alive(Ref thread) { return thread_eetop.get(thread) != nullptr; }
bool java_lang_Thread::is_daemon(Ref thread) { return thread_daemon.in(thread).load<bool>(); }
bool java_lang_Thread::is_virtual(Ref thread) { return is_instance(thread, "java/lang/BaseVirtualThread"); }

// ---- Starting and ending ----

void Threads::start(const Ref& object, const std::function<void()>& body) {
  if (thread_eetop.get(object) != nullptr) fail("IllegalThreadStateException");
  const auto asked = static_cast<size_t>(std::max<int64_t>(thread_stack_size.in(object).load<int64_t>(), 0));
  auto* const thread = new JavaThread(asked);
  thread->object = object;
  const auto life = [thread, body] {
    const std::unique_ptr<JavaThread> owned(thread);
    thread->enter();
    const auto run = [&] { call_virtual<void>(thread->object, "run", "()V"); };
    thread->exception = body ? catching(body) : catching(run);
    exit_current();
  };

  // The native stack is for class initializers, reflection and native methods, which nest.
  const minispot::ThreadSettings settings{
      thread->name(), java_lang_Thread::is_daemon(object), thread_priority.in(object).load<int32_t>(),
      std::clamp<size_t>(asked != 0 ? asked : arguments().stack_bytes, 2 << 20, 1 << 30)};
  java_lang_Thread::set_status(object, ThreadStatus::runnable);
  add_thread(*thread);
  try {
    const minispot::ManagedThread started(life, settings);
  } catch (const minispot::OutOfMemoryError&) {
    remove_thread(*thread);
    delete thread;
    java_lang_Thread::set_status(object, ThreadStatus{});
    fail("OutOfMemoryError",
         "unable to create native thread: possibly out of memory or process/resource limits reached");
  }
}

// Before JDK 19 a group keeps a list of its threads, to which Thread.start adds.
static void join_group(const Local& thread, const Local& group) {
  if (arguments().jdk.groups_list_their_threads)
    call_virtual<void>(group, "add", "(Ljava/lang/Thread;)V", thread);
}

void Threads::start_service(const char* name, const std::function<void()>& body) {
  const Local group = system_group.load<Ref>();
  const Local thread = construct(*vm_classes.Thread, takes_group_and_name, group, new_string(name));
  thread_daemon.in(thread).store(true);
  thread_priority.in(thread).store(9);
  join_group(thread, group);
  start(thread, body);
}

void Threads::attach_current(const std::string& name, const Ref& group, bool is_daemon) {
  JavaThread& self = JavaThread::current();
  const bool is_first = main_group.offset == 0;
  if (is_first) {
    Klass& klass = boot_class("java/lang/ThreadGroup");
    const Local system = construct(klass, "()V");
    system_group = new_permanent_place(system);
    main_group = new_permanent_place(construct(klass, takes_group_and_name, system, new_string("main")));
  }
  const Local parent = group.is_null() ? main_group.load<Ref>() : group;

  // The constructor copies from the current thread, which here is the very object that it is setting up.
  const Local thread = vm_classes.Thread->new_instance();
  self.object = thread;
  thread_eetop.set(thread, &self);
  if (!arguments().jdk.has_thread_field_holder) thread_priority.in(thread).store(5);
  if (name.empty()) {
    call<void>(method_to_call(*vm_classes.Thread, "<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;)V"),
               thread, parent, Ref());
  } else {
    call<void>(method_to_call(*vm_classes.Thread, "<init>", takes_group_and_name), thread, parent,
               new_string(name));
  }
  thread_daemon.in(thread).store(is_daemon);
  if (!is_first) join_group(thread, parent);  // System.initPhase1 adds the first.
  java_lang_Thread::set_status(thread, ThreadStatus::runnable);
  add_thread(self);
}

void Threads::exit_current() {
  JavaThread& self = JavaThread::current();
  const Local thread = self.object;
  if (const Local uncaught = std::exchange(self.exception, Ref()); !uncaught.is_null()) {
    const Local second = catching([&] {
      call<void>(method_to_call(*vm_classes.Thread, "dispatchUncaughtException"), thread, uncaught);
    });
    if (!second.is_null()) {
      std::fprintf(stderr, "\nException: %s thrown from the UncaughtExceptionHandler in thread \"%s\"\n",
                   klass_of(second).name().c_str(), self.name().c_str());
    }
  }
  catching([&] { call<void>(method_to_call(*vm_classes.Thread, "exit", "()V"), thread); });
  while (!self.monitors.empty()) self.unlock(self.monitors.back().object);

  // Thread.join waits on the thread's own monitor.
  const ObjectLocker locked(thread);
  java_lang_Thread::set_status(thread, ThreadStatus::terminated);
  remove_thread(self);
  allocated_by_ended_threads += minispot::allocated_bytes_of({self.native_id})[0];
  minispot::monitor_notify_all(thread);
}

void Threads::wait_until_last() {
  const int64_t own = java_lang_Thread::is_daemon(JavaThread::current().object) ? 0 : 1;
  const minispot::BlockingScope blocked;
  std::unique_lock locked(threads_lock);
  thread_ended.wait(locked, [&] { return thread_counts.live - thread_counts.daemons <= own; });
}

void Threads::for_each(const std::function<void(JavaThread&)>& look) {
  const std::lock_guard locked(threads_lock);
  for (JavaThread* thread : live_threads) look(*thread);
}

Threads::Counts Threads::counts() {
  const std::lock_guard locked(threads_lock);
  return thread_counts;
}

// A thread that ends meanwhile may be missed, so the result is held from ever falling.
int64_t Threads::total_allocated_bytes() {
  static int64_t highest = 0;
  int64_t total = allocated_by_ended_threads;
  std::vector<int64_t> ids;
  for_each([&](const JavaThread& thread) { ids.push_back(thread.native_id); });
  for (const int64_t bytes : minispot::allocated_bytes_of(ids)) total += std::max<int64_t>(bytes, 0);
  const std::lock_guard locked(threads_lock);
  highest = std::max(highest, total);
  return highest;
}

void Threads::reset_peak_count() {
  const std::lock_guard locked(threads_lock);
  thread_counts.peak = thread_counts.live;
}

bool Threads::take_stack_trace(const Ref& object, KeptSites& trace) {
  bool has_found = false;
  minispot::run_at_safepoint("ThreadDump", [&] {
    for_each([&](const JavaThread& thread) {
      const bool is_carried = thread.mounted == object && thread.virtual_thread_stub() != nullptr;
      if (thread.object != object && !is_carried) return;
      trace.sites = is_carried ? current_sites(thread, arguments().max_trace_depth)
                               : own_sites(thread, arguments().max_trace_depth);
      has_found = true;
    });
  });
  return has_found;
}

// ---- Waiting ----

void Threads::sleep(nanoseconds time) {
  JavaThread& self = JavaThread::current();
  const auto end = std::chrono::steady_clock::now() + std::min(time, nanoseconds(longest_wait));
  const JavaThread::StatusScope status(self, ThreadStatus::sleeping);
  for (;;) {
    throw_if_interrupted(self, "sleep interrupted");
    try {
      return minispot::sleep_for(end - std::chrono::steady_clock::now());
    } catch (const minispot::InterruptedError&) {
      continue;
    }
  }
}

void Threads::wait(const Ref& monitor, int64_t milliseconds) {
  JavaThread& self = JavaThread::current();
  if (milliseconds < 0) fail("IllegalArgumentException", "timeout value is negative");
  if (Continuations::wait_in_monitor(monitor, milliseconds) != Continuations::Outcome::pinned) return;
  if (!minispot::holds_monitor(monitor)) fail("IllegalMonitorStateException", "current thread is not owner");
  const JavaThread::StatusScope status(
      self, milliseconds == 0 ? ThreadStatus::in_wait : ThreadStatus::in_timed_wait, monitor);
  throw_if_interrupted(self, "");
  const auto show_as_blocked = [&self] {
    self.times_blocked++;
    java_lang_Thread::set_status(self.object, ThreadStatus::blocked);
  };
  try {
    minispot::monitor_wait(monitor,
                           milliseconds == 0 ? std::nullopt : std::optional(from_milliseconds(milliseconds)),
                           show_as_blocked);
  } catch (const minispot::InterruptedError&) {
    throw_if_interrupted(self, "");  // If it does not, this was one of the early wake-ups that Java allows.
  }
}

void Threads::interrupt(const Ref& object) {
  unpark(object);
  int64_t id = 0;
  {
    const std::lock_guard locked(threads_lock);
    if (const JavaThread* thread = thread_eetop.get(object)) id = thread->native_id;
  }
  // A thread that does not run yet will see Java's field before it waits.
  if (id != 0) minispot::interrupt(id);
}

void Threads::park(bool is_deadline, int64_t time) {
  JavaThread& self = JavaThread::current();
  JavaThread::Parker& parker = *self.parker;
  const bool is_over = thread_interrupted.get(self.object) || time < 0 || (is_deadline && time == 0);
  {
    const std::lock_guard locked(parker.lock);
    if (std::exchange(parker.has_permit, false) || is_over) return;
  }
  const JavaThread::StatusScope status(self, time == 0 ? ThreadStatus::parked : ThreadStatus::parked_timed);
  const minispot::BlockingScope blocked;
  std::unique_lock locked(parker.lock);
  const auto has_permit = [&] { return parker.has_permit; };
  if (is_deadline) {
    parker.permit_given.wait_until(locked, std::chrono::system_clock::time_point(from_milliseconds(time)),
                                   has_permit);
  } else {
    parker.permit_given.wait_for(locked, nanoseconds(time == 0 ? longest_wait : std::min(time, longest_wait)),
                                 has_permit);
  }
  parker.has_permit = false;
}

void Threads::unpark(Ref object) {
  const std::lock_guard locked(threads_lock);
  const JavaThread* const thread = thread_eetop.get(object);
  if (thread == nullptr) return;
  {
    const std::lock_guard parker_locked(thread->parker->lock);
    thread->parker->has_permit = true;
  }
  thread->parker->permit_given.notify_one();
}

}  // namespace jvm
