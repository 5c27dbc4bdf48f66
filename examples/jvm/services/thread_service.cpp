// A VM operation may not allocate. So each question is answered in two steps: at a safepoint the threads are
// copied into snapshots, and after it those become Java objects.

#include "services/thread_service.hpp"

#include <algorithm>
#include <minispot/inspection.hpp>
#include <minispot/threads.hpp>
#include <thread>

#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/threads.hpp"

namespace jvm {
namespace {

using minispot::Global;

constexpr const char* ownable_synchronizer = "java/util/concurrent/locks/AbstractOwnableSynchronizer";
constinit const JavaField<> synchronizer_owner{ownable_synchronizer, "exclusiveOwnerThread"};

struct ThreadSnapshot {
  Global thread, awaited, awaited_owner;
  int64_t id = 0, times_blocked = 0, times_waited = 0;
  ThreadStatus status{};
  bool is_in_native = false;
  bool is_in_wait =
      false;  // Also while it enters the monitor again, which java takes for no part of a deadlock.
  KeptSites trace;
  std::deque<Global> monitors, synchronizers;
  std::vector<int32_t> monitor_depths;
};

// A thread that waits in a monitor still has it on its list, but does not hold it.
bool holds(const JavaThread& thread, Ref monitor) {
  return monitor != thread.awaited &&
         std::ranges::count(thread.monitors, monitor, &JavaThread::HeldMonitor::object) > 0;
}

void copy_thread(const JavaThread& thread, const std::vector<const JavaThread*>& all, size_t max_depth,
                 ThreadSnapshot& snapshot) {
  snapshot.thread = thread.object;
  snapshot.id = java_lang_Thread::id.get(thread.object);
  snapshot.status = java_lang_Thread::status(thread.object);
  snapshot.times_blocked = thread.times_blocked;
  snapshot.times_waited = thread.times_waited;
  snapshot.is_in_wait =
      std::ranges::count(thread.monitors, thread.awaited, &JavaThread::HeldMonitor::object) > 0;
  snapshot.trace.sites = own_sites(thread, max_depth);
  snapshot.is_in_native = snapshot.status == ThreadStatus::runnable && thread.first_frame() != nullptr &&
                          thread.first_frame()->method->has(Access::is_native) && thread.native_id != 0;

  const bool is_parked =
      snapshot.status == ThreadStatus::parked || snapshot.status == ThreadStatus::parked_timed;
  snapshot.awaited = is_parked ? java_lang_Thread::park_blocker.get(thread.object) : thread.awaited;
  if (is_parked && is_instance(snapshot.awaited, ownable_synchronizer))
    snapshot.awaited_owner = synchronizer_owner.get(snapshot.awaited);
  for (const JavaThread* other : all) {
    if (!is_parked && holds(*other, snapshot.awaited)) snapshot.awaited_owner = other->object;
  }

  for (auto held = thread.monitors.rbegin(); held != thread.monitors.rend(); held++) {
    const Frame* const stub = thread.virtual_thread_stub();
    const bool is_virtual_threads = stub != nullptr && std::greater()(held->frame, stub);
    if (held->object == thread.awaited || is_virtual_threads) continue;
    int32_t depth = held->frame != nullptr ? 0 : -1;
    for (const Frame* frame = stub != nullptr ? thread.next_frame(stub) : thread.first_frame();
         held->frame != nullptr && frame != held->frame; frame = thread.next_frame(frame))
      depth++;
    if (depth >= std::ssize(snapshot.trace.sites)) continue;
    snapshot.monitors.emplace_back(held->object);
    snapshot.monitor_depths.push_back(depth);
  }
}

std::deque<ThreadSnapshot> take_snapshots(size_t max_depth) {
  std::deque<ThreadSnapshot> snapshots;
  const JavaThread* const self = &JavaThread::current();
  minispot::run_at_safepoint("ThreadDump", [&] {
    std::vector<const JavaThread*> all;
    Threads::for_each([&](const JavaThread& thread) { all.push_back(&thread); });
    for (const JavaThread* thread : all) {
      copy_thread(*thread, all, max_depth, snapshots.emplace_back());
      if (thread == self) snapshots.back().is_in_native = false;
    }
  });
  return snapshots;
}

// No list has them, so this looks at every object.
void find_synchronizers(std::deque<ThreadSnapshot>& snapshots) {
  const Klass& klass = boot_class(ownable_synchronizer);
  minispot::for_each_object([&](Ref object) {
    if (!object.type().is_instance() || !klass_of(object).is_subclass_of(klass)) return;
    for (ThreadSnapshot& snapshot : snapshots) {
      if (snapshot.thread == synchronizer_owner.get(object)) snapshot.synchronizers.emplace_back(object);
    }
  });
}

Local new_thread_info(const ThreadSnapshot& snapshot) {
  constexpr int32_t in_native_flag = 0x400000;
  constexpr int64_t time_not_measured = -1;
  const auto as_array = [](const std::deque<Global>& objects) {
    return array_from(*vm_classes.Object, objects, [](Ref object) { return object; });
  };
  const Local depths = new_array_of(primitive_class('I'), snapshot.monitor_depths.size());
  std::ranges::copy(snapshot.monitor_depths, elements_of<int32_t>(depths).data());
  return construct(boot_class("java/lang/management/ThreadInfo"),
                   "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ[Ljava/lang/"
                   "StackTraceElement;[Ljava/lang/Object;[I[Ljava/lang/Object;)V",
                   snapshot.thread,
                   static_cast<int32_t>(snapshot.status) | (snapshot.is_in_native ? in_native_flag : 0),
                   snapshot.awaited, snapshot.awaited_owner, snapshot.times_blocked, time_not_measured,
                   snapshot.times_waited, time_not_measured, new_stack_trace(snapshot.trace.sites),
                   as_array(snapshot.monitors), depths, as_array(snapshot.synchronizers));
}

}  // namespace

int64_t ThreadService::native_id_of(int64_t java_id) {
  if (java_id == 0) return JavaThread::current().native_id;
  for (;;) {
    std::optional<int64_t> found;
    Threads::for_each([&](const JavaThread& thread) {
      if (java_lang_Thread::id.get(thread.object) == java_id) found = thread.native_id;
    });
    if (found != 0) return found.value_or(0);
    const minispot::BlockingScope blocked;  // It has been started, and is about to run.
    std::this_thread::yield();
  }
}

std::vector<int64_t> ThreadService::all_ids() {
  std::vector<int64_t> ids;
  Threads::for_each(
      [&](const JavaThread& thread) { ids.push_back(java_lang_Thread::id.get(thread.object)); });
  return ids;
}

void ThreadService::describe(const std::vector<int64_t>& ids, int32_t max_depth, bool with_monitors,
                             bool with_synchronizers, const Ref& infos) {
  std::deque<ThreadSnapshot> snapshots =
      take_snapshots(max_depth < 0 ? SIZE_MAX : static_cast<size_t>(max_depth));
  if (with_synchronizers) find_synchronizers(snapshots);
  for (size_t i = 0; i < ids.size(); i++) {
    const auto snapshot = std::ranges::find(snapshots, ids[i], &ThreadSnapshot::id);
    if (snapshot == snapshots.end()) continue;
    if (!with_monitors) {
      snapshot->monitors.clear();
      snapshot->monitor_depths.clear();
    }
    infos.store(i, new_thread_info(*snapshot));
  }
}

Local ThreadService::find_deadlocks(bool with_synchronizers) {
  const std::deque<ThreadSnapshot> snapshots = take_snapshots(0);
  const auto holder_of_awaited = [&](const ThreadSnapshot& waiter) -> const ThreadSnapshot* {
    const bool is_parked =
        waiter.status == ThreadStatus::parked || waiter.status == ThreadStatus::parked_timed;
    if (waiter.is_in_wait) return nullptr;
    if (waiter.status != ThreadStatus::blocked && !(with_synchronizers && is_parked)) return nullptr;
    const auto owner = std::ranges::find_if(
        snapshots, [&](const ThreadSnapshot& other) { return other.thread == waiter.awaited_owner; });
    return owner != snapshots.end() ? &*owner : nullptr;
  };
  std::vector<const ThreadSnapshot*> stuck;
  for (const ThreadSnapshot& first : snapshots) {
    const ThreadSnapshot* next = holder_of_awaited(first);
    for (size_t steps = 0; next != nullptr && next != &first && steps < snapshots.size(); steps++)
      next = holder_of_awaited(*next);
    if (next == &first) stuck.push_back(&first);
  }
  if (stuck.empty()) return {};
  return array_from(*vm_classes.Thread, stuck,
                    [](const ThreadSnapshot* snapshot) { return Ref(snapshot->thread); });
}

}  // namespace jvm
