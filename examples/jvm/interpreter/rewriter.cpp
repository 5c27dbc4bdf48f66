// Turns bytecodes into instructions, and gives each instruction its oop map.
//
// The height of the operand stack is known at every bytecode, so each operand has a fixed slot. A load emits
// nothing: it only notes that the operand is still in its local. A store redirects the instruction that made
// the value. So `iload 1; iload 2; iadd; istore 3` becomes the one instruction `iadd 3, 1, 2`.

#include <numeric>

#include "interpreter/generate_oop_map.hpp"
#include "interpreter/instruction.hpp"

namespace jvm {
namespace {

class Rewriter {
 public:
  Rewriter(const ClassFile& file, Method& method, Code& code)
      : _file(file), _method(method), _code(code), _analysis(file, method), _site{&method} {}

  void rewrite() {
    start(_analysis.at_entry());
    if (_method.has(Access::is_synchronized)) lock();
    const std::size_t body = _code.instructions.size();
    if (_method.native != nullptr || _method.linker != Op::nop) {
      write_stub();
    } else {
      for (const auto& [position, state] : _analysis.blocks()) rewrite_block(position, state);
    }
    _code.instructions.shrink_to_fit();
    _code.sites.shrink_to_fit();

    // Only now do the instructions stay where they are.
    const auto at = [&](int position) { return &_code.instructions[_starts.at(position)]; };
    for (const auto& [index, targets] : _jumps) {
      Instruction& jump = _code.instructions[index];
      if (jump.op == Op::tableswitch || jump.op == Op::lookupswitch) {
        Switch& cases = *jump.cases;
        for (const int target : targets) cases.targets.push_back(at(target));
      } else {
        jump.target = at(targets[0]);
      }
    }
    if (!_method.handlers.empty()) {
      for (const auto& [position, index] : _starts)
        _code.blocks.emplace(position, &_code.instructions[index]);
    }
    _code.body = &_code.instructions[body];
    // A swap needs one slot to spare, and so does the appendix of an invokedynamic.
    _code.frame_size = _analysis.stack_base() + _method.max_stack + 1;
  }

 private:
  int height() const { return static_cast<int>(_state.size()); }
  static Op nth(Op first, int n) { return static_cast<Op>(static_cast<int>(first) + n); }

  void start(const FrameState& state) {
    _state = state;
    _places.resize(state.size());
    std::iota(_places.begin(), _places.end(), 0);
    _made_top = false;
  }

  void emit(Op op, int a = 0, int b = 0, int c = 0, std::int64_t number = 0) {
    std::vector<std::uint16_t>& maps = _code.oop_maps;
    const std::size_t map = maps.size();
    for (int slot = 0; slot < height(); slot++) {
      if (_state[slot].is_reference && _places[slot] == slot)
        maps.push_back(static_cast<std::uint16_t>(slot));
    }
    maps.push_back(Code::end_of_map);
    const auto newest = maps.begin() + static_cast<std::ptrdiff_t>(map);
    if (std::equal(maps.begin() + _site.oop_map, newest, newest, maps.end())) {
      maps.resize(map);
    } else {
      _site.oop_map = static_cast<std::uint32_t>(map);
    }
    _code.sites.push_back(_site);
    _code.instructions.push_back({op,
                                  static_cast<std::uint16_t>(a),
                                  static_cast<std::uint16_t>(b),
                                  static_cast<std::uint16_t>(c),
                                  {static_cast<std::uint64_t>(number)}});
    _made_top = false;
  }

  // Moves operands into their own slots.
  void settle(int from, int to) {
    for (int slot = from; slot < to; slot++) {
      if (_places[slot] == slot) continue;
      const bool takes_next = slot + 1 < to && _places[slot + 1] != slot + 1 && _places[slot + 1] != slot;
      emit(takes_next ? Op::move_two : Op::move, slot, _places[slot], takes_next ? _places[slot + 1] : 0);
      _places[slot] = slot;
      if (takes_next) _places[slot + 1] = slot + 1;
    }
  }

  // Operands that are still in a local must leave it before it changes.
  void vacate(int local, int below) {
    for (int slot = _analysis.stack_base(); slot < below; slot++) {
      if (_places[slot] == local) settle(slot, slot + 1);
    }
  }

  void lock() {
    _site.opcode = _ldc;  // With the index 0, it stands for the method's own class.
    emit(_method.has(Access::is_static) ? Op::unresolved : Op::move, _analysis.lock_slot(), 0);
    _state[_analysis.lock_slot()].is_reference = true;
    emit(Op::monitorenter, 0, _analysis.lock_slot());
  }

  // A method that the VM or a library carries out gets a frame too, which keeps its arguments safe.
  void write_stub() {
    const int result = _analysis.stack_base();
    emit(_method.native != nullptr ? Op::native : _method.linker, result, 0, _method.argument_slots(),
         reinterpret_cast<std::int64_t>(_method.native));
    if (_method.has(Access::is_synchronized)) emit(Op::monitorexit, 0, _analysis.lock_slot());
    emit(Op::return_value, 0, result);
  }

  void rewrite_block(int position, const FrameState& state) {
    _starts[position] = _code.instructions.size();
    start(state);
    const auto next_block = _analysis.blocks().upper_bound(position);
    do {
      const Bytecode bytecode(_file, _method, bci_at(position));
      _after = _state;
      _analysis.step(bytecode, _after);
      _site = {&_method,
               _site.oop_map,
               static_cast<std::uint16_t>(bytecode.bci),
               static_cast<std::uint16_t>(subroutine_at(position)),
               static_cast<std::uint16_t>(bytecode.index),
               static_cast<std::uint8_t>(bytecode.opcode)};
      rewrite_one(bytecode);
      _state.swap(_after);
      if (!bytecode.falls_through()) return;
      position += bytecode.next - bytecode.bci;
    } while (next_block == _analysis.blocks().end() || position != next_block->first);
    settle(0, height());
  }

  void rewrite_one(const Bytecode& bytecode) {
    int first = height();  // The slot of the deepest operand, and of the result.
    int in[3] = {};        // Where the first three operands are.
    for (std::size_t i = bytecode.operands.size(); i-- > 0;) {
      first -= slots_of(bytecode.operands[i]);
      if (i < 3) in[i] = _places[first];
    }
    if (bytecode.copied > 0) return duplicate(bytecode);

    int result = first;
    const std::size_t count = _code.instructions.size();
    if (bytecode.opcode == _iload) {
      result = bytecode.index;
    } else if (bytecode.opcode == _checkcast) {
      result = in[0];
      emit(Op::unresolved, 0, result);
    } else if (bytecode.opcode == _istore) {
      vacate(bytecode.index, first);
      if (bytecode.operands == "J") vacate(bytecode.index + 1, first);
      if (_made_top) {
        _code.instructions.back().a = static_cast<std::uint16_t>(bytecode.index);
      } else {
        emit(Op::move, bytecode.index, in[0]);
      }
    } else if (!bytecode.targets.empty() || bytecode.opcode == _ret) {
      branch(bytecode, first, in);
    } else if ((bytecode.opcode == _iadd || bytecode.opcode == _isub) && top_is_small_constant()) {
      const int added = take_constant();
      emit(Op::iinc, first, in[0], 0, bytecode.opcode == _iadd ? added : -std::int64_t{added});
    } else {
      compute(bytecode, first, in);
    }

    _places.resize(first);
    for (int i = 0; i < slots_of(bytecode.result); i++) _places.push_back(i == 0 ? result : first + i);
    _made_top = bytecode.result != 'V' && bytecode.opcode != _checkcast && _code.instructions.size() > count;
  }

  bool top_is_small_constant() const {
    if (!_made_top || _code.instructions.back().op != Op::constant) return false;
    return std::in_range<std::int16_t>(static_cast<std::int32_t>(_code.instructions.back().number));
  }

  // Undoes the instruction that made the top operand, so that the next one can hold the number itself.
  int take_constant() {
    const auto value = static_cast<std::int32_t>(_code.instructions.back().number);
    _code.instructions.pop_back();
    _code.sites.pop_back();
    _state.pop_back();
    return value;
  }

  void compute(const Bytecode& bytecode, int first, const int* in) {
    const int opcode = bytecode.opcode;
    if (opcode == _nop || opcode == _pop || opcode == _pop2) return;
    if (opcode == _bipush) return emit(Op::constant, first, 0, 0, bytecode.value);
    if (opcode >= _iaload && opcode < _istore)
      return emit(nth(Op::iaload, opcode - _iaload), first, in[0], in[1]);
    if (opcode >= _iastore && opcode < _pop)
      return emit(nth(Op::iastore, opcode - _iastore), in[2], in[0], in[1]);
    if (opcode == _iinc) {
      vacate(bytecode.index, first);
      return emit(Op::iinc, bytecode.index, bytecode.index, 0, bytecode.value);
    }
    if (opcode >= _iadd && opcode < _ifeq) return emit(nth(Op::iadd, opcode - _iadd), first, in[0], in[1]);
    if (opcode >= _ireturn && opcode <= _return) return leave(opcode, in[0]);
    if (bytecode.is_invoke() || opcode == _multianewarray) {
      settle(first, height());
      return emit(Op::unresolved, first, first, height() - first);
    }
    emit(opcode == _arraylength    ? Op::arraylength
         : opcode == _athrow       ? Op::athrow
         : opcode == _monitorenter ? Op::monitorenter
         : opcode == _monitorexit  ? Op::monitorexit
                                   : Op::unresolved,
         first, in[0], in[1]);
  }

  // Bytecode may return any int for a smaller type, though no compiler of Java writes that.
  std::optional<Op> narrowing_of_result() const {
    if (_file.is_trusted) return std::nullopt;
    switch (Signature(_method.descriptor).result()[0]) {
      case 'Z': return Op::i2z;
      case 'B': return Op::i2b;
      case 'C': return Op::i2c;
      case 'S': return Op::i2s;
      default: return std::nullopt;
    }
  }

  void leave(int opcode, int result) {
    if (const std::optional<Op> narrowing = opcode == _ireturn ? narrowing_of_result() : std::nullopt) {
      emit(*narrowing, height() - 1, result);
      result = height() - 1;
    }
    if (_method.has(Access::is_synchronized)) emit(Op::monitorexit, 0, _analysis.lock_slot());
    if (_analysis.enters_monitors() && !_file.is_trusted) emit(Op::check_unlocked);
    emit(opcode == _return ? Op::return_void : Op::return_value, 0, result);
  }

  // Every loop has a backward branch, so a poll there lets a collection in.
  void branch(const Bytecode& bytecode, int first, const int* in) {
    const int opcode = bytecode.opcode;
    const bool is_certain = opcode >= _goto && opcode <= _ret;
    const bool has_constant = opcode >= _if_icmpeq && opcode < _if_acmpeq && top_is_small_constant();
    const int constant = has_constant ? take_constant() : 0;
    bool backward = opcode == _ret;
    for (const int target : bytecode.targets) backward |= target <= bytecode.bci;
    settle(0, first);
    if (backward && !is_certain) emit(Op::poll);
    _jumps.emplace_back(_code.instructions.size(), _analysis.targets_of(bytecode, _site.subroutine));
    if (is_certain) return emit(backward ? Op::loop : Op::jump);
    if (has_constant) return emit(nth(Op::if_constant_eq, opcode - _if_icmpeq), 0, in[0], constant);
    if (opcode <= _if_acmpne) return emit(nth(Op::ifeq, opcode - _ifeq), 0, in[0], in[1]);
    if (opcode >= _ifnull) return emit(nth(Op::ifnull, opcode - _ifnull), 0, in[0]);
    emit(opcode == _tableswitch && !bytecode.keys.empty() ? Op::tableswitch : Op::lookupswitch, 0, in[0], 0,
         reinterpret_cast<std::int64_t>(&_code.switches.emplace_front(Switch{bytecode.keys, {}})));
  }

  void duplicate(const Bytecode& bytecode) {
    const int top = height(), copied = bytecode.copied, bottom = top - copied - bytecode.skipped;
    if (bytecode.skipped > 0) {
      settle(bottom, top);
      for (int slot = top - 1; slot >= bottom; slot--) emit(Op::move, slot + copied, slot);
      for (int i = 0; i < copied; i++) emit(Op::move, bottom + i, top + i);
    }
    for (int i = 0; i < copied && bytecode.opcode != _swap; i++) {
      _places.push_back(bytecode.skipped > 0 ? top + i : int{_places[bottom + i]});
    }
    _made_top = false;
  }

  const ClassFile& _file;
  Method& _method;
  Code& _code;
  GenerateOopMap _analysis;
  Site _site;
  FrameState _state, _after;  // Before and after the bytecode at hand.
  std::vector<int> _places;   // For each slot, the slot where its value really is.
  bool _made_top = false;     // Whether the last instruction made the top operand, and may put it elsewhere.
  std::map<int, std::size_t> _starts;
  std::vector<std::pair<std::size_t, std::vector<int>>> _jumps;
};

}  // namespace

void rewrite(const ClassFile& file, Method& method, Code& code) { Rewriter(file, method, code).rewrite(); }

}  // namespace jvm
