// What each instruction does, as nodes. A check comes before the effect that it guards, so that the
// interpreter can run the whole instruction again if the check fails.

#include <cmath>

#include "classfile/java_classes.hpp"
#include "compiler/compiled_runtime.hpp"
#include "compiler/graph_builder.hpp"
#include "interpreter/bytecodes.hpp"
#include "runtime/reflection.hpp"

namespace jvm::compiler {

// An attribute of annotations is a count, and then for each its type and its count of values. Those that are
// meant for the VM have no values, and come before any that has.
bool has_annotation(const Member& member, Symbol type) {
  if (!member.holder->is_trusted && !member.has(Access::is_lambda_form)) return false;
  const std::string_view bytes = member.annotations;
  const auto number_at = [&](size_t at) {
    return static_cast<size_t>(static_cast<uint8_t>(bytes[at]) << 8 | static_cast<uint8_t>(bytes[at + 1]));
  };
  const std::vector<Constant>& pool = member.holder->constants;
  for (size_t at = 2; at + 4 <= bytes.size() && number_at(at + 2) == 0; at += 4) {
    if (number_at(at) < pool.size() && pool[number_at(at)].text == type) return true;
  }
  return false;
}

Type GraphBuilder::type_of(Symbol descriptor) {
  switch (descriptor[0]) {
    case 'Z': return Type::uint8;
    case 'B': return Type::int8;
    case 'C': return Type::uint16;
    case 'S': return Type::int16;
    case 'I':
    case 'F': return Type::int32;
    case 'J':
    case 'D': return Type::int64;
    default: return Type::reference;
  }
}

Node* GraphBuilder::described(Node* value, Symbol descriptor) {
  value->descriptor = descriptor;
  value->is_reference = is_reference(descriptor);
  value->is_float = descriptor == "F" || descriptor == "D";
  return value;
}

// Returns the result, or null if there is none. A branch is left to end_span.
Node* GraphBuilder::translate(Op op) {
  const Instruction& it = instruction();
  if (op >= Op::unresolved) return translate_resolved(op);
  if (op >= Op::iaload && op <= Op::saload) return load_element(op, slot(it.b), slot(it.c));
  if (op >= Op::iastore && op <= Op::sastore) {
    store_element(op, slot(it.b), slot(it.c), slot(it.a));
    return nullptr;
  }

  switch (op) {
    case Op::move_two: _path.slots[it.a + 1] = _path.slots[it.c]; [[fallthrough]];
    case Op::move: _path.slots[it.a] = _path.slots[it.b]; return nullptr;
    case Op::constant:
      if (site().opcode == _ldc && (site().index == 0 || pool_entry().tag == Constant::klass))
        return object(from_slot<Ref>(it.number));
      return constant(static_cast<int64_t>(it.number));
    case Op::iinc: return arithmetic(Op::iadd, slot(it.b), constant(static_cast<int32_t>(it.number)));
    case Op::i2z: return arithmetic(Op::iand, slot(it.b), constant(1));
    case Op::frem: return described(call_runtime(runtime::remainder<float>, {slot(it.b), slot(it.c)}), "F");
    case Op::drem: return described(call_runtime(runtime::remainder<double>, {slot(it.b), slot(it.c)}), "D");
    case Op::arraylength: return length_of(checked(slot(it.b)));

    case Op::poll:
    case Op::loop: append({Kind::poll}, {}, state_before()); return nullptr;
    case Op::athrow: deoptimize(Stop::rare); return nullptr;
    case Op::monitorenter:
      guard(is_true(call_runtime(runtime::lock, {checked(slot(it.b))}, true)));
      return nullptr;
    case Op::monitorexit:
      guard(is_true(call_runtime(runtime::unlock, {checked(slot(it.b))}, true)));
      return nullptr;
    case Op::check_unlocked:
      guard(is_true(call_runtime(runtime::holds_no_monitor, {}, true)));
      return nullptr;

    case Op::return_value:
    case Op::return_void:
      if (_scope->outer == nullptr) {
        end_block(make({Kind::return_value}, op == Op::return_value ? Nodes{slot(it.b)} : Nodes()));
      } else {
        Node* const result = op == Op::return_value ? slot(it.b) : nullptr;
        _path.slots.clear();
        leave_path(_scope->returns, result);
      }
      return nullptr;

    default:
      if (op < Op::iadd || op > Op::dcmpg) return nullptr;
      const bool is_unary = (op >= Op::ineg && op <= Op::dneg) || (op >= Op::i2l && op <= Op::i2s);
      return arithmetic(op, slot(it.b), is_unary ? nullptr : slot(it.c));
  }
}

Node* GraphBuilder::translate_resolved(Op op) {
  const Instruction& it = instruction();
  const int opcode = site().opcode;
  if (op == Op::unresolved && (opcode == _checkcast || opcode == _instanceof)) {
    guard(!is_not_null(slot(it.b)), Stop::outdated);  // Null does not resolve the class.
    return opcode == _instanceof ? constant(0) : nullptr;
  }
  if (op == Op::unresolved || op == Op::failed) {
    deoptimize(op == Op::unresolved ? Stop::outdated : Stop::rare);
    return nullptr;
  }

  const auto field = [&]() -> const Field& {
    return *static_cast<const Field*>(__atomic_load_n(&pool_entry().resolved, __ATOMIC_ACQUIRE));
  };
  switch (opcode) {
    case _ldc: return object(from_slot<Ref>(*it.variable), it.variable);
    case _getstatic: return get_field(field(), constant(static_cast<int64_t>(field().static_base)));
    case _putstatic:
      put_field(field(), constant(static_cast<int64_t>(field().static_base)), slot(it.b));
      return nullptr;
    case _getfield: return get_field(field(), checked(slot(it.b)));
    case _putfield: put_field(field(), checked(slot(it.b)), slot(it.c)); return nullptr;

    case _new: return allocate(*it.klass, nullptr);
    case _newarray:
    case _anewarray: return allocate(*it.klass, slot(it.b));
    case _multianewarray: {
      Nodes arguments{pointer(it.klass), constant(it.c)};
      for (int i = 0; i < it.c; i++) arguments.push_back(slot(it.b + i));
      return checked(described(call_runtime(runtime::new_arrays, arguments, true), it.klass->this_name));
    }
    case _checkcast: guard({Test::castable, Relation::eq, slot(it.b), pointer(it.klass)}); return nullptr;
    case _instanceof: return value_of({Test::instance_of, Relation::eq, slot(it.b), pointer(it.klass)});
    default: return translate_call(op);
  }
}

Node* GraphBuilder::call_runtime(NativeFunction function, Nodes arguments, bool may_collect) {
  return append({.kind = Kind::runtime_call, .number = reinterpret_cast<int64_t>(function)},
                std::move(arguments), may_collect ? state_before() : nullptr);
}

// ---- Memory ----

Node* GraphBuilder::read(Type type, Node* base, size_t offset) {
  return append_once({.kind = Kind::read, .type = type, .number = static_cast<int64_t>(offset)}, base,
                     constant(0));
}

Node* GraphBuilder::load(const Operation& access, Node* base, Node* index, Symbol descriptor) {
  if (Node* const earlier = recall(access, base, index)) return earlier;
  return described(append_once(access, base, index), descriptor);
}

// Two accesses can meet only if they have the same size, and are both to elements or both at one offset.
void GraphBuilder::store(const Operation& access, Node* base, Node* index, Node* value) {
  std::erase_if(_path.facts, [&](const Fact& fact) {
    const Operation& known = fact.operation;
    return known.kind == Kind::load && known.number == access.number &&
           known.is_element == access.is_element && shift_of(known.type) == shift_of(access.type);
  });
  Operation storing = access;
  storing.kind = Kind::store;
  append(storing, {base, index, value});
  if (access.type >= Type::int32) learn(_path, {access, base, index, value});
}

static Operation access_to(Type type, size_t offset, bool is_element = false) {
  return {.kind = Kind::load, .type = type, .is_element = is_element, .number = static_cast<int64_t>(offset)};
}

// ---- Fields ----

// Class files from before Java 9 may set their final fields in any method. This looks only for the three
// bytes of such an instruction, and so may find one that is not there.
static bool may_be_set_outside_initializer(const Field& field) {
  const Klass& holder = *field.holder;
  if (holder.major_version >= 53) return false;
  for (size_t index = 0; index < holder.constants.size(); index++) {
    if (holder.constants[index].tag != Constant::field || holder.constants[index].name != field.name)
      continue;
    const std::string setting{static_cast<char>(_putstatic), static_cast<char>(index >> 8),
                              static_cast<char>(index)};
    for (const Method& method : holder.methods) {
      if (method.name != "<clinit>" && method.bytecodes.find(setting) != Symbol::npos) return true;
    }
  }
  return false;
}

// Reflection can change most final fields of instances, but not these.
// A call site's target is final in name only.
static bool never_changes(const Field& field) {
  const Klass& holder = *field.holder;
  if (!field.has(Access::is_final)) return false;
  if (field.has(Access::is_static)) {
    const bool is_stream =
        holder.this_name == "java/lang/System" && field.descriptor.starts_with("Ljava/io/");
    return !is_stream && holder.is_initialized() && !may_be_set_outside_initializer(field);
  }
  if (holder.package() == "java/lang/invoke") return holder.this_name != "java/lang/invoke/CallSite";
  return Reflection::is_trusted_final(field) ||
         (holder.is_trusted && holder.package() == "java/util/concurrent/atomic");
}

// Null unless the field is sure to keep the value that it has now. One that is @Stable is set at most once.
Node* GraphBuilder::constant_field(const Field& field, const Node* base) {
  const Ref holder = object_in(base);
  if (!field.has(Access::is_static) && (holder.is_null() || !klass_of(holder).is_subclass_of(*field.holder)))
    return nullptr;
  const bool is_stable = has_annotation(field, "Ljdk/internal/vm/annotation/Stable;");
  const Place place = place_of(field, holder);
  const Slot bits = place.load_as(field.descriptor[0]);
  if (!never_changes(field) && (!is_stable || bits == 0)) return nullptr;
  if (!is_reference(field.descriptor))
    return constant(kind_of(field.descriptor) == 'J' ? static_cast<int64_t>(bits) : from_slot<int32_t>(bits));

  Node* const value =
      object(from_slot<Ref>(bits), field.has(Access::is_static) ? place.address<Slot>() : nullptr);
  if (is_stable && bits != 0)
    value->stable_dimensions = static_cast<int>(field.descriptor.find_first_not_of('['));
  return value;
}

// x86 keeps loads in order by itself. So a volatile load only has to be made afresh, as have those after it.
Node* GraphBuilder::get_field(const Field& field, Node* base) {
  if (Node* const known = constant_field(field, base)) return known;
  const Operation access = access_to(type_of(field.descriptor), field.offset);
  if (!field.has(Access::is_volatile)) return load(access, base, constant(0), field.descriptor);
  forget_loads();
  return described(append(access, {base, constant(0)}), field.descriptor);
}

void GraphBuilder::put_field(const Field& field, Node* base, Node* value) {
  if (field.descriptor == "Z") value = arithmetic(Op::iand, value, constant(1));
  store(access_to(type_of(field.descriptor), field.offset), base, constant(0), value);
  if (!field.has(Access::is_volatile)) return;
  append({Kind::fence});
  forget_loads();
}

// ---- Arrays. minispot/code.hpp says what their headers hold. ----

// The descriptor is the array's, or empty if that is not known.
Node* GraphBuilder::length_in_header(Node* array, Symbol descriptor) {
  if (const Ref known = object_in(array);
      !known.is_null() && klass_of(known).is_array() && !known.type().is_long())
    return constant(array_length(known));
  if (array->kind == Kind::new_array && array->inputs[0]->kind == Kind::constant &&
      static_cast<uint32_t>(array->inputs[0]->number) < large_array_length / 2)
    return array->inputs[0];

  Node* const header = read(Type::int32, array, 0);
  if (descriptor.starts_with('[')) {
    const Type type = type_of(descriptor.substr(1));
    return arithmetic(Op::iushr, header, constant(type == Type::reference ? 3 : 2 + shift_of(type)));
  }
  Node* const element_shift = arithmetic(Op::iand, read(Type::uint8, array, 4), constant(3));
  Node* const unit_shift = arithmetic(Op::isub, constant(3), arithmetic(Op::iand, header, constant(1)));
  return arithmetic(Op::iushr, header, arithmetic(Op::iadd, element_shift, unit_shift));
}

// The header of a long array has all the bits of its length set.
Node* GraphBuilder::length_of(Node* array) {
  Node* const length = length_in_header(array, array->descriptor);
  if (length->kind != Kind::constant)
    guard({Test::int32, Relation::below, read(Type::int32, array, 0), constant(-4)}, Stop::long_array);
  return length;
}

static Symbol array_descriptor(Op op, Op first) {
  static constexpr Symbol descriptors[] = {"[I", "[J", "[F", "[D", "[Ljava/lang/Object;", "[B", "[C", "[S"};
  return descriptors[static_cast<int>(op) - static_cast<int>(first)];
}

Node* GraphBuilder::load_element(Op op, Node* array, Node* index) {
  const bool has_own_type = op == Op::aaload && array->descriptor.starts_with("[[");
  const Symbol descriptor = has_own_type ? array->descriptor : array_descriptor(op, Op::iaload);
  if (array->stable_dimensions > 0 && index->kind == Kind::constant && op == Op::aaload) {
    const Ref known = object_in(array);
    const auto at = static_cast<int32_t>(index->number);
    if (known.tag() == tag_of_references && at >= 0 && at < array_length(known) &&
        !known.load_acquire(at).is_null()) {
      Node* const element = object(known.load_acquire(at));
      element->stable_dimensions = array->stable_dimensions - 1;
      return element;
    }
  }
  guard({Test::int32, Relation::below, index, length_in_header(checked(array), descriptor)},
        Stop::long_array);
  return load(access_to(type_of(descriptor.substr(1)), header_bytes, true), array, index,
              descriptor.substr(1));
}

void GraphBuilder::store_element(Op op, Node* array, Node* index, Node* value) {
  const Symbol descriptor = array_descriptor(op, Op::iastore);
  guard({Test::int32, Relation::below, index, length_in_header(checked(array), descriptor)},
        Stop::long_array);
  if (op == Op::aastore && value != constant(0)) {
    const Klass* const exact = exact_class_of(array);
    Node* const element = exact != nullptr && exact->is_array()
                              ? pointer(exact->element)
                              : read(Type::int64, class_of(array), Offsets::element);
    guard({Test::castable, Relation::eq, value, element});
  }
  const bool is_zero_or_one = value == constant(0) || value == constant(1);
  if (op == Op::bastore && array->descriptor != "[B" && !is_zero_or_one) {
    // An array of booleans keeps only the lowest bit. The mask is 1 for that, and -1 for an array of bytes.
    Node* const has_bytes =
        value_of({Test::int32, Relation::ne, read(Type::uint8, array, 4), constant(tag_of_booleans)});
    value = arithmetic(Op::iand, value, arithmetic(Op::ior, arithmetic(Op::ineg, has_bytes), constant(1)));
  }
  store(access_to(type_of(descriptor.substr(1)), header_bytes, true), array, index, value);
}

// ---- Objects ----

// Null if it is not known, or if the value may be null.
Klass* GraphBuilder::exact_class_of(const Node* value) const {
  if (value->kind == Kind::object) return &klass_of(object_in(value));
  if (value->kind == Kind::new_instance || value->kind == Kind::new_array)
    return from_slot<Klass*>(value->number);
  const Node* const known = recall({Kind::class_of}, value);
  return known != nullptr && known->kind == Kind::constant ? from_slot<Klass*>(known->number) : nullptr;
}

Node* GraphBuilder::class_of(Node* value) {
  Klass* const exact = exact_class_of(value);
  if (exact == nullptr) return append_once({Kind::class_of}, value);
  depend_on(*exact);
  return pointer(exact);
}

// The length is null for an instance.
Node* GraphBuilder::allocate(Klass& klass, Node* length) {
  const Kind kind = length != nullptr ? Kind::new_array : Kind::new_instance;
  Node* const node = append({.kind = kind, .number = reinterpret_cast<int64_t>(&klass)},
                            length != nullptr ? Nodes{length} : Nodes(), state_before());
  return described(node, length != nullptr ? klass.this_name : "Ljava/lang/Object;");
}

}  // namespace jvm::compiler
