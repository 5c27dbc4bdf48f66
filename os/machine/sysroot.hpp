// A Machine from a sysroot: a folder that holds copies of the kernel's files at their usual paths.
#pragma once

#include "os/machine/machine.hpp"

namespace minispot {

// `minispot capture` names its format in this file. A sysroot made by hand needs none.
inline constexpr const char* capture_marker = "/minispot-capture";
inline constexpr int capture_format = 1;

// Throws UsageError if the folder is no sysroot. Java passes over a malformed cgroup file in silence, so
// that is no error: `complain` hears of it, once, when the file is read.
Machine machine_from_sysroot(const std::string& folder,
                             std::function<void(const std::string&)> complain = {});
Machine machine_from_files(const std::string& name, Machine::FileReader read);

// Where `path` leads if `root` is taken for "/", as after chroot: neither ".." nor a link can leave it.
// Nothing if there is no such file.
std::optional<std::string> resolve_in_root(const std::string& root, const std::string& path);

}  // namespace minispot
