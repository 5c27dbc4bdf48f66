// Signals that Java code handles.
// The JDK itself asks for SIGINT, SIGTERM and SIGHUP, to run the shutdown hooks.
#pragma once

#include <string_view>

namespace jvm::Signals {

// As jdk.internal.misc.Signal numbers them. Any other is the address of a C function.
inline constexpr long refused = -1, java_handler = 2;

int number_of(std::string_view name);  // As in "INT". -1 if there is none.

// Returns the handler before. A collection point.
long install(int signal, long handler);
bool raise(int signal);

}  // namespace jvm::Signals
