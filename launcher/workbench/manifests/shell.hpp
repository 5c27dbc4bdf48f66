// Reads the script of `sh -c` as text, far enough to find its commands. Nothing is run.
#pragma once

#include <vector>

#include "launcher/workbench/manifests/variables.hpp"

namespace minispot {

struct ShellCommand {
  std::vector<std::string> words;
  Variables assignments;  // Those in front of it, which hold for this command alone.
};

// Visits each command in turn, having applied the script's assignments so far to `variables`. What only
// running would tell, such as a command's output or an assignment under `if`, is an unknown value.
// `parameters` are $0, $1 and so on. Throws UsageError.
void read_script(const PlacedText& script, const std::vector<std::string>& parameters, Variables& variables,
                 const std::function<void(const ShellCommand&)>& visit);

// Only the shell's quoting, as Compose applies it to a command that is one string.
std::vector<std::string> split_quoted_words(std::string_view text);

}  // namespace minispot
