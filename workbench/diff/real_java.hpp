// Asking the user's own java for its flags.
#pragma once

#include <map>
#include <string>

#include "workbench/what_if.hpp"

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

// Each goes back where it came from, since a flag's origin can change a later decision.
struct PassedOptions {
  std::vector<std::string> tool_options;  // JAVA_TOOL_OPTIONS
  std::vector<std::string> command_line;
  std::vector<std::string> last_options;  // _JAVA_OPTIONS
};

// The options must be harmless ones.
JavaAnswer ask_java(const std::string& java, const PassedOptions& options);

// `diff --java PATH`. Returns the exit status.
int diff_with_java(const Request& request);

}  // namespace minispot
