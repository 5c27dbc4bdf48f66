#include "compiler/code_generator.hpp"

#include <algorithm>

namespace jvm::compiler {

void generate_code(const Graph& graph, CompiledMethod& result, std::string name) {
  CodeGenerator(graph, result).generate(std::move(name));
}

void CodeGenerator::generate(std::string name) {
  _is_stale.resize(_graph.nodes.size() + 1);
  _result.lists = {Code::end_of_map};  // All empty lists are this one.
  std::vector<const Block*> blocks;
  for (const Block* block : _graph.order) {
    _labels.push_back(newLabel());
    if (destination_of(block) == block) blocks.push_back(block);
  }

  prologue();
  for (size_t i = 0; i < blocks.size(); i++) {
    _next = i + 1 < blocks.size() ? blocks[i + 1] : nullptr;
    block_code(*blocks[i]);
  }
  for (const auto& write : _rare_code) write();
  align(asmjit::AlignMode::kData, alignof(Stop));
  bind(_stops_start);

  _result.lists.shrink_to_fit();
  _result.blob = make_blob(std::move(name), _stops.size() * sizeof(Stop));
  write_stops(*_result.blob);
  for (const auto& [fault, resume] : _faults) _result.blob->resume_at(fault, offset_of(resume));
}

// ---- Where values are ----

static x86::Xmm float_register(int reg) { return x86::xmm(reg - first_float_register); }

// A value that is whatever one of the free registers holds.
Node CodeGenerator::stand_in_for(const Gp& reg) const {
  Node node{{Kind::parameter}};
  node.reg = static_cast<int>(reg.id());
  node.index = static_cast<int>(_graph.nodes.size());
  return node;
}

bool CodeGenerator::is_immediate(const Node* value, bool is_wide) {
  return value->kind == Kind::constant && (!is_wide || std::in_range<int32_t>(value->number));
}

// None of these changes the flags.
void CodeGenerator::copy_to(const Gp& target, const Node* value) {
  if (value->kind == Kind::constant) return set(target, value->number);
  if (value->kind == Kind::object) {
    const Graph::Object& object = _graph.objects[value->number];
    set(target, static_cast<int64_t>(object.address));
    if (!object.is_pinned) mov(target.r64(), at(target.r64(), 0));
  } else if (!is_in_register(value)) {
    mov(target.r64(), slot(value->home));
  } else if (value->reg >= first_float_register) {
    movq(target.r64(), float_register(value->reg));
  } else if (std::cmp_not_equal(value->reg, target.id())) {
    mov(target.r64(), x86::gpq(value->reg));
  }
}

void CodeGenerator::copy_to(const x86::Xmm& target, const Node* value) {
  if (value->kind == Kind::constant && value->number == 0) {
    xorps(target, target);
  } else if (value->is_constant() || is_in_general(value)) {
    movq(target, general(value, rax));
  } else if (!is_in_register(value)) {
    movq(target, slot(value->home));
  } else if (float_register(value->reg) != target) {
    movaps(target, float_register(value->reg));
  }
}

// Stores as many bytes as the target has.
void CodeGenerator::copy_to(const x86::Mem& target, const Node* value, const Gp& spare) {
  const unsigned bytes = target.size();
  if (is_immediate(value, bytes == 8)) {
    mov(target, bytes == 1   ? static_cast<int8_t>(value->number)
                : bytes == 2 ? static_cast<int16_t>(value->number)
                             : static_cast<int32_t>(value->number));
  } else if (is_in_register(value) && value->reg >= first_float_register && bytes >= 4) {
    bytes == 8 ? movq(target, float_register(value->reg)) : movd(target, float_register(value->reg));
  } else {
    const Gp source = general(value, spare);
    mov(target, bytes == 1   ? Gp(source.r8())
                : bytes == 2 ? Gp(source.r16())
                : bytes == 4 ? Gp(source.r32())
                             : source);
  }
}

// These three give the value's own place if that will do, and otherwise copy it to the spare register.
x86::Gp CodeGenerator::general(const Node* value, const Gp& spare) {
  if (is_in_general(value)) return x86::gpq(value->reg);
  copy_to(spare, value);
  return spare;
}

x86::Xmm CodeGenerator::floating(const Node* value, const x86::Xmm& spare) {
  if (is_in_register(value) && !is_in_general(value)) return float_register(value->reg);
  copy_to(spare, value);
  return spare;
}

asmjit::Operand CodeGenerator::operand(const Node* value, bool is_wide, const Gp& spare) {
  if (is_immediate(value, is_wide)) return asmjit::Imm(static_cast<int32_t>(value->number));
  if (!value->is_constant() && !is_in_register(value)) return at(slots, value->home * 8UL, is_wide ? 8 : 4);
  const Gp reg = general(value, spare);
  return is_wide ? reg : reg.r32();
}

// Where to compute the node's result.
x86::Gp CodeGenerator::target_of(const Node& node) {
  return node.reg != Node::none && node.reg < first_float_register ? x86::gpq(node.reg) : rax;
}

x86::Xmm CodeGenerator::float_target_of(const Node& node) {
  return node.reg >= first_float_register ? float_register(node.reg) : xmm0;
}

void CodeGenerator::define(const Node& node, const Gp& source) {
  if (node.reg >= first_float_register) {
    movq(float_register(node.reg), source.r64());
  } else if (node.reg != Node::none && std::cmp_not_equal(node.reg, source.id())) {
    mov(x86::gpq(node.reg), source.r64());
  }
  if (node.home != Node::none) mov(slot(node.home), source.r64());
}

void CodeGenerator::define(const Node& node, const x86::Xmm& source) {
  if (node.reg >= first_float_register) {
    if (float_register(node.reg) != source) movaps(float_register(node.reg), source);
  } else if (node.reg != Node::none) {
    movq(x86::gpq(node.reg), source);
  }
  if (node.home != Node::none) movq(slot(node.home), source);
}

void CodeGenerator::reload(const Node* value) {
  if (value->reg == Node::none || !_is_stale[value->index]) return;
  value->reg < first_float_register ? copy_to(x86::gpq(value->reg), value)
                                    : copy_to(float_register(value->reg), value);
  _is_stale[value->index] = false;
}

// ---- Blocks ----

// A frame that is taken over at a loop has been checked by the interpreter.
void CodeGenerator::prologue() {
  pop(slot(_graph.return_address_slot));
  if (_graph.loop != nullptr || std::ranges::count(_graph.nodes, Kind::call, &Node::kind) == 0) return;
  const Label overflow = newLabel();
  cmp(frame, frame_limit);
  ja(overflow);
  cmp(slots, slot_limit);
  ja(overflow);
  _rare_code.emplace_back([this, overflow] {
    bind(overflow);
    jmp(global(&stubs.overflow));
  });
}

void CodeGenerator::block_code(const Block& block) {
  if (block.is_loop_header) align(asmjit::AlignMode::kCode, 16);
  bind(_labels[block.index]);
  for (const Node* phi : block.phis) {
    if (phi->reg != Node::none && phi->home != Node::none) copy_to(slot(phi->home), phi, rax);
  }
  for (const Node* node : std::span(block.nodes).first(block.nodes.size() - 1)) {
    if (node->is_call()) {
      call_code(*node);
      continue;
    }
    for (const Node* input : node->inputs) reload(input);
    node_code(*node);
  }
  for (const Node* value : block.live_out) reload(value);
  end_code(block);
  std::fill(_is_stale.begin(), _is_stale.end(), false);
}

// A place is a register, or a home counted from above the registers.
static int place_of(const Node* value) {
  if (value->is_constant()) return Node::none;
  return value->reg != Node::none ? value->reg
                                  : static_cast<int>(CompiledMethod::register_slots) + value->home;
}

bool CodeGenerator::needs_no_code(const Block& block) const {
  const Node& first = *block.nodes[0];
  if (first.kind != Kind::jump || block.predecessors > 0 || block.index == 0) return false;
  return std::ranges::all_of(block.successors[0]->phis, [&](const Node* phi) {
    return place_of(phi) == place_of(phi->inputs[first.number]);
  });
}

// An edge of a branch that has nothing to do leads straight on.
const Block* CodeGenerator::destination_of(const Block* block) const {
  return needs_no_code(*block) ? block->successors[0] : block;
}

void CodeGenerator::jump_to(const Block* block) {
  if (block != _next) jmp(_labels[block->index]);
}

// All the moves must seem to happen at once. So one waits while its target is another's source. If all that
// are left wait, they form a circle, which a copy in rcx breaks.
void CodeGenerator::move_phi_inputs(const Block& block) {
  const Node in_rcx = stand_in_for(rcx);
  std::vector<std::pair<const Node*, const Node*>> moves;
  for (const Node* phi : block.successors[0]->phis) {
    const Node* const input = phi->inputs[block.nodes.back()->number];
    if (place_of(phi) != place_of(input)) moves.emplace_back(phi, input);
  }
  while (!moves.empty()) {
    const auto ready = std::ranges::find_if(moves, [&](const auto& move) {
      return std::ranges::none_of(
          moves, [&](const auto& other) { return place_of(other.second) == place_of(move.first); });
    });
    if (ready == moves.end()) {
      const Node* const saved = moves[0].second;
      copy_to(rcx, saved);
      for (auto& [phi, input] : moves) input = place_of(input) == place_of(saved) ? &in_rcx : input;
      continue;
    }
    const auto [phi, input] = *ready;
    moves.erase(ready);
    if (phi->reg == Node::none) {
      copy_to(slot(phi->home), input, rax);
    } else {
      phi->reg < first_float_register ? copy_to(x86::gpq(phi->reg), input)
                                      : copy_to(float_register(phi->reg), input);
    }
  }
}

void CodeGenerator::end_code(const Block& block) {
  const Node& node = *block.nodes.back();
  switch (node.kind) {
    case Kind::jump: move_phi_inputs(block); return jump_to(block.successors[0]);
    case Kind::branch: {
      const Block *const yes = destination_of(block.successors[0]), *const no =
                                                                        destination_of(block.successors[1]);
      jump_if(node, yes != _next, _labels[(yes != _next ? yes : no)->index]);
      return jump_to(yes != _next ? no : yes);
    }
    case Kind::multiway:
      copy_to(rax, node.inputs[0]);
      return multiway_code(block, from_slot<const Switch*>(node.number)->keys, 0);
    case Kind::return_value:
      if (!node.inputs.empty()) copy_to(rax, node.inputs[0]);
      push(slot(_graph.return_address_slot));
      ret();
      return;
    default:
      lea(rax, address_of_stop(plan_stop(*node.state, node.reason, nullptr)));
      jmp(global(&stubs.slow_path));
  }
}

// A binary search for the key in eax, down to a few keys or to a run with no gaps.
// `first` is the index of keys[0].
void CodeGenerator::multiway_code(const Block& block, std::span<const int> keys, size_t first) {
  const auto label = [this, &block](size_t index) {
    return _labels[destination_of(block.successors[index])->index];
  };
  const Label otherwise = label(block.successors.size() - 1);
  if (keys.size() <= 3) {
    for (size_t i = 0; i < keys.size(); i++) {
      cmp(eax, keys[i]);
      je(label(first + i));
    }
    jmp(otherwise);
  } else if (int64_t{keys.back()} - keys[0] + 1 == std::ssize(keys)) {
    const Label table = newLabel();
    sub(eax, keys[0]);
    cmp(eax, keys.size());
    jae(otherwise);
    lea(rcx, x86::ptr(table));
    movsxd(rax, x86::dword_ptr(rcx, rax, 2));
    add(rax, rcx);
    jmp(rax);
    _rare_code.emplace_back([=, this] {
      bind(table);
      for (size_t i = 0; i < keys.size(); i++)
        embedInt32(static_cast<int32_t>(offset_of(label(first + i)) - offset_of(table)));
    });
  } else {
    const size_t half = keys.size() / 2;
    const Label upper = newLabel();
    cmp(eax, keys[half]);
    jge(upper);
    multiway_code(block, keys.first(half), first);
    bind(upper);
    multiway_code(block, keys.subspan(half), first + half);
  }
}

// ---- Calls ----

void CodeGenerator::call_code(const Node& node) {
  const int argument_count = static_cast<int>(node.inputs.size()) - (node.kind == Kind::call ? 1 : 0);
  for (int i = 0; i < argument_count; i++) {
    if (node.inputs[i]->op != Op::unresolved) copy_to(slot(_graph.frame_size + i), node.inputs[i], rax);
  }

  const int stop = node.state != nullptr ? plan_stop(*node.state, Stop::call, &node) : Node::none;
  const size_t own_frame = node.state != nullptr ? node.state->depth * sizeof(Frame) : 0;
  if (stop != Node::none) {
    lea(rax, address_of_stop(stop));
    mov(at(frame, own_frame + offsetof(Frame, instruction)), rax);
    mov(at(frame, own_frame + offsetof(Frame, slots)), slots);
  }

  if (node.kind == Kind::call) {
    copy_to(rax, node.inputs.back());
    add(frame, own_frame + sizeof(Frame));
    add(slots, _graph.frame_size * 8);
    call(at(rax, Offsets::code_for_calls));
    bind(_stops[stop].resume = newLabel());
    sub(frame, own_frame + sizeof(Frame));
    sub(slots, _graph.frame_size * 8);
  } else {
    if (stop != Node::none) {
      mov(rcx, thread);
      lea(rax, at(frame, own_frame));
      mov(at(rcx, Offsets::top), rax);
    }
    lea(x86::rdi, slot(_graph.frame_size));
    set(rax, node.number);
    call(rax);
  }
  for (const Node* value : node.live_across) _is_stale[value->index] = true;
  define(node, rax);
}

// ---- Stops ----

// A home is always right. A value that has none is in a register, and so is not needed at a call.
uint16_t CodeGenerator::location_of(const Node* value) {
  if (!value->is_constant())
    return static_cast<uint16_t>(value->home != Node::none ? value->home : _graph.frame_size + value->reg);

  const Graph::Object* const object = value->kind == Kind::object ? &_graph.objects[value->number] : nullptr;
  const Slot bits = object != nullptr ? object->address : static_cast<Slot>(value->number);
  std::vector<Slot>& constants = _result.constants;
  const auto index = static_cast<size_t>(std::ranges::find(constants, bits) - constants.begin());
  if (index == CompiledMethod::constant_itself) throw Bailout{"too many constants"};
  if (index == constants.size()) constants.push_back(bits);
  const bool is_indirect = object != nullptr && !object->is_pinned;
  return static_cast<uint16_t>(
      index + (is_indirect ? CompiledMethod::constant_at_address : CompiledMethod::constant_itself));
}

// Returns the index of the Stop. Only a safepoint has references, and needs a Stop of its own.
int CodeGenerator::plan_stop(const State& state, Stop::Reason reason, const Node* safepoint) {
  const auto shared = _shared_stops.find({&state, reason});
  if (safepoint == nullptr && shared != _shared_stops.end()) return shared->second;
  const int caller = state.caller != nullptr ? plan_stop(*state.caller, Stop::call, nullptr) : Node::none;

  std::vector<uint16_t>& lists = _result.lists;
  const auto end_list = [&](size_t start) {
    if (lists.size() == start) return 0U;
    lists.push_back(Code::end_of_map);
    return static_cast<uint32_t>(start);
  };
  const auto size = static_cast<uint16_t>(_graph.frame_size);
  Stop stop{.marker = {Op::compiled, size, size, reason, {.site = state.site}},
            .resume = {Op::resume_compiled, 0, 0, static_cast<uint16_t>(state.depth), {}},
            .owner = &_result};

  size_t start = lists.size();
  for (const auto& [index, value] : state.values) lists.insert(lists.end(), {index, location_of(value)});
  stop.values = end_list(start);

  start = lists.size();
  for (const Node* value :
       safepoint != nullptr ? std::span(safepoint->live_across) : std::span<Node* const>()) {
    if (!value->is_reference) continue;
    if (value->home != Node::none) lists.push_back(static_cast<uint16_t>(value->home));
    if (!safepoint->is_call() && is_in_register(value))
      lists.push_back(static_cast<uint16_t>(size + value->reg));
  }
  stop.references = end_list(start);

  const int index = static_cast<int>(_stops.size());
  _stops.push_back({stop, caller});
  if (safepoint == nullptr) _shared_stops[{&state, reason}] = index;
  return index;
}

Label CodeGenerator::exit_to(int stop) {
  const auto [exit, is_new] = _exits.try_emplace(stop);
  if (!is_new) return exit->second;
  _rare_code.emplace_back([this, stop, label = exit->second = newLabel()] {
    bind(label);
    lea(rax, address_of_stop(stop));
    jmp(global(&stubs.slow_path));
  });
  return exit->second;
}

Label CodeGenerator::deoptimization(const Node& node) {
  return exit_to(plan_stop(*node.state, node.reason, nullptr));
}

Label CodeGenerator::slow_path(const Node& node, Stop::Reason reason, const Label& resume) {
  const int stop = plan_stop(*node.state, reason, &node);
  _stops[stop].resume = resume;
  return exit_to(stop);
}

// For the next instruction, if the node has a state.
void CodeGenerator::may_fault(const Node& node) {
  if (node.state != nullptr) _faults.emplace_back(offset(), deoptimization(node));
}

void CodeGenerator::write_stops(minispot::CodeBlob& blob) {
  const size_t start = offset_of(_stops_start);
  for (size_t i = 0; i < _stops.size(); i++) {
    auto& [stop, caller, resume] = _stops[i];
    if (caller != Node::none) stop.caller = reinterpret_cast<const Stop*>(blob.start() + start) + caller;
    if (resume.isValid()) stop.resume.number = to_slot(blob.start() + offset_of(resume));
    std::memcpy(blob.writable().data() + start + i * sizeof(Stop), &stop, sizeof(Stop));
  }
}

}  // namespace jvm::compiler
