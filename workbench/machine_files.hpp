// A machine as the files of a sysroot, which is how a capture keeps it and how a real java is shown it.
#pragma once

#include <filesystem>
#include <map>

#include "os/machine/machine.hpp"

namespace minispot {

using MachineFiles =
    std::map<std::string, std::string>;  // By absolute path. An empty one stands for a folder.

MachineFiles files_of(const Machine& machine);

// Throws std::filesystem::filesystem_error.
void write_files(const MachineFiles& files, const std::filesystem::path& root);

}  // namespace minispot
