// The three small languages within a Compose file. Each function throws UsageError where Compose refuses.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "workbench/deploy/command_line/variables.hpp"

namespace minispot {

using Lookup = std::function<std::optional<std::string>(const std::string& name)>;

// $NAME, ${NAME}, ${NAME:-default} and its kin, and $$ for a dollar. `if_unset` gives the value of a name
// that is neither set nor has a default.
std::string interpolate(std::string_view text, const Lookup& lookup, const Lookup& if_unset = unknown_value);

// Adds the NAME=VALUE lines of .env or an env_file. False if there is no such file.
bool read_env_file(const std::string& path, const Lookup& outer, Variables& variables);

// A command that is one string. It has quotes and backslashes, but no shell runs it.
std::vector<std::string> split_command(std::string_view text);

}  // namespace minispot
