// Java's exceptions on their way through C++.
#pragma once

#include "runtime/stack_traces.hpp"

namespace jvm {

// Thrown through C++ while a Java exception waits in JavaThread::exception.
struct PendingException {};

[[noreturn]] void throw_exception(const Ref& throwable);

// Runs the constructor. An empty message becomes null.
Local new_throwable(Symbol boot_class_name, const std::string& message, const Ref& cause = {});

// In a catch block: the C++ exception as a Java one. It throws nothing, and is a collection point.
Local take_current_exception();

// Runs `body`, and returns what it threw, or null.
template <typename Body>
Local catching(const Body& body) {
  try {
    body();
    return {};
  } catch (...) {
    return take_current_exception();
  }
}

// Makes the errors that must be thrown when there is no room left to make them.
void preallocate_errors();

namespace java_lang_Throwable {
std::optional<std::string> message(Ref throwable);

Ref cause(Ref throwable);  // Null if it has none.

// As printStackTrace does, on stdout, but with no Java code. It is for a boot that fails.
void print(Ref throwable);
}  // namespace java_lang_Throwable

}  // namespace jvm
