// Turns options into flag values, system properties and log settings.
#pragma once

#include "flags/flag_scope.hpp"
#include "os/log/log_settings.hpp"
#include "runtime/arguments/option_sources.hpp"

namespace minispot {

// What options set, other than flags.
struct VMSettings {
  const LogSettings& log_or_default() const;

  std::optional<LogSettings> log;  // Made at the first option about it, since a sweep has no time to spare.
  std::map<std::string, std::string> system_properties;
  std::vector<JavaOption> agents;           // -agentlib, -agentpath, -javaagent and -Xrun.
  std::optional<JavaOption> class_sharing;  // The last -Xshare.
  bool is_interpreted = false;
};

class OptionParser : protected FlagScope {
 public:
  explicit OptionParser(Flags& flags) : FlagScope(flags) {}
  virtual ~OptionParser() = default;

  // Throws StartupError where java would refuse an option.
  void parse_all(const JavaVMInitArgs& args);
  const VMSettings& settings() const { return _settings; }

 protected:
  // In option_parser.cpp: everything but -XX:.
  virtual bool may_excuse_others(Origin origin) const { return origin != Origin::CONFIG_FILE; }
  void parse(std::string_view text);
  virtual bool parse_size_option(std::string_view text);
  virtual std::uint64_t stack_size(std::string_view text);
  std::uint64_t memory_size(std::string_view text, std::uint64_t min, const char* what);
  virtual std::optional<std::uint64_t> size_in(std::string_view text) const;
  void set(FlagId flag, const FlagValue& value);

  // In flag_option.cpp: -XX:.
  void process_argument(std::string_view argument);
  bool parse_argument(std::string_view argument, const FlagSpec& spec);
  virtual std::optional<FlagValue> parse_value(std::string_view text, const FlagSpec& spec) const;

  // In rare_options.cpp: logs, and the options that the catalog knows.
  virtual bool parse_log_option(std::string_view text);
  virtual bool parse_plain_option(std::string_view text);
  virtual void follow_tenuring_option(std::string_view argument);

  // In option_refusal.cpp.
  virtual std::string range_violation(const FlagSpec& spec, const FlagValue& value) const;
  std::string locked_message(std::string_view name, const FlagSpec* spec) const;
  virtual bool excuses_any_mistake() const { return false; }
  void refuse_argument(std::string_view argument, const FlagSpec* spec);
  [[noreturn]] void refuse(const std::string& words) const;

  VMSettings _settings;
  bool _ignore_unrecognized = false;
  const JavaOption* _option = nullptr;  // The one being parsed.
  Origin _origin = Origin::COMMAND_LINE;
};

}  // namespace minispot
