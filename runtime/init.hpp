// The two lists that build the VM's global parts. Like Threads::create_vm, they run in a what-if command too.
#pragma once

#include "runtime/arguments/arguments.hpp"
#include "runtime/create_vm.hpp"

namespace minispot {

void vm_init_globals(Startup& startup, Arguments& arguments);  // What the first Java thread needs.
void init_globals(Startup& startup, Arguments& arguments);     // The rest.

}  // namespace minispot
