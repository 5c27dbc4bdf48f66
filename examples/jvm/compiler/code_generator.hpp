// The last pass writes the machine code of each node.
// What is rare goes after all the blocks, and the Stops last.
//
//   code_generator.cpp   where values are, blocks, calls and stops
//   node_code.cpp        arithmetic, conditions, memory and allocation
//
// Any value may be anywhere: a constant, in a register of either kind, or in its home. A node's result may
// have the register of an input, so its code writes that register only when it has read all the others.
#pragma once

#include <functional>
#include <unordered_map>

#include "compiler/assembler.hpp"

namespace jvm::compiler {

class CodeGenerator : Assembler {
 public:
  CodeGenerator(const Graph& graph, CompiledMethod& result) : _graph(graph), _result(result) {}
  void generate(std::string name);

 private:
  using Gp = x86::Gp;
  using Id = x86::Inst::Id;

  // A Stop, while its addresses are not known.
  struct PlannedStop {
    Stop stop;
    int caller;
    Label resume{};
  };

  // ---- code_generator.cpp ----

  bool is_in_register(const Node* value) const {
    return value->reg != Node::none && !_is_stale[value->index];
  }
  Node stand_in_for(const Gp& reg) const;
  bool is_in_general(const Node* value) const {
    return is_in_register(value) && value->reg < first_float_register;
  }
  static bool is_immediate(const Node* value, bool is_wide);
  void copy_to(const Gp& target, const Node* value);
  void copy_to(const x86::Xmm& target, const Node* value);
  void copy_to(const x86::Mem& target, const Node* value, const Gp& spare);
  Gp general(const Node* value, const Gp& spare);
  x86::Xmm floating(const Node* value, const x86::Xmm& spare);
  asmjit::Operand operand(const Node* value, bool is_wide, const Gp& spare);
  static Gp target_of(const Node& node);
  static x86::Xmm float_target_of(const Node& node);
  void define(const Node& node, const Gp& source);
  void define(const Node& node, const x86::Xmm& source);
  void reload(const Node* value);

  void prologue();
  void block_code(const Block& block);
  const Block* destination_of(const Block* block) const;
  bool needs_no_code(const Block& block) const;
  void jump_to(const Block* block);
  void move_phi_inputs(const Block& block);
  void end_code(const Block& block);
  void multiway_code(const Block& block, std::span<const int> keys, size_t first);
  void call_code(const Node& node);

  uint16_t location_of(const Node* value);
  int plan_stop(const State& state, Stop::Reason reason, const Node* safepoint);
  x86::Mem address_of_stop(int index) const {
    return x86::ptr(_stops_start, index * static_cast<int>(sizeof(Stop)));
  }
  Label exit_to(int stop);
  Label deoptimization(const Node& node);
  Label slow_path(const Node& node, Stop::Reason reason, const Label& resume);
  void may_fault(const Node& node);
  void write_stops(minispot::CodeBlob& blob);

  // ---- node_code.cpp ----

  void node_code(const Node& node);
  void arithmetic_code(const Node& node);
  void binary_code(const Node& node, Id id, bool is_wide, bool commutes);
  void shift_code(const Node& node, Id id, bool is_wide);
  void division_code(const Node& node, bool is_wide, const Gp& result);
  void float_code(const Node& node, Id id);
  void truncation_code(const Node& node, bool from_double, bool is_wide);
  void comparison_code(const Node& node);
  void special_code(const Node& node);
  x86::CondCode compare(const Node& node);
  void jump_if(const Node& node, bool wanted, const Label& target);
  void type_test_code(const Node& node, const Label& yes, const Label& no);
  void test_code(const Node& node);
  void class_code(const Node& node);
  void itable_code(const Node& node);
  x86::Mem address_of(const Node& access);
  void load_code(const Node& node);
  void store_code(const Node& node);
  void exchange_code(const Node& node);
  void barrier_code(const Node& access, const Node* value);
  void new_instance_code(const Node& node);
  void new_array_code(const Node& node);

  const Graph& _graph;
  CompiledMethod& _result;
  std::vector<Label> _labels;    // By Block::index.
  const Block* _next = nullptr;  // The block that the one in hand falls into.

  // By Node::index: the value's register has not been loaded since a call. None is stale between blocks.
  std::vector<bool> _is_stale;

  std::vector<std::function<void()>> _rare_code;
  std::vector<PlannedStop> _stops;
  std::map<std::pair<const State*, int>, int> _shared_stops;  // By their state and their reason.
  std::unordered_map<int, Label> _exits;                      // By their stop.
  std::vector<std::pair<size_t, Label>> _faults;
  const Label _stops_start = newLabel();
};

}  // namespace jvm::compiler
