// jcmd's commands. minispot/diagnostics.hpp declares how to run one and how to add one.
#pragma once

#include <map>
#include <string>

#include "runtime/api/minispot/diagnostics.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

// How the VM was started. The boot fills it in, and after that any thread may read it.
struct LaunchRecord {
  std::string vm_options;
  std::string command;  // The property sun.java.command, or else the name of the executable.
  std::map<std::string, std::string> properties;
};
const LaunchRecord& launch_record();
void record_launch(const JavaVMInitArgs& args, const std::map<std::string, std::string>& properties);

// Drops an embedder's commands.
void forget_added_commands();

// These are in flag_commands.cpp. They throw std::invalid_argument.
std::string print_flag_as_option(const std::string& name);  // "-XX:+UseG1GC"
void set_manageable_flag(const std::string& name, const std::string& value);
std::string vm_flags_command(const std::vector<std::string>& arguments);
std::string vm_log_command(const std::vector<std::string>& arguments);

}  // namespace minispot
