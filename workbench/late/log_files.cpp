// Whether java can open the files of its log. This creates none, and only looks at where they would go.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/late/late_check.hpp"

namespace minispot {

namespace {

using Found = LateCheck::Found;

// Why opening the file for writing would fail, as strerror words it. Empty if nothing shows that it would.
std::string why_it_cannot_open(const LateCheck& check, const std::string& path) {
  if (path.empty() || check.look_for_folder_of(path) == Found::nothing) {
    const bool is_below_a_file = check.look_for(path.substr(0, path.rfind('/'))) == Found::file;
    return is_below_a_file ? "Not a directory" : "No such file or directory";
  }
  return check.look_for(path) == Found::folder ? "Is a directory" : "";
}

// A log rotates by renaming its file, unless filecount is 0. It does not rotate a pipe either.
void check_output(const LateCheck& check, const LogOutput& output, const JavaOption& option) {
  const std::string path = output.path();
  const bool is_a_stream = path == "/dev/stdout" || path == "/dev/stderr" || contains(path, "/fd/");
  // Java fills in the process id or the host's name, so minispot cannot tell which folder is meant.
  if (contains(path.substr(0, path.rfind('/') + 1), "%"))
    return check.not_checked(option, format("the folder of {} exists, since java does not create it", path));
  if (is_a_stream) {
    if (output.file_count > 0)
      check.not_checked(option, format("{} is a pipe or a file, and no terminal", path));
    return;
  }
  const auto refuse = [&](const std::string& words) {
    const std::string last_line =
        option.text.starts_with("-Xloggc:")
            ? ""
            : format("\nInvalid -Xlog option '{}', see error log for details.", option.text);
    fail_to_create_vm(format("{}\n{}{}", words, output.initialization_failed(), last_line),
                      came_from(option));
  };
  const Found found = check.look_for(path);
  if (output.file_count > 0 && (found == Found::folder || found == Found::device))
    refuse(format("Unable to log to file {0} with log file rotation: {0} is not a regular file", path));
  if (const std::string why = why_it_cannot_open(check, path); !why.empty())
    refuse(format("Error opening log file '{}': {}", path, why));
  if (check.look_for_folder_of(path) == Found::unseen)
    check.not_checked(option, format("the folder of {} exists, since java does not create it", path));
}

// Before unified logging there was one file, for the collector. Java does without it sooner than stop.
void check_gc_log_file(const LateCheck& check) {
  Flags& flags = check.flags;
  const std::optional<JavaOption>& option = check.settings.gc_log_file;
  const JavaOption* rotation = flags.last_option("UseGCLogFileRotation");
  if (rotation != nullptr && flags.is_on("UseGCLogFileRotation")) {
    if (!option || flags.number("NumberOfGCLogFiles") == 0) {
      check.passes_over(
          *rotation,
          {Message::Channel::output_stream,
           "To enable GC log rotation, use -Xloggc:<filename> -XX:+UseGCLogFileRotation "
           "-XX:NumberOfGCLogFiles=<num_of_files>\nwhere num_of_file > 0\nGC log rotation is turned off"},
          "it needs both -Xloggc and -XX:NumberOfGCLogFiles");
    } else if (const std::uint64_t size = flags.number("GCLogFileSize"); size > 0 && size < 8 * K) {
      check.messages.say({Message::Channel::output_stream, "GCLogFileSize changed to minimum 8K"});
    }
  }
  if (!option) return;
  const std::string path = option->text.substr(option->text.find(':') + 1);
  const bool rotates = flags.is_on("UseGCLogFileRotation") && flags.number("NumberOfGCLogFiles") > 1;
  if (const std::string why = why_it_cannot_open(check, rotates ? path + ".0.current" : path); !why.empty()) {
    check.passes_over(*option,
                      {Message::Channel::vm_warning, format("Cannot open file {} due to {}\n", path, why)},
                      "java cannot open that file");
    check.settings.log->drop_file_of(option->text);
  }
}

}  // namespace

void check_log_files(const LateCheck& check) {
  if (!check.flags.release().has_unified_logging) return check_gc_log_file(check);
  const std::vector<JavaOption>& options = check.settings.log_options;
  if (!check.settings.log) return;
  for (const LogOutput& output : check.settings.log->outputs()) {
    if (!output.is_file()) continue;
    const auto option = std::ranges::find(options, output.option, &JavaOption::text);
    check_output(check, output, option != options.end() ? *option : check.settings.gc_log_file.value());
  }
}

}  // namespace minispot
