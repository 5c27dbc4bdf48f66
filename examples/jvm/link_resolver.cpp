// A class file names the classes, fields and methods that it uses. Each name is looked up when an instruction
// first needs it, and the instruction is then replaced by a quick one that holds the answer.

#include "bytecodes.hpp"
#include "interpreter.hpp"
#include "java_classes.hpp"

namespace jvm {
namespace {

struct Resolution {
  Instruction quick;
  Klass* to_initialize = nullptr;
};

std::string quoted_method(Symbol class_name, Symbol name, Symbol descriptor) {
  return concat("'", external_type(Signature(descriptor).result), " ",
                external_method(class_name, name, descriptor), "'");
}

Op field_operation(const Field& field, bool puts) {
  if (field.has(Access::is_volatile)) return puts ? Op::put_volatile : Op::get_volatile;
  switch (field.descriptor[0]) {
    case 'Z':
    case 'B': return puts ? Op::put_8 : Op::get_byte;
    case 'C': return puts ? Op::put_16 : Op::get_char;
    case 'S': return puts ? Op::put_16 : Op::get_short;
    case 'I':
    case 'F': return puts ? Op::put_32 : Op::get_32;
    case 'J':
    case 'D': return puts ? Op::put_64 : Op::get_64;
    default: return puts ? Op::put_reference : Op::get_reference;
  }
}

Resolution resolve_field(int opcode, const Constant& name) {
  Field* field = load_class(name.text).find_field(name.name, name.descriptor);
  if (field == nullptr) {
    fail("NoSuchFieldError", "Class ", external_name(name.text), " does not have member field '",
         external_type(name.descriptor), " ", name.name, "'");
  }
  const bool wants_static = opcode <= _putstatic, is_volatile = field->has(Access::is_volatile);
  if (field->has(Access::is_static) != wants_static) {
    fail("IncompatibleClassChangeError", "Expected ", wants_static ? "" : "non-", "static field ",
         external_name(name.text), ".", name.name);
  }
  if (wants_static) {
    const Op op = opcode == _getstatic ? Op::getstatic : is_volatile ? Op::putstatic_volatile : Op::putstatic;
    return {{.op = op, .variable = &field->static_value}, field->holder};
  }
  const Op op = field_operation(*field, opcode == _putfield);
  return {is_volatile ? Instruction{.op = op, .field = field}
                      : Instruction{.op = op, .number = field->offset}};
}

Resolution resolve_method(int opcode, const Constant& name) {
  Klass& klass = load_class(name.text);
  Method* method = klass.find_method(name.name, name.descriptor);
  if (method == nullptr) fail("NoSuchMethodError", quoted_method(name.text, name.name, name.descriptor));
  if (method->has(Access::is_static) != (opcode == _invokestatic)) {
    fail("IncompatibleClassChangeError",
         opcode == _invokestatic ? "Expected static method " : "Expecting non-static method ",
         quoted_method(name.text, name.name, name.descriptor));
  }
  if (opcode == _invokestatic) return {{.op = Op::invokestatic, .method = method}, method->holder};
  if (method->name == "<init>" && klass.super == nullptr)
    return {{Op::nop}};  // Object's constructor is empty.
  if (opcode == _invokespecial || method->has(Access::is_private | Access::is_final) ||
      method->holder->has(Access::is_final)) {
    return {{.op = Op::invokedirect, .method = method}};
  }
  if (method->holder->has(Access::is_interface)) return {{.op = Op::invokeinterface, .method = method}};
  return {{.op = Op::invokevirtual, .number = method->table_index}};
}

Resolution resolve_site(const Site& site) {
  Klass& caller = *site.method->holder;
  if (site.opcode == _newarray)
    return {{.op = Op::new_array, .klass = &array_of(primitive_class(primitives[site.index].letter))}};

  const Constant& name = caller.constants[site.index];
  if (site.opcode >= _getstatic && site.opcode <= _putfield) return resolve_field(site.opcode, name);
  if (site.opcode >= _invokevirtual && site.opcode <= _invokeinterface)
    return resolve_method(site.opcode, name);
  if (site.opcode == _invokedynamic)
    return {{.op = Op::invokestatic, .method = &link_call_site(caller, name)}};
  if (name.tag == Constant::string) return {{.op = Op::getstatic, .variable = intern(to_utf16(name.text))}};

  Klass& klass = site.index == 0 ? caller : load_class(name.text);
  switch (site.opcode) {
    case _ldc: mirror_of(&klass); return {{.op = Op::getstatic, .variable = &klass.mirror}};
    case _anewarray: return {{.op = Op::new_array, .klass = &array_of(klass)}};
    case _multianewarray: return {{.op = Op::multianewarray, .klass = &klass}};
    case _checkcast: return {{.op = Op::checkcast, .klass = &klass}};
    case _instanceof: return {{.op = Op::instance_of, .klass = &klass}};
    default:
      if (klass.has(Access::is_abstract | Access::is_interface)) fail("InstantiationError", klass.name());
      return {{.op = Op::new_instance, .klass = &klass}, &klass};
  }
}

// A native method gets a frame too, so that stack traces show it and its arguments are roots.
void bind_native(Method& method, Code& code) {
  const NativeFunction function = find_native(method);
  if (function == nullptr)
    fail("UnsatisfiedLinkError", quoted_method(method.holder->this_name, method.name, method.descriptor));
  std::vector<std::uint16_t>& map = code.oop_maps.emplace_back();
  if (!method.has(Access::is_static)) map.push_back(static_cast<std::uint16_t>(code.frame_size++));
  for (const Symbol type : Signature(method.descriptor).parameters) {
    if (is_reference(type)) map.push_back(static_cast<std::uint16_t>(code.frame_size));
    code.frame_size += slots_of(kind_of(type));
  }
  code.frame_size++;
  code.instructions = {{.op = Op::native, .native = reinterpret_cast<void (*)()>(function)},
                       {method.descriptor.ends_with(")V") ? Op::return_void : Op::return_value}};
  code.sites.resize(2, {&method});
  code.body = code.instructions.data() + 2;
}

}  // namespace

Op resolve(const Frame& frame) {
  const auto [quick, to_initialize] = resolve_site(frame.site());
  if (to_initialize != nullptr) to_initialize->initialize();

  // Other threads may be running this instruction, so the operand is written once, and before the operation.
  const std::lock_guard guard(dictionary_lock);
  if (frame.site().resolved == Op::unresolved) frame.instruction->number = quick.number;
  frame.site().resolved = quick.op;

  // Inside a static initializer the instruction stays slow, since other threads must still wait here.
  if (to_initialize == nullptr || to_initialize->is_initialized())
    std::atomic_ref(frame.instruction->op) = quick.op;
  return quick.op;
}

Instruction* prepare(Method& method) {
  const std::lock_guard guard(dictionary_lock);
  if (method.entry != nullptr) return method.entry;
  if (method.has(Access::is_abstract))
    fail("AbstractMethodError", quoted_method(method.holder->this_name, method.name, method.descriptor));
  auto code = std::make_unique<Code>();
  if (method.has(Access::is_native)) {
    bind_native(method, *code);
  } else {
    rewrite(*method.holder, method, *code);
  }
  method.frame_size = code->frame_size;
  method.code = code.release();
  return std::atomic_ref(method.entry) = method.code->instructions.data();
}

}  // namespace jvm
