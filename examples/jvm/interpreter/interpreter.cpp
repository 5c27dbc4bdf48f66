// Each operation is a label, and ends by jumping straight to the next one's.
//
// Before anything that may throw or collect, SAVE() notes the instruction in the frame. That gives the stack
// trace its line, and the collector its oop map.
// After a collection point, references are read from the slots again.
//
// An instruction that *yields* has moved its frames into a continuation, and leaves the interpreter. It runs
// again, from its start, when the continuation is resumed.

#include "interpreter/interpreter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <minispot/threads.hpp>

#include "classfile/class_loader_data.hpp"
#include "compiler/compile_broker.hpp"
#include "oops/constant_pool.hpp"
#include "prims/method_handles.hpp"
#include "runtime/references.hpp"

namespace jvm {
namespace {

// Java's conversions saturate, and turn NaN into zero.
template <typename Integer>
Integer saturate(double value) {
  using Limits = std::numeric_limits<Integer>;
  if (std::isnan(value)) return 0;
  if (value >= static_cast<double>(Limits::max())) return Limits::max();
  return value <= static_cast<double>(Limits::min()) ? Limits::min() : static_cast<Integer>(value);
}

template <typename T>
int32_t compare(T x, T y, int32_t if_unordered) {
  return x < y ? -1 : x > y ? 1 : x == y ? 0 : if_unordered;
}

[[noreturn, gnu::cold, gnu::noinline]] void fail_cast(const Klass& from, const Klass& to) {
  fail("ClassCastException", "class ", from.name(), " cannot be cast to class ", to.name(), " (",
       describe_modules_of(from, to), ")");
}

// These keep their variables out of the interpreter's frame,
// which every call from C++ puts on the native stack.
[[gnu::noinline]] Ref make_arrays(const Klass& klass, std::span<const Slot> slots) {
  std::vector<int32_t> lengths;
  for (const Slot slot : slots) lengths.push_back(from_slot<int32_t>(slot));
  return new_multi_array(klass, lengths);
}

[[gnu::noinline]] void store_slowly(const Field& field, Ref object, Slot value) {
  const char type = field.descriptor[0];
  place_of(field, object).store_as(type, type == 'Z' ? value & 1 : value);
}

[[gnu::noinline]] void store_narrow_static(const Field& field, Slot value) {
  const char type = field.descriptor[0];
  if (type == 'C' || type == 'S') return place_of(field).store(from_slot<uint16_t>(value));
  place_of(field).store(from_slot<uint8_t>(type == 'Z' ? value & 1 : value));
}

[[gnu::noinline]] Method& select_checked(const CheckedCall& call, Klass& receiver) {
  if (receiver.is_subtype_of(*call.interface))
    return call.is_special ? *call.method : receiver.select(*call.method);
  if (call.is_special) {
    fail("IllegalAccessError", "Receiver class ", receiver.name(),
         " must be the current class or a subtype of interface ", call.interface->name());
  }
  fail("IncompatibleClassChangeError", "Class ", receiver.name(),
       " does not implement the requested interface ", call.interface->name());
}

[[gnu::noinline]] void make_finalizable(Ref object) { register_finalizer(Local(object)); }

}  // namespace

// clang-format off
#define DISPATCH() goto* labels[__atomic_load_n(reinterpret_cast<uint16_t*>(&ip->op), __ATOMIC_ACQUIRE)]
#define GO_TO(instruction) \
  do {                     \
    ip = (instruction);    \
    DISPATCH();            \
  } while (false)
#define NEXT() GO_TO(ip + 1)
#define SAVE() (frame->instruction = ip)
#define B(Type) from_slot<Type>(slots[ip->b])
#define C(Type) from_slot<Type>(slots[ip->c])
#define RESULT(value)              \
  do {                             \
    slots[ip->a] = to_slot(value); \
    NEXT();                        \
  } while (false)
#define NOT_NULL() if (slots[ip->b] == 0) [[unlikely]] goto null_pointer
#define BRANCH(condition)           \
  if (condition) GO_TO(ip->target); \
  NEXT()

// Unsigned arithmetic wraps as Java's does.
#define ARITHMETIC(name, sign)                   \
  i##name: RESULT(B(uint32_t) sign C(uint32_t)); \
  l##name: RESULT(B(uint64_t) sign C(uint64_t)); \
  f##name: RESULT(B(float) sign C(float));       \
  d##name: RESULT(B(double) sign C(double))

// The processor traps on the least value divided by -1.
#define DIVIDE(Type, sign, by_minus_one)            \
  if (C(Type) == 0) [[unlikely]] goto zero_divisor; \
  RESULT(C(Type) == -1 ? static_cast<Type>(by_minus_one) : B(Type) sign C(Type))

#define CHECK_INDEX(Type)                                         \
  NOT_NULL();                                                     \
  if (C(uint32_t) >= length_in_header<Type>(B(Ref))) [[unlikely]] \
    if (std::cmp_greater_equal(C(uint32_t), array_length(B(Ref)))) goto bad_index
#define ELEMENT(Type) (Place{B(Ref), header_bytes + C(uint32_t) * sizeof(Type)})
#define LOAD_ELEMENT(Type) \
  CHECK_INDEX(Type);       \
  RESULT(ELEMENT(Type).load<Type>())
#define STORE_ELEMENT(Type, value)             \
  CHECK_INDEX(Type);                           \
  ELEMENT(Type).store(from_slot<Type>(value)); \
  NEXT()
#define FIELD() (Place{B(Ref), ip->number})
#define GET_FIELD(Type) \
  NOT_NULL();           \
  RESULT(FIELD().load<Type>())
#define PUT_FIELD(value) \
  NOT_NULL();            \
  FIELD().store(value);  \
  NEXT()
#define SMALL_CONSTANT() static_cast<int16_t>(ip->c)
#define LAST_ARGUMENT() from_slot<Ref>(slots[ip->b + ip->c - 1])
#define LABEL(name) &&name,

bool interpret(JavaThread& thread) {
  static const void* const labels[] = {JVM_OPERATIONS(LABEL)};
  Frame* frame = thread.top;
  Instruction* ip = frame->instruction;
  Slot* slots = frame->slots;
  Method* callee = frame->method;
  const void* code = nullptr;
  Handover handover{};
  if (ip == callee->entry && CompileBroker::count_call(*callee)) goto hot_method;
  DISPATCH();

  // ---- Moves and arithmetic ----

  nop: NEXT();
  move_two:
    slots[ip->a + 1] = slots[ip->c];
    RESULT(slots[ip->b]);
  move: RESULT(slots[ip->b]);
  constant: RESULT(ip->number);
  iinc: RESULT(B(uint32_t) + static_cast<uint32_t>(ip->number));

  ARITHMETIC(add, +);
  ARITHMETIC(sub, -);
  ARITHMETIC(mul, *);
  idiv: DIVIDE(int32_t, /, -B(uint32_t));
  ldiv: DIVIDE(int64_t, /, -B(uint64_t));
  fdiv: RESULT(B(float) / C(float));
  ddiv: RESULT(B(double) / C(double));
  irem: DIVIDE(int32_t, %, 0);
  lrem: DIVIDE(int64_t, %, 0);
  frem: RESULT(std::fmod(B(float), C(float)));
  drem: RESULT(std::fmod(B(double), C(double)));
  ineg: RESULT(-B(uint32_t));
  lneg: RESULT(-B(uint64_t));
  fneg: RESULT(-B(float));
  dneg: RESULT(-B(double));
  ishl: RESULT(B(uint32_t) << (C(uint32_t) & 31));
  lshl: RESULT(B(uint64_t) << (C(uint32_t) & 63));
  ishr: RESULT(B(int32_t) >> (C(uint32_t) & 31));
  lshr: RESULT(B(int64_t) >> (C(uint32_t) & 63));
  iushr: RESULT(B(uint32_t) >> (C(uint32_t) & 31));
  lushr: RESULT(B(uint64_t) >> (C(uint32_t) & 63));
  iand: land: RESULT(slots[ip->b] & slots[ip->c]);
  ior: lor: RESULT(slots[ip->b] | slots[ip->c]);
  ixor: lxor: RESULT(slots[ip->b] ^ slots[ip->c]);

  i2l: RESULT(int64_t{B(int32_t)});
  i2f: RESULT(static_cast<float>(B(int32_t)));
  i2d: RESULT(static_cast<double>(B(int32_t)));
  l2i: RESULT(B(int32_t));
  l2f: RESULT(static_cast<float>(B(int64_t)));
  l2d: RESULT(static_cast<double>(B(int64_t)));
  f2i: RESULT(saturate<int32_t>(B(float)));
  f2l: RESULT(saturate<int64_t>(B(float)));
  f2d: RESULT(double{B(float)});
  d2i: RESULT(saturate<int32_t>(B(double)));
  d2l: RESULT(saturate<int64_t>(B(double)));
  d2f: RESULT(static_cast<float>(B(double)));
  i2z: RESULT(B(uint32_t) & 1);
  i2b: RESULT(B(int8_t));
  i2c: RESULT(B(uint16_t));
  i2s: RESULT(B(int16_t));
  lcmp: RESULT(compare(B(int64_t), C(int64_t), 0));
  fcmpl: RESULT(compare(B(float), C(float), -1));
  fcmpg: RESULT(compare(B(float), C(float), 1));
  dcmpl: RESULT(compare(B(double), C(double), -1));
  dcmpg: RESULT(compare(B(double), C(double), 1));

  // ---- Branches ----

  ifeq: BRANCH(B(int32_t) == 0);
  ifne: BRANCH(B(int32_t) != 0);
  iflt: BRANCH(B(int32_t) < 0);
  ifge: BRANCH(B(int32_t) >= 0);
  ifgt: BRANCH(B(int32_t) > 0);
  ifle: BRANCH(B(int32_t) <= 0);
  if_icmpeq: BRANCH(B(int32_t) == C(int32_t));
  if_icmpne: BRANCH(B(int32_t) != C(int32_t));
  if_icmplt: BRANCH(B(int32_t) < C(int32_t));
  if_icmpge: BRANCH(B(int32_t) >= C(int32_t));
  if_icmpgt: BRANCH(B(int32_t) > C(int32_t));
  if_icmple: BRANCH(B(int32_t) <= C(int32_t));
  if_acmpeq: BRANCH(slots[ip->b] == slots[ip->c]);
  if_acmpne: BRANCH(slots[ip->b] != slots[ip->c]);
  ifnull: BRANCH(slots[ip->b] == 0);
  ifnonnull: BRANCH(slots[ip->b] != 0);
  if_constant_eq: BRANCH(B(int32_t) == SMALL_CONSTANT());
  if_constant_ne: BRANCH(B(int32_t) != SMALL_CONSTANT());
  if_constant_lt: BRANCH(B(int32_t) < SMALL_CONSTANT());
  if_constant_ge: BRANCH(B(int32_t) >= SMALL_CONSTANT());
  if_constant_gt: BRANCH(B(int32_t) > SMALL_CONSTANT());
  if_constant_le: BRANCH(B(int32_t) <= SMALL_CONSTANT());
  jump: GO_TO(ip->target);
  poll:
    SAVE();
    minispot::poll();
    if (CompileBroker::count_round(*ip)) [[unlikely]] goto hot_loop;
    NEXT();
  loop:
    SAVE();
    minispot::poll();
    if (CompileBroker::count_round(*ip)) [[unlikely]] goto hot_loop;
    GO_TO(ip->target);
  tableswitch: {
    const Switch& cases = *ip->cases;
    GO_TO(cases.targets[std::min<std::size_t>(B(uint32_t) - cases.keys[0], cases.keys.size())]);
  }
  lookupswitch: {
    const std::vector<int>& keys = ip->cases->keys;
    const std::size_t index = std::ranges::lower_bound(keys, B(int32_t)) - keys.begin();
    GO_TO(ip->cases->targets[index < keys.size() && keys[index] == B(int32_t) ? index : keys.size()]);
  }

  // ---- Arrays ----

  iaload: faload: LOAD_ELEMENT(uint32_t);
  laload: daload: LOAD_ELEMENT(uint64_t);
  baload: LOAD_ELEMENT(int8_t);
  caload: LOAD_ELEMENT(uint16_t);
  saload: LOAD_ELEMENT(int16_t);
  iastore: fastore: STORE_ELEMENT(uint32_t, slots[ip->a]);
  lastore: dastore: STORE_ELEMENT(uint64_t, slots[ip->a]);
  castore: sastore: STORE_ELEMENT(uint16_t, slots[ip->a]);
  bastore: STORE_ELEMENT(uint8_t, slots[ip->a] & (B(Ref).tag() == tag_of_booleans ? 1 : 0xff));
  arraylength:
    NOT_NULL();
    RESULT(array_length(B(Ref)));
  aaload:
    CHECK_INDEX(Ref);
    RESULT(B(Ref).load_acquire(C(uint32_t)));
  aastore: {
    CHECK_INDEX(Ref);
    const Ref value = from_slot<Ref>(slots[ip->a]);
    if (!value.is_null() && !klass_of(value).is_subtype_of(*klass_of(B(Ref)).element)) [[unlikely]] {
      SAVE();
      fail("ArrayStoreException", klass_of(value).name());
    }
    B(Ref).store_release(C(uint32_t), value);
    NEXT();
  }

  // ---- Fields ----

  getstatic: RESULT(__atomic_load_n(ip->variable, __ATOMIC_SEQ_CST));
  getstatic_narrow: RESULT(place_of(*ip->field).load_as(ip->field->descriptor[0]));
  putstatic:
    __atomic_store_n(ip->variable, slots[ip->b], __ATOMIC_RELEASE);
    NEXT();
  putstatic_narrow:
    store_narrow_static(*ip->field, slots[ip->b]);
    NEXT();
  putstatic_slowly:
    store_slowly(*ip->field, Ref(), slots[ip->b]);
    NEXT();
  get_byte: GET_FIELD(int8_t);
  get_char: GET_FIELD(uint16_t);
  get_short: GET_FIELD(int16_t);
  get_32: GET_FIELD(uint32_t);
  get_64: get_reference: GET_FIELD(uint64_t);
  put_boolean: PUT_FIELD(static_cast<uint8_t>(C(uint8_t) & 1));
  put_8: PUT_FIELD(C(uint8_t));
  put_16: PUT_FIELD(C(uint16_t));
  put_32: PUT_FIELD(C(uint32_t));
  put_64: PUT_FIELD(C(uint64_t));
  put_reference: PUT_FIELD(C(Ref));
  put_volatile:
    NOT_NULL();
    store_slowly(*ip->field, B(Ref), slots[ip->c]);
    NEXT();

  // ---- Objects ----

  new_instance:
    SAVE();
    RESULT(minispot::allocate(ip->klass->instance()));
  object_init:
    NOT_NULL();
    if (!klass_of(B(Ref)).has_finalizer) [[likely]] NEXT();
    SAVE();
    make_finalizable(B(Ref));
    NEXT();
  new_array:
    SAVE();
    if (B(uint32_t) >= large_array_length) [[unlikely]] RESULT(make_arrays(*ip->klass, {slots + ip->b, 1}));
    RESULT(minispot::allocate(ip->klass->array_type(B(uint32_t))));
  multianewarray:
    SAVE();
    RESULT(make_arrays(*ip->klass, {slots + ip->b, ip->c}));
  instance_of: RESULT(slots[ip->b] != 0 && klass_of(B(Ref)).is_subtype_of(*ip->klass));
  instance_of_null: RESULT(false);
  checkcast:
    if (slots[ip->b] == 0 || klass_of(B(Ref)).is_subtype_of(*ip->klass)) [[likely]] NEXT();
    SAVE();
    fail_cast(klass_of(B(Ref)), *ip->klass);

  // ---- Monitors ----

  monitorenter:
    NOT_NULL();
    SAVE();
    if (!thread.lock_or_yield(B(Ref))) [[unlikely]] return true;
    NEXT();
  monitorexit:
    NOT_NULL();
    SAVE();
    thread.unlock_in_frame(B(Ref));
    NEXT();
  check_unlocked:
    SAVE();
    if (thread.frame_holds_monitor()) [[unlikely]] fail("IllegalMonitorStateException");
    NEXT();

  // ---- Calls. java.lang.invoke builds every method handle out of the first five: see method_handles.cpp. ----

  invokehandle:
    NOT_NULL();
  invokedynamic:
    slots[ip->b + ip->c] = *ip->linked->appendix;
    callee = ip->linked->invoker;
    goto invoke;
  invoke_basic:
    NOT_NULL();
    callee = entry_of_method_handle(B(Ref));
    goto invoke;
  link_to_special:
    NOT_NULL();
  link_to_static:
    callee = method_of_member_name(LAST_ARGUMENT());
    goto invoke;
  link_to_virtual:
    NOT_NULL();
    SAVE();
    callee = &klass_of(B(Ref)).select(*method_of_member_name(LAST_ARGUMENT()));
    goto invoke;

  invoke_checked:
    NOT_NULL();
    SAVE();
    CompileBroker::note_receiver(*frame, B(Ref));
    callee = &select_checked(*ip->checked, klass_of(B(Ref)));
    goto invoke;
  invokeinterface:
    NOT_NULL();
    SAVE();
    CompileBroker::note_receiver(*frame, B(Ref));
    callee = &klass_of(B(Ref)).select_interface_method(*ip->method);
    goto invoke;
  invokevirtual:
    NOT_NULL();
    SAVE();
    CompileBroker::note_receiver(*frame, B(Ref));
    callee = klass_of(B(Ref)).vtable[ip->number];
    goto invoke;
  invokedirect:
    NOT_NULL();
  invokestatic:
    callee = ip->method;
  invoke:
    SAVE();
    if (__atomic_load_n(&callee->entry, __ATOMIC_ACQUIRE) == nullptr) [[unlikely]] {
      prepare_call(*frame, *callee);
      DISPATCH();  // The call starts again, so that `callee` need not keep a register across that function.
    }
    slots += ip->b;
    ip = callee->entry;
    if (frame >= thread.frame_limit || slots + callee->frame_size > thread.slot_limit) [[unlikely]]
      fail("StackOverflowError");
    thread.top = ++frame;
    *frame = {callee, ip, slots};
    minispot::poll();  // Recursion may run long without a loop.
    if (CompileBroker::count_call(*callee)) goto hot_method;
    DISPATCH();
  native: {
    SAVE();
    const Slot result = ip->native(slots);
    if (thread.top != frame) [[unlikely]] return true;  // It has yielded.
    RESULT(result);
  }
  return_value:
    frame[-1].slots[frame[-1].instruction->a] = slots[ip->b];
  return_void:
    thread.top = --frame;
    slots = frame->slots;
    GO_TO(frame->instruction + 1);
  leave_interpreter: return true;

  // ---- Compiled code ----

  hot_loop:
    code = CompileBroker::code_for(*frame->method, ip);
    if (code == nullptr) GO_TO(ip->op == Op::loop ? ip->target : ip + 1);
    goto enter_compiled;
  hot_method:
    code = CompileBroker::code_for(*frame->method, nullptr);
    if (code == nullptr) DISPATCH();
  enter_compiled:
    handover = enter_compiled_code(thread, code);
    goto take_over;
  compiled: std::abort();
  resume_compiled:
    handover = resume_compiled_code(thread);
  take_over:
    if (handover.kind >= Handover::threw) return handover.kind == Handover::yielded;
    frame = thread.top;
    ip = frame->instruction;
    slots = frame->slots;
    if (handover.kind == Handover::returned) NEXT();
    if (handover.kind == Handover::deoptimized) DISPATCH();
    callee = handover.callee;
    goto invoke;

  // ---- Resolution and exceptions ----

  unresolved:
    SAVE();
    goto* labels[static_cast<uint16_t>(resolve_instruction(*frame))];
  failed:
    SAVE();
    throw_linkage_error(ip->variable, false);
  athrow:
    NOT_NULL();
    SAVE();
    thread.exception = B(Ref);
    return false;
  null_pointer:
    SAVE();
    fail("NullPointerException");
  zero_divisor:
    SAVE();
    fail("ArithmeticException", "/ by zero");
  bad_index:
    SAVE();
    fail("ArrayIndexOutOfBoundsException", "Index ", C(int32_t), " out of bounds for length ",
         array_length(B(Ref)));
}
// clang-format on

}  // namespace jvm
