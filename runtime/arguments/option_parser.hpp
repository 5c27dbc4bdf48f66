// Turns one option at a time into flag values, system properties and log settings.
#pragma once

#include <map>
#include <string>

#include "flags/flag_scope.hpp"
#include "os/log/log_settings.hpp"

namespace minispot {

enum class ExecutionMode { mixed, interpreted, compiled };

// What options set, other than flags.
struct VMSettings {
  LogSettings log;
  bool is_real_boot = true;
  std::map<std::string, std::string> system_properties;
  ExecutionMode mode = ExecutionMode::mixed;
};

class OptionParser : FlagScope {
 public:
  OptionParser(Flags& flags, VMSettings& settings, bool ignore_unrecognized)
      : FlagScope(flags), _settings(settings), _ignore_unrecognized(ignore_unrecognized) {}

  // Throws StartupError where java would refuse the option.
  void parse(const JavaOption& option, Origin origin);

 private:
  // In option_parser.cpp: everything but -XX:.
  bool parse_size_option(std::string_view text);
  bool parse_stack_size(std::string_view text);
  bool parse_log_option(std::string_view text);
  bool parse_plain_option(std::string_view text);
  std::uint64_t memory_size(std::string_view text, std::uint64_t min, const char* what);

  // In flag_option.cpp: -XX:.
  void process_argument(std::string_view argument);
  bool parse_argument(std::string_view argument, const FlagSpec& spec);
  void refuse_argument(std::string_view argument, std::string_view name, const FlagSpec* spec);
  std::string locked_message(std::string_view name, const FlagSpec* spec) const;

  void set(std::string_view name, const FlagValue& value, Origin origin);
  [[noreturn]] void refuse(const std::string& diagnostic) const;

  VMSettings& _settings;
  bool _ignore_unrecognized;
  const JavaOption* _option = nullptr;  // The one being parsed.
  Origin _origin = Origin::COMMAND_LINE;
};

}  // namespace minispot
