// Finds out which slots of a frame hold references ("oops") at each bytecode.
//
// A frame's slots are raw words: the locals, one more for a synchronized method's lock, and the operand
// stack. The analysis runs the method on kinds in place of values, until nothing changes. Where two paths
// meet and only one has a reference in a slot, the slot is dead: valid code cannot read it, and the collector
// skips it.
//
// Compilers before Java 6 made `finally` a subroutine, which `jsr` calls and `ret` leaves. Its slots hold
// other kinds for each caller, so each call gets its own copy. A *position* is a bci, with the copy's number
// above it.
#pragma once

#include <map>

#include "interpreter/bytecodes.hpp"

namespace jvm {

struct Cell {
  bool is_reference = false;
  int source = -1;  // The bci that pushed it, if there is just one. It explains a NullPointerException.
  bool operator==(const Cell&) const = default;
};
using FrameState = std::vector<Cell>;  // It ends at the top of the operand stack.

inline int position_of(int subroutine, int bci) { return subroutine << 16 | bci; }
inline int bci_at(int position) { return position & 0xffff; }
inline int subroutine_at(int position) { return position >> 16; }

class GenerateOopMap {
 public:
  // Throws VerifyError for code that leaves its frame or its method.
  GenerateOopMap(const ClassFile& file, const Method& method);

  const FrameState& at_entry() const { return _entry; }

  // For each position that can be reached by a jump, by an exception or by the call.
  const std::map<int, FrameState>& blocks() const { return _blocks; }

  // The positions that a bytecode may jump to.
  std::vector<int> targets_of(const Bytecode& bytecode, int subroutine);

  FrameState before(int bci) const;
  void step(const Bytecode& bytecode, FrameState& state) const;

  bool enters_monitors() const { return _enters_monitors; }
  int lock_slot() const { return _method.max_locals; }
  int stack_base() const { return _method.max_locals + 1; }

 private:
  struct Subroutine {
    int entry, return_position;
    int local;  // Where it keeps its return address.
  };

  int enter_subroutine(const Bytecode& jsr, int caller);
  void require(bool condition, const char* complaint) const;
  void flow_from(int start);
  void merge_into(int position, const FrameState& state);

  const ClassFile& _file;
  const Method& _method;
  FrameState _entry;
  bool _enters_monitors = false;
  std::vector<bool> _starts_block;
  std::map<int, FrameState> _blocks;
  std::vector<int> _changed;
  std::vector<Subroutine> _subroutines{1};  // The first stands for the method itself.
};

}  // namespace jvm
