// Tidies the graph: drops the phis that pick nothing and the nodes that nothing needs, lets accesses stand in
// for null checks, and moves what only deoptimizes out of the way.

#include <algorithm>

#include "compiler/ir.hpp"

namespace jvm::compiler {
namespace {

Node* final_form(Node* node) {
  while (node->replacement != nullptr) node = node->replacement;
  return node;
}

// A phi whose inputs are itself and one other value is that value.
void remove_trivial_phis(Graph& graph) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (Block* block : graph.order) {
      has_changed |= 0 < std::erase_if(block->phis, [](Node* phi) {
                       Node* only = nullptr;
                       for (Node* input : phi->inputs) {
                         Node* const value = final_form(input);
                         phi->is_float |= value->is_float && !value->is_constant();
                         if (value == phi || value == only) continue;
                         if (only != nullptr) return false;
                         only = value;
                       }
                       phi->replacement = only;
                       return true;
                     });
    }
  }
  for (Node& node : graph.nodes) {
    for (Node*& input : node.inputs) input = final_form(input);
  }
  for (State& state : graph.states) {
    for (auto& [slot, value] : state.values) value = final_form(value);
  }
}

// A method that calls none cannot recurse, and so needs no poll at its start.
void remove_poll_of_leaf(Graph& graph) {
  if (graph.loop != nullptr || std::ranges::count(graph.nodes, Kind::call, &Node::kind) > 0) return;
  std::vector<Node*>& nodes = graph.order[0]->nodes;
  nodes.erase(std::ranges::find(nodes, Kind::poll, &Node::kind));
}

void remove_unneeded_nodes(Graph& graph) {
  std::vector<Node*> waiting;
  const auto need = [&](Node* node) {
    if (!std::exchange(node->is_needed, true)) waiting.push_back(node);
  };
  const auto use = [&](Node* node) {
    node->is_used = true;
    need(node);
  };
  for (const Block* block : graph.order) {
    for (Node* node : block->nodes) {
      if (node->kind > Kind::load || node->state != nullptr) need(node);
    }
  }
  while (!waiting.empty()) {
    const Node* const node = waiting.back();
    waiting.pop_back();
    std::ranges::for_each(node->inputs, use);
    node->state_values_do(use);
  }
  for (Block* block : graph.order) {
    for (std::vector<Node*>* nodes : {&block->phis, &block->nodes})
      std::erase_if(*nodes, [](const Node* node) { return !node->is_needed; });
  }
}

bool is_zero(const Node* node) { return node->kind == Kind::constant && node->number == 0; }

// No process has memory in its first page.
// So an access to a field of null faults, and needs no test before it.
void make_null_checks_implicit(Block& block) {
  constexpr int64_t page_size = 4096;
  for (size_t i = 0; i + 1 < block.nodes.size(); i++) {
    const Node& check = *block.nodes[i];
    Node& next = *block.nodes[i + 1];
    if (check.kind != Kind::guard || check.test != Test::int64 || check.relation != Relation::ne ||
        check.reason != Stop::rare || !is_zero(check.inputs[1]))
      continue;
    const bool is_access = next.kind >= Kind::read && next.kind <= Kind::store && is_zero(next.inputs[1]) &&
                           next.number >= 0 && next.number < page_size;
    if ((!is_access && next.kind != Kind::class_of) || next.inputs[0] != check.inputs[0] ||
        next.state != nullptr)
      continue;
    next.state = check.state;
    block.nodes.erase(block.nodes.begin() + static_cast<ptrdiff_t>(i));
  }
}

}  // namespace

void eliminate_dead_code(Graph& graph) {
  remove_trivial_phis(graph);
  remove_poll_of_leaf(graph);
  remove_unneeded_nodes(graph);
  for (Block* block : graph.order) {
    make_null_checks_implicit(*block);
    if (block->nodes.back()->kind == Kind::deoptimize && block != graph.order[0]) block->frequency = 0;
  }
  std::ranges::stable_partition(graph.order, [](const Block* block) { return block->frequency > 0; });
  for (int index = 0; Block * block : graph.order) block->index = index++;
}

}  // namespace jvm::compiler
