// The second half of the operating system's setup: the part that needs the flags.
#pragma once

#include <optional>
#include <string>

#include "flags/flags.hpp"
#include "os/exit_2.hpp"
#include "os/signal_handlers.hpp"

namespace minispot {

class OSArguments;

namespace os {

// `SR_signum` is the value of _JAVA_SR_SIGNUM. Throws StartupError.
void init_2(Flags& flags, OSArguments& arguments, const std::optional<std::string>& SR_signum,
            FaultHandlers fault_handlers);

// What older releases do besides. For JDK 25 it is nothing.
void init_2_of_other_releases(const Flags& flags);

}  // namespace os

}  // namespace minispot
