// Writes a class of the VM's own, bytecode by bytecode.
#pragma once

#include "bytecodes.hpp"

namespace jvm {

class Assembler {
 public:
  explicit Assembler(std::string class_name);
  Symbol class_name() const { return _file.this_name; }

  void implement(Symbol interface) { _file.interface_names.push_back(interface); }
  void add_field(Symbol name, Symbol type, unsigned flags);

  // The bytecodes since the last method become this one's.
  void end_method(Symbol name, Symbol descriptor, unsigned flags);
  Klass& define();

  void emit(int opcode) { _bytecodes += static_cast<char>(opcode); }
  void emit(int opcode, const Constant& operand);
  void emit_class(Opcode opcode, Symbol name) { emit(opcode, {Constant::klass, name}); }
  void emit_member(Opcode opcode, Symbol holder, Symbol name, std::string descriptor);
  void push_int(std::size_t value) { emit(_ldc_w, {.tag = Constant::integer, .value = value}); }
  void push_text(std::string text) { emit(_ldc_w, {Constant::string, new_symbol(std::move(text))}); }
  void load(Symbol type, int slot);
  void return_value(Symbol type);

  // Boxes, unboxes, widens or casts the top of the stack.
  void convert(Symbol from, Symbol to);

  // A forward branch, whose target is wherever bind() is called.
  std::size_t branch(Opcode opcode);
  void bind(std::size_t branch);

 private:
  void emit_u2(std::size_t value) { emit(static_cast<int>(value >> 8)), emit(static_cast<int>(value)); }

  ClassFile _file;
  std::string _bytecodes;
};

}  // namespace jvm
