// The verifier goes through a method once, from top to bottom, with a frame of types.
//
// Invariant: the frame describes every way in which the bytecode at hand can be reached. Falling through
// keeps that true by each bytecode's rule. Any other way in is a jump or an exception, which must land on a
// frame of the stack map, and must fit that frame. The verifier then goes on from that frame's types.

#include "classfile/verifier.hpp"

#include <algorithm>
#include <deque>

#include "classfile/stack_map.hpp"
#include "interpreter/bytecodes.hpp"

namespace jvm {
namespace {

class MethodVerifier {
  using Type = VerificationType;

 public:
  MethodVerifier(const ClassFile& file, const Method& method, ClassHierarchy& classes)
      : _file(file),
        _method(method),
        _classes(classes),
        _this(Type::named(file.has(Access::is_hidden) ? keep(concat(file.this_name, hidden_ending))
                                                      : file.this_name)) {}

  void verify() {
    decode();
    check_tables();
    enter();
    _map = parse_stack_map(_method, _frame, [&](std::size_t index) { return class_at(index); });
    check_stack_map();
    _frame.locals.resize(_method.max_locals);

    bool is_reached = true;
    for (const Bytecode& bytecode : _code) {
      _bci = bytecode.bci;
      take_mapped_frame(is_reached);
      check_handlers();
      step(bytecode);
      for (const int target : bytecode.targets) check_jump(target, _frame.stack);
      is_reached = bytecode.falls_through();
    }
    require(!is_reached, "Control flow falls through code end");
  }

 private:
  [[noreturn]] void refuse(Symbol complaint, const std::string& reason = "") const {
    fail("VerifyError", complaint, "\nException Details:\n  Location:\n    ", _file.this_name, ".",
         _method.name, _method.descriptor, " @", _bci, reason.empty() ? "" : "\n  Reason:\n    ", reason);
  }
  void require(bool condition, Symbol complaint) const {
    if (!condition) refuse(complaint);
  }
  void require_assignable(const Type& type, const Type& wanted, Symbol complaint) const {
    if (!type.is_assignable_to(wanted, _classes))
      refuse(complaint, concat("Type ", type.text(), " is not assignable to ", wanted.text()));
  }

  Symbol keep(std::string name) { return _names.emplace_back(std::move(name)); }
  Type class_at(std::size_t index) const {
    return index == _file.this_index ? _this : Type::named(_file.constant(index, Constant::klass).text);
  }

  // ---- What is checked before any type ----

  void decode() try {
    for (int bci = 0; bci < std::ssize(_method.bytecodes); bci = _code.back().next)
      _code.emplace_back(_file, _method, bci);
  } catch (const JavaError& error) {
    throw JavaError{"VerifyError",
                    error.message};  // A bytecode that names the wrong constant is no fault of format.
  }

  const Bytecode* bytecode_at(int bci) const {
    const auto found = std::ranges::lower_bound(_code, bci, {}, &Bytecode::bci);
    return found != _code.end() && found->bci == bci ? &*found : nullptr;
  }

  Type caught_by(const Method::Handler& handler) const {
    return handler.caught != 0 ? class_at(handler.caught) : Type::named("java/lang/Throwable");
  }

  void check_tables() const {
    const auto check_range = [&](const char* table, int from, int to) {
      if (bytecode_at(from) == nullptr || (to != std::ssize(_method.bytecodes) && bytecode_at(to) == nullptr))
        fail("ClassFormatError", "Illegal ", table, " range in method ",
             external_method(_file.this_name, _method.name, _method.descriptor));
    };
    for (const Method::Handler& handler : _method.handlers) {
      check_range("exception table", handler.from, handler.to);
      check_range("exception table", handler.target, handler.target);
      require_assignable(caught_by(handler), Type::named("java/lang/Throwable"),
                         "Catch type is not a subclass of Throwable in exception handler");
    }
    for (const Method::Variable& variable : _method.variables)
      check_range("local variable table", variable.from, variable.to);
  }

  void check_stack_map() const {
    for (const auto& [bci, frame] : _map) {
      require(bytecode_at(bci) != nullptr, "StackMapTable error: bad offset");
      for (const std::vector<Type>* types : {&frame.locals, &frame.stack}) {
        for (const Type& type : *types) {
          if (type.kind == Type::uninitialized &&
              (bytecode_at(type.bci) == nullptr || bytecode_at(type.bci)->opcode != _new))
            fail("ClassFormatError", "StackMapTable format error: bad offset for Uninitialized");
        }
      }
    }
  }

  // ---- The frame ----

  void enter() {
    _frame.is_this_uninitialized = _method.is_constructor() && !_file.super_name.empty();
    if (!_method.has(Access::is_static))
      _frame.locals.push_back(_frame.is_this_uninitialized ? Type{Type::uninitialized_this} : _this);
    for (const Symbol parameter : Signature(_method.descriptor))
      StackMapFrame::add(_frame.locals, Type::described(parameter));
  }

  void push(const Type& type) {
    StackMapFrame::add(_frame.stack, type);
    require(std::ssize(_frame.stack) <= _method.max_stack, "Operand stack overflow");
  }

  Type pop_slot() {
    require(!_frame.stack.empty(), "Operand stack underflow");
    const Type top = _frame.stack.back();
    _frame.stack.pop_back();
    return top;
  }

  Type pop(const Type& wanted) {
    if (wanted.is_wide()) require_assignable(pop_slot(), {Type::second_half}, bad_operand);
    const Type top = pop_slot();
    require_assignable(top, wanted, bad_operand);
    return top;
  }

  // The letter is one of Bytecode::types, where A is any reference, even one that is uninitialized.
  Type pop(char letter) {
    if (letter != 'A') return pop(Type::described({&letter, 1}));
    const Type top = pop_slot();
    if (!top.is_reference())
      refuse(bad_operand, concat("Type ", top.text(), " is not assignable to reference type"));
    return top;
  }

  // Writing over either half of a long or a double ruins the other.
  void store(int index, const Type& type) {
    std::vector<Type>& locals = _frame.locals;
    const int last = type.is_wide() ? index + 1 : index;
    if (locals[index].kind == Type::second_half) locals[index - 1] = {};
    if (locals[last].is_wide()) locals[last + 1] = {};
    locals[last] = {Type::second_half};
    locals[index] = type;
    _have_locals_changed = true;
  }

  Type load(int index, char letter) const {
    const Type& type = _frame.locals[index];
    require(letter == 'A' ? type.is_reference() : type == Type::described({&letter, 1}),
            "Bad local variable type");
    return type;
  }

  void replace_everywhere(const Type& old, const Type& fresh) {
    std::ranges::replace(_frame.locals, old, fresh);
    std::ranges::replace(_frame.stack, old, fresh);
    _have_locals_changed = true;
  }

  // ---- Jumps and exceptions ----

  void check_fit(const std::vector<Type>& stack, const StackMapFrame& mapped, const auto& complaint) const {
    const auto check = [&](const Type& type, const Type& wanted) {
      if (!type.is_assignable_to(wanted, _classes)) require_assignable(type, wanted, complaint());
    };
    if (stack.size() != mapped.stack.size())
      refuse(complaint(), "Current frame's stack size doesn't match stackmap.");
    if (_frame.is_this_uninitialized && !mapped.is_this_uninitialized)
      refuse(complaint(), "Current frame's flags are not assignable to stack map frame's.");
    for (std::size_t i = 0; i < mapped.locals.size(); i++) check(_frame.locals[i], mapped.locals[i]);
    for (std::size_t i = 0; i < stack.size(); i++) check(stack[i], mapped.stack[i]);
  }

  void check_jump(int target, const std::vector<Type>& stack, bool is_exception = false) const {
    const auto mapped = _map.find(target);
    if (mapped == _map.end()) refuse(concat("Expecting a stackmap frame at branch target ", target));
    check_fit(stack, mapped->second, [&] {
      return concat(is_exception ? "Stack map does not match the one at exception handler "
                                 : "Inconsistent stackmap frames at branch target ",
                    target);
    });
  }

  void take_mapped_frame(bool is_reached) {
    const auto mapped = _map.find(_bci);
    if (mapped == _map.end()) return require(is_reached, "Expecting a stack map frame");
    if (is_reached)
      check_fit(_frame.stack, mapped->second, [] { return "Instruction type does not match stack map"; });
    _frame = mapped->second;
    _frame.locals.resize(_method.max_locals);
    _have_locals_changed = true;
  }

  // A bytecode that throws has changed no local, so a handler gets the frame from before it.
  void check_handlers() {
    for (const Method::Handler& handler : _method.handlers) {
      const bool is_new = _bci == handler.from || (_have_locals_changed && _bci > handler.from);
      if (is_new && _bci < handler.to) check_jump(handler.target, {caught_by(handler)}, true);
    }
    _have_locals_changed = false;
  }

  // ---- The rule of each bytecode ----

  void step(const Bytecode& bytecode) {
    const int opcode = bytecode.opcode;
    if (opcode == _bipush && bytecode.result == 'A') return push({Type::null});
    if (opcode == _ldc) return push(type_of_constant(_file.constants[bytecode.index]));
    if (opcode == _iload) return push(load(bytecode.index, bytecode.types[0]));
    if (opcode == _istore) return store(bytecode.index, pop(bytecode.types[0]));
    if (opcode >= _iaload && opcode < _istore) return push(pop_indexed_array(opcode - _iaload));
    if (opcode >= _iastore && opcode < _pop) return step_array_store(bytecode);
    if (opcode >= _pop && opcode <= _swap) return step_shuffle(bytecode);
    if (opcode >= _ireturn && opcode <= _return) return step_return(bytecode);
    if (opcode >= _getstatic && opcode <= _putfield) return step_field(bytecode);
    if (bytecode.is_invoke()) return step_call(bytecode);
    if ((opcode >= _new && opcode <= _instanceof) || opcode == _multianewarray) return step_object(bytecode);

    require(opcode != _jsr && opcode != _ret, "Bad instruction");
    if (opcode == _iinc) load(bytecode.index, 'I');
    if (bytecode.types.empty()) return;
    for (std::size_t i = bytecode.operands.size(); i-- > 0;) pop(bytecode.types[i]);
    if (bytecode.result != 'V')
      push(Type::described(Symbol(bytecode.types).substr(bytecode.operands.size())));
  }

  static Type type_of_constant(const Constant& entry) {
    switch (entry.tag) {
      case Constant::string: return Type::named("java/lang/String");
      case Constant::klass: return Type::named("java/lang/Class");
      case Constant::method_type: return Type::named("java/lang/invoke/MethodType");
      case Constant::method_handle: return Type::named("java/lang/invoke/MethodHandle");
      default: return Type::described(entry.descriptor);
    }
  }

  // Returns the type of an element. An array of booleans uses the bytecodes for bytes.
  Type pop_indexed_array(int family) {
    const Symbol letter = Symbol("IJFDABCS").substr(family, 1);
    pop('I');
    const Type array = pop('A');
    if (array.kind == Type::null) return letter == "A" ? array : Type::described(letter);
    const Symbol element = array.is_array() ? array.name.substr(1) : "V";
    if (letter == "A" ? !is_reference(element) : element != letter && !(letter == "B" && element == "Z"))
      refuse(bad_operand,
             concat("Type ", array.text(), " is not the kind of array that the instruction needs"));
    return array.element();
  }

  // Whether an object fits the array is tested as it is stored.
  void step_array_store(const Bytecode& bytecode) {
    const char letter = bytecode.types[2];
    pop(letter == 'A' ? any_object : Type::described({&letter, 1}));
    pop_indexed_array(bytecode.opcode - _iastore);
  }

  // These move slots of any type, but must not part the halves of a long or a double.
  void step_shuffle(const Bytecode& bytecode) {
    std::vector<Type>& stack = _frame.stack;
    const int taken = bytecode.opcode == _pop ? 1 : bytecode.opcode == _pop2 ? 2 : bytecode.copied;
    require(std::ssize(stack) >= taken + bytecode.skipped, "Operand stack underflow");
    const auto first_taken = stack.end() - taken, first_skipped = first_taken - bytecode.skipped;
    require(first_taken->kind != Type::second_half && first_skipped->kind != Type::second_half, bad_operand);
    if (bytecode.opcode == _swap) return std::iter_swap(first_taken, first_skipped);
    if (bytecode.copied == 0) return stack.resize(stack.size() - taken);
    const std::vector<Type> copies(first_taken, stack.end());
    stack.insert(first_skipped, copies.begin(), copies.end());
    require(std::ssize(stack) <= _method.max_stack, "Operand stack overflow");
  }

  void step_return(const Bytecode& bytecode) {
    const Symbol result = Signature(_method.descriptor).result();
    if (bytecode.opcode == _return) {
      require(result == "V", "Method expects a return value");
      return require(!_frame.is_this_uninitialized, "Constructor must call super() or this() before return");
    }
    const Type value = pop(bytecode.types[0]);
    require(result != "V", "Method does not expect a return value");
    require_assignable(value, Type::described(result), "Bad return type");
  }

  // A class may use a protected member of another package only on objects of its own kind.
  void check_protected_use(const Constant& member, const Type& receiver) const {
    const bool clones_array = receiver.is_array() && member.name == "clone";  // That method is public.
    if (receiver == _this || clones_array || !_classes.is_protected_elsewhere(member)) return;
    const Symbol complaint = "Bad access to protected data";
    require(!_file.has(Access::is_interface) || receiver != any_object, complaint);
    require_assignable(receiver, _this, complaint);
  }

  // A constructor may set its class's own fields before it calls another.
  bool may_set_early(const Constant& field) const {
    const auto is_it = [&](const Field& own) {
      return own.name == field.name && own.descriptor == field.descriptor;
    };
    return !_frame.stack.empty() && _frame.stack.back().kind == Type::uninitialized_this &&
           class_at(field.owner) == _this && std::ranges::any_of(_file.fields, is_it);
  }

  void step_field(const Bytecode& bytecode) {
    const Constant& field = _file.constants[bytecode.index];
    const Type type = Type::described(field.descriptor), holder = class_at(field.owner);
    require(!holder.is_array(), "Expecting reference to class");
    if (bytecode.result == 'V') pop(type);
    if (bytecode.opcode == _putfield && may_set_early(field)) {
      pop_slot();
    } else if (bytecode.opcode >= _getfield) {
      check_protected_use(field, pop(holder));
    }
    if (bytecode.result != 'V') push(type);
  }

  void check_kind_of_call(int opcode, const Constant& callee) const {
    const bool is_of_interface = callee.tag == Constant::interface_method;
    const bool takes_either =
        (opcode == _invokespecial || opcode == _invokestatic) && _file.major_version >= 52;
    require(takes_either || is_of_interface == (opcode == _invokeinterface),
            "Illegal type at constant pool entry");
    require(!callee.name.starts_with('<') || (callee.name == "<init>" && opcode == _invokespecial),
            "Illegal call to internal method");
  }

  void step_call(const Bytecode& bytecode) {
    const Constant& callee = _file.constants[bytecode.index];
    check_kind_of_call(bytecode.opcode, callee);
    const Signature signature(callee.descriptor);
    _parameters.clear();
    for (const Symbol parameter : signature) _parameters.push_back(Type::described(parameter));
    for (std::size_t i = _parameters.size(); i-- > 0;) pop(_parameters[i]);

    if (callee.name == "<init>") {
      pop_object_to_construct(callee);
    } else if (bytecode.opcode == _invokespecial) {
      pop_receiver_of_special_call(callee);
    } else if (bytecode.opcode == _invokevirtual) {
      check_protected_use(callee, pop(class_at(callee.owner)));
    } else if (bytecode.opcode == _invokeinterface) {
      pop(class_at(callee.owner));
    }
    if (bytecode.result != 'V') push(Type::described(signature.result()));
  }

  void pop_receiver_of_special_call(const Constant& callee) {
    const Type holder = class_at(callee.owner);
    const bool is_near = holder == _this || holder.name == _file.super_name ||
                         std::ranges::count(_file.interface_names, holder.name) > 0;
    if (!is_near) {
      require_assignable(_this, holder,
                         "Bad invokespecial instruction: current class isn't assignable to reference class.");
      require(callee.tag != Constant::interface_method,
              "Bad invokespecial instruction: interface method reference is in an indirect superinterface.");
    }
    pop(_this);
  }

  // From here on, every copy of the object in the frame is a whole one.
  void pop_object_to_construct(const Constant& constructor) {
    const Type object = pop('A'), holder = class_at(constructor.owner);
    if (object.kind == Type::uninitialized_this) {
      require(holder == _this || holder.name == _file.super_name, "Bad <init> method call");
      _frame.is_this_uninitialized = false;
      return replace_everywhere(object, _this);
    }
    require(object.kind == Type::uninitialized, "Bad operand type when invoking <init>");
    require(class_at(bytecode_at(object.bci)->index) == holder, "Call to wrong <init> method");
    check_protected_use(constructor, holder);
    replace_everywhere(object, holder);
  }

  // The same `new` may run again, in a loop,
  // while the object of its last run still waits for its constructor.
  void step_new(const Bytecode& bytecode) {
    const Type made{Type::uninitialized, static_cast<std::uint16_t>(bytecode.bci)};
    require(!class_at(bytecode.index).is_array(), "Illegal new instruction");
    require(std::ranges::count(_frame.stack, made) == 0, "Uninitialized object exists on backward branch");
    replace_everywhere(made, {});
    push(made);
  }

  Type array_of(const Type& element) {
    if (!element.is_array()) return Type::named(keep(concat("[L", element.name, ";")));
    require(element.name.find_first_not_of('[') < 255, "Array with too many dimensions");
    return Type::named(keep(concat("[", element.name)));
  }

  void step_object(const Bytecode& bytecode) {
    switch (bytecode.opcode) {
      case _new: return step_new(bytecode);
      case _newarray:
        pop('I');
        return push(
            Type::named(Symbol("[Z[C[F[D[B[S[I[J").substr(2 * static_cast<std::size_t>(bytecode.index), 2)));
      case _anewarray: pop('I'); return push(array_of(class_at(bytecode.index)));
      case _multianewarray:
        for (std::int64_t i = 0; i < bytecode.value; i++) pop('I');
        return push(class_at(bytecode.index));
      case _arraylength: {
        const Type array = pop('A');
        require(array.kind == Type::null || array.is_array(), "Bad type on operand stack in arraylength");
        return push({Type::integer});
      }
      case _athrow: pop(Type::named("java/lang/Throwable")); return;
      default:
        pop(any_object);
        return push(bytecode.opcode == _checkcast ? class_at(bytecode.index) : Type{Type::integer});
    }
  }

  static constexpr Symbol bad_operand = "Bad type on operand stack";
  static constexpr Type any_object{Type::object, 0, "java/lang/Object"};

  const ClassFile& _file;
  const Method& _method;
  ClassHierarchy& _classes;
  std::deque<std::string> _names;  // Those that the class file does not spell out.
  const Type _this;
  std::vector<Bytecode> _code;
  std::map<int, StackMapFrame> _map;
  int _bci = 0;
  StackMapFrame _frame;               // It lists every local.
  bool _have_locals_changed = false;  // Since the handlers were last checked.
  std::vector<Type> _parameters;
};

}  // namespace

void verify_method(const ClassFile& file, const Method& method, ClassHierarchy& classes) {
  if (!method.bytecodes.empty()) MethodVerifier(file, method, classes).verify();
}

}  // namespace jvm
