// -XshowSettings, for a booted VM.
#pragma once

#include <string>

#include "flags/flags.hpp"

namespace minispot {

// `section` is "vm", "system", "all" or empty.
std::string show_settings(const std::string& section, const Flags& flags);

}  // namespace minispot
