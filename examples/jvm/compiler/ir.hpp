// The compiler's picture of a method: a graph of blocks, each a list of nodes, in static single assignment
// form. That is, a node is a value that is computed in one place, and where paths meet, a *phi* picks the
// value of the path that was taken.
//
// A value is a raw word, as a slot is. Only the low half of an int or a float counts.
#pragma once

#include <boost/container/small_vector.hpp>
#include <deque>

#include "compiler/compiled_method.hpp"
#include "oops/klass.hpp"

namespace jvm::compiler {

// Thrown by a pass that cannot compile the method, which then stays with the interpreter.
struct Bailout {
  const char* reason;
};

enum class Kind : uint8_t {
  // These take no register, and are made again wherever they are used.
  constant,  // The word `number`.
  object,    // The graph's object with the index `number`.

  // These have no effect, and are dropped if nothing uses them.
  parameter,   // What the frame's slot `number` holds at the start.
  phi,         // It has an input for each predecessor of its block.
  arithmetic,  // Does `op`.
  special,     // Does the Special `number`.
  test,        // One if its condition holds, and otherwise zero.
  class_of,    // The Klass of an object.
  thread,      // The JavaThread.
  read,        // The same as `load`, for memory that never changes.

  // An access is at its first input, plus `number`, plus its second input.
  // That is a long, or with `is_element`
  // an int that counts elements. One that has a state deoptimizes if it faults.
  load,
  store,                 // Stores its third input.
  compare_and_exchange,  // Stores its fourth input if the third is there, and gives what was there.
  fence,                 // Keeps later loads behind earlier stores.

  guard,           // Deoptimizes unless its condition holds.
  find_in_itable,  // What the Klass has for the interface's Method `number`. Deoptimizes if it has nothing
                   // yet.
  new_instance,    // Of the Klass `number`.
  new_array,
  call,          // Calls the Method that is its last input, with the others as arguments.
  runtime_call,  // Calls the NativeFunction `number`, which throws nothing. With no state it must not
                 // collect.
  poll,
  keep_alive,

  // One of these ends each block.
  jump,          // The block is its successor's predecessor with the index `number`.
  branch,        // To the first successor if its condition holds.
  multiway,      // To the successor that the Switch `number` picks.
  return_value,  // It has no input if the method has no result.
  deoptimize
};

// What the processor can do in one instruction, and no bytecode can.
enum class Special : uint8_t {
  square_root,
  floor,
  ceiling,
  multiply_high,
  minimum,  // These two are for ints.
  maximum,
  bit_count,  // These three are for longs.
  leading_zeros,
  trailing_zeros
};

// Of an access. A float is an int32, and a double an int64.
enum class Type : uint8_t { int8, uint8, int16, uint16, int32, int64, reference };
constexpr unsigned shift_of(Type type) {
  return type <= Type::uint8 ? 0 : type <= Type::uint16 ? 1 : type == Type::int32 ? 2 : 3;
}

// How a condition compares its two inputs.
enum class Test : uint8_t {
  int32,
  int64,
  float32,  // These two take NaN for less than anything, as fcmpl does.
  float64,

  // For these, `eq` means that it is so.
  instance_of,      // The object is an instance of the Klass.
  castable,         // The object is that, or null.
  never_overridden  // No class overrides the Method. The object is the receiver, whose class exists by then.
};

// The first six are in the order of the bytecodes, and each is next to its opposite.
// The last two are unsigned.
enum class Relation : uint8_t { eq, ne, lt, ge, gt, le, below, not_below };
constexpr Relation opposite(Relation relation) {
  return static_cast<Relation>(static_cast<int>(relation) ^ 1);
}

// Two nodes with equal operations and equal inputs do the same.
struct Operation {
  Kind kind;
  Op op = Op::nop;
  Type type = Type::int64;
  bool is_element = false;
  Test test = Test::int32;
  Relation relation = Relation::eq;
  int64_t number = 0;
  bool operator==(const Operation&) const = default;
};

struct Node;
struct Block;
using Nodes = boost::container::small_vector<Node*, 3>;

// What the interpreter would need to go on from an instruction: the values of the slots that it may yet read.
struct State {
  Site* site;
  const State* caller;  // Null unless the method is inlined.
  int depth;            // How many callers there are.
  boost::container::small_vector<std::pair<uint16_t, Node*>, 6> values;
};

struct Node : Operation {
  static constexpr int none = -1;

  bool is_constant() const { return kind <= Kind::object; }
  bool is_call() const { return kind == Kind::call || kind == Kind::runtime_call; }

  // Whether the collector may run while the thread is at this node.
  bool is_safepoint() const { return state != nullptr && kind >= Kind::new_instance && kind <= Kind::poll; }

  // Calls `action` with each value that the interpreter would need.
  void state_values_do(const auto& action) const {
    for (const State* level = state; level != nullptr; level = level->caller) {
      for (const auto& [slot, value] : level->values) action(value);
    }
  }

  Nodes inputs{};
  const State* state = nullptr;
  Stop::Reason reason = Stop::rare;
  bool is_reference = false;
  bool is_float = false;  // It is best kept in a floating-point register. That is only a hint.

  // What the graph builder knows of the value.
  Symbol descriptor{};
  int stable_dimensions = 0;  // Of a constant array: how deep its elements never change, once they are set.

  // What the later passes find.
  Node* replacement = nullptr;
  bool is_needed = false, is_used = false;
  int index = none;                  // Among the values that need a place.
  int reg = none, home = none;       // Its register, and its slot in the compiled frame. It may have both.
  std::vector<Node*> live_across{};  // Of a call or a safepoint: the values that are needed after it.
};

struct Block {
  std::vector<Node*> phis{}, nodes{};
  boost::container::small_vector<Block*, 2> successors{};
  int predecessors = 0;
  float frequency = 1;  // A guess at how often it runs, for each call of the method.
  bool is_loop_header = false;
  int index = Node::none;         // In Graph::order.
  std::vector<Node*> live_out{};  // The values that are needed after its last node, or by the phis there.
};

struct Graph {
  // An object that the code names. Its Ref is in `roots`, at the same index.
  struct Object {
    Node* node;
    bool is_pinned;
    Slot address;  // Its own if it is pinned. Otherwise that of a place that holds it, or zero while it has
                   // none.
  };

  Method& method;
  Instruction* const loop;  // As in CompiledMethod.
  std::deque<Node> nodes{};
  std::deque<Block> blocks{};
  std::deque<State> states{};
  std::vector<Block*> order{};  // As they lie in the code. The first is the entry.
  std::vector<Object> objects{};
  std::vector<Ref> roots{};
  std::vector<Klass*> classes{};  // Those that can be unloaded, and that the code depends on.

  // The compiled frame: the slots that the caller has filled, the return address, and then the homes.
  int return_address_slot = 0, frame_size = 0;
};

// Registers are numbered as the processor numbers them, and the floating-point ones from 16 on.
inline constexpr int first_float_register = 16;
inline constexpr int general_registers[] = {3, 5, 6, 7, 8, 9, 10, 11, 12};
inline constexpr int float_registers[] = {18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

// ---- The passes, in order. Each may throw Bailout. ----

// graph_builder.cpp. It reads the heap, and has no collection point. The others leave the heap alone.
void build_graph(Graph& graph);

void eliminate_dead_code(Graph& graph);
void allocate_registers(Graph& graph);
void generate_code(const Graph& graph, CompiledMethod& result, std::string name);

}  // namespace jvm::compiler
