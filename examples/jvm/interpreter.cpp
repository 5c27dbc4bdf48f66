// Each operation is a label, and ends by jumping straight to the next one's.
//
// Before anything that may throw or collect, SAVE() notes the instruction in the frame. That gives the stack
// trace its line, and the collector its oop map. After a collection point, references are read from the slots
// again.
//
// Java lets threads race on the heap, so every access to it is atomic. On x86 they are plain moves.

#include "interpreter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "java_classes.hpp"

namespace jvm {
namespace {

using std::int16_t, std::int32_t, std::int64_t, std::int8_t, std::uint16_t, std::uint32_t, std::uint64_t,
    std::uint8_t;

template <typename T>
[[gnu::always_inline]] inline T* raw(Ref object, std::size_t offset) {
  return reinterpret_cast<T*>(object.field_address(offset));
}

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

[[noreturn]] void fail_cast(const Klass& from, const Klass& to) {
  const auto module_of = [](const Klass* klass) {
    while (klass->element != nullptr) klass = klass->element;
    const bool is_base = klass->primitive != nullptr || klass->this_name.starts_with("java/");
    return std::string(is_base ? "module java.base of loader 'bootstrap'" : "unnamed module of loader 'app'");
  };
  const std::string first = module_of(&from), second = module_of(&to);
  fail("ClassCastException", "class ", from.name(), " cannot be cast to class ", to.name(), " (", from.name(),
       first == second ? " and " + to.name() + " are in " : " is in " + first + "; " + to.name() + " is in ",
       second, ")");
}

Ref new_arrays(const Klass& klass, std::span<const Slot> lengths) {
  for (const Slot length : lengths) {
    if (from_slot<int32_t>(length) < 0) fail("NegativeArraySizeException", from_slot<int32_t>(length));
  }
  Local array = new_array(klass, from_slot<int32_t>(lengths[0]));
  for (int32_t i = 0; lengths.size() > 1 && i < from_slot<int32_t>(lengths[0]); i++) {
    const Ref row = new_arrays(*klass.element, lengths.subspan(1));
    array.store(i, row);
  }
  return array;
}

// Calls `access` with an atomic view of a volatile field that is no reference.
template <typename Access>
Slot with_volatile(Ref object, const Field& field, const Access& access) {
  switch (field.descriptor[0]) {
    case 'Z':
    case 'B': return to_slot(access(std::atomic_ref(*raw<int8_t>(object, field.offset))));
    case 'C': return to_slot(access(std::atomic_ref(*raw<uint16_t>(object, field.offset))));
    case 'S': return to_slot(access(std::atomic_ref(*raw<int16_t>(object, field.offset))));
    case 'I':
    case 'F': return to_slot(access(std::atomic_ref(*raw<int32_t>(object, field.offset))));
    default: return to_slot(access(std::atomic_ref(*raw<int64_t>(object, field.offset))));
  }
}

Slot load_volatile(Ref object, const Field& field) {
  if (is_reference(field.descriptor)) return object.load_acquire(field.offset).bits();
  return with_volatile(object, field, [](auto place) { return place.load(); });
}

void store_volatile(Ref object, const Field& field, Slot value) {
  if (is_reference(field.descriptor)) {
    // Unlike store_release, this also keeps later loads from going ahead of it.
    while (!object.compare_and_store(field.offset, object.load_acquire(field.offset), from_slot<Ref>(value)))
      continue;
  } else {
    with_volatile(object, field,
                  [&]<typename T>(std::atomic_ref<T> place) { return place = from_slot<T>(value); });
  }
}

// While it waits for the monitor, Thread.getState() says BLOCKED.
void enter_monitor(JavaThread& thread, const Slot& object) {
  if (minispot::monitor_try_enter(from_slot<Ref>(object))) return;
  const auto set_state = [&](int32_t ordinal) {
    std::atomic_ref(*raw<int32_t>(thread.object, well_known.thread_state)) = ordinal;
  };
  const int32_t old_state = std::atomic_ref(*raw<int32_t>(thread.object, well_known.thread_state));
  if (old_state == 1) set_state(2);
  minispot::monitor_enter(from_slot<Ref>(object));
  set_state(old_state);
}

}  // namespace

// clang-format off
#define DISPATCH() goto* labels[__atomic_load_n(reinterpret_cast<uint16_t*>(&ip->op), __ATOMIC_ACQUIRE)]
#define NEXT() do { ++ip; DISPATCH(); } while (false)
#define SAVE() (frame->instruction = ip)
#define B(Type) from_slot<Type>(slots[ip->b])
#define C(Type) from_slot<Type>(slots[ip->c])
#define RESULT(value) do { slots[ip->a] = to_slot(value); NEXT(); } while (false)
#define NOT_NULL() if (slots[ip->b] == 0) [[unlikely]] goto null_pointer
#define BRANCH(condition) if (condition) { ip = ip->target; DISPATCH(); } NEXT()

// Unsigned arithmetic wraps as Java's does.
#define ARITHMETIC(name, sign)                       \
  i##name: RESULT(B(uint32_t) sign C(uint32_t));     \
  l##name: RESULT(B(uint64_t) sign C(uint64_t));     \
  f##name: RESULT(B(float) sign C(float));           \
  d##name: RESULT(B(double) sign C(double))

// The processor traps on the least value divided by -1.
#define DIVIDE(Type, sign, by_minus_one)             \
  if (C(Type) == 0) [[unlikely]] goto zero_divisor;  \
  RESULT(C(Type) == -1 ? static_cast<Type>(by_minus_one) : B(Type) sign C(Type))

#define CHECK_INDEX(length) NOT_NULL(); if (C(uint32_t) >= (length)) [[unlikely]] goto bad_index
#define ELEMENT(Type) raw<Type>(B(Ref), C(uint32_t) * sizeof(Type))
#define LOAD_ELEMENT(Type)                                                          \
  CHECK_INDEX(B(Ref).byte_array_length() / sizeof(Type));                           \
  RESULT(__atomic_load_n(ELEMENT(Type), __ATOMIC_RELAXED))
#define STORE_ELEMENT(Type)                                                         \
  CHECK_INDEX(B(Ref).byte_array_length() / sizeof(Type));                           \
  __atomic_store_n(ELEMENT(Type), from_slot<Type>(slots[ip->a]), __ATOMIC_RELAXED); \
  NEXT()
#define GET_FIELD(Type) NOT_NULL(); RESULT(__atomic_load_n(raw<Type>(B(Ref), ip->number), __ATOMIC_RELAXED))
#define PUT_FIELD(Type) NOT_NULL(); __atomic_store_n(raw<Type>(B(Ref), ip->number), C(Type), __ATOMIC_RELAXED); NEXT()

bool interpret(JavaThread& thread) {
#define LABEL(name) &&name,
  static const void* const labels[] = {JVM_OPERATIONS(LABEL)};
  Frame* frame = thread.top;
  Instruction* ip = frame->instruction;
  Slot* slots = frame->slots;
  Method* callee = nullptr;
  DISPATCH();

  nop: NEXT();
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
  i2b: RESULT(B(int8_t));
  i2c: RESULT(B(uint16_t));
  i2s: RESULT(B(int16_t));
  lcmp: RESULT(compare(B(int64_t), C(int64_t), 0));
  fcmpl: RESULT(compare(B(float), C(float), -1));
  fcmpg: RESULT(compare(B(float), C(float), 1));
  dcmpl: RESULT(compare(B(double), C(double), -1));
  dcmpg: RESULT(compare(B(double), C(double), 1));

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
  poll: SAVE(); minispot::poll(); NEXT();
  loop: SAVE(); minispot::poll(); ip = ip->target; DISPATCH();
  jump: ip = ip->target; DISPATCH();
  tableswitch: {
    const Switch& cases = *ip->cases;
    ip = cases.targets[std::min<std::size_t>(B(uint32_t) - cases.keys[0], cases.keys.size())];
    DISPATCH();
  }
  lookupswitch: {
    const std::vector<int>& keys = ip->cases->keys;
    const std::size_t index = std::ranges::lower_bound(keys, B(int32_t)) - keys.begin();
    ip = ip->cases->targets[index < keys.size() && keys[index] == B(int32_t) ? index : keys.size()];
    DISPATCH();
  }

  iaload: faload: LOAD_ELEMENT(uint32_t);
  laload: daload: LOAD_ELEMENT(uint64_t);
  baload: LOAD_ELEMENT(int8_t);
  caload: LOAD_ELEMENT(uint16_t);
  saload: LOAD_ELEMENT(int16_t);
  iastore: fastore: STORE_ELEMENT(uint32_t);
  lastore: dastore: STORE_ELEMENT(uint64_t);
  castore: sastore: STORE_ELEMENT(uint16_t);
  bastore: STORE_ELEMENT(uint8_t);
  arraylength: NOT_NULL(); RESULT(array_length(B(Ref)));
  aaload: CHECK_INDEX(B(Ref).class_array_length()); RESULT(B(Ref).load_acquire(C(uint32_t)));
  aastore: {
    CHECK_INDEX(B(Ref).class_array_length());
    const Ref value = from_slot<Ref>(slots[ip->a]);
    if (!value.is_null() && !klass_of(value).is_subtype_of(*klass_of(B(Ref)).element)) [[unlikely]] {
      SAVE();
      fail("ArrayStoreException", klass_of(value).name());
    }
    B(Ref).store_release(C(uint32_t), value);
    NEXT();
  }

  getstatic: RESULT(__atomic_load_n(ip->variable, __ATOMIC_SEQ_CST));
  putstatic: __atomic_store_n(ip->variable, slots[ip->b], __ATOMIC_RELEASE); NEXT();
  putstatic_volatile: __atomic_store_n(ip->variable, slots[ip->b], __ATOMIC_SEQ_CST); NEXT();
  get_byte: GET_FIELD(int8_t);
  get_char: GET_FIELD(uint16_t);
  get_short: GET_FIELD(int16_t);
  get_32: GET_FIELD(uint32_t);
  get_64: GET_FIELD(uint64_t);
  get_reference: NOT_NULL(); RESULT(B(Ref).load_acquire(ip->number));
  get_volatile: NOT_NULL(); RESULT(load_volatile(B(Ref), *ip->field));
  put_8: PUT_FIELD(uint8_t);
  put_16: PUT_FIELD(uint16_t);
  put_32: PUT_FIELD(uint32_t);
  put_64: PUT_FIELD(uint64_t);
  put_reference: NOT_NULL(); B(Ref).store_release(ip->number, C(Ref)); NEXT();
  put_volatile: NOT_NULL(); store_volatile(B(Ref), *ip->field, slots[ip->c]); NEXT();

  new_instance: SAVE(); RESULT(minispot::allocate(ip->klass->instance()));
  new_array: SAVE(); RESULT(new_array(*ip->klass, B(int32_t)));
  multianewarray: SAVE(); RESULT(new_arrays(*ip->klass, {slots + ip->b, ip->c}));
  instance_of: RESULT(slots[ip->b] != 0 && klass_of(B(Ref)).is_subtype_of(*ip->klass));
  checkcast:
    if (slots[ip->b] == 0 || klass_of(B(Ref)).is_subtype_of(*ip->klass)) [[likely]] NEXT();
    SAVE();
    fail_cast(klass_of(B(Ref)), *ip->klass);
  monitorenter: NOT_NULL(); SAVE(); enter_monitor(thread, slots[ip->b]); NEXT();
  monitorexit: NOT_NULL(); SAVE(); minispot::monitor_exit(B(Ref)); NEXT();

  invokeinterface: NOT_NULL(); SAVE(); callee = klass_of(B(Ref)).select(*ip->method); goto invoke;
  invokevirtual: NOT_NULL(); callee = klass_of(B(Ref)).vtable[ip->number]; goto invoke;
  invokedirect: NOT_NULL();
  invokestatic: callee = ip->method;
  invoke:
    SAVE();
    slots += ip->b;
    ip = __atomic_load_n(&callee->entry, __ATOMIC_ACQUIRE);
    if (ip == nullptr) [[unlikely]] ip = prepare(*callee);
    if (frame >= thread.frame_limit || slots + callee->frame_size > thread.slot_limit) [[unlikely]] fail("StackOverflowError");
    thread.top = ++frame;
    *frame = {callee, ip, slots};
    minispot::poll();  // Recursion may run long without a loop.
    DISPATCH();
  native: slots[0] = reinterpret_cast<NativeFunction>(ip->native)(slots); NEXT();
  return_value:
    frame[-1].slots[frame[-1].instruction->a] = slots[ip->b];
  return_void:
    thread.top = --frame;
    ip = frame->instruction;
    slots = frame->slots;
    NEXT();
  leave_interpreter: return true;

  unresolved: SAVE(); goto* labels[static_cast<uint16_t>(resolve(*frame))];
  athrow: NOT_NULL(); SAVE(); thread.exception = B(Ref); return false;
  null_pointer: SAVE(); fail("NullPointerException");
  zero_divisor: SAVE(); fail("ArithmeticException", "/ by zero");
  bad_index: SAVE(); fail("ArrayIndexOutOfBoundsException", "Index ", C(int32_t), " out of bounds for length ", array_length(B(Ref)));
}
// clang-format on

}  // namespace jvm
