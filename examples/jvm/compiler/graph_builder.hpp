// The first pass runs a method's instructions on nodes in place of values, and so turns them into a graph.
// It simplifies as it goes, since a constant that is found early decides what is inlined later.
//
// It compiles only what has happened. An instruction that is still unresolved has never run, so the code
// deoptimizes there. It deoptimizes too wherever an exception would be thrown, and has no handlers.
//
//   graph_builder.cpp   paths, and how they part and meet
//   instructions.cpp    what each instruction does
//   canonicalizer.cpp   constant folding and value numbering
//   inlining.cpp        calls
//   library_calls.cpp   the methods of the JDK that the compiler knows by name
#pragma once

#include <map>
#include <unordered_map>

#include "compiler/flow_analysis.hpp"

namespace jvm::compiler {

struct Condition {
  Condition operator!() const { return {test, opposite(relation), a, b}; }
  Test test;
  Relation relation;
  Node *a, *b;
};

// Whether one of the JDK's own members has an annotation such as "Ljdk/internal/vm/annotation/Stable;".
bool has_annotation(const Member& member, Symbol type);

class GraphBuilder {
 public:
  explicit GraphBuilder(Graph& graph) : _graph(graph) {}
  void build();

 private:
  // What an operation on two inputs is known to give. For a guard it says that the condition holds.
  struct Fact {
    bool operator==(const Fact&) const = default;
    Operation operation;
    Node *a, *b, *value;
  };

  // One way through the code, up to the point that the builder has reached on it.
  struct Path {
    bool is_dead() const { return block == nullptr; }
    Block* block = nullptr;
    std::vector<Node*> slots{};
    std::vector<Fact> facts{};
    Node* result = nullptr;
  };

  // The method in hand: the one that is being compiled, or one that is inlined.
  struct Scope {
    Method& method;
    const FlowAnalysis& flow;
    Scope* const outer;
    const State* const caller;
    const int first_slot;  // Where its frame would start, from the start of the outermost.
    const float frequency;
    std::vector<std::vector<Path>> arrivals{flow.span_count()};
    std::vector<bool> is_passed = std::vector<bool>(flow.span_count());
    std::map<int, std::pair<Block*, std::vector<int>>>
        headers{};  // Each loop's block, and the slots of its phis.
    std::vector<Path> returns{};
    int at = 0;                    // The index of the instruction in hand.
    const State* state = nullptr;  // The state before that, once it has been asked for.
  };

  // ---- graph_builder.cpp ----

  const FlowAnalysis& flow_of(const Method& method);
  void start_at_entry();
  void start_at_loop(int instruction);
  void parse(Scope& scope);
  void parse_span(int index);
  void start_loop(int index);
  void go_to(int span, Path path);
  void end_span(const FlowAnalysis::Span& span, Op op);
  void end_with_switch(const FlowAnalysis::Span& span);
  Condition condition_of(Op op);

  Block* new_block(float frequency);
  void place(Block* block);
  void follow(Path path);
  void end_block(Node* last, std::span<Block* const> successors = {});
  void jump(Path& from, Block* to);
  Node* new_phi(Block* block, bool is_reference);
  Path branch_off(const Condition& condition, float share = 0.5F);
  void merge(std::vector<Path>& paths, const FlowAnalysis::Slots& references, bool result_is_reference);
  Node* join(std::vector<Path>& paths, Symbol result_type);
  void leave_path(std::vector<Path>& paths, Node* result);

  Instruction& instruction() const { return _scope->method.code->instructions[_scope->at]; }
  Site& site() const { return _scope->method.code->sites[_scope->at]; }
  Constant& pool_entry() const { return _scope->method.holder->constants[site().index]; }
  Node* slot(int index) const { return _path.slots[index] != nullptr ? _path.slots[index] : _undefined; }
  FlowAnalysis::Slots reference_slots() const;
  const State* state_with(const FlowAnalysis::Slots& live);
  const State* state_before();
  void deoptimize(Stop::Reason reason);

  // ---- canonicalizer.cpp ----

  Node* make(const Operation& operation, Nodes inputs = {});
  Node* append(const Operation& operation, Nodes inputs = {}, const State* state = nullptr);
  Node* append_once(const Operation& operation, Node* a, Node* b = nullptr);
  Node* recall(const Operation& operation, const Node* a, const Node* b = nullptr) const;
  static void learn(Path& path, const Fact& fact);
  void learn(Path& path, const Condition& condition);
  void forget_loads();

  Node* constant(int64_t number);
  Node* pointer(const void* address) { return constant(reinterpret_cast<int64_t>(address)); }
  Node* object(Ref value, const Slot* place = nullptr);
  Ref object_in(const Node* node) const;
  void depend_on(Klass& klass);

  Node* arithmetic(Op op, Node* a, Node* b = nullptr);
  Node* divide_by_constant(Node* dividend, int64_t divisor, bool is_long);
  Node* special(Special what, Node* a, Node* b = nullptr);

  Condition is_not_null(Node* value) { return {Test::int64, Relation::ne, value, constant(0)}; }
  Condition is_true(Node* value) { return {Test::int32, Relation::ne, value, constant(0)}; }
  Condition simplified(Condition condition);
  std::optional<bool> decide(const Condition& condition);
  std::optional<bool> decide_type(const Condition& condition);
  Node* value_of(const Condition& condition);
  void guard(const Condition& condition, Stop::Reason reason = Stop::rare);
  Node* checked(Node* reference);

  // ---- instructions.cpp ----

  Node* translate(Op op);
  Node* translate_resolved(Op op);
  Node* read(Type type, Node* base, size_t offset);
  Node* load(const Operation& access, Node* base, Node* index, Symbol descriptor);
  void store(const Operation& access, Node* base, Node* index, Node* value);
  Node* get_field(const Field& field, Node* base);
  Node* constant_field(const Field& field, const Node* base);
  void put_field(const Field& field, Node* base, Node* value);
  Node* length_in_header(Node* array, Symbol descriptor);
  Node* length_of(Node* array);
  Node* load_element(Op op, Node* array, Node* index);
  void store_element(Op op, Node* array, Node* index, Node* value);
  Node* class_of(Node* value);
  Klass* exact_class_of(const Node* value) const;
  Node* allocate(Klass& klass, Node* length);
  Node* call_runtime(NativeFunction function, Nodes arguments, bool may_collect = false);
  static Type type_of(Symbol descriptor);
  static Node* described(Node* value, Symbol descriptor);

  // ---- inlining.cpp ----

  Node* translate_call(Op op);
  Node* call_linker(Op op, Nodes& arguments);
  Node* call_virtual(Method& method, const Nodes& arguments);
  Node* call_by_profile(Method& method, const Nodes& arguments);
  Node* dispatch(Method& method, const Nodes& arguments);
  Node* call_known(Method& callee, const Nodes& arguments);
  Node* call(Node* callee, Nodes arguments);
  bool should_inline(const Method& callee) const;
  Node* inline_call(Method& callee, const Nodes& arguments);
  Symbol result_type() const { return Signature(pool_entry().descriptor).result(); }

  // ---- library_calls.cpp. Each gives null for a method that it does not know. ----

  Node* library_call(Method& callee, const Nodes& arguments);
  Node* number_call(const Method& callee, const Nodes& arguments);
  Node* object_call(Method& callee, const Nodes& arguments);
  Node* class_call(const Method& callee, const Nodes& arguments);
  Node* caller_class(Method& callee);
  Node* unsafe_call(Method& callee, const Nodes& arguments);
  Node* unsafe_access(Symbol verb, Symbol type, bool is_volatile, const Nodes& arguments);
  Node* try_in_runtime(NativeFunction function, Method& callee, const Nodes& arguments);

  Graph& _graph;
  Scope* _scope = nullptr;
  Path _path;
  std::unordered_map<int64_t, Node*> _constants;
  std::map<const Method*, FlowAnalysis> _flows;

  // Stands for the second slot of a long, and for the result of a method that has none.
  Node* const _undefined = make({.kind = Kind::constant, .op = Op::unresolved});
};

}  // namespace jvm::compiler
