// The options that are minispot's and not java's, such as --jdk. They stand first on the command line.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "flags/releases/release.hpp"

namespace minispot {

using OwnOptions = std::map<std::string, std::string>;  // By name, without the dashes.

// Removes the options with these names from the front of the arguments.
// Each takes a value. Throws UsageError.
OwnOptions take_own_options(std::vector<std::string>& arguments, const std::vector<std::string>& names);

// The release that --jdk names, or else JDK 25. Throws UsageError.
Release chosen_release(const OwnOptions& options);

}  // namespace minispot
