// Reading the files that users and the kernel hand us, without trusting their size.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace minispot {

// The file's bytes, or nothing with errno set. A file longer than `limit` gives EFBIG.
std::optional<std::string> read_file(const std::string& path, std::size_t limit);

// A larger file is refused. Even a /proc/self/mountinfo of 50,000 lines has only about 10 MiB.
inline constexpr std::size_t max_machine_file_size = std::size_t{64} << 20;

// Reads a file of the kernel's, or a copy of one. A folder reads as empty.
// Throws UsageError past the size limit.
std::optional<std::string> read_kernel_file(const std::string& path);

}  // namespace minispot
