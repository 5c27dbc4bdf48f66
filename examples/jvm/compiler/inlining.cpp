// Calls.
// To *inline* one is to put the callee's own instructions in its place, which needs a callee that is known.
//
// Nothing here rests on an assumption that the code does not test as it runs. So loading a class never makes
// compiled code wrong. At worst a guard begins to fail, and the method is compiled again.

#include <algorithm>

#include "classfile/java_classes.hpp"
#include "compiler/compiled_runtime.hpp"
#include "compiler/graph_builder.hpp"
#include "prims/method_handles.hpp"

namespace jvm::compiler {

Node* GraphBuilder::translate_call(Op op) {
  const Instruction& it = instruction();
  Nodes arguments;
  for (int i = it.b; i < it.b + it.c; i++)
    arguments.push_back(_scope->flow.read_by(_scope->at)[i] ? slot(i) : _undefined);
  if (op != Op::invokestatic && op != Op::invokedynamic && op != Op::link_to_static) checked(arguments[0]);

  switch (op) {
    case Op::invokestatic:
    case Op::invokedirect: return call_known(*it.method, arguments);
    case Op::invokeinterface: return call_virtual(*it.method, arguments);
    case Op::invokevirtual:
      return call_virtual(*static_cast<Method*>(__atomic_load_n(&pool_entry().resolved, __ATOMIC_ACQUIRE)),
                          arguments);
    case Op::invoke_checked: {
      const CheckedCall& checked_call = *it.checked;
      guard({Test::castable, Relation::eq, arguments[0], pointer(checked_call.interface)});
      return checked_call.is_special ? call_known(*checked_call.method, arguments)
                                     : call_virtual(*checked_call.method, arguments);
    }
    case Op::invokedynamic:
    case Op::invokehandle:
      arguments.push_back(object(from_slot<Ref>(*it.linked->appendix), it.linked->appendix));
      return call_known(*it.linked->invoker, arguments);
    case Op::object_init: {
      const Klass* const exact = exact_class_of(arguments[0]);
      if (exact != nullptr && !exact->has_finalizer) return nullptr;
      guard(!is_true(read(Type::uint8, class_of(arguments[0]), Offsets::has_finalizer)));
      return nullptr;
    }
    case Op::invoke_basic:
    case Op::link_to_static:
    case Op::link_to_special:
    case Op::link_to_virtual: return call_linker(op, arguments);
    default: throw Bailout{"an unknown instruction"};
  }
}

// A method handle that is a constant has constant parts. So its whole chain of lambda forms is inlined, down
// to the method that it stands for.
Node* GraphBuilder::call_linker(Op op, Nodes& arguments) {
  const auto field = [&](Node* base, const KnownField& known, Symbol type) {
    return load(
        {.kind = Kind::load, .type = type_of(type), .number = static_cast<int64_t>(known.in({}).offset)},
        base, constant(0), type);
  };
  if (op == Op::invoke_basic) {
    static constinit const JavaField<> form{"java/lang/invoke/MethodHandle", "form"};
    static constinit const JavaField<> entry{"java/lang/invoke/LambdaForm", "vmentry"};
    const Ref handle = object_in(arguments[0]);
    if (!handle.is_null() && klass_of(handle).is_subclass_of(*vm_classes.MethodHandle) &&
        !entry.get(form.get(handle)).is_null())
      return call_known(*entry_of_method_handle(handle), arguments);
    Node* const name = field(field(arguments[0], form, "L"), entry, "L");
    return call(field(name, java_lang_invoke_MemberName::target, "J"), arguments);
  }

  Node* const name = arguments.back();
  arguments.pop_back();
  if (const Ref known = object_in(name); is_instance(known, "java/lang/invoke/MemberName")) {
    Method& method = *method_of_member_name(known);
    depend_on(*method.holder);
    return op == Op::link_to_virtual ? call_virtual(method, arguments) : call_known(method, arguments);
  }
  Node* callee = field(name, java_lang_invoke_MemberName::target, "J");
  if (op == Op::link_to_virtual) callee = checked(call_runtime(runtime::select, {arguments[0], callee}));
  return call(callee, arguments);
}

// ---- Finding the callee of a virtual call ----

// Null if selecting would throw.
static Method* selected_in(Klass& klass, Method& method) try {
  return klass.is_subtype_of(*method.holder) ? &klass.select(method) : nullptr;
} catch (const JavaError&) {
  return nullptr;
}

Node* GraphBuilder::call_virtual(Method& method, const Nodes& arguments) {
  if (!method.is_virtual() || method.has(Access::is_final)) return call_known(method, arguments);
  if (Klass* const exact = exact_class_of(arguments[0])) {
    if (Method* const selected = selected_in(*exact, method)) return call_known(*selected, arguments);
  }
  if (!method.holder->has(Access::is_interface) && !method.has(Access::is_abstract) &&
      !__atomic_load_n(&method.is_overridden, __ATOMIC_RELAXED)) {
    guard({Test::never_overridden, Relation::eq, arguments[0], pointer(&method)}, Stop::outdated);
    return call_known(method, arguments);
  }
  return call_by_profile(method, arguments);
}

// An *inline cache* tests for the one or two classes that the interpreter has seen here.
Node* GraphBuilder::call_by_profile(Method& method, const Nodes& arguments) {
  const uint32_t words[] = {__atomic_load_n(&site().receivers[0], __ATOMIC_RELAXED),
                            __atomic_load_n(&site().receivers[1], __ATOMIC_RELAXED)};
  if (words[0] == 0 || words[1] == Site::many_receivers) return dispatch(method, arguments);
  for (const uint32_t word : words) {
    if (word != 0 && selected_in(runtime::class_with_word(word), method) == nullptr)
      return dispatch(method, arguments);
  }

  Node* const receiver = arguments[0];
  const auto is_of = [&](uint32_t word) {
    return Condition{Test::int32, Relation::eq, read(Type::int32, receiver, 0), constant(word)};
  };
  const auto call_for = [&](uint32_t word) {
    Klass& klass = runtime::class_with_word(word);
    std::erase_if(_path.facts, [&](const Fact& fact) {
      return fact.operation.kind == Kind::class_of && fact.a == receiver;
    });
    learn(_path, {{Kind::class_of}, receiver, nullptr, pointer(&klass)});
    return call_known(*selected_in(klass, method), arguments);
  };
  if (words[1] == 0) {
    guard(is_of(words[0]), Stop::outdated);
    return call_for(words[0]);
  }

  std::vector<Path> ends;
  Path other = branch_off(!is_of(words[0]));
  if (!_path.is_dead()) leave_path(ends, call_for(words[0]));
  follow(std::move(other));
  if (!_path.is_dead()) {
    guard(is_of(words[1]), Stop::outdated);
    leave_path(ends, call_for(words[1]));
  }
  return join(ends, result_type());
}

Node* GraphBuilder::dispatch(Method& method, const Nodes& arguments) {
  Node* const klass = class_of(arguments[0]);
  if (!method.holder->has(Access::is_interface))
    return call(
        read(Type::int64, read(Type::int64, klass, Offsets::vtable), method.table_index * sizeof(void*)),
        arguments);
  return call(append({.kind = Kind::find_in_itable, .number = reinterpret_cast<int64_t>(&method)}, {klass},
                     state_before()),
              arguments);
}

// ---- Making the call ----

Node* GraphBuilder::call_known(Method& callee, const Nodes& given) {
  const Nodes arguments(given.begin(),
                        given.begin() + std::min<ptrdiff_t>(std::ssize(given), callee.argument_slots()));
  depend_on(*callee.holder);
  if (Node* const result = library_call(callee, arguments)) return result;
  return should_inline(callee) ? inline_call(callee, arguments) : call(pointer(&callee), arguments);
}

// The frame is deoptimized at a call only on the way to a handler, so the state has only what handlers need.
Node* GraphBuilder::call(Node* callee, Nodes arguments) {
  arguments.push_back(callee);
  Node* const node =
      append({Kind::call}, std::move(arguments), state_with(_scope->flow.live_in_handlers(_scope->at)));
  return result_type() == "V" ? _undefined : described(node, result_type());
}

bool GraphBuilder::should_inline(const Method& callee) const {
  constexpr size_t small_method = 35, hot_method = 100;  // In bytes of bytecode.
  constexpr size_t usual_graph = 600, largest_graph = 4000, trivial_method = 8;
  constexpr int usual_depth = 8;

  const bool is_forced = callee.has(Access::is_lambda_form) ||
                         has_annotation(callee, "Ljdk/internal/vm/annotation/ForceInline;");
  const size_t size = callee.bytecodes.size();
  if ((!is_forced && size > hot_method) || !FlowAnalysis::can_analyze(callee)) return false;

  size_t depth = 0;
  int plain_depth = 0, recursions = 0;
  for (const Scope* scope = _scope; scope != nullptr; scope = scope->outer) {
    depth++;
    plain_depth += scope->method.has(Access::is_lambda_form) ? 0 : 1;
    recursions += &scope->method == &callee ? 1 : 0;
  }
  const size_t slots = _scope->first_slot + _scope->method.frame_size + callee.frame_size;
  if (depth >= CompiledMethod::most_frames || slots > CompiledMethod::most_slots ||
      _graph.nodes.size() > largest_graph)
    return false;
  if (has_annotation(callee, "Ljdk/internal/vm/annotation/DontInline;")) return false;
  if (is_forced) return true;
  if (recursions > 1 || callee.holder->is_subclass_of(*vm_classes.Throwable)) return false;
  if (size <= trivial_method) return true;
  if (plain_depth > usual_depth || _graph.nodes.size() > usual_graph) return false;

  const bool is_hot =
      __atomic_load_n(&callee.calls_until_hot, __ATOMIC_RELAXED) < Method::calls_to_get_hot / 2;
  return size <= small_method ? _path.block->frequency > 0.001F : is_hot && _path.block->frequency > 2;
}

Node* GraphBuilder::inline_call(Method& callee, const Nodes& arguments) {
  Scope* const outer = _scope;
  Scope scope{callee,
              flow_of(callee),
              outer,
              state_with(outer->flow.live_during_call(outer->at)),
              outer->first_slot + instruction().b,
              _path.block->frequency};
  std::vector<Node*> outer_slots = std::exchange(_path.slots, {arguments.begin(), arguments.end()});
  _path.slots.resize(callee.frame_size);
  _scope = &scope;
  parse(scope);
  _scope = outer;

  Node* const result = join(scope.returns, Signature(callee.descriptor).result());
  _path.slots = std::move(outer_slots);
  return result_type() == "V" ? _undefined : result;
}

}  // namespace jvm::compiler
