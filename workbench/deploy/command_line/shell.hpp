// Reads a small part of the shell's language exactly, and refuses the rest. Nothing is run.
// docs/manifests.md states the part, and dash judges it in tests/workbench/shell_test.cpp.
#pragma once

#include <vector>

#include "workbench/deploy/command_line/variables.hpp"

namespace minispot {

// A program that is started, with its environment.
struct Invocation {
  std::vector<std::string> words;
  Variables variables;
  bool has_all_variables = true;  // Otherwise one that is not among them may still be set.
};

// Thrown at the first thing that lies outside the part.
struct UnreadShell {
  std::string what;
};

// The programs that `sh -c` may start, in order. `shell.words` are the script and then $0, $1 and so on.
// `letters` are the shell's options, such as "e" for -e. What only running would tell is an unknown value.
std::vector<Invocation> read_script(const Invocation& shell, std::string_view letters,
                                    const std::string& place);

}  // namespace minispot
