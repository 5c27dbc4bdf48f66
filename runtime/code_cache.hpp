// The addresses for machine code. runtime/arguments/code_cache.hpp says what the code cache is, and sizes it.
#pragma once

#include "runtime/arguments/arguments.hpp"

namespace minispot {

// Throws StartupError.
void codeCache_init(const Arguments& arguments);

}  // namespace minispot
