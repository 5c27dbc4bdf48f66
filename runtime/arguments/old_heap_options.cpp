// Ways to size the heap that are older than the percentages, kept off the main path.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "os/machine/system_view.hpp"
#include "runtime/arguments/arguments.hpp"

namespace minispot {

void Arguments::convert_fractions_to_percentages() {
  if (!FLAG_IS_DEFAULT(DefaultMaxRAMFraction)) {
    FLAG_SET_CMDLINE(MaxRAMFraction, DefaultMaxRAMFraction, "DefaultMaxRAMFraction is its older name");
  }
  if (FLAG_IS_DEFAULT(MaxRAMPercentage) && !FLAG_IS_DEFAULT(MaxRAMFraction)) {
    FLAG_SET_DEFAULT(MaxRAMPercentage, 100.0 / static_cast<double>(MaxRAMFraction), "100 / MaxRAMFraction");
  }
  if (FLAG_IS_DEFAULT(MinRAMPercentage) && !FLAG_IS_DEFAULT(MinRAMFraction)) {
    FLAG_SET_DEFAULT(MinRAMPercentage, 100.0 / static_cast<double>(MinRAMFraction), "100 / MinRAMFraction");
  }
  if (FLAG_IS_DEFAULT(InitialRAMPercentage) && !FLAG_IS_DEFAULT(InitialRAMFraction)) {
    FLAG_SET_DEFAULT(InitialRAMPercentage, 100.0 / static_cast<double>(InitialRAMFraction),
                     "100 / InitialRAMFraction");
  }
}

// The first container support: one fixed path, and for the heap alone.
std::uint64_t Arguments::limit_by_cgroup_memory_file(std::uint64_t memory) {
  const std::string path = "/sys/fs/cgroup/memory/memory.limit_in_bytes";
  const std::optional<std::string> text = _system->machine().read(path);
  if (!text) {
    _flags.warning(format("Unable to open cgroup memory limit file {} (No such file or directory)", path));
    return memory;
  }
  const std::uint64_t limit = parse_number<std::uint64_t>(trim(*text)).value_or(0);
  if (limit == 0) {
    _flags.warning(
        format("Unable to read/parse cgroup memory limit from {}: No such file or directory", path));
    return memory;
  }
  FACT_NOTE(memory, "UseCGroupMemoryLimitForHeap reads {} from {}", Bytes{limit}, path);
  return std::min(memory, limit);
}

void Arguments::set_aggressive_heap_flags() {
  const std::uint64_t memory = _system->physical_memory();
  if (memory < 256 * M) {
    throw StartupError(StartupError::Kind::launcher,
                       "You need at least 256mb of memory to use -XX:+AggressiveHeap");
  }
  if (FLAG_IS_DEFAULT(MaxHeapSize)) {
    const std::uint64_t half_the_address_space =
        _system->machine().address_space_limit.value_or(max_uintx) / 2;
    const std::uint64_t size = std::min({memory / 2, memory - 160 * M, half_the_address_space});
    FLAG_SET_CMDLINE(MaxHeapSize, size,
                     "AggressiveHeap takes half of the memory, and leaves at least 160 MiB");
    FLAG_SET_CMDLINE(InitialHeapSize, size, "AggressiveHeap starts at MaxHeapSize");
    FLAG_SET_CMDLINE(MinHeapSize, size, "AggressiveHeap stays at MaxHeapSize");
  }
  if (FLAG_IS_DEFAULT(NewSize)) {
    FLAG_SET_CMDLINE(NewSize, MaxHeapSize / 8 * 3, "AggressiveHeap takes 3/8 of MaxHeapSize");
    FLAG_SET_CMDLINE(MaxNewSize, NewSize, "AggressiveHeap keeps to NewSize");
  }
  FLAG_SET_CMDLINE(UseParallelGC, true, "AggressiveHeap is for throughput");
}

}  // namespace minispot
