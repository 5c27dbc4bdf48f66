// `flags --as-options`: the options that make a stock JDK take a prototype's values on one machine.
#pragma once

#include "workbench/what_if.hpp"

namespace minispot {

// Returns the exit status. Throws StartupError if the prototype does not start.
int print_as_options(const Request& request);

}  // namespace minispot
