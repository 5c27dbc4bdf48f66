// What the interpreter runs. Unlike a bytecode, an instruction names the slots that it reads and writes.
#pragma once

#include <deque>

#include "class_file.hpp"

namespace jvm {

// The first four rows keep the order of their bytecodes.
// clang-format off
#define JVM_OPERATIONS(op)                                                                                 \
  op(iaload) op(laload) op(faload) op(daload) op(aaload) op(baload) op(caload) op(saload)                  \
  op(iastore) op(lastore) op(fastore) op(dastore) op(aastore) op(bastore) op(castore) op(sastore)          \
                                                                                                           \
  op(iadd) op(ladd) op(fadd) op(dadd) op(isub) op(lsub) op(fsub) op(dsub) op(imul) op(lmul) op(fmul)       \
  op(dmul) op(idiv) op(ldiv) op(fdiv) op(ddiv) op(irem) op(lrem) op(frem) op(drem) op(ineg) op(lneg)       \
  op(fneg) op(dneg) op(ishl) op(lshl) op(ishr) op(lshr) op(iushr) op(lushr) op(iand) op(land) op(ior)      \
  op(lor) op(ixor) op(lxor) op(iinc)                                                                       \
                                                                                                           \
  op(i2l) op(i2f) op(i2d) op(l2i) op(l2f) op(l2d) op(f2i) op(f2l) op(f2d) op(d2i) op(d2l) op(d2f) op(i2b)  \
  op(i2c) op(i2s) op(lcmp) op(fcmpl) op(fcmpg) op(dcmpl) op(dcmpg)                                         \
                                                                                                           \
  op(ifeq) op(ifne) op(iflt) op(ifge) op(ifgt) op(ifle) op(if_icmpeq) op(if_icmpne) op(if_icmplt)          \
  op(if_icmpge) op(if_icmpgt) op(if_icmple) op(if_acmpeq) op(if_acmpne)                                    \
                                                                                                           \
  op(ifnull) op(ifnonnull) op(jump) op(poll) op(loop) op(tableswitch) op(lookupswitch) op(move)            \
  op(constant) op(arraylength) op(athrow) op(monitorenter) op(monitorexit) op(return_value)                \
  op(return_void) op(leave_interpreter)                                                                    \
                                                                                                           \
  /* The first time it runs, an unresolved instruction becomes one of those after it. */                   \
  op(unresolved) op(nop) op(getstatic) op(putstatic) op(putstatic_volatile) op(get_reference) op(get_byte) \
  op(get_char) op(get_short) op(get_32) op(get_64) op(get_volatile) op(put_reference) op(put_8) op(put_16) \
  op(put_32) op(put_64) op(put_volatile) op(invokestatic) op(invokedirect) op(invokevirtual)               \
  op(invokeinterface) op(native) op(new_instance) op(new_array) op(multianewarray) op(checkcast)           \
  op(instance_of)
// clang-format on

#define JVM_ENUMERATOR(name) name,
enum class Op : std::uint16_t { JVM_OPERATIONS(JVM_ENUMERATOR) };
#undef JVM_ENUMERATOR

struct Switch {
  std::vector<int> keys;              // Ascending.
  std::vector<Instruction*> targets;  // One for each key, and then the default.
};

// Slots `b` and `c` hold the operands, and `a` gets the result. A call's arguments start at `b`.
// A store into an array finds its value in `a`.
struct Instruction {
  Op op;
  std::uint16_t a, b, c;
  union {
    std::uint64_t number;  // A constant, a field's offset, or an index into the vtable.
    Instruction* target;
    const Switch* cases;
    std::uint64_t* variable;
    Field* field;
    Method* method;
    Klass* klass;
    void (*native)();
  };
};

// What is known of an instruction besides what it takes to run it. A stack trace is a list of these.
struct Site {
  Method* method;
  int bci;
  int opcode, index;    // Those of its bytecode.
  std::size_t oop_map;  // Which of the Code's maps holds just before it.
  Op resolved = Op::unresolved;
};

struct Code {
  Site& site_of(const Instruction* instruction) { return sites[instruction - instructions.data()]; }

  std::vector<Instruction> instructions;
  std::vector<Site> sites;
  std::vector<std::vector<std::uint16_t>> oop_maps;  // Each lists the slots that hold references, ascending.
  std::vector<Instruction*> handlers;                // In the order of Method::handlers.
  std::deque<Switch> switches;
  const Instruction* body = nullptr;  // From here on, a synchronized method holds its lock.
  std::size_t frame_size = 0;
};

// Translates a method that has bytecodes. Throws VerifyError.
void rewrite(const ClassFile& file, Method& method, Code& code);

}  // namespace jvm
