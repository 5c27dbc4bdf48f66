#include "compiler/compiled_runtime.hpp"

#include <minispot/monitors.hpp>
#include <minispot/threads.hpp>

#include "interpreter/interpreter.hpp"
#include "runtime/exceptions.hpp"

namespace jvm::compiler {

// None of these classes has a virtual base, so offsetof is sound.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
const size_t Offsets::depth = offsetof(Klass, _depth);
const size_t Offsets::superclasses = offsetof(Klass, _superclasses);
const size_t Offsets::itable = offsetof(Klass, _itable);
const size_t Offsets::vtable = offsetof(Klass, vtable);
const size_t Offsets::element = offsetof(Klass, element);
const size_t Offsets::primitive = offsetof(Klass, primitive);
const size_t Offsets::mirror = offsetof(Klass, mirror);
const size_t Offsets::has_finalizer = offsetof(Klass, has_finalizer);
const size_t Offsets::code_for_calls = offsetof(Method, code_for_calls);
const size_t Offsets::is_overridden = offsetof(Method, is_overridden);
const size_t Offsets::top = offsetof(JavaThread, top);
const size_t Offsets::frame_limit = offsetof(JavaThread, frame_limit);
const size_t Offsets::slot_limit = offsetof(JavaThread, slot_limit);
const size_t Offsets::thread_object = offsetof(JavaThread, object);
const size_t Offsets::mounted_thread = offsetof(JavaThread, mounted);
#pragma GCC diagnostic pop

bool Offsets::understands_vectors() {
  static_assert(sizeof(Klass::ItableEntry) == itable_entry_bytes);
  const std::vector<int> sample(3);
  const int* words[2] = {};
  std::memcpy(static_cast<void*>(words), static_cast<const void*>(&sample), sizeof words);
  return words[0] == sample.data() && words[1] == sample.data() + sample.size();
}

Klass& runtime::class_with_word(uint32_t word) {
  const auto* const table = static_cast<const char*>(minispot::CodeLayout::get().classes);
  return static_cast<Klass&>(
      **reinterpret_cast<minispot::Class* const*>(table + word / 8 * minispot::CodeLayout::class_stride));
}

// ---- Calls from compiled code ----

// A virtual thread may have to yield for a monitor, which only a frame of the interpreter's can do.
Slot runtime::lock(Slot* arguments) noexcept try {
  JavaThread& thread = JavaThread::current();
  if (thread.continuation == nullptr) return thread.lock_or_yield(from_slot<Ref>(arguments[0])) ? 1 : 0;
  const Local monitor = from_slot<Ref>(arguments[0]);
  if (thread.ticket != nullptr || !minispot::monitor_try_enter(monitor)) return 0;
  thread.monitors.push_back({monitor, thread.top});
  return 1;
} catch (...) {
  return 0;
}

Slot runtime::unlock(Slot* arguments) noexcept try {
  JavaThread::current().unlock_in_frame(from_slot<Ref>(arguments[0]));
  return 1;
} catch (...) {
  return 0;
}

Slot runtime::holds_no_monitor(Slot* /*arguments*/) noexcept {
  return JavaThread::current().frame_holds_monitor() ? 0 : 1;
}

Slot runtime::new_arrays(Slot* arguments) noexcept try {
  std::vector<int32_t> lengths;
  for (const Slot length : std::span(arguments + 2, arguments[1]))
    lengths.push_back(from_slot<int32_t>(length));
  return to_slot(new_multi_array(*from_slot<Klass*>(arguments[0]), lengths));
} catch (...) {
  return 0;
}

Slot runtime::select(Slot* arguments) noexcept try {
  return to_slot(&klass_of(from_slot<Ref>(arguments[0])).select(*from_slot<Method*>(arguments[1])));
} catch (...) {
  return 0;
}

bool runtime::is_plain_caller(const Method& method) {
  const Symbol package = method.holder->package();
  return !method.has(Access::is_lambda_form) && package != "java/lang/reflect" &&
         package != "jdk/internal/reflect";
}

Slot runtime::caller_class(Slot* /*arguments*/) noexcept {
  const JavaThread& thread = JavaThread::current();
  const Frame* const caller = thread.next_frame(thread.first_frame());
  return caller != nullptr && is_plain_caller(*caller->method) ? caller->method->holder->mirror.bits() : 0;
}

static Handover hand_over_exception(JavaThread& thread) {
  thread.exception = take_current_exception();
  return {{}, Handover::threw};
}

// The interpreter's `native`, with no trip through the interpreter.
Handover runtime::call_native(JavaThread& thread, Frame* frame, Slot* slots, Method& method) noexcept try {
  *frame = {&method, method.entry, slots};
  thread.top = frame;
  const Slot result = method.native(slots);
  return {{result}, thread.top == frame ? Handover::returned : Handover::yielded};
} catch (...) {
  return hand_over_exception(thread);
}

// The interpreter gets the top frame, and the code hears why.
static void deoptimize_for(JavaThread& thread, const Stop& stop) {
  deoptimize_top(thread);
  const Instruction& instruction = *thread.top->instruction;
  if (stop.reason() == Stop::long_array) {
    if (from_slot<Ref>(thread.top->slots[instruction.b]).type().is_long())
      CompileBroker::give_up_on(stop.owner->method);
  } else if (stop.reason() == Stop::outdated) {
    // New code would be no better while the instruction's class is still being initialized.
    if (std::atomic_ref(thread.top->instruction->op).load() != Op::unresolved)
      CompileBroker::note_outdated(*stop.owner);
  }
}

Handover runtime::slow_path(JavaThread& thread, Slot operand) noexcept try {
  const Stop& stop = Stop::at(thread.top->instruction);
  switch (stop.reason()) {
    case Stop::poll: minispot::poll(); return {{}, Handover::returned};
    case Stop::new_instance:
      return {{minispot::allocate(from_slot<Klass*>(operand)->instance()).bits()}, Handover::returned};
    case Stop::new_array: {
      const Klass& klass = *stop.marker.site->method->code->instruction_of(*stop.marker.site).klass;
      return {{to_slot(new_array(klass, from_slot<int32_t>(operand)))}, Handover::returned};
    }
    default: deoptimize_for(thread, stop); return {{}, Handover::deoptimized};
  }
} catch (...) {
  return hand_over_exception(thread);
}

// ---- Entering and leaving ----

static Handover finish(JavaThread& thread, Handover handover) {
  if (handover.kind == Handover::returned) {
    const Frame* const caller = --thread.top;
    caller->slots[caller->instruction->a] =
        handover.result;  // A call with no result names a slot that is dead.
  } else if (handover.kind == Handover::overflowed) {
    fail("StackOverflowError");
  } else if (handover.kind == Handover::calls) {
    Method& callee = *handover.callee;
    if (__atomic_load_n(&callee.entry, __ATOMIC_ACQUIRE) == nullptr) {
      thread.top->complete();
      prepare_call(*thread.top, callee);
    }
    if (callee.native != nullptr && !callee.has(Access::is_synchronized))
      __atomic_store_n(&callee.code_for_calls, stubs.call_native, __ATOMIC_RELEASE);
  }
  return handover;
}

}  // namespace jvm::compiler

jvm::Handover jvm::enter_compiled_code(JavaThread& thread, const void* code) {
  return compiler::finish(thread, compiler::stubs.enter(&thread, thread.top, thread.top->slots, code, 0));
}

// Compiled code expects the frame and the slots of the callee that has returned.
jvm::Handover jvm::resume_compiled_code(JavaThread& thread) {
  const Stop& stop = Stop::at(thread.top->instruction);
  Slot* const slots = thread.top->slots + stop.frame_size();
  return compiler::finish(thread, compiler::stubs.resume(&thread, thread.top + 1, slots,
                                                         from_slot<void*>(stop.resume.number), slots[0]));
}
