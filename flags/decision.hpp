// The record of how each value came about. `minispot explain` prints it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "flags/diagnostics.hpp"
#include "flags/flag_spec.hpp"
#include "flags/support/text.hpp"

namespace minispot {

// Who set a flag last, as PrintFlagsFinal shows it.
enum class Origin {
  DEFAULT,
  COMMAND_LINE,
  ENVIRON_VAR,
  CONFIG_FILE,
  JIMAGE_RESOURCE,
  ERGONOMIC,
  ATTACH_ON_DEMAND
};

// One word of a java command line, and where it really came from.
struct JavaOption {
  std::string text;
  std::string source = "the command line";  // Or "JAVA_TOOL_OPTIONS", or "jvm.args:3".
};

#define MINISPOT_HERE (::minispot::SourceLine{__FILE__, __LINE__, __func__})

// Subjects of decisions that are facts about the machine and not flags.
namespace fact {
inline constexpr std::string_view container = "container";
inline constexpr std::string_view processors = "processors";
inline constexpr std::string_view memory = "memory";
inline constexpr std::string_view collector = "collector";
inline constexpr std::string_view ignored = "ignored";  // Options that were read and dropped.
}  // namespace fact

// A write to a flag, or a step of the working that leads to one.
struct Decision {
  struct Write {
    FlagValue old_value;
    FlagValue new_value;
    Origin origin;
  };

  std::string_view subject;  // A flag's name, or a fact.
  Text reason;
  SourceLine where;
  std::optional<Write> write;
  std::optional<JavaOption> option;  // Set where the user asked for the write.
};

}  // namespace minispot
