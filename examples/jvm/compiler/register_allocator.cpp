// Gives each value a register, a *home* among the frame's slots, or both, for its whole life. This is
// allocation by priority: the values that gain most for the least time choose first.
//
// A call keeps no register. So a value that lives across one has a home, which is written once, where the
// value is made. It has a register too if that saves more loads than it costs after the calls.
//
// Node i of the whole method reads its inputs at position 2i, and writes its result at 2i + 1. So a result
// may get the register of an input.

#include <algorithm>
#include <boost/dynamic_bitset.hpp>
#include <cmath>

#include "compiler/ir.hpp"

namespace jvm::compiler {
namespace {

using Bits = boost::dynamic_bitset<uint64_t>;

void bits_do(const Bits& bits, const auto& action) {
  for (size_t index = bits.find_first(); index != Bits::npos; index = bits.find_next(index)) action(index);
}

// When a value is live, and what a register would do for it.
struct Interval {
  struct Range {
    size_t from, to;  // Both are included.
  };

  Node* value;
  boost::container::small_vector<Range, 2> ranges{};
  Nodes partners{};  // Sharing a place with one of these saves a move.
  float uses = 0, reloads = 0, frequency = 0, priority = 0;
  bool crosses_call = false;
  const Block* last_reload = nullptr;
};

// The positions at which a register or a home is taken.
class Occupancy {
 public:
  explicit Occupancy(size_t positions) : _words(positions / 64 + 1) {}

  bool try_take(const Interval& interval) {
    bool is_taken = false;
    words_do(interval, [&](uint64_t word, uint64_t mask) { return is_taken = (word & mask) != 0; });
    if (is_taken) return false;
    words_do(interval, [](uint64_t& word, uint64_t mask) { return (word |= mask) == 0; });
    return true;
  }

 private:
  // Goes on until the action returns true.
  void words_do(const Interval& interval, const auto& action) {
    for (const auto [from, to] : interval.ranges) {
      for (size_t index = from / 64; index <= to / 64; index++) {
        const uint64_t low = index == from / 64 ? UINT64_MAX << from % 64 : UINT64_MAX;
        const uint64_t high = index == to / 64 ? UINT64_MAX >> (63 - to % 64) : UINT64_MAX;
        if (action(_words[index], low & high)) return;
      }
    }
  }

  std::vector<uint64_t> _words;
};

class RegisterAllocator {
 public:
  explicit RegisterAllocator(Graph& graph) : _graph(graph) {}

  void allocate() {
    number_values();
    find_live_values();
    for (Block* block : _graph.order) build_intervals(*block);
    assign_registers();
    assign_homes();
  }

 private:
  void number_values() {
    for (const Block* block : _graph.order) {
      _starts.push_back(_positions);
      _positions += 2 * (block->nodes.size() + 1);  // The phis count as one node.
      for (const std::vector<Node*>* nodes : {&block->phis, &block->nodes}) {
        for (Node* node : *nodes) {
          if (!node->is_used) continue;
          node->index = static_cast<int>(_intervals.size());
          _intervals.push_back({.value = node, .frequency = block->frequency});
        }
      }
    }
  }

  static void phi_inputs_do(const Block& block, const auto& action) {
    const Node& last = *block.nodes.back();
    if (last.kind != Kind::jump) return;
    for (Node* phi : block.successors[0]->phis) action(phi, phi->inputs[last.number]);
  }

  // A value is live into a block if the block uses it or passes it on, and does not make it.
  void find_live_values() {
    const size_t count = _graph.order.size();
    std::vector<Bits> live_in(count, Bits(_intervals.size())), made = live_in;
    _live_out = live_in;
    for (const Block* block : _graph.order) {
      const auto note_in = [](Bits& bits) {
        return [&bits](const Node* value) {
          if (value->index != Node::none) bits.set(value->index);
        };
      };
      phi_inputs_do(*block, [&](Node* /*phi*/, Node* input) { note_in(_live_out[block->index])(input); });
      std::ranges::for_each(block->phis, note_in(made[block->index]));
      for (const Node* node : block->nodes) {
        note_in(made[block->index])(node);
        std::ranges::for_each(node->inputs, note_in(live_in[block->index]));
        node->state_values_do(note_in(live_in[block->index]));
      }
      live_in[block->index] |= _live_out[block->index];
      live_in[block->index] -= made[block->index];
    }
    for (bool has_changed = true; has_changed;) {
      has_changed = false;
      for (size_t index = count; index-- > 0;) {
        for (const Block* successor : _graph.order[index]->successors) {
          if (live_in[successor->index].is_subset_of(_live_out[index])) continue;
          has_changed = true;
          _live_out[index] |= live_in[successor->index];
          live_in[index] |= live_in[successor->index];
          live_in[index] -= made[index];
        }
      }
    }
    if (live_in[0].any()) throw Bailout{"a value is used before it is made"};
  }

  void pair_up(Node* first, Node* second) {
    if (first->index == Node::none || second->index == Node::none) return;
    _intervals[first->index].partners.push_back(second);
    _intervals[second->index].partners.push_back(first);
  }

  // Goes backward through the block. A range starts out reaching back to the block's start, and is cut short
  // where its value is made.
  void build_intervals(Block& block) {
    const size_t start = _starts[block.index];
    size_t position = start + 2 * block.nodes.size();
    Bits live(_intervals.size());
    const auto keep_until = [&](const Node* value, size_t end) {
      if (value->index == Node::none || live.test_set(value->index)) return;
      auto& ranges = _intervals[value->index].ranges;
      ranges.push_back({start, end});
    };
    const auto count_use = [&](const Node* value) {
      if (value->index != Node::none) _intervals[value->index].uses += block.frequency;
    };

    bits_do(_live_out[block.index], [&](size_t index) {
      keep_until(block.live_out.emplace_back(_intervals[index].value), position + 1);
    });
    phi_inputs_do(block, [&](Node* phi, Node* input) {
      count_use(input);
      count_use(phi);
      pair_up(phi, input);
    });

    for (auto next = block.nodes.rbegin(); next != block.nodes.rend(); next++, position -= 2) {
      Node* const node = *next;
      if (node->index != Node::none) {
        keep_until(node, position + 1);
        _intervals[node->index].ranges.back().from = position + 1;
        live.reset(node->index);
        if (node->kind == Kind::arithmetic) pair_up(node, node->inputs[0]);
      }
      node->state_values_do([&](const Node* value) { keep_until(value, position); });
      if (node->is_call() || node->is_safepoint()) note_live_across(*node, block, live);
      for (const Node* input : node->inputs) {
        keep_until(input, position);
        count_use(input);
      }
    }
    for (const Node* phi : block.phis) keep_until(phi, start);
  }

  // After a call, a register is loaded again at its next use, or else at the end of the block.
  void note_live_across(Node& node, const Block& block, const Bits& live) {
    node.live_across.reserve(live.count());
    bits_do(live, [&](size_t index) {
      Interval& interval = _intervals[index];
      node.live_across.push_back(interval.value);
      if (!node.is_call()) return;
      interval.crosses_call = true;
      if (std::exchange(interval.last_reload, &block) != &block) interval.reloads += block.frequency;
    });
  }

  void assign_registers() {
    std::vector<Interval*> queue;
    for (Interval& interval : _intervals) {
      const Kind kind = interval.value->kind;
      const bool is_stored_anyway = interval.crosses_call || kind == Kind::phi;
      const float making = kind == Kind::parameter ? -interval.frequency
                           : is_stored_anyway      ? 0
                                                   : interval.frequency;
      const float gain = interval.uses - interval.reloads + making;
      size_t length = 0;
      for (const auto [from, to] : interval.ranges) length += to - from + 1;
      interval.priority = gain / std::sqrt(static_cast<float>(length));
      if (gain > 0) queue.push_back(&interval);
    }
    std::ranges::stable_sort(queue, std::greater(), &Interval::priority);

    std::vector<Occupancy> registers(CompiledMethod::register_slots, Occupancy(_positions));
    for (const Interval* interval : queue) {
      Node& value = *interval->value;
      const bool wants_float = value.is_float && !value.is_reference;
      const auto try_register = [&](int reg) {
        if (value.reg == Node::none && reg != Node::none && (reg >= first_float_register) == wants_float &&
            registers[reg].try_take(*interval))
          value.reg = reg;
      };
      for (const Node* partner : interval->partners) try_register(partner->reg);
      for (const Node* partner : interval->partners) {
        for (const Node* further : _intervals[partner->index].partners) try_register(further->reg);
      }
      for (const int reg : wants_float ? std::span<const int>(float_registers) : general_registers)
        try_register(reg);
    }
  }

  // A parameter's home is the slot in which it came.
  void assign_homes() {
    const int first = _graph.return_address_slot + 1;
    std::vector<Occupancy> homes;
    for (const Interval& interval : _intervals) {
      Node& value = *interval.value;
      if (value.kind == Kind::parameter) value.home = static_cast<int>(value.number);
      if (value.home != Node::none || (value.reg != Node::none && !interval.crosses_call)) continue;
      const auto try_home = [&](int home) {
        if (value.home == Node::none && home >= first && homes[home - first].try_take(interval))
          value.home = home;
      };
      for (const Node* partner : interval.partners) try_home(partner->home);
      for (int home = first; value.home == Node::none; home++) {
        if (home - first == std::ssize(homes)) homes.emplace_back(_positions);
        try_home(home);
      }
    }
    _graph.frame_size = first + static_cast<int>(homes.size());
    if (std::cmp_greater(_graph.frame_size, CompiledMethod::most_slots))
      throw Bailout{"the frame is too large"};
  }

  Graph& _graph;
  std::vector<Interval> _intervals;  // By Node::index.
  std::vector<size_t> _starts;       // These two are by Block::index.
  std::vector<Bits> _live_out;
  size_t _positions = 0;
};

}  // namespace

void allocate_registers(Graph& graph) { RegisterAllocator(graph).allocate(); }

}  // namespace jvm::compiler
