// Flags as text: in the formats of -XX:+PrintFlagsFinal and -XX:+PrintCommandLineFlags, and for people.
#pragma once

#include <string>
#include <vector>

#include "flags/flags.hpp"

namespace minispot {

// The modelled flags that java would list: locked ones only once unlocked.
// A flag that no JDK has is listed once something sets it.
std::vector<const FlagSpec*> listed_flags(const Flags& flags);

// "default", "command line, ergonomic" and so on.
std::string origin_text(const Flags& flags, std::string_view name);

// A flag's value for people: "100 MiB" for a size, and otherwise as it is.
std::string display_value(const FlagSpec& spec, const FlagValue& value);
bool is_size(const FlagSpec& spec);

std::string flags_listing(const Flags& flags);
std::string command_line_listing(const Flags& flags);

}  // namespace minispot
