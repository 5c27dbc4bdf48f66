// The commands that do not boot, and the parsing of their options.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace minispot {

// What a command was asked.
struct Request {
  std::map<std::string, std::string> options;  // By long name. A switch has an empty value.
  std::vector<std::string> operands;
  std::vector<std::string> java_words;  // What follows "--".

  bool has(const std::string& name) const { return options.contains(name); }
  std::optional<std::string> get(const std::string& name) const;
};

struct CommandOption {
  const char* name;
  const char* value_name;  // Null for a switch.
  const char* help;
};

struct Command {
  const char* name;
  const char* summary;
  const char* operands;  // For the usage line. Empty if it takes none.
  const char* description;
  const char* example;
  bool takes_machine;  // And --jdk and java's options.
  std::span<const CommandOption> options;
  int (*run)(const Request&);
};

inline constexpr CommandOption json_option{"json", nullptr, "print JSON"};

// Each is in the file of its name.
extern const Command flags_command, explain_command, check_command, diff_command, sweep_command,
    capture_command, releases_command;

std::span<const Command* const> commands();
const Command* find_command(std::string_view name);

// Returns the exit status. Throws UsageError.
int run_command(const Command& command, std::vector<std::string> arguments);

}  // namespace minispot
