// Compiled code as the rest of the VM sees it. docs/compiling.md has the whole picture.
//
// Compiled code keeps its frames where the interpreter does, in the thread's arrays of frames and of slots.
// It takes one Frame for its own method and one for each that is inlined at the moment, but lays its slots
// out as it likes. Whenever other code may look, the innermost of those Frames points at a Stop, which
// explains the rest.
#pragma once

#include <minispot/code.hpp>

#include "interpreter/instruction.hpp"

namespace jvm {

struct CompiledMethod;

// A place at which compiled code may hand over to other code, or a call that is inlined around such a place.
// Stops lie after the code, in its blob.
struct Stop {
  // Why the code stops.
  // *Deoptimizing* turns its frames into the interpreter's, which then runs the instruction.
  enum Reason : std::uint16_t {
    call,          // It calls a method, or C++.
    poll,          // A safepoint is wanted.
    new_instance,  // The thread's allocation buffer is too small for the object.
    new_array,
    rare,        // It deoptimizes for what only the interpreter does, such as throwing an exception.
    long_array,  // It deoptimizes since an index or a length is beyond what an array's header holds.
    outdated     // It deoptimizes since the program has done what it had never done before it was compiled.
  };

  // Only a Frame of compiled code has such an instruction.
  static const Stop& at(const Instruction* marker) { return *reinterpret_cast<const Stop*>(marker); }
  Reason reason() const { return static_cast<Reason>(marker.c); }

  // The slots from here on hold the arguments of a call. At any other stop they hold the registers.
  std::size_t frame_size() const { return marker.b; }

  // To the interpreter these two look like a call and the instruction after it. So a callee that is
  // interpreted returns to compiled code as it would to any other. `resume.c` counts the callers.
  Instruction marker, resume;
  const Stop* caller;  // Null unless the marker's site is in an inlined method.
  CompiledMethod* owner;

  // Where two lists start in the owner's `lists`. Each ends with Code::end_of_map.
  std::uint32_t references;  // The compiled slots that hold references.
  std::uint32_t values;      // Pairs of a slot of the interpreter's and the location of its value.
};

// One compilation of a method. It lasts as long as the method's class, since frames may be left in it.
struct CompiledMethod {
  // A location is a compiled slot, or one of these plus an index into `constants`.
  static constexpr std::uint16_t constant_itself = 0x4000, constant_at_address = 0x8000;

  // The thread's arrays have this much room beyond their limits, so that compiled code checks only where its
  // frame starts, and a method that calls nothing checks nothing.
  static constexpr std::size_t most_slots = 2048, most_frames = 32;
  static constexpr std::size_t register_slots = 32;

  Method& method;
  Instruction* const loop;  // Null unless it takes over a frame that is running, at this instruction.
  const unsigned version;   // How often the same was compiled before.
  std::unique_ptr<minispot::CodeBlob> blob{};
  std::vector<std::uint16_t> lists{};
  std::vector<Slot> constants{};
  std::atomic<unsigned> outdated_stops = 0;
  CompiledMethod* older = nullptr;  // The method's Code has a list of all.
};

}  // namespace jvm
