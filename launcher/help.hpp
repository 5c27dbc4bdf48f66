// What the launcher says about itself.
#pragma once

#include <string>

#include "launcher/java_command_line.hpp"

namespace minispot {

std::string general_help();
std::string log_help();
void print_version(JavaCommandLine::Version version, const Release& release);

}  // namespace minispot
