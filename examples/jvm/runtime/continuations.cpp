// A continuation that has yielded is *frozen* in two arrays, which hang on its StackChunk:
//
//   words       a FrozenHeader, the frames, the index of the frame of each held monitor, and all the slots
//   references  the slots that hold references, the held monitors, and the mirrors that the frames need
//
// So the collector needs no code for it, and one that nothing can resume is garbage like any other.

#include "runtime/continuations.hpp"

#include <condition_variable>
#include <minispot/monitors.hpp>
#include <minispot/threads.hpp>

#include "classfile/java_classes.hpp"
#include "runtime/arguments.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {
namespace {

constexpr const char* continuation_class = "jdk/internal/vm/Continuation";
constexpr const char* chunk_class = "jdk/internal/vm/StackChunk";
constinit const JavaField<> continuation_chunk{continuation_class, "tail"};
constinit const JavaField<> continuation_scope{continuation_class, "scope"};
constinit const JavaField<> chunk_words{chunk_class, "vm_words"};
constinit const JavaField<> chunk_references{chunk_class, "vm_references"};
constinit const JavaField<int32_t> chunk_frames{chunk_class,
                                                "bottom"};  // Java takes zero for an empty chunk.

namespace VirtualThread {
constexpr const char* name = "java/lang/VirtualThread";
constinit const JavaField<int32_t> state{name, "state"};
constinit const JavaField<int64_t> timeout{name, "timeout"};
constinit const JavaField<bool> notified{name, "notified"};
constinit const JavaField<bool> interrupted{name, "interrupted"};
constinit const JavaField<uint8_t> is_to_be_unblocked{name, "onWaitingList"};
constinit const JavaField<> next_to_unblock{name, "next"};

// The VM sets a state that ends in -ing before the thread yields. Java then makes it the one after.
enum State : int32_t { running = 2, blocking = 12, blocked, waiting = 15, wait, timed_waiting, timed_wait };
}  // namespace VirtualThread

// The list that the JDK's thread "VirtualThread-unblocker" takes.
// The lock is never held across a collection point.
struct UnblockList {
  std::mutex lock;
  std::condition_variable grown;
  bool has_any = false;
  minispot::Global first;
};

UnblockList& unblock_list() {
  static auto& list = *new UnblockList;
  return list;
}

}  // namespace

// A virtual thread's place in the queues of a monitor. It keeps the thread alive meanwhile.
class VirtualThreadTicket final : public minispot::MonitorTicket {
 public:
  VirtualThreadTicket(Ref virtual_thread, Ref wanted) : thread(virtual_thread), monitor(wanted) {}

  void on_notified() override {
    VirtualThread::notified.set(thread, true);
    for (const int32_t state : {VirtualThread::wait, VirtualThread::timed_wait})
      VirtualThread::state.in(thread).compare_and_exchange<int32_t>(state, VirtualThread::blocked);
  }

  void on_free() override {
    if (VirtualThread::is_to_be_unblocked.in(thread).compare_and_exchange<uint8_t>(0, 1) != 0) return;
    UnblockList& list = unblock_list();
    const std::lock_guard locked(list.lock);
    VirtualThread::next_to_unblock.set(thread, list.first);
    list.first = thread;
    list.has_any = true;
    list.grown.notify_one();
  }

  const minispot::Global thread, monitor;
};

namespace {

struct FrozenHeader {
  size_t monitors, slots, references;
  VirtualThreadTicket* ticket;
};

struct FrozenFrame {
  Method* method;
  Instruction* instruction;
  size_t first_slot;
};

// A view of the array of words. It is good until the next collection point.
struct Frozen {
  static size_t words_for(size_t frames, const FrozenHeader& sizes) {
    return (sizeof(FrozenHeader) + frames * sizeof(FrozenFrame)) / sizeof(Slot) + sizes.monitors +
           sizes.slots;
  }

  explicit Frozen(Ref chunk)
      : header(*reinterpret_cast<FrozenHeader*>(elements_of<Slot>(chunk_words.get(chunk)).data())),
        frames(reinterpret_cast<FrozenFrame*>(&header + 1), static_cast<size_t>(chunk_frames.get(chunk))) {}

  size_t* monitor_frames() const { return reinterpret_cast<size_t*>(frames.data() + frames.size()); }
  Slot* slots() const { return monitor_frames() + header.monitors; }

  FrozenHeader& header;
  std::span<FrozenFrame> frames;
};

std::span<Frame> frames_of_continuation(const JavaThread& thread) {
  const auto count = static_cast<size_t>(thread.top - thread.continuation->stub);
  return {thread.top + 1 - count, count};
}

std::span<JavaThread::HeldMonitor> monitors_of_continuation(JavaThread& thread) {
  return std::span(thread.monitors).subspan(thread.continuation->outer_monitors);
}

void frame_references_do(std::span<Frame> frames, const auto& action) {
  for (const Frame& frame : frames) frame.references_do(&frame != &frames.back(), action);
}

void needed_mirrors_do(std::span<Frame> frames, const auto& action) {
  for (const Frame& frame : frames) {
    if (frame.method->holder->can_be_unloaded) action(frame.method->holder->mirror);
  }
}

// Whether the entry, and all inside it, could yield.
Continuations::Pinned pinned_reason_of(const JavaThread& thread, const ContinuationEntry& entry) {
  const ContinuationEntry* inner = thread.continuation;
  for (const Frame* frame = thread.top;; frame--) {
    frame->complete();
    if (frame->method != nullptr) continue;
    if (frame != inner->stub) return Continuations::by_native_frame;
    if (inner->pins > 0) return Continuations::by_critical_section;
    if (inner == &entry) break;
    inner = inner->outer;
  }
  const bool takes_monitors_along = entry.is_virtual_thread && arguments().jdk.unmounts_inside_monitors;
  for (size_t i = entry.outer_monitors; i < thread.monitors.size(); i++) {
    if (!takes_monitors_along || thread.monitors[i].frame == nullptr) return Continuations::by_monitor;
  }
  return Continuations::not_pinned;
}

// Freezing has two steps, since only this first one may collect, or fail.
FrozenHeader make_room_to_freeze(JavaThread& thread) {
  const std::span<Frame> frames = frames_of_continuation(thread);
  FrozenHeader sizes{.monitors = monitors_of_continuation(thread).size()};
  sizes.slots =
      static_cast<size_t>(frames.back().slots - frames.front().slots) + frames.back().method->frame_size;
  sizes.references = sizes.monitors;
  frame_references_do(frames, [&](Slot) { sizes.references++; });
  needed_mirrors_do(frames, [&](Ref) { sizes.references++; });

  const Local chunk = continuation_chunk.get(thread.continuation->object);
  const auto ensure = [&](const JavaField<>& field, Klass& element, size_t length) {
    const Ref old = field.get(chunk);
    if (old.is_null() || std::cmp_less(array_length(old), length))
      field.set(chunk, new_array_of(element, length));
  };
  ensure(chunk_words, primitive_class('J'), Frozen::words_for(frames.size(), sizes));
  ensure(chunk_references, *vm_classes.Object, sizes.references);
  return sizes;
}

// A monitor that the thread waits in is still on its list, though it has given that one up.
bool is_given_up(Ref monitor, const VirtualThreadTicket* ticket) {
  return ticket != nullptr && monitor == ticket->monitor;
}

void freeze(JavaThread& thread, const FrozenHeader& sizes, VirtualThreadTicket* ticket) {
  const std::span<Frame> frames = frames_of_continuation(thread);
  const Ref chunk = continuation_chunk.get(thread.continuation->object);
  chunk_frames.in(chunk).store(static_cast<int32_t>(frames.size()));
  const Frozen frozen(chunk);
  frozen.header = sizes;
  frozen.header.ticket = ticket;
  for (size_t i = 0; i < frames.size(); i++)
    frozen.frames[i] = {frames[i].method, frames[i].instruction,
                        static_cast<size_t>(frames[i].slots - frames[0].slots)};
  std::copy_n(frames[0].slots, sizes.slots, frozen.slots());

  const Ref references = chunk_references.get(chunk);
  size_t count = 0;
  frame_references_do(frames, [&](Slot slot) { references.store(count++, from_slot<Ref>(slot)); });
  size_t* monitor_frame = frozen.monitor_frames();
  for (const JavaThread::HeldMonitor& held : monitors_of_continuation(thread)) {
    *monitor_frame++ = static_cast<size_t>(held.frame - frames.data());
    references.store(count++, held.object);
    if (!is_given_up(held.object, ticket)) minispot::monitor_take_along(held.object);
  }
  needed_mirrors_do(frames, [&](Ref mirror) { references.store(count++, mirror); });
  assert(count == sizes.references);

  thread.monitors.resize(thread.continuation->outer_monitors);
  thread.top -= frames.size();
}

// Pushes a stub, and the frozen frames above it. No collection point.
void thaw(JavaThread& thread) {
  const Ref chunk = continuation_chunk.get(thread.continuation->object);
  const Frozen frozen(chunk);
  Slot* const slots = thread.push_stub(frozen.frames.size(), frozen.header.slots, true)->slots;
  for (const FrozenFrame& frame : frozen.frames)
    *++thread.top = {frame.method, frame.instruction, slots + frame.first_slot};
  std::copy_n(frozen.slots(), frozen.header.slots, slots);

  const std::span<Frame> frames = frames_of_continuation(thread);
  const Ref references = chunk_references.get(chunk);
  size_t count = 0;
  frame_references_do(frames, [&](Slot& slot) { slot = references.load(count++).bits(); });
  for (const size_t frame : std::span(frozen.monitor_frames(), frozen.header.monitors)) {
    const Ref monitor = references.load(count++);
    thread.monitors.push_back({monitor, &frames[frame]});
    if (!is_given_up(monitor, frozen.header.ticket)) minispot::monitor_give_to_thread(monitor);
  }
  thread.ticket = frozen.header.ticket;
  thread.continuation->is_resuming = thread.ticket == nullptr;
  minispot::fill_slots(references, 0, frozen.header.references, Ref());
  chunk_frames.in(chunk).store(0);
}

// Nothing if the virtual thread must keep its carrier while it waits. One that has yielded here before can do
// so again, since nothing has changed and its arrays are large enough.
std::optional<FrozenHeader> prepare_to_yield_in_monitor(JavaThread& thread) {
  const ContinuationEntry* const entry = thread.continuation;
  if (entry == nullptr || !entry->is_virtual_thread || !arguments().jdk.unmounts_inside_monitors ||
      thread.mounted.is_null() || VirtualThread::state.get(thread.mounted) != VirtualThread::running ||
      pinned_reason_of(thread, *entry) != Continuations::not_pinned) {
    assert(thread.ticket == nullptr);
    return std::nullopt;
  }
  try {
    return make_room_to_freeze(thread);
  } catch (const minispot::OutOfMemoryError&) {
    return std::nullopt;
  }
}

Continuations::Outcome enter_with_ticket(JavaThread& thread, const FrozenHeader& sizes,
                                         VirtualThreadTicket* ticket) {
  if (ticket->try_enter(ticket->monitor)) {
    delete ticket;
    return Continuations::Outcome::done;
  }
  VirtualThread::state.set(thread.mounted, VirtualThread::blocking);
  freeze(thread, sizes, ticket);
  return Continuations::Outcome::yielded;
}

}  // namespace

void Continuations::enter(const Ref& continuation, bool resumes, bool is_virtual_thread) {
  JavaThread& thread = JavaThread::current();
  if (!resumes) continuation_chunk.set(continuation, boot_class(chunk_class).new_instance());
  Method* const start = resumes ? nullptr : thread.top->method->holder->declared_method("enter");

  struct Running : ContinuationEntry {
    ~Running() { JavaThread::current().continuation = outer; }
  } entry{{continuation, thread.top + 1, thread.monitors.size(), is_virtual_thread, thread.continuation}};
  thread.continuation = &entry;
  if (!resumes) return call<void>(*start, continuation, false);
  thaw(thread);
  thread.run_until(entry.stub);
}

Continuations::Pinned Continuations::yield() {
  JavaThread& thread = JavaThread::current();
  if (thread.continuation == nullptr) fail("IllegalStateException", "Not in a continuation");
  if (std::exchange(thread.continuation->is_resuming, false)) return not_pinned;
  const Pinned reason = pinned_reason_of(thread, *thread.continuation);
  if (reason == not_pinned) freeze(thread, make_room_to_freeze(thread), nullptr);
  return reason;
}

Continuations::Pinned Continuations::pinned_reason(Ref scope) {
  const JavaThread& thread = JavaThread::current();
  for (const ContinuationEntry* entry = thread.continuation; entry != nullptr; entry = entry->outer) {
    if (continuation_scope.get(entry->object) == scope) return pinned_reason_of(thread, *entry);
  }
  return not_pinned;
}

Continuations::Outcome Continuations::enter_monitor(const Ref& monitor) {
  JavaThread& thread = JavaThread::current();
  const std::optional<FrozenHeader> sizes = prepare_to_yield_in_monitor(thread);
  if (!sizes) return Outcome::pinned;
  VirtualThreadTicket* const earlier = std::exchange(thread.ticket, nullptr);
  return enter_with_ticket(thread, *sizes,
                           earlier != nullptr ? earlier : new VirtualThreadTicket(thread.mounted, monitor));
}

// Java clears the thread's interrupt as the exception passes.
Continuations::Outcome Continuations::wait_in_monitor(const Ref& monitor, int64_t milliseconds) {
  JavaThread& thread = JavaThread::current();
  const std::optional<FrozenHeader> sizes = prepare_to_yield_in_monitor(thread);
  if (!sizes) return Outcome::pinned;
  if (VirtualThreadTicket* const earlier = std::exchange(thread.ticket, nullptr)) {
    if (enter_with_ticket(thread, *sizes, earlier) == Outcome::yielded) return Outcome::yielded;
    if (!VirtualThread::notified.get(thread.mounted) && VirtualThread::interrupted.get(thread.mounted))
      fail("InterruptedException");
    return Outcome::done;
  }

  if (!minispot::holds_monitor(monitor)) fail("IllegalMonitorStateException", "current thread is not owner");
  if (VirtualThread::interrupted.get(thread.mounted)) fail("InterruptedException");
  auto* const ticket = new VirtualThreadTicket(thread.mounted, monitor);
  VirtualThread::notified.set(thread.mounted, false);
  VirtualThread::timeout.set(thread.mounted, milliseconds);
  VirtualThread::state.set(thread.mounted,
                           milliseconds == 0 ? VirtualThread::waiting : VirtualThread::timed_waiting);
  ticket->wait(monitor);
  freeze(thread, *sizes, ticket);
  return Outcome::yielded;
}

Local Continuations::take_threads_to_unblock() {
  UnblockList& list = unblock_list();
  {
    const minispot::BlockingScope blocked;
    std::unique_lock locked(list.lock);
    list.grown.wait(locked, [&] { return list.has_any; });
  }
  const std::lock_guard locked(list.lock);
  const Ref first = list.first;
  list.first = Ref();
  list.has_any = false;
  return first;
}

std::vector<const Site*> Continuations::frozen_sites(Ref continuation) {
  const Ref chunk = continuation_chunk.get(continuation);
  if (chunk.is_null() || chunk_frames.get(chunk) == 0) return {};
  const Frozen frozen(chunk);
  std::vector<const Site*> sites;
  for (auto frame = frozen.frames.rbegin(); frame != frozen.frames.rend(); frame++)
    sites.push_back(&Frame{frame->method, frame->instruction, nullptr}.site());
  return sites;
}

}  // namespace jvm
