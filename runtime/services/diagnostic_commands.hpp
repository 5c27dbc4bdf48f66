// jcmd's commands. minispot/diagnostics.hpp declares how to run one and how to add one.
#pragma once

#include <map>
#include <string>

#include "runtime/api/minispot/diagnostics.hpp"

namespace minispot {

// These are in flag_commands.cpp. They throw std::invalid_argument.
std::string print_flag_as_option(const std::string& name);  // "-XX:+UseG1GC"
void set_manageable_flag(const std::string& name, const std::string& value);
std::string vm_flags_command(const std::vector<std::string>& arguments);
std::string vm_log_command(const std::vector<std::string>& arguments);

}  // namespace minispot
