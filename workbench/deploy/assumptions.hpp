// What an answer takes for granted about the JDK and the kernel.
#pragma once

#include "workbench/command.hpp"

namespace minispot {

// A line for each assumption that bears on the answer. None where the request names several releases.
std::vector<std::string> assumptions_of(const Request& request);

}  // namespace minispot
