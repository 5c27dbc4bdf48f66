// Asking the user's own java for its flags.
#pragma once

#include <map>
#include <string>

#include "launcher/workbench/what_if.hpp"

namespace minispot {

struct JavaAnswer {
  bool started;
  std::string output;
  std::string version;                       // "17.0.15". Empty if it did not say.
  std::map<std::string, std::string> flags;  // Name to value, as printed.

  // "17" for that, and "8" for "1.8.0_472".
  std::string feature_version() const;
};

// With no options at all. Throws UsageError if the program is no java.
JavaAnswer ask_java(const std::string& java);

// With the options that bear on flags. It runs no program, loads no agent and writes no log.
JavaAnswer ask_java(const std::string& java, const WhatIf& what_if);

// `diff --java PATH`. Returns the exit status.
int diff_with_java(const Request& request);

}  // namespace minispot
