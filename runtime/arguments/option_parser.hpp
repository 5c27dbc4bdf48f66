// OptionParser: turns the VM's options into flag values, system properties and log settings.
//
// An option that starts with -XX: names a flag. Some flags also have an older spelling, such as -Xmx for
// MaxHeapSize. -D sets a system property, and the catalog knows the many options that change no flag.
#pragma once

#include "flags/flag_scope.hpp"
#include "flags/log/log_settings.hpp"
#include "runtime/arguments/option_sources.hpp"

namespace minispot {

// What options set, other than flags.
struct VMSettings {
  std::optional<LogSettings> log;  // Absent unless an option is about the log.
  std::map<std::string, std::string> system_properties;
  std::vector<JavaOption> agents;           // -agentlib, -agentpath, -javaagent and -Xrun.
  std::optional<JavaOption> class_sharing;  // The last -Xshare.
  std::optional<JavaOption> gc_log_file;    // The last -Xloggc.
  std::vector<JavaOption> log_options;      // Each -Xlog.
  std::vector<JavaOption> module_options;   // --add-opens and its like.
  std::vector<JavaOption> recordings;       // Each -XX:StartFlightRecording.
  bool is_interpreted = false;
};

class OptionParser {
 public:
  OptionParser(Flags& values, const Messages& sink, VMSettings& settings, size_t page_size)
      : flags(values), messages(sink), _settings(settings), _page_size(page_size) {}

  // Throws StartupError where java would refuse an option.
  void parse_all(const JavaVMInitArgs& args);

 private:
  void parse(std::string_view text);
  bool parse_plain_option(std::string_view text);
  bool parse_size_option(std::string_view text);
  std::uint64_t stack_size(std::string_view text);
  std::uint64_t memory_size(std::string_view text, std::uint64_t min, Format<std::string> refusal);
  bool parse_log_option(std::string_view text);
  bool parse_recorder_option(std::string_view text);
  LogSettings& log() { return _settings.log ? *_settings.log : _settings.log.emplace(); }
  void set(FlagId flag, const FlagValue& value);

  void process_argument(std::string_view argument);
  bool parse_argument(std::string_view argument, const FlagSpec& spec);
  std::optional<FlagValue> parse_value(std::string_view text, const FlagSpec& spec) const;

  std::string range_violation(const FlagSpec& spec, const FlagValue& value) const;
  std::string locked_message(std::string_view name, const FlagSpec* spec) const;
  void refuse_argument(std::string_view argument, const FlagSpec* spec);
  [[noreturn]] void refuse(const std::string& words, SourceLine where = SourceLine::of_caller()) const;

  // In older_option_parser.cpp.
  std::optional<FlagValue> parse_value_by_its_look(std::string_view text, const FlagSpec& spec) const;
  void check_log_file_name(std::string_view path) const;

  Flags& flags;
  const Messages& messages;
  const Release& release = flags.release();
  VMSettings& _settings;
  size_t _page_size;
  bool _ignore_unrecognized = false;
  const JavaOption* _option = nullptr;  // The option that is being parsed, and where it came from.
  Origin _origin = Origin::COMMAND_LINE;
};

}  // namespace minispot
