// Gathering the VM's options from every place that they can come from: the command line, variables and files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "flags/messages.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

struct OptionGroup {
  const std::vector<JavaOption>& options() const { return as_given != nullptr ? *as_given : gathered; }

  Origin origin;
  std::vector<JavaOption> gathered;
  const std::vector<JavaOption>* as_given = nullptr;  // Spares a copy of what may be millions.
};

// In the order in which they apply, so that later ones win: the -XX:Flags file, the image's own,
// JAVA_TOOL_OPTIONS, the command line, _JAVA_OPTIONS. Each -XX:VMOptionsFile is replaced by what it holds.
// The result may refer to `args`.
std::vector<OptionGroup> gather_options(const JavaVMInitArgs& args, Flags& flags, const Messages& messages);

// A longer file of options is refused. The longest real ones, class paths, have a few MiB.
inline constexpr std::size_t max_option_file_size = 16 * M;

// A user's file of options, or nothing with errno set. Throws StartupError if it is past the limit.
std::optional<std::string> read_option_file(const std::string& path, const Environment& environment);

// Splits at white space. Quotes of either kind keep a stretch together, and nothing escapes them.
// A file's options get their line numbers. Nothing if a quote is left open.
std::optional<std::vector<JavaOption>> split_options(std::string_view text, const std::string& source,
                                                     bool is_file);

}  // namespace minispot
