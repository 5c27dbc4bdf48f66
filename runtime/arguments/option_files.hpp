// Reading options out of files and variables.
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

// Replaces a -XX:VMOptionsFile with what its file holds. `container` is java's name for where it stands.
void expand_options_file(std::vector<JavaOption>& options, const std::string& container);

std::vector<JavaOption> options_of_flags_file(const std::string& path);

}  // namespace minispot
