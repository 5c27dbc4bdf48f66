// Asking the user's own java for its flags.
#pragma once

#include <map>
#include <string>

#include "workbench/what_if.hpp"

namespace minispot {

struct JavaAnswer {
  bool started;
  std::string output;
  std::string version;  // "17.0.15". Empty if it did not say.

  struct Flag {
    std::string value;                 // As printed.
    std::optional<bool> is_ergonomic;  // Not known where the release prints no origins.
  };
  std::map<std::string, Flag, std::less<>> flags;

  // "17" for "17.0.15", and "8" for "1.8.0_472".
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

// The options must be harmless ones. Java is shown the machine, unless that is the one that it runs on. Any
// thread may call this.
JavaAnswer ask_java(const std::string& java, const PassedOptions& options, const Machine& machine);

// Each machine takes a start of java.
inline constexpr std::int64_t most_machines_for_java = 100'000;

// `diff --java PATH`. Returns the exit status.
int diff_with_java(const Request& request);

}  // namespace minispot
