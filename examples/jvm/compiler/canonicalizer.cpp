// Every node is made here, and only if it is needed. *Constant folding* does at once what has only constant
// inputs.
// *Value numbering* finds that the same has been done before on this path, and takes the earlier node.

#include <algorithm>
#include <bit>

#include "classfile/java_classes.hpp"
#include "compiler/graph_builder.hpp"

namespace jvm::compiler {

// ---- Value numbering ----

Node* GraphBuilder::make(const Operation& operation, Nodes inputs) {
  constexpr size_t most_nodes = 20'000;
  if (_graph.nodes.size() == most_nodes) throw Bailout{"too many nodes"};
  Node& node = _graph.nodes.emplace_back();
  static_cast<Operation&>(node) = operation;
  node.inputs = std::move(inputs);
  return &node;
}

Node* GraphBuilder::append(const Operation& operation, Nodes inputs, const State* state) {
  place(_path.block);
  Node* const node = _path.block->nodes.emplace_back(make(operation, std::move(inputs)));
  node->state = state;

  // Other threads may do anything while this one is stopped.
  if (node->is_call() || node->is_safepoint()) forget_loads();
  return node;
}

Node* GraphBuilder::append_once(const Operation& operation, Node* a, Node* b) {
  if (Node* const earlier = recall(operation, a, b)) return earlier;
  Node* const node = append(operation, b != nullptr ? Nodes{a, b} : Nodes{a});
  learn(_path, {operation, a, b, node});
  return node;
}

Node* GraphBuilder::recall(const Operation& operation, const Node* a, const Node* b) const {
  for (const Fact& fact : _path.facts) {
    if (fact.a == a && fact.b == b && fact.operation == operation) return fact.value;
  }
  return nullptr;
}

// A path forgets old values before it forgets old tests, which cost no register to remember.
void GraphBuilder::learn(Path& path, const Fact& fact) {
  constexpr size_t most_facts = 40;
  if (path.facts.size() == most_facts) {
    const auto middle = path.facts.begin() + most_facts / 2;
    const auto value = std::find_if(path.facts.begin(), middle, [](const Fact& old) {
      return old.operation.kind != Kind::guard && !old.value->is_constant();
    });
    path.facts.erase(value != middle ? value : middle);
  }
  path.facts.push_back(fact);
}

static Operation guard_for(const Condition& condition) {
  return {.kind = Kind::guard, .test = condition.test, .relation = condition.relation};
}

void GraphBuilder::learn(Path& path, const Condition& condition) {
  if (condition.test == Test::instance_of && condition.relation == Relation::eq) {
    learn(path, is_not_null(condition.a));
    return learn(path, Condition{Test::castable, Relation::eq, condition.a, condition.b});
  }
  learn(path, {guard_for(condition), condition.a, condition.b, condition.a});
}

void GraphBuilder::forget_loads() {
  std::erase_if(_path.facts, [](const Fact& fact) { return fact.operation.kind == Kind::load; });
}

// ---- Constants ----

Node* GraphBuilder::constant(int64_t number) {
  Node*& node = _constants[number];
  if (node == nullptr) node = make({.kind = Kind::constant, .number = number});
  return node;
}

// `place` holds the object for as long as the code lasts, if there is such a place.
Node* GraphBuilder::object(Ref value, const Slot* place) {
  if (value.is_null()) return constant(0);
  const auto known = std::ranges::find(_graph.roots, value);
  if (known != _graph.roots.end()) return _graph.objects[known - _graph.roots.begin()].node;

  Node* const node = make({.kind = Kind::object, .number = std::ssize(_graph.objects)});
  node->is_reference = true;
  if (klass_of(value).is_array()) node->descriptor = klass_of(value).this_name;
  const bool is_mirror = &klass_of(value) == vm_classes.Class;
  _graph.objects.push_back({node, is_mirror, is_mirror ? value.bits() : to_slot(place)});
  _graph.roots.push_back(value);
  if (is_mirror) depend_on(klass_from_mirror(value));
  return node;
}

Ref GraphBuilder::object_in(const Node* node) const {
  return node->kind == Kind::object ? _graph.roots[node->number] : Ref();
}

void GraphBuilder::depend_on(Klass& klass) {
  if (!klass.can_be_unloaded || &klass == _graph.method.holder ||
      std::ranges::count(_graph.classes, &klass) > 0)
    return;
  _graph.classes.push_back(&klass);
  object(klass.mirror);  // That keeps it alive while the compiler works.
}

// ---- Arithmetic ----

static std::optional<int64_t> fold(Op op, uint64_t a, uint64_t b) {
  const auto as_int = [](uint64_t bits) { return int64_t{static_cast<int32_t>(bits)}; };
  switch (op) {
    case Op::iadd: return as_int(a + b);
    case Op::ladd: return a + b;
    case Op::isub: return as_int(a - b);
    case Op::lsub: return a - b;
    case Op::imul: return as_int(a * b);
    case Op::lmul: return a * b;
    case Op::iand: return as_int(a & b);
    case Op::land: return a & b;
    case Op::ior: return as_int(a | b);
    case Op::lor: return a | b;
    case Op::ixor: return as_int(a ^ b);
    case Op::lxor: return a ^ b;
    case Op::ishl: return as_int(a << (b & 31));
    case Op::lshl: return a << (b & 63);
    case Op::ishr: return as_int(a) >> (b & 31);
    case Op::lshr: return static_cast<int64_t>(a) >> (b & 63);
    case Op::iushr: return as_int(static_cast<uint32_t>(a) >> (b & 31));
    case Op::lushr: return a >> (b & 63);
    case Op::ineg: return as_int(-a);
    case Op::lneg: return -a;
    case Op::i2l: return as_int(a);
    case Op::i2b: return static_cast<int8_t>(a);
    case Op::i2c: return static_cast<uint16_t>(a);
    case Op::i2s: return static_cast<int16_t>(a);
    default: return std::nullopt;
  }
}

// The four kinds of number take turns among the operations, in the order int, long, float, double.
static bool is_float_arithmetic(Op op) {
  return op >= Op::iadd && op <= Op::dneg && (static_cast<int>(op) - static_cast<int>(Op::iadd)) % 4 >= 2;
}

Node* GraphBuilder::arithmetic(Op op, Node* a, Node* b) {
  if (op == Op::l2i) return a->kind == Kind::constant ? constant(static_cast<int32_t>(a->number)) : a;
  if (a->kind == Kind::constant && (b == nullptr || b->kind == Kind::constant)) {
    if (const auto folded = fold(op, a->number, b != nullptr ? b->number : 0)) return constant(*folded);
  }
  if ((op == Op::iadd || op == Op::ladd) && b == constant(0)) return a;

  const bool is_long = op == Op::ldiv || op == Op::lrem;
  if (is_long || op == Op::idiv || op == Op::irem) {
    const int64_t divisor = b->kind != Kind::constant ? 0
                            : is_long                 ? b->number
                                                      : static_cast<int32_t>(b->number);
    if (divisor > 1) {
      Node* const quotient = divide_by_constant(a, divisor, is_long);
      if (op == Op::idiv || op == Op::ldiv) return quotient;
      return arithmetic(is_long ? Op::lsub : Op::isub, a,
                        arithmetic(is_long ? Op::lmul : Op::imul, quotient, b));
    }
    guard({is_long ? Test::int64 : Test::int32, Relation::ne, b, constant(0)});
  }

  Node* const node = append_once({.kind = Kind::arithmetic, .op = op}, a, b);
  node->is_float = is_float_arithmetic(op) || op == Op::i2f || op == Op::i2d || op == Op::l2f ||
                   op == Op::l2d || op == Op::f2d || op == Op::d2f;
  if (is_float_arithmetic(op) || op >= Op::fcmpl) {
    for (Node* input : node->inputs)
      input->is_float |= input->kind == Kind::parameter || input->kind == Kind::phi;
  }
  return node;
}

// Multiplies by the divisor's reciprocal, rounded up and scaled by a power of two (Granlund and Montgomery,
// 1994). The shift rounds down, so the quotient of a negative number is then one too small.
Node* GraphBuilder::divide_by_constant(Node* dividend, int64_t divisor, bool is_long) {
  const int bits = static_cast<int>(std::bit_width(static_cast<uint64_t>(divisor - 1)));
  const int scale = (is_long ? 63 : 31) + bits;
  Node* const reciprocal =
      constant(static_cast<int64_t>((static_cast<__uint128_t>(1) << scale) / divisor + 1));
  if (!is_long) {
    Node* const product = arithmetic(Op::lmul, arithmetic(Op::i2l, dividend), reciprocal);
    return arithmetic(Op::isub, arithmetic(Op::lshr, product, constant(scale)),
                      arithmetic(Op::ishr, dividend, constant(31)));
  }
  // The reciprocal has 64 bits, and so counts as negative. Adding the dividend makes up for that.
  Node* const high = arithmetic(Op::ladd, special(Special::multiply_high, dividend, reciprocal), dividend);
  return arithmetic(Op::lsub, arithmetic(Op::lshr, high, constant(bits - 1)),
                    arithmetic(Op::lshr, dividend, constant(63)));
}

Node* GraphBuilder::special(Special what, Node* a, Node* b) {
  Node* const node = append_once({.kind = Kind::special, .number = static_cast<int64_t>(what)}, a, b);
  node->is_float = what <= Special::ceiling;
  return node;
}

// ---- Conditions ----

static Relation mirrored(Relation relation) {
  using enum Relation;
  return relation == lt ? gt : relation == gt ? lt : relation == le ? ge : relation == ge ? le : relation;
}

// Bytecode compares longs and floats by making an int, and then testing that. Here the two become one test.
Condition GraphBuilder::simplified(Condition condition) {
  const auto [test, relation, a, b] = condition;
  if (test <= Test::int64 && relation < Relation::below && a->is_constant() && !b->is_constant())
    return simplified({test, mirrored(relation), b, a});
  if (test != Test::int32 || b != constant(0) || relation >= Relation::below) return condition;

  if (a->kind == Kind::test && relation <= Relation::ne) {
    const Condition inner{a->test, a->relation, a->inputs[0], a->inputs[1]};
    return relation == Relation::ne ? inner : !inner;
  }
  if (a->kind != Kind::arithmetic || a->op < Op::lcmp) return condition;
  if (a->op == Op::lcmp) return simplified({Test::int64, relation, a->inputs[0], a->inputs[1]});
  const Test floats = a->op <= Op::fcmpg ? Test::float32 : Test::float64;
  if (a->op == Op::fcmpl || a->op == Op::dcmpl) return {floats, relation, a->inputs[0], a->inputs[1]};
  return {floats, mirrored(relation), a->inputs[1], a->inputs[0]};
}

static bool holds(Relation relation, int64_t a, int64_t b) {
  switch (relation) {
    case Relation::eq: return a == b;
    case Relation::lt: return a < b;
    case Relation::gt: return a > b;
    case Relation::below: return static_cast<uint64_t>(a) < static_cast<uint64_t>(b);
    default: return !holds(opposite(relation), a, b);
  }
}

// Nothing unless the outcome is certain on this path.
std::optional<bool> GraphBuilder::decide(const Condition& condition) {
  const auto [test, relation, a, b] = condition;
  if (recall(guard_for(condition), a, b) != nullptr) return true;
  if (recall(guard_for(!condition), a, b) != nullptr) return false;
  if (test == Test::instance_of || test == Test::castable) {
    const std::optional<bool> is_so = decide_type(condition);
    return is_so ? std::optional(*is_so == (relation == Relation::eq)) : std::nullopt;
  }
  if (test > Test::int64) return std::nullopt;

  if (a == b) return holds(relation, 0, 0);
  if (a->kind == Kind::constant && b->kind == Kind::constant) {
    return test == Test::int64
               ? holds(relation, a->number, b->number)
               : holds(relation, static_cast<int32_t>(a->number), static_cast<int32_t>(b->number));
  }
  const bool is_new = a->kind == Kind::new_instance || a->kind == Kind::new_array;
  const bool differ = (a->is_constant() && b->is_constant()) || (is_new && b->is_constant());
  return differ && relation <= Relation::ne ? std::optional(relation == Relation::ne) : std::nullopt;
}

std::optional<bool> GraphBuilder::decide_type(const Condition& condition) {
  const auto [test, relation, value, target] = condition;
  if (value->kind == Kind::constant) return test == Test::castable;  // It is null.
  const Klass* const wanted = target->kind == Kind::constant ? from_slot<Klass*>(target->number) : nullptr;
  if (const Klass* const exact = exact_class_of(value); exact != nullptr && wanted != nullptr)
    return exact->is_subtype_of(*wanted);

  const bool is_castable = wanted == vm_classes.Object ||
                           recall(guard_for({Test::castable, Relation::eq}), value, target) != nullptr;
  if (is_castable && (test == Test::castable || decide(is_not_null(value)) == true)) return true;
  return std::nullopt;
}

Node* GraphBuilder::value_of(const Condition& condition) {
  if (const std::optional<bool> outcome = decide(condition)) return constant(*outcome ? 1 : 0);
  return append_once({.kind = Kind::test, .test = condition.test, .relation = condition.relation},
                     condition.a, condition.b);
}

// A guard that must fail is kept like any other. So what follows it is never run, and may make no sense.
void GraphBuilder::guard(const Condition& given, Stop::Reason reason) {
  const Condition condition = simplified(given);
  if (decide(condition) == true) return;
  append(guard_for(condition), {condition.a, condition.b}, state_before())->reason = reason;
  learn(_path, condition);
}

Node* GraphBuilder::checked(Node* reference) {
  guard(is_not_null(reference));
  return reference;
}

}  // namespace jvm::compiler
