// What the interpreter runs. Unlike a bytecode, an instruction names the slots that it reads and writes.
#pragma once

#include <forward_list>
#include <map>

#include "classfile/class_file.hpp"

namespace jvm {

// These do what the bytecodes of the same names do, and keep their order.
// clang-format off
#define JVM_BYTECODE_OPERATIONS(op)                                                                       \
  op(nop)                                                                                                 \
  op(iaload) op(laload) op(faload) op(daload) op(aaload) op(baload) op(caload) op(saload)                 \
  op(iastore) op(lastore) op(fastore) op(dastore) op(aastore) op(bastore) op(castore) op(sastore)         \
                                                                                                          \
  op(iadd) op(ladd) op(fadd) op(dadd) op(isub) op(lsub) op(fsub) op(dsub) op(imul) op(lmul) op(fmul)      \
  op(dmul) op(idiv) op(ldiv) op(fdiv) op(ddiv) op(irem) op(lrem) op(frem) op(drem) op(ineg) op(lneg)      \
  op(fneg) op(dneg) op(ishl) op(lshl) op(ishr) op(lshr) op(iushr) op(lushr) op(iand) op(land) op(ior)     \
  op(lor) op(ixor) op(lxor) op(iinc)                                                                      \
                                                                                                          \
  op(i2l) op(i2f) op(i2d) op(l2i) op(l2f) op(l2d) op(f2i) op(f2l) op(f2d) op(d2i) op(d2l) op(d2f) op(i2b) \
  op(i2c) op(i2s) op(lcmp) op(fcmpl) op(fcmpg) op(dcmpl) op(dcmpg)                                        \
                                                                                                          \
  op(ifeq) op(ifne) op(iflt) op(ifge) op(ifgt) op(ifle) op(if_icmpeq) op(if_icmpne) op(if_icmplt)         \
  op(if_icmpge) op(if_icmpgt) op(if_icmple) op(if_acmpeq) op(if_acmpne) op(ifnull) op(ifnonnull)          \
  op(tableswitch) op(lookupswitch) op(arraylength) op(athrow) op(monitorenter) op(monitorexit)

// These are the VM's own. `a`, `b` and `c` are the slots that an Instruction names.
#define JVM_OWN_OPERATIONS(op)                                                                              \
  op(move)              /* Copies b to a. */                                                                \
  op(move_two)          /* Copies b to a, and c to the slot after a. */                                     \
  op(constant)          /* Sets a to `number`. */                                                           \
  op(i2z)               /* Sets a to the lowest bit of b, which is how an int becomes a boolean. */         \
  op(if_constant_eq)    /* These six compare b with the small number in the field `c`, and branch. */       \
  op(if_constant_ne) op(if_constant_lt) op(if_constant_ge) op(if_constant_gt) op(if_constant_le)            \
  op(jump)              /* Goes forward to `target`. */                                                     \
  op(poll)              /* Lets a collection in, before a conditional branch that leads back. */            \
  op(loop)              /* Polls, and goes back to `target`. */                                             \
  op(native)            /* Is the whole body of a method that C++ or a library carries out. */              \
  op(check_unlocked)    /* Throws if the frame is about to return with a monitor that it has entered. */    \
  op(return_value)      /* Pops the frame, and puts b where the caller's instruction wants its result. */   \
  op(return_void)       /* Pops the frame. */                                                               \
  op(compiled)          /* Is never run. It marks a frame of compiled code: see Stop. */                    \
  op(resume_compiled)   /* Goes back into compiled code, whose callee has returned. */                      \
  op(leave_interpreter) /* Goes back to the C++ code that has called Java. */                               \
                                                                                                            \
  op(unresolved)        /* Looks up what its bytecode names, and becomes one of those below. */             \
  op(failed)            /* Throws the error in `variable`, which linking an invokedynamic has met. */       \
  op(getstatic)         /* Copies the whole word `variable` to a. It serves `ldc` too. */                   \
  op(getstatic_narrow)  /* Reads the static `field`, a byte or a short, with its sign. */                   \
  op(putstatic)         /* Copies b to the whole word `variable`. */                                        \
  op(putstatic_narrow)  /* Cuts b down to the type of the static `field`, and stores it. */                 \
  op(putstatic_slowly)  /* Stores b in a static `field` that is volatile or needs the store barrier. */     \
  op(get_reference)     /* These six read the field at the offset `number` in the object b. */              \
  op(get_byte) op(get_char) op(get_short) op(get_32) op(get_64)                                             \
  op(put_reference)     /* These six store c in the field at the offset `number` in the object b. */        \
  op(put_boolean) op(put_8) op(put_16) op(put_32) op(put_64)                                                \
  op(put_volatile)      /* Stores c in the volatile `field` of the object b. */                             \
  op(invokestatic)      /* Calls `method`. */                                                               \
  op(invokedirect)      /* Calls `method` on a receiver that must not be null. */                           \
  op(invokevirtual)     /* Calls the method at the index `number` of the receiver's vtable. */              \
  op(invokeinterface)   /* Calls what the receiver's itable has for `method`. */                            \
  op(invoke_checked)    /* Makes the call `checked`, once the receiver has shown the right interface. */    \
  op(invokedynamic)     /* Makes the call `linked`. */                                                      \
  op(invokehandle)      /* The same, on a method handle that must not be null. */                           \
  op(invoke_basic)      /* Calls the lambda form of the method handle that is the first argument. */        \
  op(link_to_static)    /* These three call the method of the MemberName that is the last argument. */      \
  op(link_to_special) op(link_to_virtual)                                                                   \
  op(object_init)       /* Stands for Object's constructor, from which on the object b is finalizable. */   \
  op(new_instance)      /* Allocates an instance of `klass`. */                                             \
  op(new_array)         /* Allocates an array of the class `klass`, with the length b. */                   \
  op(multianewarray)    /* Allocates nested arrays of the class `klass`, with c lengths from b on. */       \
  op(checkcast)         /* Throws unless b is null or a `klass`. */                                         \
  op(instance_of)       /* Sets a to whether b is a `klass`. */                                             \
  op(instance_of_null)  /* Sets a to false. It runs in place of `unresolved` while b is null. */

#define JVM_OPERATIONS(op) JVM_BYTECODE_OPERATIONS(op) JVM_OWN_OPERATIONS(op)
// clang-format on

#define JVM_ENUMERATOR(name) name,
enum class Op : std::uint16_t { JVM_OPERATIONS(JVM_ENUMERATOR) };
#undef JVM_ENUMERATOR

struct CompiledMethod;
struct Site;

struct Switch {
  std::vector<int> keys;              // Ascending.
  std::vector<Instruction*> targets;  // One for each key, and then the default.
};

// What java.lang.invoke has linked a call to: a static method, and one more argument for it.
struct LinkedCall {
  Method* invoker;
  const Slot* appendix;
};

// The verifier lets any object pass for an interface. So where the selection of the method would not notice a
// receiver that lacks the interface, the call tests for it.
struct CheckedCall {
  Klass* interface;
  Method* method;
  bool is_special;  // It is an invokespecial, so `method` is the one to run.
};

// Slots `b` and `c` hold the operands, and `a` gets the result. A call's `c` arguments start at `b`.
// A store into an array finds its value in `a`.
struct Instruction {
  Op op;
  std::uint16_t a, b, c;
  union {
    std::uint64_t number;  // A constant, a field's offset, or an index into the vtable.
    Instruction* target;
    Switch* cases;
    Slot* variable;
    Field* field;
    Method* method;
    Klass* klass;
    const LinkedCall* linked;
    const CheckedCall* checked;
    NativeFunction native;
    Site* site;
  };
};

// What is known of an instruction besides what it takes to run it. A stack trace is a list of these.
struct Site {
  Method* method;
  std::uint32_t oop_map;  // Where in Code::oop_maps the map starts that holds just before it.
  std::uint16_t bci, subroutine;
  std::uint16_t index;  // The local variable or the constant that its bytecode names.
  std::uint8_t opcode;  // Of its bytecode.
  Op resolved = Op::unresolved;
  Klass* to_initialize = nullptr;  // It stays unresolved until this class is initialized.

  // For the compiler:
  // the first two classes that a call's receivers have had, by the low half of their headers.
  static constexpr std::uint32_t many_receivers = 1;
  std::uint32_t receivers[2] = {};
};

// A method as the interpreter runs it. Instruction i has site i. Once the method has an entry, only
// unresolved instructions change.
struct Code {
  static constexpr std::uint16_t end_of_map = 0xffff;

  Site& site_of(const Instruction* instruction) { return sites[instruction - instructions.data()]; }
  Instruction& instruction_of(const Site& site) { return instructions[&site - sites.data()]; }

  std::vector<Instruction> instructions;
  std::vector<Site> sites;
  std::vector<std::uint16_t> oop_maps;  // Each lists the slots that hold references, ascending.
  std::map<int, Instruction*> blocks;   // By position, in a method that has exception handlers.
  std::forward_list<Switch> switches;
  std::forward_list<LinkedCall> linked_calls;
  std::forward_list<CheckedCall> checked_calls;
  const Instruction* body = nullptr;  // From here on, a synchronized method holds its lock.
  std::size_t frame_size = 0;
  CompiledMethod* compiled = nullptr;  // The newest first.
};

// Translates a method that is not abstract. Throws VerifyError.
void rewrite(const ClassFile& file, Method& method, Code& code);

}  // namespace jvm
