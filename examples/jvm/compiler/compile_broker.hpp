// When methods are compiled, and how the interpreter hands over to their code. This is all that the rest of
// the VM calls. In a build without a compiler, no_compiler.cpp stands in for this folder.
//
// The interpreter counts calls and the rounds of loops, and notes the classes of receivers. Threads race on
// these counts, and one that is lost does no harm.
#pragma once

#include "runtime/java_thread.hpp"

namespace jvm {

namespace CompileBroker {

// Starts the compiler's thread, unless -Xint forbids it. It must come before any class is parsed.
void compilation_init();

// Ends all compiling, and waits for the method in hand. A collection point.
void stop();

// These are written during the boot, and only read after that.
inline bool is_enabled = false;
inline std::uint16_t hot_loop_rounds = 0;

// Counts a call. True if the method is compiled, or is due to be.
inline bool count_call(Method& method) {
  const int32_t left = __atomic_load_n(&method.calls_until_hot, __ATOMIC_RELAXED);
  if (left > 0) __atomic_store_n(&method.calls_until_hot, left - 1, __ATOMIC_RELAXED);
  return left == 0;
}

// The same for a round of a loop. Its `poll` or `loop` has no result, and keeps the count in that field.
inline bool count_round(Instruction& loop) {
  if (!is_enabled) return false;
  const std::uint16_t rounds = __atomic_load_n(&loop.a, __ATOMIC_RELAXED);
  if (rounds >= hot_loop_rounds) return true;
  __atomic_store_n(&loop.a, static_cast<std::uint16_t>(rounds + 1), __ATOMIC_RELAXED);
  return false;
}

// The low half of an instance's header, which tells its class.
inline uint32_t class_word_of(Ref object) { return Place{object, 0}.load<uint32_t>(); }

void note_new_receiver(Site& site, Ref receiver);
inline void note_receiver(const Frame& frame, Ref receiver) {
  if (!is_enabled) return;
  Site& site = frame.method->code->site_of(frame.instruction);
  if (__atomic_load_n(&site.receivers[0], __ATOMIC_RELAXED) != class_word_of(receiver) &&
      __atomic_load_n(&site.receivers[1], __ATOMIC_RELAXED) != Site::many_receivers)
    note_new_receiver(site, receiver);
}

// The code that takes over the top frame, which has been found hot: at its start, or else at the loop. If
// there is none yet, this asks for it and returns null. A collection point.
const void* code_for(Method& method, Instruction* loop);

// For compiled code that has deoptimized. The first may ask for new code, and the second gives the method
// back to the interpreter for good.
void note_outdated(CompiledMethod& code);
void give_up_on(Method& method);

// Frees all the code of a method whose class is being unloaded.
void free_code(const Code& code);

}  // namespace CompileBroker

// What the interpreter is to do with the top frame, once compiled code has handed over.
struct Handover {
  enum Kind : Slot {
    returned,     // Go on after its call.
    deoptimized,  // Run its instruction.
    calls,        // Call `callee` for it.
    threw,        // Look for a handler of the thread's exception.
    yielded,      // Leave the interpreter.
    overflowed    // The interpreter never sees this one, which becomes a StackOverflowError.
  };
  union {
    Slot result;
    Method* callee;
  };
  Kind kind;
};

// compiled_runtime.cpp. The second is for a top frame whose callee has returned. Both may throw.
Handover enter_compiled_code(JavaThread& thread, const void* code);
Handover resume_compiled_code(JavaThread& thread);

// deoptimization.cpp: turns the top frame, and those that it is inlined in, into the interpreter's.
void deoptimize_top(JavaThread& thread);

}  // namespace jvm
