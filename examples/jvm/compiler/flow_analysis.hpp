// What the graph builder must know of a method before it starts: its blocks in an order that has each after
// its predecessors but for loops, and the slots that are *live*, which some path reads before it writes them.
#pragma once

#include <bitset>

#include "compiler/ir.hpp"

namespace jvm::compiler {

// Another thread may be resolving the instruction. Its operand is good unless this gives `unresolved`.
inline Op operation_of(const Instruction& instruction) {
  return static_cast<Op>(
      __atomic_load_n(reinterpret_cast<const uint16_t*>(&instruction.op), __ATOMIC_ACQUIRE));
}

// Instructions are named by their indexes.
class FlowAnalysis {
 public:
  using Slots = std::bitset<256>;

  struct Span {
    int first, last;
    std::vector<int> successors{};  // For a branch: its target, and then the next span.
    bool is_loop_header = false;
    int loop_depth = 0;
    Slots changed_in_loop{};
  };

  static bool can_analyze(const Method& method);
  FlowAnalysis(const Method& method, int start);

  const Span& span(int index) const { return _spans[index]; }
  size_t span_count() const { return _spans.size(); }
  const std::vector<int>& order() const {
    return _order;
  }  // Of the spans that can be reached from the start.

  // Whether some loop can be entered in the middle.
  bool is_irreducible() const { return _is_irreducible; }

  const Slots& live_before(int instruction) const { return _steps[instruction].live; }
  const Slots& live_in_handlers(int instruction) const { return _steps[instruction].live_in_handlers; }
  Slots live_during_call(int instruction) const;
  const Slots& read_by(int instruction) const { return _steps[instruction].reads; }

 private:
  struct Step {
    Slots reads, writes, live, live_in_handlers;
    int span = -1;  // If one starts here.
  };

  int index_of(const Instruction* instruction) const {
    return static_cast<int>(instruction - _code.instructions.data());
  }
  std::vector<int> targets_of(int instruction) const;
  bool falls_through(int instruction) const;
  void find_operands(int index);
  void find_call_operands(int index);
  void find_spans(int start);
  void order_spans(int start);
  void find_loops();
  void find_live_slots();
  Slots live_before(int index, Slots live_after);

  const Method& _method;
  const Code& _code;
  std::vector<Step> _steps;
  std::vector<Span> _spans;
  std::vector<int> _order;
  bool _is_irreducible = false;
};

}  // namespace jvm::compiler
