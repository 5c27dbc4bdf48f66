// Finds out which slots of a frame hold references ("oops") at each bytecode.
//
// A frame's slots are raw words: the locals, one more for a synchronized method's lock, and the operand
// stack. The analysis runs the method on kinds in place of values, until nothing changes. Where two paths
// meet and only one has a reference in a slot, the slot is dead: valid code cannot read it, and the collector
// skips it.
#pragma once

#include <map>

#include "bytecodes.hpp"

namespace jvm {

struct Cell {
  bool is_reference = false;
  int source = -1;  // The bci that pushed it, if there is just one. It explains a NullPointerException.
  bool operator==(const Cell&) const = default;
};
using FrameState = std::vector<Cell>;  // It ends at the top of the operand stack.

class GenerateOopMap {
 public:
  // Throws VerifyError for code that leaves its frame or its method.
  GenerateOopMap(const ClassFile& file, const Method& method);

  const FrameState& at_entry() const { return _entry; }

  // For each bci that can be reached by a jump, by an exception or by the call.
  const std::map<int, FrameState>& blocks() const { return _blocks; }

  FrameState before(int bci) const;
  void step(const Bytecode& bytecode, FrameState& state) const;

  int lock_slot() const { return _method.max_locals; }
  int stack_base() const { return _method.max_locals + 1; }

 private:
  void require(bool condition, const char* complaint) const;
  void flow_from(int start);
  void merge_into(int bci, const FrameState& state);

  const ClassFile& _file;
  const Method& _method;
  FrameState _entry;
  std::vector<bool> _starts_block;
  std::map<int, FrameState> _blocks;
  std::vector<int> _changed;
};

}  // namespace jvm
