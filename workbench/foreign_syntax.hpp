// Many tools keep java's options in a file of their own syntax, which java cannot read as an @file.
#pragma once

#include <optional>
#include <string>

#include "launcher/java_command_line.hpp"

namespace minispot {

// Whose syntax a line or word is in, such as "Elasticsearch's jvm.options". Empty if in none that is known.
std::string_view foreign_syntax(std::string_view text);

// A sentence for an option that came from such a file. Empty for any other.
std::string foreign_syntax_note(const JavaOption& option);

// Java refuses such a word as an option, or takes it for the main class and fails. This gives the true cause.
void explain_foreign_syntax(const JavaCommandLine& line, const std::vector<JavaOption>& options,
                            std::optional<StartupError>& error);

}  // namespace minispot
