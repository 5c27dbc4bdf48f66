// How releases before JDK 25 size the heap.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "runtime/arguments/arguments.hpp"

namespace minispot {

// Before there were percentages, a share of the memory could only be 1/2, 1/3, 1/4 and so on.
void Arguments::turn_fractions_into_percentages() {
  const auto percent = [](uintx fraction) { return 100.0 / static_cast<double>(fraction); };
  if (!FLAG_IS_DEFAULT(DefaultMaxRAMFraction))
    FLAG_SET_CMDLINE(MaxRAMFraction, flags.DefaultMaxRAMFraction, "DefaultMaxRAMFraction is its older name");
  if (!FLAG_IS_DEFAULT(MaxRAMFraction))
    FLAG_SET_DEFAULT_IF_DEFAULT(MaxRAMPercentage, percent(flags.MaxRAMFraction), "100 / MaxRAMFraction");
  if (!FLAG_IS_DEFAULT(MinRAMFraction))
    FLAG_SET_DEFAULT_IF_DEFAULT(MinRAMPercentage, percent(flags.MinRAMFraction), "100 / MinRAMFraction");
  if (!FLAG_IS_DEFAULT(InitialRAMFraction))
    FLAG_SET_DEFAULT_IF_DEFAULT(InitialRAMPercentage, percent(flags.InitialRAMFraction),
                                "100 / InitialRAMFraction");
}

// The first support for containers read one fixed path, and used it for the heap alone.
std::uint64_t Arguments::limit_by_cgroup_memory_file(std::uint64_t memory) {
  const std::string path = "/sys/fs/cgroup/memory/memory.limit_in_bytes";
  const std::optional<std::string> text = system.machine.read(path);
  const std::uint64_t limit = parse_number<std::uint64_t>(trim(text.value_or(""))).value_or(0);
  if (limit == 0) {
    messages.warning(
        text ? format("Unable to read/parse cgroup memory limit from {}: No such file or directory", path)
             : format("Unable to open cgroup memory limit file {} (No such file or directory)", path));
    return memory;
  }
  FACT_NOTE(memory, "UseCGroupMemoryLimitForHeap reads {} from {}", Bytes{limit}, path);
  return std::min(memory, limit);
}

std::uint64_t Arguments::limit_max_heap_size_oops_first(std::uint64_t size, bool is_specified) {
  size = limit_by_compressed_oops(size, is_specified);
  size = limit_by_address_space("MaxHeapSize", size);
  return raise_to_given_size(size);
}

}  // namespace minispot
