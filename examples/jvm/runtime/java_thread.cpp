#include "runtime/java_thread.hpp"

#include <algorithm>
#include <minispot/monitors.hpp>
#include <minispot/threads.hpp>

#include "compiler/compile_broker.hpp"
#include "interpreter/generate_oop_map.hpp"
#include "interpreter/interpreter.hpp"
#include "oops/constant_pool.hpp"
#include "prims/jni.hpp"
#include "runtime/arguments.hpp"
#include "runtime/continuations.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/threads.hpp"

namespace jvm {

// Room above the limits, so that a continuation that yielded on a nearly full stack fits on another.
constexpr size_t reserved_frames = 256, reserved_slots = 0x10000;

// A stub's callee returns as it always does:
// into slot 0 of its caller, and to the instruction after the call.
static Instruction call_stub[] = {{Op::nop}, {Op::leave_interpreter}};

JavaThread::JavaThread(size_t stack_bytes) : jni_env{jni_functions()}, parker(std::make_unique<Parker>()) {
  // A megabyte gives 16,384 frames, about what java manages. Pages that are never touched cost nothing.
  const size_t frames =
      std::clamp<size_t>(stack_bytes != 0 ? stack_bytes : arguments().stack_bytes, 1 << 17, 1 << 30) / 64;
  const size_t slots = frames * 16 + 0x10000;
  _frames =
      std::make_unique_for_overwrite<Frame[]>(frames + reserved_frames + 2 * CompiledMethod::most_frames + 2);
  _slots = std::make_unique_for_overwrite<Slot[]>(slots + reserved_slots + 3 * CompiledMethod::most_slots);
  frame_limit = &_frames[frames];
  slot_limit = &_slots[slots];
  top = _frames.get();
  *top = {nullptr, call_stub, _slots.get()};
  _roots.emplace([this](minispot::RootVisitor& visitor) { oops_do(visitor); }, "Java stack");
}

JavaThread::~JavaThread() {
  if (_current == this) _current = nullptr;
}

void JavaThread::enter() {
  _current = this;
  native_id = minispot::current_thread_id();
  _trace.emplace([this] { return describe_stack(); });
}

std::string JavaThread::name() const { return utf8_of(java_lang_Thread::name.get(object)); }

const Frame* JavaThread::virtual_thread_stub() const {
  const ContinuationEntry* entry = continuation;
  while (entry != nullptr && !entry->is_virtual_thread) entry = entry->outer;
  return entry != nullptr ? entry->stub : nullptr;
}

void JavaThread::oops_do(minispot::RootVisitor& visitor) {
  for (const Frame* frame = first_frame(); frame != nullptr; frame = next_frame(frame)) {
    frame->references_do(frame != top, [&](Slot& slot) { visitor.visit(slot); });
    if (Klass& holder = *frame->method->holder; holder.can_be_unloaded) visitor.visit(holder.mirror);
  }
  for (Ref* root : {&object, &mounted, &exception, &awaited, &scoped_value_cache}) visitor.visit(*root);
  local_handles.oops_do(visitor);
  for (HeldMonitor& monitor : monitors) visitor.visit(monitor.object);
}

std::vector<minispot::StackFrame> JavaThread::describe_stack() const {
  std::vector<minispot::StackFrame> lines;
  for (const Frame* frame = first_frame(); frame != nullptr; frame = next_frame(frame)) {
    const Method& method = *frame->method;
    const int line = method.line_at(frame->site().bci);
    const std::string place = line == -2 ? "Native Method"
                              : line < 0 ? "Unknown Source"
                                         : concat(method.holder->source_file, ":", line);
    lines.push_back({concat(method.holder->name(), ".", method.name, "(", place, ")")});
    for (const HeldMonitor& monitor : monitors) {
      if (monitor.frame == frame) lines.back().locked.push_back(monitor.object);
    }
  }
  return lines;
}

// ---- Monitors ----

JavaThread::StatusScope::StatusScope(JavaThread& thread, ThreadStatus status, Ref monitor) : _thread(thread) {
  (status == ThreadStatus::blocked ? thread.times_blocked : thread.times_waited)++;
  thread.awaited = monitor;
  java_lang_Thread::set_status(thread.object, status);
}

JavaThread::StatusScope::~StatusScope() {
  _thread.awaited = Ref();
  java_lang_Thread::set_status(_thread.object, ThreadStatus::runnable);
}

void JavaThread::lock(Ref monitor, const Frame* owner) {
  const Local kept = monitor;
  if (!minispot::monitor_try_enter(kept)) {
    const StatusScope status(*this, ThreadStatus::blocked, kept);
    minispot::monitor_enter(kept);
  }
  monitors.push_back({kept, owner});
}

bool JavaThread::lock_or_yield(Ref monitor) {
  if (continuation == nullptr) [[likely]] {
    lock(monitor, top);
    return true;
  }
  const Local kept = monitor;
  if (ticket == nullptr && minispot::monitor_try_enter(kept)) {
    monitors.push_back({kept, top});
    return true;
  }
  switch (Continuations::enter_monitor(kept)) {
    case Continuations::Outcome::yielded: return false;
    case Continuations::Outcome::done: monitors.push_back({kept, top}); break;
    case Continuations::Outcome::pinned: lock(kept, top); break;
  }
  return true;
}

// The index of the latest entry for the monitor that the owner has made, or the size of the list.
size_t JavaThread::find_held(Ref monitor, const Frame* owner) const {
  for (size_t i = monitors.size(); i-- > 0;) {
    if (monitors[i].object == monitor && monitors[i].frame == owner) return i;
  }
  return monitors.size();
}

void JavaThread::unlock(Ref monitor) {
  const size_t index = find_held(monitor, nullptr);
  if (index == monitors.size()) fail("IllegalMonitorStateException", "current thread is not owner");
  minispot::monitor_exit(monitor);
  monitors.erase(monitors.begin() + static_cast<std::ptrdiff_t>(index));
}

void JavaThread::unlock_in_frame(Ref monitor) {
  const size_t index = find_held(monitor, top);
  if (index == monitors.size()) fail("IllegalMonitorStateException");
  minispot::monitor_exit(monitor);
  monitors.erase(monitors.begin() + static_cast<std::ptrdiff_t>(index));
}

bool JavaThread::frame_holds_monitor() const {
  const auto latest = std::find_if(monitors.rbegin(), monitors.rend(),
                                   [](const HeldMonitor& held) { return held.frame != nullptr; });
  return latest != monitors.rend() && latest->frame == top;
}

// An exception may leave a synchronized method. If it leaves any other monitor behind, that is an error too.
void JavaThread::release_monitors_of_frame() {
  size_t released = 0;
  for (; frame_holds_monitor(); released++)
    unlock_in_frame(std::find_if(monitors.rbegin(), monitors.rend(), [&](const HeldMonitor& held) {
                      return held.frame == top;
                    })->object);
  if (released <= (top->method->has(Access::is_synchronized) ? 1 : 0)) return;
  exception = Ref();
  const Local error = catching([] { fail("IllegalMonitorStateException"); });
  exception = error;
}

// ---- Calls and exceptions ----

// Moves the top frame to its handler for the exception, if it has one.
bool JavaThread::find_handler() {
  const Method& method = *top->method;
  const Site& site = top->site();
  if (top->instruction < method.code->body) return false;
  for (const Method::Handler& handler : method.handlers) {
    if (site.bci < handler.from || site.bci >= handler.to) continue;
    if (handler.caught != 0) {
      // Loading the class runs Java code, and may fail. That failure then takes the exception's place.
      const Local thrown = std::exchange(exception, Ref());
      const Klass* caught = nullptr;
      const Local failure = catching([&] { caught = &resolve_caught_class(*method.holder, handler.caught); });
      exception = caught != nullptr ? thrown : failure;
      if (caught == nullptr || !klass_of(exception).is_subtype_of(*caught)) continue;
    }
    top->instruction = method.code->blocks.at(position_of(site.subroutine, handler.target));
    top->slots[method.max_locals + 1] = std::exchange(exception, Ref()).bits();
    return true;
  }
  return false;
}

// Pops frames until one has a handler for the exception. False if none above `stop` has.
bool JavaThread::unwind(const Frame* stop) {
  for (; top != stop; top--) {
    if (top->is_compiled()) deoptimize_top(*this);  // Compiled code has no handlers.
    if (find_handler()) return true;
    release_monitors_of_frame();
  }
  return false;
}

const Frame* JavaThread::push_stub(size_t frames, size_t slots, bool may_use_reserve) {
  minispot::check_stack();
  Slot* const first = top->slots + top->size() + (top->is_compiled() ? CompiledMethod::register_slots : 0);
  if (std::cmp_greater_equal(frames, frame_limit + (may_use_reserve ? reserved_frames : 0) - top) ||
      std::cmp_greater(slots, slot_limit + (may_use_reserve ? reserved_slots : 0) - first))
    fail("StackOverflowError");
  *++top = {nullptr, call_stub, first};
  return top;
}

void JavaThread::run_until(const Frame* stub) {
  bool has_left = false;
  do {
    const Ref thrown = catching([&] { has_left = interpret(*this); });
    if (!thrown.is_null()) exception = thrown;
  } while (!has_left && unwind(stub));
  assert(top == stub);
  top--;
  if (!has_left) throw PendingException();
}

Slot JavaThread::call(Method& method, std::span<const Slot> arguments) {
  Instruction* const entry = prepare(method);
  const Frame* const stub = push_stub(1, method.frame_size);
  Slot* const slots = stub->slots;
  std::ranges::copy(arguments, slots);
  *++top = {&method, entry, slots};
  run_until(stub);
  return slots[0];
}

}  // namespace jvm
