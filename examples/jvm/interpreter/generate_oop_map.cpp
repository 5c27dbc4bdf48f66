#include "interpreter/generate_oop_map.hpp"

namespace jvm {

GenerateOopMap::GenerateOopMap(const ClassFile& file, const Method& method)
    : _file(file), _method(method), _starts_block(method.bytecodes.size() + 1) {
  if (!method.has(Access::is_static)) _entry.push_back({true});
  for (const Symbol type : Signature(method.descriptor)) {
    _entry.insert(_entry.end(), slots_of(kind_of(type)), {is_reference(type)});
  }
  require(std::ssize(_entry) <= method.max_locals, "Arguments can't fit into locals");
  require(stack_base() + method.max_stack < 0xfff0, "Frame too large");
  _entry.resize(stack_base());
  if (method.bytecodes.empty()) return;

  std::vector<bool> starts_bytecode(_starts_block.size());
  for (int bci = 0; bci < std::ssize(method.bytecodes);) {
    const Bytecode bytecode(file, method, bci);
    starts_bytecode[bci] = true;
    _enters_monitors |= bytecode.opcode == _monitorenter;
    for (const int target : bytecode.targets) _starts_block[target] = true;
    require(bytecode.opcode != _jsr || file.major_version < 51, "Bad instruction");
    bci = bytecode.next;
  }
  for (const Method::Handler& handler : method.handlers) _starts_block[handler.target] = true;
  for (std::size_t bci = 0; bci < _starts_block.size(); bci++) {
    require(!_starts_block[bci] || starts_bytecode[bci], "Illegal target of jump or branch");
  }

  FrameState locked = _entry;
  locked[lock_slot()].is_reference = method.has(Access::is_synchronized);
  merge_into(0, locked);
  while (!_changed.empty()) {
    const int start = _changed.back();
    _changed.pop_back();
    flow_from(start);
  }
}

void GenerateOopMap::require(bool condition, const char* complaint) const {
  if (!condition)
    fail("VerifyError", complaint, " in ",
         external_method(_file.this_name, _method.name, _method.descriptor));
}

int GenerateOopMap::enter_subroutine(const Bytecode& jsr, int caller) {
  // A jump or an exception may have left this subroutine without a `ret`.
  for (int outer = caller; outer != 0; outer = subroutine_at(_subroutines[outer].return_position)) {
    if (_subroutines[outer].entry == jsr.targets[0])
      caller = subroutine_at(_subroutines[outer].return_position);
  }
  const int return_position = position_of(caller, jsr.next);
  for (int known = 1; known < std::ssize(_subroutines); known++) {
    if (_subroutines[known].return_position == return_position) return known;
  }
  require(_subroutines.size() < 1000, "Too many subroutine calls");
  const Bytecode first(_file, _method, jsr.targets[0]);
  _subroutines.push_back({first.bci, return_position, first.opcode == _istore ? first.index : -1});
  return static_cast<int>(_subroutines.size()) - 1;
}

std::vector<int> GenerateOopMap::targets_of(const Bytecode& bytecode, int subroutine) {
  if (bytecode.opcode == _ret) {
    while (subroutine != 0 && _subroutines[subroutine].local != bytecode.index)
      subroutine = subroutine_at(_subroutines[subroutine].return_position);
    require(subroutine != 0, "Register does not contain return address");
    return {_subroutines[subroutine].return_position};
  }
  if (bytecode.opcode == _jsr) subroutine = enter_subroutine(bytecode, subroutine);
  std::vector<int> positions = bytecode.targets;
  for (int& target : positions) target = position_of(subroutine, target);
  return positions;
}

void GenerateOopMap::flow_from(int start) {
  const int subroutine = subroutine_at(start);
  FrameState state = _blocks.at(start);
  bool locals_are_new = true;
  for (int bci = bci_at(start);;) {
    for (const Method::Handler& handler : _method.handlers) {
      if (bci < handler.from || bci >= handler.to || (!locals_are_new && bci != handler.from)) continue;
      FrameState caught(state.begin(), state.begin() + stack_base());
      caught.push_back({true});
      merge_into(position_of(subroutine, handler.target), caught);
    }
    const Bytecode bytecode(_file, _method, bci);
    step(bytecode, state);
    locals_are_new = bytecode.opcode == _istore;
    for (const int target : targets_of(bytecode, subroutine)) merge_into(target, state);
    if (!bytecode.falls_through()) return;
    bci = bytecode.next;
    if (_starts_block[bci]) return merge_into(position_of(subroutine, bci), state);
  }
}

void GenerateOopMap::merge_into(int position, const FrameState& state) {
  require(std::ssize(state) <= stack_base() + _method.max_stack, "Operand stack overflow");
  auto [entry, changed] = _blocks.try_emplace(position, state);
  FrameState& known = entry->second;
  require(known.size() == state.size(), "Inconsistent stack height");
  for (std::size_t i = 0; i < state.size(); i++) {
    const Cell both{known[i].is_reference && state[i].is_reference,
                    known[i].source == state[i].source ? state[i].source : -1};
    changed |= both != known[i];
    known[i] = both;
  }
  if (changed) _changed.push_back(position);
}

void GenerateOopMap::step(const Bytecode& bytecode, FrameState& state) const {
  int popped = 0;
  for (const char kind : bytecode.operands) popped += slots_of(kind);
  require(std::ssize(state) - popped - bytecode.copied - bytecode.skipped >= stack_base(),
          "Operand stack underflow");
  if (bytecode.opcode == _checkcast) return;

  if (bytecode.copied > 0) {
    const FrameState top(state.end() - bytecode.copied, state.end());
    state.insert(state.end() - bytecode.copied - bytecode.skipped, top.begin(), top.end());
    if (bytecode.opcode == _swap) state.pop_back();
  }
  if (bytecode.opcode == _istore) {
    // `astore` also stores the return address of a subroutine, which is no reference.
    std::fill_n(&state[bytecode.index], popped,
                Cell{bytecode.operands[0] == 'A' && state.back().is_reference});
  }
  state.resize(state.size() - popped);
  state.insert(state.end(), slots_of(bytecode.result), {bytecode.result == 'A', bytecode.bci});
  require(std::ssize(state) <= stack_base() + _method.max_stack, "Operand stack overflow");
}

FrameState GenerateOopMap::before(int bci) const {
  const auto block = std::prev(_blocks.upper_bound(bci));
  FrameState state = block->second;
  for (int at = block->first; at < bci;) {
    const Bytecode bytecode(_file, _method, at);
    step(bytecode, state);
    at = bytecode.next;
  }
  return state;
}

}  // namespace jvm
