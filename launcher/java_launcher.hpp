// `minispot [--jdk RELEASE] [JAVA_OPTION...] [PROGRAM [ARG...]]`: booting for real, as java does.
#pragma once

#include <string>
#include <vector>

namespace minispot {

// Returns the exit status. Throws StartupError and UsageError.
int JLI_Launch(std::vector<std::string> arguments);

}  // namespace minispot
