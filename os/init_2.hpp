// The second half of the operating system's setup: the part that needs the flags.
#pragma once

#include <optional>
#include <string>

#include "flags/flags.hpp"
#include "os/signals.hpp"

namespace minispot {

class SystemView;

namespace os {

// `SR_signum` is the value of _JAVA_SR_SIGNUM. Throws StartupError.
void init_2(Flags& flags, const SystemView& system, const std::optional<std::string>& SR_signum,
            FaultHandlers fault_handlers);

// Undoes as much of init_2 as has run. `threads_remain` tells of abandoned daemon threads.
void exit_2(bool threads_remain);

}  // namespace os

}  // namespace minispot
