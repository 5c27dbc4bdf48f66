// Machine: the raw facts that a JVM starts from. It holds the cgroup files and not "the memory limit",
// because releases read the same files differently.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "flags/support/units.hpp"

namespace minispot {

// A longer file is refused. A mountinfo of 50,000 lines has about 10 MiB.
inline constexpr std::size_t max_machine_file_size = 64 * M;

// `minispot capture` names its format in this file. A sysroot made by hand needs none.
inline constexpr const char* capture_marker = "/minispot-capture";
inline constexpr int capture_format = 1;

struct Machine {
  // By absolute path, such as "/proc/self/cgroup". A folder reads as empty, and a missing file as nothing.
  using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

  // This one. A boot starts without the affinity mask, since a flag says how to read that.
  static Machine live();
  static Machine live_host();

  // In sysroot.cpp: the one whose kernel files are in a folder. Throws UsageError if the folder is no
  // sysroot.
  static Machine from_sysroot(const std::string& folder);
  static Machine from_files(const std::string& name, FileReader read);

  int configured_cpus = 1;
  int online_cpus = 1;
  int allowed_cpus = 1;  // In the affinity mask.
  std::uint64_t physical_memory = 0;
  std::optional<std::uint64_t> address_space_limit;
  std::size_t page_size = 4 * K;
  bool is_root = true;

  FileReader read;
};

// CPUs in this thread's affinity mask, or the online ones if the kernel will not say.
int live_allowed_cpus(int configured_cpus, bool use_cpu_alloc_path);

// A file of the kernel's, or a copy of one. A folder reads as empty. Throws UsageError past the size limit.
std::optional<std::string> read_kernel_file(const std::string& path);

// How many CPUs or nodes a list such as "0-3,8" names. Nothing if it is malformed.
std::optional<int> count_in_list(std::string_view list);

// What follows `key` on the first line that starts with it.
std::optional<std::string_view> value_after(std::string_view text, std::string_view key);

}  // namespace minispot
