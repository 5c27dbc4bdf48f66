// Machine: the raw facts that a JVM starts from. A Machine holds the cgroup files and not "the memory limit",
// because releases read the same files differently.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "flags/flag_spec.hpp"
#include "flags/support/text.hpp"
#include "flags/support/units.hpp"

namespace minispot {

struct Machine {
  // Reads one of the machine's files by its absolute path, such as "/proc/self/cgroup". A folder reads as
  // empty, and a missing file as nothing.
  using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

  enum class Kind { live, sysroot, described, process };  // The last is that of a java that is running.

  static Machine live();

  // Wraps a reader so that the timeline of the boot hears of each file.
  static FileReader noting_each_read(FileReader read);

  // A live machine's affinity mask can change, so it is read again. Any other machine gives allowed_cpus.
  int count_allowed_cpus(bool use_cpu_alloc_path) const {
    return read_affinity != nullptr ? read_affinity(configured_cpus, use_cpu_alloc_path) : allowed_cpus;
  }

  Text summary() const {
    return Text("the host: pages of {}, {} CPUs, {} of memory", Bytes{page_size}, configured_cpus,
                Bytes{physical_memory});
  }

  // Whether a file that an option names can be looked for here. A sysroot's user brings the relative ones.
  bool can_look_for(std::string_view path) const {
    return kind == Kind::live || (kind == Kind::sysroot && !path.starts_with('/'));
  }

  Kind kind = Kind::described;
  Architecture architecture = Architecture::x86_64;
  int configured_cpus = 1;
  int online_cpus = 1;
  int allowed_cpus = 1;  // In the affinity mask, which is the set of CPUs that the process may run on.
  std::optional<int> described_cores;  // Any other machine gives its cores in files.
  std::uint64_t physical_memory = 0;
  std::optional<std::uint64_t> address_space_limit;
  size_t page_size = 4 * K;
  bool is_root = true;
  FileReader read;
  int (*read_affinity)(int configured_cpus, bool use_cpu_alloc_path) = nullptr;

  // A large page covers what one page of the page table maps, which is 2 MiB where pages have 4 KiB.
  size_t large_page_size() const { return page_size / 8 * page_size; }
};

// Counts the CPUs in this thread's affinity mask, or the online ones if the kernel will not say.
int live_allowed_cpus(int configured_cpus, bool use_cpu_alloc_path);

}  // namespace minispot
