// The launcher's @file syntax, which is not the VM's syntax for -XX:VMOptionsFile.
#pragma once

#include <string>
#include <vector>

#include "flags/decision.hpp"

namespace minispot {

// The words in a file's text, each with its line. '#' starts a comment. Inside quotes a backslash escapes
// a character or joins the next line, and the end of a line ends the word.
std::vector<JavaOption> split_argument_file(std::string_view text, const std::string& path);

}  // namespace minispot
