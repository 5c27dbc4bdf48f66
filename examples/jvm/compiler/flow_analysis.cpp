#include "compiler/flow_analysis.hpp"

#include <algorithm>

#include "interpreter/bytecodes.hpp"

namespace jvm::compiler {

static bool is_between(Op op, Op first, Op last) { return op >= first && op <= last; }

static bool is_conditional(Op op) {
  return is_between(op, Op::ifeq, Op::ifnonnull) || is_between(op, Op::if_constant_eq, Op::if_constant_le);
}

// A huge method takes long to compile, and is seldom hot as a whole. java has the same limit.
bool FlowAnalysis::can_analyze(const Method& method) {
  constexpr size_t huge_method = 8000;
  if (__atomic_load_n(&method.entry, __ATOMIC_ACQUIRE) == nullptr) return false;
  return method.native == nullptr && method.linker == Op::nop && method.bytecodes.size() <= huge_method &&
         method.frame_size < Slots().size() &&
         std::ranges::all_of(method.code->sites, [](const Site& site) { return site.subroutine == 0; });
}

FlowAnalysis::FlowAnalysis(const Method& method, int start)
    : _method(method), _code(*method.code), _steps(_code.instructions.size()) {
  for (int index = 0; index < std::ssize(_steps); index++) find_operands(index);
  find_spans(start);
  order_spans(start);
  find_loops();
  find_live_slots();
}

// ---- One instruction ----

std::vector<int> FlowAnalysis::targets_of(int instruction) const {
  const Instruction& it = _code.instructions[instruction];
  const Op op = operation_of(it);
  if (is_conditional(op) || op == Op::jump || op == Op::loop) return {index_of(it.target)};
  std::vector<int> targets;
  if (op == Op::tableswitch || op == Op::lookupswitch) {
    for (const Instruction* target : it.cases->targets) targets.push_back(index_of(target));
  }
  return targets;
}

bool FlowAnalysis::falls_through(int instruction) const {
  const Op op = operation_of(_code.instructions[instruction]);
  return op != Op::jump && op != Op::loop && op != Op::tableswitch && op != Op::lookupswitch &&
         op != Op::athrow && op != Op::return_value && op != Op::return_void;
}

// The second slot of a long or a double holds anything at all, and must not count as read.
void FlowAnalysis::find_call_operands(int index) {
  const Instruction& it = _code.instructions[index];
  const Site& site = _code.sites[index];
  const Signature signature(_method.holder->constants[site.index].descriptor);
  Step& step = _steps[index];
  int slot = it.b;
  if (site.opcode != _invokestatic && site.opcode != _invokedynamic) step.reads.set(slot++);
  for (const Symbol type : signature) {
    step.reads.set(slot);
    slot += slots_of(kind_of(type));
  }
  if (signature.result() != "V") step.writes.set(it.a);
}

// An instruction that needs resolving is known by its bytecode, which never changes.
void FlowAnalysis::find_operands(int index) {
  const Instruction& it = _code.instructions[index];
  const Op op = operation_of(it);
  Step& step = _steps[index];
  const auto has = [&](std::string_view operands) {
    for (const char operand : operands) {
      if (operand == '=') step.writes.set(it.a);
      if (operand != '=') step.reads.set(operand == 'a' ? it.a : operand == 'b' ? it.b : it.c);
    }
  };

  if (op >= Op::unresolved) {
    switch (_code.sites[index].opcode) {
      case _ldc:
      case _getstatic:
      case _new: return has("=");
      case _putstatic:
      case _checkcast: return has("b");
      case _putfield: return has("bc");
      case _getfield:
      case _newarray:
      case _anewarray:
      case _instanceof: return has("=b");
      case _multianewarray:
        for (int i = 0; i < it.c; i++) step.reads.set(it.b + i);
        return has("=");
      default: return find_call_operands(index);
    }
  }
  if (op == Op::move_two) step.writes.set(it.a + 1);
  if (op == Op::move || op == Op::move_two || op == Op::constant) return has("=");  // See live_before.
  if (is_between(op, Op::iastore, Op::sastore)) return has("abc");
  if (is_between(op, Op::ineg, Op::dneg) || is_between(op, Op::iinc, Op::i2s) || op == Op::i2z ||
      op == Op::arraylength)
    return has("=b");
  if (is_between(op, Op::iaload, Op::dcmpg)) return has("=bc");
  if (is_between(op, Op::if_icmpeq, Op::if_acmpne)) return has("bc");
  if (is_conditional(op) || is_between(op, Op::tableswitch, Op::monitorexit) || op == Op::return_value)
    has("b");
}

// ---- Spans: runs of instructions that are entered only at the first, and left only at the last ----

void FlowAnalysis::find_spans(int start) {
  const int count = static_cast<int>(_steps.size());
  std::vector<bool> starts_span(count + 1);
  starts_span[0] = starts_span[start] = true;
  for (int index = 0; index < count; index++) {
    const std::vector<int> targets = targets_of(index);
    for (const int target : targets) starts_span[target] = true;
    if (!targets.empty() || !falls_through(index)) starts_span[index + 1] = true;
  }
  for (int index = 0; index < count; index++) {
    if (starts_span[index]) {
      _steps[index].span = static_cast<int>(_spans.size());
      _spans.push_back({index, index});
    }
    _spans.back().last = index;
  }
  for (Span& span : _spans) {
    span.successors = targets_of(span.last);
    if (falls_through(span.last)) span.successors.push_back(span.last + 1);
    for (int& successor : span.successors) successor = _steps[successor].span;
  }
}

// Reverse postorder. A search that goes to the latest successor first gives nearly the order of the source.
void FlowAnalysis::order_spans(int start) {
  std::vector<bool> is_seen(_spans.size());
  std::vector<int> path{_steps[start].span};
  is_seen[path[0]] = true;
  while (!path.empty()) {
    int next = -1;
    for (const int successor : _spans[path.back()].successors) {
      if (!is_seen[successor]) next = std::max(next, successor);
    }
    if (next >= 0) {
      is_seen[next] = true;
      path.push_back(next);
    } else {
      _order.push_back(path.back());
      path.pop_back();
    }
  }
  std::ranges::reverse(_order);
}

// An edge that leads back in the order closes a loop. The loop is all that reaches the edge without passing
// the header. If that includes the start, the header is not the only way in.
void FlowAnalysis::find_loops() {
  std::vector<std::vector<int>> predecessors(_spans.size()), ends(_spans.size());
  std::vector<bool> is_passed(_spans.size());
  for (const int index : _order) {
    is_passed[index] = true;
    for (const int successor : _spans[index].successors) {
      predecessors[successor].push_back(index);
      if (is_passed[successor]) ends[successor].push_back(index);
    }
  }
  for (const int header : _order) {
    if (ends[header].empty()) continue;
    _spans[header].is_loop_header = true;
    std::vector<bool> is_inside(_spans.size());
    std::vector<int> waiting = ends[header];
    waiting.push_back(header);
    while (!waiting.empty()) {
      const int index = waiting.back();
      waiting.pop_back();
      if (is_inside[index]) continue;
      is_inside[index] = true;
      _spans[index].loop_depth++;
      for (int i = _spans[index].first; i <= _spans[index].last; i++)
        _spans[header].changed_in_loop |= _steps[i].writes;
      if (index == header) continue;
      _is_irreducible |= index == _order[0];
      waiting.insert(waiting.end(), predecessors[index].begin(), predecessors[index].end());
    }
  }
}

// ---- Liveness ----

// A move reads its source only if its target is live, since it may be moving the second slot of a long.
FlowAnalysis::Slots FlowAnalysis::live_before(int index, Slots live_after) {
  const Instruction& it = _code.instructions[index];
  const Op op = operation_of(it);
  Step& step = _steps[index];
  for (const Method::Handler& handler : _method.handlers) {
    if (_code.sites[index].bci < handler.from || _code.sites[index].bci >= handler.to) continue;
    const auto start = _code.blocks.find(handler.target);
    if (start != _code.blocks.end()) step.live_in_handlers |= _steps[index_of(start->second)].live;
  }
  step.live_in_handlers.reset(_method.max_locals + 1);  // A handler finds the exception there.

  Slots live = (live_after & ~step.writes) | step.reads | step.live_in_handlers;
  if ((op == Op::move || op == Op::move_two) && live_after[it.a]) live.set(it.b);
  if (op == Op::move_two && live_after[it.a + 1]) live.set(it.c);
  return live;
}

void FlowAnalysis::find_live_slots() {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (auto span = _spans.rbegin(); span != _spans.rend(); span++) {
      Slots live;
      for (const int successor : span->successors) live |= _steps[_spans[successor].first].live;
      for (int index = span->last; index >= span->first; index--) {
        live = live_before(index, live);
        has_changed |= std::exchange(_steps[index].live, live) != live;
      }
    }
  }
}

FlowAnalysis::Slots FlowAnalysis::live_during_call(int instruction) const {
  return (_steps[instruction + 1].live & ~_steps[instruction].writes) | _steps[instruction].live_in_handlers;
}

}  // namespace jvm::compiler
