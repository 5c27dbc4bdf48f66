// Gathering the VM's options from every place that they can come from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

// A longer file of options is refused. The longest real ones, class paths, have a few MiB.
inline constexpr std::size_t max_option_file_size = 16 * M;

// A user's file of options, or nothing with errno set. Throws StartupError if it is past the limit.
std::optional<std::string> read_option_file(const std::string& path);

// Splits at white space. Quotes of either kind keep a stretch together, and nothing escapes them.
// A file's options get their line numbers. Nothing if a quote is left open.
std::optional<std::vector<JavaOption>> split_options(std::string_view text, const std::string& source,
                                                     bool is_file);

struct OptionGroup {
  Origin origin;
  std::vector<JavaOption> options;
};

// In the order in which they apply, so that later ones win: the -XX:Flags file, JAVA_TOOL_OPTIONS,
// the command line, _JAVA_OPTIONS. Each -XX:VMOptionsFile is replaced by what it holds.
std::vector<OptionGroup> gather_options(const JavaVMInitArgs& args, Flags& flags);

}  // namespace minispot
