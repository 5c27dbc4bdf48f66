// Arguments::set_heap_size: the maximum, initial and minimum heap, where no option gave them.
#include <algorithm>
#include <cmath>

#include "os/log/timeline.hpp"
#include "os/machine/system_view.hpp"
#include "runtime/arguments/arguments.hpp"

namespace minispot {

namespace {

std::uint64_t percent_of(std::uint64_t memory, double percent) {
  const double share = static_cast<double>(memory) * percent / 100;
  if (std::abs(share) >= 0x1p63) return max_uintx;
  // JDK 8 takes a negative percentage, and the result wraps round.
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(share));
}

}  // namespace

void Arguments::set_heap_size() {
  TIMELINE_STEP("Arguments::set_heap_size");
  const std::uint64_t memory = memory_for_heap();
  set_percentages();

  if (FLAG_IS_DEFAULT(MaxHeapSize)) {
    std::uint64_t size = reasonable_max_heap_size(memory);
    if (ErgoHeapSizeLimit != 0 && size > ErgoHeapSizeLimit) {
      size = ErgoHeapSizeLimit;
      FLAG_NOTE(MaxHeapSize, "ErgoHeapSizeLimit lowers that to {}", Bytes{size});
    }
    if (!release.limits_address_space_first) size = limit_by_compressed_oops(size);
    size = limit_by_address_space("MaxHeapSize", size);

    const std::uint64_t given = FLAG_IS_DEFAULT(InitialHeapSize) ? MinHeapSize : InitialHeapSize;
    if (size < given) {
      size = given;
      FLAG_NOTE(MaxHeapSize, "the initial or minimum size that was given raises that to {}", Bytes{size});
    }
    if (release.limits_address_space_first) size = limit_by_compressed_oops(size);
    FLAG_SET_ERGO(MaxHeapSize, size, "no option gave a maximum");
  }
  set_initial_and_min_heap_size(memory);
}

bool Arguments::ram_was_specified() const {
  return !FLAG_IS_DEFAULT(MaxRAM) || !FLAG_IS_DEFAULT(MaxRAMPercentage) ||
         !FLAG_IS_DEFAULT(MinRAMPercentage) || !FLAG_IS_DEFAULT(InitialRAMPercentage) ||
         !FLAG_IS_DEFAULT(MaxRAMFraction) || !FLAG_IS_DEFAULT(MinRAMFraction) ||
         !FLAG_IS_DEFAULT(InitialRAMFraction);
}

// The memory that the percentages apply to.
std::uint64_t Arguments::memory_for_heap() {
  std::uint64_t memory = _system->physical_memory();
  if (!FLAG_IS_DEFAULT(MaxRAM)) {
    memory = MaxRAM;
    FACT_NOTE(memory, "for the heap, MaxRAM stands in for it: {}", Bytes{MaxRAM});
  } else if (release.percentages_override_max_ram && ram_was_specified()) {
    FLAG_SET_ERGO(MaxRAM, memory, "with a percentage given, all of the memory counts");
  } else if (release.max_ram_caps_memory && memory > MaxRAM) {
    memory = MaxRAM;
    FACT_NOTE(memory, "for the heap, only the first {} count, which is the default MaxRAM", Bytes{MaxRAM});
  }
  return UseCGroupMemoryLimitForHeap ? limit_by_cgroup_memory_file(memory) : memory;
}

void Arguments::set_percentages() {
  if (release.initial_heap_is_minimal && FLAG_IS_DEFAULT(InitialRAMPercentage)) {
    FLAG_SET_DEFAULT(InitialRAMPercentage, 0.0, "this release starts with the smallest heap");
  }
  if (release.containers_get_75_percent && FLAG_IS_DEFAULT(MaxRAMPercentage) && _system->is_containerized()) {
    FLAG_SET_DEFAULT(MaxRAMPercentage, 75.0, "in a container, the VM has the memory to itself");
  }
  convert_fractions_to_percentages();
}

// A quarter of a small machine is too little to run in, so a small one gives half.
// MaxHeapSize still holds its default here, about 125 MiB, and that draws the line.
std::uint64_t Arguments::reasonable_max_heap_size(std::uint64_t memory) {
  const std::uint64_t small = percent_of(memory, MinRAMPercentage);
  _is_small_machine = small < MaxHeapSize;
  if (_is_small_machine) {
    FLAG_NOTE(MaxHeapSize, "MinRAMPercentage {}% of {} memory is {}, under the {} that marks a small machine",
              MinRAMPercentage, Bytes{memory}, Bytes{small}, Bytes{MaxHeapSize});
    FLAG_NOTE(MaxHeapSize, "a small machine gets just that, and MaxRAMPercentage {}% is ignored",
              MaxRAMPercentage);
    return small;
  }
  const std::uint64_t share = percent_of(memory, MaxRAMPercentage);
  FLAG_NOTE(MaxHeapSize, "MaxRAMPercentage {}% of {} memory is {}", MaxRAMPercentage, Bytes{memory},
            Bytes{share});
  if (share >= MaxHeapSize) return share;
  FLAG_NOTE(MaxHeapSize, "that is raised to {}, the least for a machine that is not small",
            Bytes{MaxHeapSize});
  return MaxHeapSize;
}

std::uint64_t Arguments::limit_by_compressed_oops(std::uint64_t size) {
  if (!UseCompressedOops) return size;
  if (release.raises_low_heap_base && HeapBaseMinAddress < 2 * G) {
    FLAG_SET_ERGO(HeapBaseMinAddress, 2 * G, "raised to its default, to leave room below the heap");
  }

  // A heap that ends within their reach needs no base address added to each reference.
  std::uint64_t reach = max_heap_for_compressed_oops();
  if (HeapBaseMinAddress + MaxHeapSize < reach) reach -= HeapBaseMinAddress;
  if (size <= reach) return size;

  if (release.percentages_override_max_ram && ram_was_specified() && FLAG_IS_ERGO(UseCompressedOops)) {
    FLAG_SET_ERGO(UseCompressedOops, false, "the {} that was asked for is past their reach of {}",
                  Bytes{size}, Bytes{reach});
    return size;
  }
  FLAG_NOTE(MaxHeapSize, "UseCompressedOops lowers that to {}, its reach above HeapBaseMinAddress",
            Bytes{reach});
  return reach;
}

// Under `ulimit -v` the heap gets half of the address space, since the rest of the VM needs some too.
std::uint64_t Arguments::limit_by_address_space(std::string_view flag, std::uint64_t size) {
  const std::optional<std::uint64_t>& limit = _system->machine().address_space_limit;
  if (!limit) return size;
  const std::uint64_t ratio =
      release.counts_collector_address_space ? _gc_arguments->heap_virtual_to_physical_ratio() : 1;
  const std::uint64_t divisor = std::max<std::uint64_t>(_flags.number("MaxVirtMemFraction"), 2) * ratio;
  if (size <= *limit / divisor) return size;
  MINISPOT_NOTE(flag, "the address space limit, {} / {}, lowers {} to {}", Bytes{*limit}, divisor,
                Bytes{size}, Bytes{*limit / divisor});
  return *limit / divisor;
}

void Arguments::set_initial_and_min_heap_size(std::uint64_t memory) {
  if (InitialHeapSize != 0 && MinHeapSize != 0) return;
  const std::uint64_t smallest =
      limit_by_address_space("MinHeapSize", std::min(OldSize + NewSize, MaxHeapSize));

  if (InitialHeapSize == 0) {
    std::uint64_t size = percent_of(memory, InitialRAMPercentage);
    FLAG_NOTE(InitialHeapSize, "InitialRAMPercentage {}% of {} memory is {}", InitialRAMPercentage,
              Bytes{memory}, Bytes{size});
    if (release.minimum_outranks_address_space) size = limit_by_address_space("InitialHeapSize", size);
    const std::uint64_t least = std::max(smallest, MinHeapSize);
    size = std::min(std::max(size, least), MaxHeapSize);
    if (!release.minimum_outranks_address_space) size = limit_by_address_space("InitialHeapSize", size);
    FLAG_SET_ERGO(InitialHeapSize, size, "kept between {}, the smallest heap, and MaxHeapSize {}",
                  Bytes{least}, Bytes{MaxHeapSize});
  }
  if (MinHeapSize == 0) {
    FLAG_SET_ERGO(MinHeapSize, std::min(smallest, InitialHeapSize),
                  "room for a young and an old generation, {} + {}, within InitialHeapSize", Bytes{NewSize},
                  Bytes{OldSize});
  }
}

}  // namespace minispot
