// What the -Xlog options ask for. Parsing opens no file and changes no log: LogConfiguration does that.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "flags/log/log.hpp"
#include "flags/messages.hpp"

namespace minispot {

// tag[+tag...][*][=level]
struct LogSelection {
  std::vector<std::string> tags;  // Empty for "all".
  bool wildcard = false;
  LogLevel level = LogLevel::info;

  bool selects(const std::vector<std::string_view>& tag_set) const;
};

// In the order in which they print.
enum class LogDecorator {
  time,
  utctime,
  uptime,
  timemillis,
  uptimemillis,
  timenanos,
  uptimenanos,
  hostname,
  pid,
  tid,
  level,
  tags
};

struct LogOutput {
  std::string name;                      // "stdout", "stderr" or "file=PATH"
  std::vector<LogSelection> selections;  // The last one that matches decides.
  std::set<LogDecorator> decorators{LogDecorator::uptime, LogDecorator::level, LogDecorator::tags};
  std::string option;  // The -Xlog option that added it, and its last part, for messages.
  std::string options;
  std::uint64_t file_count = 5;
  std::uint64_t file_size = 20 * M;

  bool is_file() const { return name.starts_with("file="); }
  std::string path() const { return name.substr(name.find('=') + 1); }
  std::string initialization_failed() const;
  [[noreturn]] void fail_to_open(const std::string& cause) const;
  LogLevel level_for(const std::vector<std::string_view>& tag_set) const;
};

class LogSettings {
 public:
  // Warnings and errors go to stdout.
  LogSettings();

  // Takes what follows "-Xlog". On a mistake, says why and returns false.
  bool parse(std::string_view option, const Flags& flags, const Messages& messages);

  // The same for -Xloggc, all of whose value is the output, colons included.
  bool log_gc_to(std::string_view output, const Flags& flags, const Messages& messages);

  // Takes away the file that this option added.
  void drop_file_of(const std::string& option);

  // The settings for a command that only predicts, which makes no file, and keeps stdout for its answer.
  LogSettings console_on_stderr() const;

  // Each output on a line, for `jcmd PID VM.log list`.
  std::string describe() const;

  const std::vector<LogOutput>& outputs() const { return _outputs; }

 private:
  void configure(std::string_view what, std::string_view where, std::string_view decorators,
                 std::string_view options, const Flags& flags, const Messages& messages);
  LogOutput& find_or_add_output(std::string_view where, std::string_view options, const Flags& flags,
                                const Messages& messages);

  std::vector<LogOutput> _outputs;
};

std::string_view to_string(LogLevel level);

}  // namespace minispot
