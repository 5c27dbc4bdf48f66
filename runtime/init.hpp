// The lists that build and free the VM's global parts.
#pragma once

#include "runtime/arguments/arguments.hpp"

namespace minispot {

// The first builds what must exist before there is a Java thread, and the second builds the rest.
void vm_init_globals(const Arguments& arguments);
void init_globals(Arguments& arguments);

// Undoes as much of both as has run.
void exit_globals();

}  // namespace minispot
