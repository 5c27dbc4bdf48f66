// The methods of the JDK that the compiler knows by name, which HotSpot calls intrinsics. Each becomes a few
// nodes with the effect that its own body has.
// Whatever is unusual about a call fails a guard, or takes that body.

#include <algorithm>

#include "classfile/java_classes.hpp"
#include "compiler/compiled_runtime.hpp"
#include "compiler/graph_builder.hpp"
#include "prims/unsafe.hpp"

namespace jvm::compiler {

Node* GraphBuilder::library_call(Method& callee, const Nodes& arguments) {
  if (!callee.holder->is_trusted) return nullptr;
  const Symbol holder = callee.holder->this_name;
  if (holder == "jdk/internal/misc/Unsafe") return unsafe_call(callee, arguments);
  if (holder == "jdk/internal/reflect/Reflection" && callee.name == "getCallerClass")
    return caller_class(callee);
  if (Node* const result = holder == "java/lang/Class" ? class_call(callee, arguments) : nullptr)
    return result;
  if (holder == "java/lang/Math" || holder == "java/lang/StrictMath" || holder == "java/lang/Integer" ||
      holder == "java/lang/Long" || holder == "java/lang/Float" || holder == "java/lang/Double")
    return number_call(callee, arguments);
  if (const NativeFunction function = runtime::quick_version_of(callee))
    return try_in_runtime(function, callee, arguments);
  return object_call(callee, arguments);
}

// The function gives runtime::declined, having done nothing, where the method itself must be called.
Node* GraphBuilder::try_in_runtime(NativeFunction function, Method& callee, const Nodes& arguments) {
  std::vector<Path> ends;
  Node* const result = described(call_runtime(function, arguments), result_type());
  Path declined = branch_off(
      {Test::int64, Relation::eq, result, constant(static_cast<int64_t>(runtime::declined))}, 0.01F);
  leave_path(ends, result_type() == "V" ? _undefined : result);
  follow(std::move(declined));
  leave_path(ends, call(pointer(&callee), arguments));
  return join(ends, result_type());
}

// The method in hand asks who has called it.
Node* GraphBuilder::caller_class(Method& callee) {
  if (const Scope* const caller = _scope->outer)
    return runtime::is_plain_caller(caller->method) ? object(caller->method.holder->mirror) : nullptr;
  std::vector<Path> ends;
  Node* const found = described(call_runtime(runtime::caller_class, {}, true), result_type());
  Path is_unknown = branch_off(!is_not_null(found), 0.1F);
  leave_path(ends, found);
  follow(std::move(is_unknown));
  leave_path(ends, call(pointer(&callee), {}));
  return join(ends, result_type());
}

Node* GraphBuilder::number_call(const Method& callee, const Nodes& arguments) {
  static const bool has_newer_instructions = __builtin_cpu_supports("bmi2") != 0;
  const Symbol name = callee.name, descriptor = callee.descriptor;
  if (name.ends_with("Bits") && name.find("ToRaw") != Symbol::npos) return arguments[0];
  if (name == "intBitsToFloat" || name == "longBitsToDouble") return arguments[0];
  if (name == "sqrt") return special(Special::square_root, arguments[0]);
  if (name == "min" && descriptor == "(II)I") return special(Special::minimum, arguments[0], arguments[1]);
  if (name == "max" && descriptor == "(II)I") return special(Special::maximum, arguments[0], arguments[1]);
  if (name == "multiplyHigh") return special(Special::multiply_high, arguments[0], arguments[2]);
  if (name == "abs" && descriptor == "(I)I")
    return special(Special::maximum, arguments[0], arithmetic(Op::ineg, arguments[0]));

  if (has_newer_instructions) {
    const bool is_int = descriptor == "(I)I";
    const auto as_long = [&] {
      return is_int ? arithmetic(Op::land, arguments[0], constant(UINT32_MAX)) : arguments[0];
    };
    if (name == "floor") return special(Special::floor, arguments[0]);
    if (name == "ceil") return special(Special::ceiling, arguments[0]);
    if (name == "bitCount") return special(Special::bit_count, as_long());
    if (name == "numberOfLeadingZeros")
      return arithmetic(Op::iadd, special(Special::leading_zeros, as_long()), constant(is_int ? -32 : 0));
    if (name == "numberOfTrailingZeros")
      return special(Special::trailing_zeros,
                     is_int ? arithmetic(Op::lor, arguments[0], constant(int64_t{1} << 32)) : arguments[0]);
  }

  // The VM's own versions of sin, log and the like throw nothing, and so need no frame.
  if (callee.holder->this_name != "java/lang/Math" || callee.has(Access::is_native) ||
      callee.native == nullptr)
    return nullptr;
  return described(call_runtime(callee.native, arguments), Signature(descriptor).result());
}

Node* GraphBuilder::object_call(Method& callee, const Nodes& arguments) {
  const auto is = [&](Symbol holder, Symbol name) {
    return callee.name == name && callee.holder->this_name == holder;
  };
  const auto thread_field = [&](size_t offset) {
    const Operation access{
        .kind = Kind::load, .type = Type::reference, .number = static_cast<int64_t>(offset)};
    return described(append(access, {append({Kind::thread}), constant(0)}), "Ljava/lang/Object;");
  };

  if (is("java/lang/Object", "getClass")) {
    if (const Klass* const exact = exact_class_of(arguments[0])) return object(exact->mirror);
    Node* const mirror =
        described(read(Type::reference, class_of(arguments[0]), Offsets::mirror), "Ljava/lang/Class;");
    learn(_path, is_not_null(mirror));
    return mirror;
  }
  if (is("java/lang/Object", "hashCode") || is("java/lang/System", "identityHashCode"))
    return call_runtime(callee.native, arguments);
  if (is("java/lang/Thread", "currentCarrierThread")) return thread_field(Offsets::thread_object);
  if (is("java/lang/Thread", "currentThread")) {
    std::vector<Path> ends;
    Node* const mounted = thread_field(Offsets::mounted_thread);
    Path virtual_thread = branch_off(is_not_null(mounted));
    leave_path(ends, thread_field(Offsets::thread_object));
    follow(std::move(virtual_thread));
    leave_path(ends, mounted);
    return join(ends, "Ljava/lang/Thread;");
  }
  if (is("java/lang/ref/Reference", "reachabilityFence")) {
    append({Kind::keep_alive}, {arguments[0]});
    return _undefined;
  }
  if (is("java/lang/ref/Reference", "get0") || is("java/lang/ref/Reference", "refersTo0")) {
    Node* const referent = get_field(*callee.holder->declared_field("referent"), arguments[0]);
    return callee.name == "get0" ? referent : value_of({Test::int64, Relation::eq, referent, arguments[1]});
  }
  if (is("jdk/internal/util/Preconditions", "checkIndex") && callee.descriptor.starts_with("(II")) {
    guard({Test::int32, Relation::ge, arguments[1], constant(0)});
    guard({Test::int32, Relation::below, arguments[0], arguments[1]});
    return arguments[0];
  }

  // These two let java.lang.invoke skip the work by which it prepares a handle for compiling.
  if (is("java/lang/invoke/MethodHandleImpl", "isCompileConstant"))
    return constant(arguments[0]->is_constant() ? 1 : 0);
  if (is("java/lang/invoke/MethodHandleImpl", "profileBoolean")) return arguments[0];
  return nullptr;
}

Node* GraphBuilder::class_call(const Method& callee, const Nodes& arguments) {
  const Symbol name = callee.name;
  if (name != "isInstance" && name != "cast" && name != "isArray" && name != "isPrimitive" &&
      name != "isInterface")
    return nullptr;
  const Ref mirror = object_in(arguments[0]);
  const Klass* const known =
      !mirror.is_null() && &klass_of(mirror) == vm_classes.Class ? &klass_from_mirror(mirror) : nullptr;
  if (name == "isInterface")
    return known != nullptr ? constant(known->has(Access::is_interface) ? 1 : 0) : nullptr;

  Node* const klass = known != nullptr
                          ? pointer(known)
                          : read(Type::int64, arguments[0], java_lang_Class::klass.in({}).offset);
  if (name == "isInstance") return value_of({Test::instance_of, Relation::eq, arguments[1], klass});
  if (name == "cast") {
    guard({Test::castable, Relation::eq, arguments[1], klass});
    return arguments[1];
  }
  if (known != nullptr)
    return constant((name == "isArray" ? known->is_array() : known->primitive != nullptr) ? 1 : 0);
  return value_of(
      is_not_null(read(Type::int64, klass, name == "isArray" ? Offsets::element : Offsets::primitive)));
}

// ---- Unsafe. The arguments of an access are the Unsafe, an object or null, a long offset, and any values.
// ----

Node* GraphBuilder::unsafe_call(Method& callee, const Nodes& arguments) {
  Symbol name = callee.name;
  if (name == "fullFence" || name == "loadFence" || name == "storeFence" || name == "storeStoreFence") {
    if (name == "fullFence") append({Kind::fence});
    forget_loads();
    return _undefined;
  }
  if (name == "allocateInstance") {
    const Ref mirror = object_in(arguments[1]);
    if (mirror.is_null() || &klass_of(mirror) != vm_classes.Class) return nullptr;
    Klass& klass = klass_from_mirror(mirror);
    const bool is_plain = klass.is_instance_class() && klass.is_initialized() &&
                          !klass.has(Access::is_abstract) && !klass.has_finalizer &&
                          &klass != vm_classes.Class;
    return is_plain ? allocate(klass, nullptr) : nullptr;
  }
  if (!callee.has(Access::is_native) || !callee.descriptor.starts_with("(Ljava/lang/Object;J"))
    return nullptr;

  const bool is_volatile = name.ends_with("Volatile");
  for (const Symbol verb : {"get", "put", "compareAndSet", "compareAndExchange"}) {
    if (!name.starts_with(verb)) continue;
    const Symbol values = callee.descriptor.substr(Symbol("(Ljava/lang/Object;J").size());
    const Symbol type = verb == "get" ? Signature(callee.descriptor).result() : values.substr(0, 1);

    // An offset that stands for a static field needs the native method.
    std::vector<Path> ends;
    Path large =
        branch_off({Test::int64, Relation::not_below, arguments[2], constant(first_static_offset)}, 0.01F);
    std::vector<Path> plain;
    leave_path(plain, nullptr);
    follow(std::move(large));
    Path is_static = _path.is_dead() ? Path() : branch_off(is_not_null(arguments[1]));
    leave_path(plain, nullptr);
    join(plain, "V");
    if (!_path.is_dead()) leave_path(ends, unsafe_access(verb, type, is_volatile, arguments));
    follow(std::move(is_static));
    if (!_path.is_dead()) leave_path(ends, call(pointer(&callee), arguments));
    return join(ends, result_type());
  }
  return nullptr;
}

// It may be to any memory at all. If it faults, as in a mapped file, the interpreter tries again and throws.
Node* GraphBuilder::unsafe_access(Symbol verb, Symbol type, bool is_volatile, const Nodes& arguments) {
  const State* const state = decide(is_not_null(arguments[1])) == true ? nullptr : state_before();
  const auto access = [&](Kind kind, const Nodes& values) {
    Nodes inputs{arguments[1], arguments[2]};
    inputs.insert(inputs.end(), values.begin(), values.end());
    forget_loads();
    return append({.kind = kind, .type = type_of(type)}, inputs, state);
  };
  if (verb == "get") return described(access(Kind::load, {}), type);
  if (verb == "put") {
    access(Kind::store, {arguments[4]});
    if (is_volatile) append({Kind::fence});
    return _undefined;
  }
  Node* const expected = arguments[4];
  Node* const found =
      described(access(Kind::compare_and_exchange, {expected, arguments[type == "J" ? 6 : 5]}), type);
  if (verb == "compareAndExchange") return found;
  return value_of({type == "I" ? Test::int32 : Test::int64, Relation::eq, found, expected});
}

}  // namespace jvm::compiler
