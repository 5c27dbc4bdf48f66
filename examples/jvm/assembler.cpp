#include "assembler.hpp"

#include <algorithm>

#include "system_dictionary.hpp"

namespace jvm {

Assembler::Assembler(std::string class_name) {
  _file.this_name = new_symbol(std::move(class_name));
  _file.super_name = "java/lang/Object";
  _file.is_hidden = true;
}

void Assembler::add_field(Symbol name, Symbol type, unsigned flags) {
  _file.fields.push_back({{{flags}, name, type}});
}

void Assembler::end_method(Symbol name, Symbol descriptor, unsigned flags) {
  Method& method = _file.methods.emplace_back(Method{{{flags}, name, descriptor}});
  method.max_locals = 1 + 2 * static_cast<int>(Signature(descriptor).parameters.size());
  method.max_stack = method.max_locals + 2 * static_cast<int>(_file.fields.size()) + 6;
  method.bytecodes = new_symbol(std::move(_bytecodes));
  _bytecodes.clear();
}

Klass& Assembler::define() { return define_class(std::move(_file)); }

void Assembler::emit(int opcode, const Constant& operand) {
  emit(opcode);
  emit_u2(_file.constants.size());
  _file.constants.push_back(operand);
}

void Assembler::emit_member(Opcode opcode, Symbol holder, Symbol name, std::string descriptor) {
  emit(opcode, {opcode <= _putfield ? Constant::field : Constant::method, holder, name,
                new_symbol(std::move(descriptor))});
}

// The interpreter moves a float as it does an int, and a double as it does a long.
static int family_of(Symbol type) {
  return kind_of(type) == 'A' ? _aload - _iload : kind_of(type) == 'J' ? 1 : 0;
}

void Assembler::load(Symbol type, int slot) { emit(_iload + family_of(type)), emit(slot); }

void Assembler::return_value(Symbol type) { emit(type == "V" ? _return : _ireturn + family_of(type)); }

void Assembler::convert(Symbol from, Symbol to) {
  if (from == to) return;
  if (to == "V") return emit(kind_of(from) == 'J' ? _pop2 : _pop);
  if (is_reference(from) && is_reference(to)) {
    if (to != "Ljava/lang/Object;") emit_class(_checkcast, class_in(to));
  } else if (is_reference(to)) {
    const Symbol box = primitive(from[0]).box;
    emit_member(_invokestatic, box, "valueOf", concat("(", from, ")", descriptor_of(box)));
  } else if (is_reference(from)) {
    const Primitive& held = class_in(from) == primitive('C').box ? primitive('C') : primitive(to[0]);
    const Symbol box = held.letter == 'C' || held.letter == 'Z' ? held.box : "java/lang/Number";
    emit_class(_checkcast, box);
    emit_member(_invokevirtual, box, new_symbol(concat(held.name, "Value")), {'(', ')', held.letter});
    convert({&held.letter, 1}, to);
  } else if (to == "J") {
    emit(_i2l);
  } else if (to == "F") {
    emit(from == "J" ? _l2f : _i2f);
  } else if (to == "D") {
    emit(from == "J" ? _l2d : from == "F" ? _f2d : _i2d);
  }
}

std::size_t Assembler::branch(Opcode opcode) {
  emit(opcode);
  emit_u2(0);
  return _bytecodes.size() - 3;
}

void Assembler::bind(std::size_t branch) {
  const std::size_t distance = _bytecodes.size() - branch;
  _bytecodes[branch + 1] = static_cast<char>(distance >> 8);
  _bytecodes[branch + 2] = static_cast<char>(distance);
}

}  // namespace jvm
