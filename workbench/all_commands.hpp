// All the commands, a prototyper's and those that check a deployment. Only this and main.cpp know of both.
#pragma once

#include "workbench/command.hpp"

namespace minispot {

std::span<const Command* const> commands();
const Command* find_command(std::string_view name);

// Returns the exit status. Throws UsageError.
int run_command(const Command& command, std::vector<std::string> arguments);

}  // namespace minispot
