// The interpreter, and the slow work that it hands off.
#pragma once

#include "java_thread.hpp"

namespace jvm {

// Runs from the top frame until the frame of a call from C++ is on top. False if `athrow` ran first.
bool interpret(JavaThread& thread);

// link_resolver.cpp: rewrites a method or binds a native one, once. No collection point.
Instruction* prepare(Method& method);

// link_resolver.cpp: finds what the frame's instruction names, and returns the operation to run for it.
Op resolve(const Frame& frame);

// bootstrap_methods.cpp: a static method that does what an invokedynamic asks for.
Method& link_call_site(Klass& caller, const Constant& call_site);

// natives.cpp: its arguments are roots, and stay right across a collection point.
using NativeFunction = Slot (*)(Slot* arguments);
NativeFunction find_native(const Method& method);

// null_pointer_message.cpp: empty if that bytecode cannot have met a null.
std::string explain_null_pointer(const Site& site);

// What the launcher tells the natives.
struct Settings {
  std::vector<std::pair<std::string, std::string>> properties;  // A later one wins.
  bool assertions = false;
  int processors = 1;
};
extern Settings& settings;

}  // namespace jvm
