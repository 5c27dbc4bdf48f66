// The interpreter, and the slow work that it hands off.
#pragma once

#include "runtime/java_thread.hpp"

namespace jvm {

// Runs from the top frame until the frame of a call from C++ is on top, because its callee has returned or
// has yielded. False if `athrow` ran first.
bool interpret(JavaThread& thread);

// interpreter_runtime.cpp: rewrites a method, once, and returns its first instruction. No collection point.
Instruction* prepare(Method& method);

// interpreter_runtime.cpp: finds what the frame's instruction names, and returns the operation to run for it.
Op resolve_instruction(const Frame& frame);

// interpreter_runtime.cpp: the same as prepare, for the frame's callee. Throws AbstractMethodError.
void prepare_call(const Frame& caller, Method& selected);

// null_pointer_message.cpp: empty if that bytecode cannot have met a null.
std::string explain_null_pointer(const Site& site);

}  // namespace jvm
