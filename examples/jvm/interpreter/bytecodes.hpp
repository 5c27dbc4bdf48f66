// Decodes one bytecode, and says what it does to the operand stack.
#pragma once

#include "classfile/class_file.hpp"

namespace jvm {

// The opcodes that are named anywhere. Most stand for the run that they start.
enum Opcode : std::uint8_t {
  _nop = 0,
  _aconst_null = 1,
  _iconst_0 = 3,
  _bipush = 16,
  _sipush,
  _ldc,
  _ldc_w,
  _ldc2_w,
  _iload,
  _iload_0 = 26,
  _iaload = 46,
  _aaload = 50,
  _istore = 54,
  _istore_0 = 59,
  _iastore = 79,
  _pop = 87,
  _pop2,
  _dup,
  _swap = 95,
  _iadd,
  _isub = 100,
  _iinc = 132,
  _i2l,
  _ifeq = 153,
  _if_icmpeq = 159,
  _if_acmpeq = 165,
  _if_acmpne,
  _goto,
  _jsr,
  _ret,
  _tableswitch,
  _lookupswitch,
  _ireturn,
  _return = 177,
  _getstatic,
  _putstatic,
  _getfield,
  _putfield,
  _invokevirtual,
  _invokespecial,
  _invokestatic,
  _invokeinterface,
  _invokedynamic,
  _new,
  _newarray,
  _anewarray,
  _arraylength,
  _athrow,
  _checkcast,
  _instanceof,
  _monitorenter,
  _monitorexit,
  _wide,
  _multianewarray,
  _ifnull,
  _ifnonnull,
  _goto_w,
  _jsr_w
};

// Variants are folded: every number is a _bipush, every load an _iload, and every store an _istore.
struct Bytecode {
  // Throws VerifyError or ClassFormatError.
  Bytecode(const ClassFile& file, const Method& method, int at);

  bool is_invoke() const { return opcode >= _invokevirtual && opcode <= _invokedynamic; }
  bool falls_through() const { return !(opcode >= _goto && opcode <= _return) && opcode != _athrow; }

  int bci, next;
  int opcode = _nop;
  int index = 0;             // A local variable, or an entry of the constant pool.
  std::int64_t value = 0;    // A number's bits, an increment, or a count of dimensions.
  std::vector<int> targets;  // For a switch, one for each key and then the default.
  std::vector<int> keys;
  std::string operands;         // The kinds that it pops (see kind_of), the deepest first.
  char result = 'V';            // The kind that it pushes.
  std::string types;            // The operands and the result again, but with F and D for float and double.
  int copied = 0, skipped = 0;  // A dup copies the top slots to below those that it skips.
};

}  // namespace jvm
