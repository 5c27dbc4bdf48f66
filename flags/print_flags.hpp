// Flags in the formats of -XX:+PrintFlagsFinal and -XX:+PrintCommandLineFlags.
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

std::string flags_listing(const Flags& flags);
std::string command_line_listing(const Flags& flags);

}  // namespace minispot
