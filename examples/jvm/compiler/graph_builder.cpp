// Every edge of a branch gets a block of its own, and paths meet only by jumps. So the moves that a phi needs
// always have a block to go in.

#include "compiler/graph_builder.hpp"

#include <algorithm>
#include <cmath>

namespace jvm::compiler {

void build_graph(Graph& graph) { GraphBuilder(graph).build(); }

void GraphBuilder::build() {
  Method& method = _graph.method;
  if (!FlowAnalysis::can_analyze(method)) throw Bailout{"too large, or has subroutines"};
  const Instruction* const start = _graph.loop == nullptr                   ? method.entry
                                   : operation_of(*_graph.loop) == Op::loop ? _graph.loop->target
                                                                            : _graph.loop + 1;
  const FlowAnalysis flow(method, static_cast<int>(start - method.entry));
  Scope scope{method, flow, nullptr, nullptr, 0, 1};
  _scope = &scope;
  scope.at = static_cast<int>(start - method.entry);
  follow({new_block(1), std::vector<Node*>(method.frame_size)});
  if (_graph.loop == nullptr) {
    start_at_entry();
  } else {
    start_at_loop(scope.at);
  }
  parse(scope);
}

const FlowAnalysis& GraphBuilder::flow_of(const Method& method) {
  return _flows.try_emplace(&method, method, 0).first->second;
}

void GraphBuilder::start_at_entry() {
  const Method& method = _graph.method;
  int next = 0;
  const auto add = [&](Symbol type) {
    _path.slots[next] = described(append({.kind = Kind::parameter, .number = next}), type);
    next += slots_of(kind_of(type));
  };
  if (!method.has(Access::is_static)) {
    add("Ljava/lang/Object;");
    learn(_path, is_not_null(_path.slots[0]));
  }
  for (const Symbol type : Signature(method.descriptor)) add(type);
  _graph.return_address_slot = next;
  append({Kind::poll}, {}, state_before());  // Recursion may run long without a loop.
}

// This is called *on-stack replacement*: the slots of the interpreter's frame are the parameters.
void GraphBuilder::start_at_loop(int instruction) {
  const FlowAnalysis::Slots references = reference_slots();
  _graph.return_address_slot = static_cast<int>(_graph.method.frame_size);
  for (int index = 0; index < _graph.return_address_slot; index++) {
    if (!_scope->flow.live_before(instruction)[index]) continue;
    _path.slots[index] = append({.kind = Kind::parameter, .number = index});
    _path.slots[index]->is_reference = references[index];
  }
}

// ---- The spans of one method ----

// Starts on the current path, and leaves those that return in the scope.
void GraphBuilder::parse(Scope& scope) {
  assert(_scope == &scope);
  go_to(scope.flow.order()[0], std::exchange(_path, {}));
  for (const int index : scope.flow.order()) {
    scope.is_passed[index] = true;
    if (!scope.arrivals[index].empty()) parse_span(index);
  }
}

void GraphBuilder::parse_span(int index) {
  const FlowAnalysis::Span& span = _scope->flow.span(index);
  _scope->at = span.first;
  merge(_scope->arrivals[index], reference_slots(), false);
  if (span.is_loop_header) start_loop(index);

  for (; !_path.is_dead(); _scope->at++) {
    _scope->state = nullptr;
    const Op op = operation_of(instruction());
    if (Node* const result = translate(op); result != nullptr && result != _undefined && !_path.is_dead())
      _path.slots[instruction().a] = result;
    if (_scope->at == span.last && !_path.is_dead()) end_span(span, op);
  }
}

// The paths that lead back are not known yet. So each slot that the loop may change gets a phi, and nothing
// is known of memory. With a second way into a loop, nothing is known at all.
void GraphBuilder::start_loop(int index) {
  const FlowAnalysis& flow = _scope->flow;
  const FlowAnalysis::Span& span = flow.span(index);
  constexpr float rounds = 8;
  Block* const header =
      new_block(_scope->frequency * std::pow(rounds, std::min(5.F, float(span.loop_depth))));
  header->is_loop_header = true;
  std::vector<int>& phi_slots = (_scope->headers[index] = {header, {}}).second;
  const FlowAnalysis::Slots references = reference_slots();
  for (int i = 0; i < std::ssize(_path.slots); i++) {
    if (!flow.live_before(span.first)[i] || (!span.changed_in_loop[i] && !flow.is_irreducible())) continue;
    Node* const phi = new_phi(header, references[i]);
    phi->inputs.push_back(slot(i));
    _path.slots[i] = phi;
    phi_slots.push_back(i);
  }
  jump(_path, header);
  _path.block = header;
  place(header);
  forget_loads();
  if (flow.is_irreducible()) _path.facts.clear();
}

void GraphBuilder::go_to(int span, Path path) {
  if (path.is_dead()) return;
  const auto loop = _scope->headers.find(span);
  if (loop == _scope->headers.end()) {
    if (_scope->is_passed[span]) throw Bailout{"a loop is entered only in the middle"};
    const FlowAnalysis::Slots& live = _scope->flow.live_before(_scope->flow.span(span).first);
    for (size_t i = 0; i < path.slots.size(); i++) {
      if (!live[i]) path.slots[i] = nullptr;
    }
    return _scope->arrivals[span].push_back(std::move(path));
  }

  follow(std::move(path));
  const auto& [header, phi_slots] = loop->second;
  for (size_t i = 0; i < phi_slots.size(); i++) header->phis[i]->inputs.push_back(slot(phi_slots[i]));
  jump(_path, header);
  _path = {};
}

Condition GraphBuilder::condition_of(Op op) {
  const Instruction& it = instruction();
  const auto from = [op](Op first) {
    return static_cast<Relation>(static_cast<int>(op) - static_cast<int>(first));
  };
  if (op >= Op::if_constant_eq)
    return {Test::int32, from(Op::if_constant_eq), slot(it.b), constant(static_cast<int16_t>(it.c))};
  if (op >= Op::ifnull) return {Test::int64, from(Op::ifnull), slot(it.b), constant(0)};
  if (op >= Op::if_acmpeq) return {Test::int64, from(Op::if_acmpeq), slot(it.b), slot(it.c)};
  if (op >= Op::if_icmpeq) return {Test::int32, from(Op::if_icmpeq), slot(it.b), slot(it.c)};
  return {Test::int32, from(Op::ifeq), slot(it.b), constant(0)};
}

void GraphBuilder::end_span(const FlowAnalysis::Span& span, Op op) {
  if (op == Op::tableswitch || op == Op::lookupswitch) return end_with_switch(span);
  if (span.successors.size() == 1) return go_to(span.successors[0], std::exchange(_path, {}));

  // Most branches of a loop stay in it.
  const auto depth = [&](int successor) { return _scope->flow.span(span.successors[successor]).loop_depth; };
  const float share = depth(0) == depth(1) ? 0.5F : depth(0) < depth(1) ? 0.125F : 0.875F;
  Path taken = branch_off(condition_of(op), share);
  Path not_taken = std::exchange(_path, {});
  go_to(span.successors[0], std::move(taken));
  go_to(span.successors[1], std::move(not_taken));
}

void GraphBuilder::end_with_switch(const FlowAnalysis::Span& span) {
  const Switch& cases = *instruction().cases;
  Node* const key = slot(instruction().b);
  if (key->kind == Kind::constant) {
    const auto found = std::ranges::find(cases.keys, static_cast<int32_t>(key->number));
    return go_to(span.successors[found - cases.keys.begin()], std::exchange(_path, {}));
  }
  std::map<int, Block*> edges;
  std::vector<Block*> successors;
  for (const int target : span.successors) {
    Block*& edge = edges[target];
    if (edge == nullptr) edge = new_block(_path.block->frequency / 4);
    successors.push_back(edge);
  }
  end_block(make({.kind = Kind::multiway, .number = reinterpret_cast<int64_t>(&cases)}, {key}), successors);
  const Path before = std::exchange(_path, {});
  for (const auto& [target, edge] : edges) go_to(target, {edge, before.slots, before.facts});
}

// ---- Paths ----

Block* GraphBuilder::new_block(float frequency) {
  return &_graph.blocks.emplace_back(Block{.frequency = frequency});
}

// Blocks lie in the code in the order in which the builder comes to them.
void GraphBuilder::place(Block* block) {
  if (block->index != Node::none) return;
  block->index = static_cast<int>(_graph.order.size());
  _graph.order.push_back(block);
}

void GraphBuilder::follow(Path path) {
  _path = std::move(path);
  if (!_path.is_dead()) place(_path.block);
}

void GraphBuilder::end_block(Node* last, std::span<Block* const> successors) {
  place(_path.block);
  _path.block->nodes.push_back(last);
  _path.block->successors.assign(successors.begin(), successors.end());
  _path.block = nullptr;
}

void GraphBuilder::jump(Path& from, Block* to) {
  place(from.block);
  from.block->nodes.push_back(make({.kind = Kind::jump, .number = to->predecessors++}));
  from.block->successors = {to};
}

Node* GraphBuilder::new_phi(Block* block, bool is_reference) {
  Node* const phi = block->phis.emplace_back(make({Kind::phi}));
  phi->is_reference = is_reference;
  return phi;
}

// Returns the path on which the condition holds, and goes on along the other. Either may be dead.
GraphBuilder::Path GraphBuilder::branch_off(const Condition& given, float share) {
  const Condition condition = simplified(given);
  if (const std::optional<bool> holds = decide(condition)) return *holds ? std::exchange(_path, {}) : Path();

  const float frequency = _path.block->frequency;
  Block* const edges[] = {new_block(frequency * share), new_block(frequency * std::max(1 - share, 0.01F))};
  end_block(make({.kind = Kind::branch, .test = condition.test, .relation = condition.relation},
                 {condition.a, condition.b}),
            edges);
  Path taken = _path;
  taken.block = edges[0];
  _path.block = edges[1];
  learn(taken, condition);
  learn(_path, !condition);
  return taken;
}

// Goes on along a path that all those given lead to. It knows what they all knew.
void GraphBuilder::merge(std::vector<Path>& paths, const FlowAnalysis::Slots& references,
                         bool result_is_reference) {
  if (paths.size() <= 1) {
    follow(paths.empty() ? Path() : std::move(paths[0]));
    return paths.clear();
  }
  Path merged{new_block(0), paths[0].slots, paths[0].facts};
  const auto value_from = [&](const auto& value_on, bool is_reference) {
    Node* const first = value_on(paths[0]);
    if (std::ranges::all_of(paths, [&](const Path& path) { return value_on(path) == first; })) return first;
    Node* const phi = new_phi(merged.block, is_reference);
    for (const Path& path : paths)
      phi->inputs.push_back(value_on(path) != nullptr ? value_on(path) : _undefined);
    return phi;
  };
  for (size_t i = 0; i < merged.slots.size(); i++)
    merged.slots[i] = value_from([i](const Path& path) { return path.slots[i]; }, references[i]);
  merged.result = value_from([](const Path& path) { return path.result; }, result_is_reference);

  for (Path& path : paths) {
    std::erase_if(merged.facts, [&](const Fact& fact) { return std::ranges::count(path.facts, fact) == 0; });
    merged.block->frequency += path.block->frequency;
    jump(path, merged.block);
  }
  paths.clear();
  follow(std::move(merged));
}

// These two are for paths that part within one instruction, and meet again with its result.
void GraphBuilder::leave_path(std::vector<Path>& paths, Node* result) {
  _path.result = result;
  if (!_path.is_dead()) paths.push_back(std::exchange(_path, {}));
}

Node* GraphBuilder::join(std::vector<Path>& paths, Symbol result_type) {
  merge(paths, {}, is_reference(result_type));
  Node* const result = std::exchange(_path.result, nullptr);
  if (result != nullptr && result->kind == Kind::phi && result_type[0] == '[')
    result->descriptor = result_type;
  return result != nullptr ? result : _undefined;
}

// ---- States ----

FlowAnalysis::Slots GraphBuilder::reference_slots() const {
  FlowAnalysis::Slots references;
  for (const uint16_t* index = &_scope->method.code->oop_maps[site().oop_map]; *index != Code::end_of_map;
       index++)
    references.set(*index);
  return references;
}

const State* GraphBuilder::state_with(const FlowAnalysis::Slots& live) {
  const State* const caller = _scope->caller;
  State& state =
      _graph.states.emplace_back(State{&site(), caller, caller != nullptr ? caller->depth + 1 : 0, {}});
  for (size_t i = 0; i < _path.slots.size(); i++) {
    if (live[i] && _path.slots[i] != nullptr) state.values.emplace_back(i, _path.slots[i]);
  }
  return &state;
}

const State* GraphBuilder::state_before() {
  if (_scope->state == nullptr) _scope->state = state_with(_scope->flow.live_before(_scope->at));
  return _scope->state;
}

void GraphBuilder::deoptimize(Stop::Reason reason) {
  Node* const last = make({Kind::deoptimize});
  last->state = state_before();
  last->reason = reason;
  end_block(last);
}

}  // namespace jvm::compiler
