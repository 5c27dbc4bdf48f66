// -XshowSettings, for a booted VM.
#pragma once

#include <string>

#include "os/machine/system_view.hpp"

namespace minispot {

// `section` is "vm", "system", "all" or empty.
std::string show_settings(const std::string& section, const SystemView& system);

}  // namespace minispot
