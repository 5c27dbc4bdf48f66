// The workbench is the commands that do not boot. This is all that the launcher sees of it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

inline constexpr std::array<std::string_view, 8> command_names{"flags", "explain", "check",   "memory",
                                                               "diff",  "sweep",   "capture", "releases"};

// Runs the command that the first argument names, and returns the exit status. Throws UsageError.
int run_workbench(const std::vector<std::string>& arguments);

// The text of `minispot --help`.
std::string general_help();

// A boot takes --jdk and --rules before java's options.
inline bool is_own_option(std::string_view word) {
  word = word.substr(0, word.find('='));
  return word == "--jdk" || word == "--rules";
}

// Removes those from the front of the arguments, and applies them. Throws UsageError.
void take_own_options(std::vector<std::string>& arguments, JavaVMInitArgs& args);

}  // namespace minispot
