// The commands that do not boot, and the parsing of their options.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

struct Container;
struct Machine;
class Rules;

// Something that java's command line holds, but that the input does not show.
struct Gap {
  std::string cause;
  std::string remedy;
  bool is_narrow = false;  // It cannot change the heap, so it casts no doubt on other findings.
};

// What a command was asked.
struct Request {
  std::map<std::string, std::string> options;  // By long name. A switch has an empty value.
  std::vector<std::string> operands;
  std::vector<std::string> java_words;  // What follows "--".
  std::map<std::string, std::vector<std::string>>
      repeated;  // Every value of an option that may come many times.

  std::vector<Gap> gaps;                       // Those of a pasted command. A container has its own.
  Environment environment;                     // That of --env or of a container, or else this process's.
  std::shared_ptr<const Rules> rules;          // Those of --rules.
  std::shared_ptr<const Container> container;  // Where the request was made from one in a --file.
  std::shared_ptr<const Machine> machine;      // That of the process of --pid, or of a crash log.

  bool has(const std::string& name) const { return options.contains(name); }
  std::optional<std::string> get(const std::string& name) const;
  std::vector<std::string> all(const std::string& name) const;
};

struct CommandOption {
  const char* name;
  const char* value_name;  // Null for a switch.
  const char* help;
  bool may_repeat = false;
  std::int64_t least = 0, most = 0;  // If `most` is given, the value is a whole number in this range.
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
  bool reads_files_itself = false;  // Otherwise it is run once for each container of a --file.
};

inline constexpr CommandOption json_option{"json", nullptr, "print JSON"};
inline constexpr CommandOption pid_option{.name = "pid",
                                          .value_name = "N",
                                          .help = "a running java, in place of MACHINE and options",
                                          .least = 1,
                                          .most = INT32_MAX};

// A prototyper's commands. Each is in the file of its name.
extern const Command flags_command, explain_command, diff_command, sweep_command, capture_command,
    releases_command;

// The commands that check a deployment, which are in deploy/.
extern const Command check_command, memory_command;

// `--memory 1800M` is binary here, and decimal in Kubernetes. Where `answer` differs between the two
// readings, this is a sentence that says so. Otherwise it is empty.
std::string decimal_unit_note(const Request& request,
                              const std::function<std::string(const Request&)>& answer);

bool takes_option(const Command& command, const std::string& name);

// Reads what follows a command's name.
// Gives nothing if that asked for help, which it prints. Throws UsageError.
std::optional<Request> read_request(const Command& command, std::vector<std::string> arguments);

}  // namespace minispot
