// Arguments::set_heap_size: the maximum, initial and minimum heap, where no option gave them.
#include <algorithm>
#include <cmath>

#include "os/log/timeline.hpp"
#include "runtime/arguments/arguments.hpp"

namespace minispot {

static std::uint64_t percent_of(std::uint64_t memory, double percent) {
  const double share = static_cast<double>(memory) * percent / 100;
  return std::abs(share) >= 0x1p63 ? max_uintx : static_cast<std::uint64_t>(static_cast<std::int64_t>(share));
}

void Arguments::set_heap_size() {
  TIMELINE_STEP("Arguments::set_heap_size");
  const std::uint64_t memory = memory_for_heap();
  if (FLAG_IS_DEFAULT(MaxHeapSize)) {
    const std::uint64_t size = limit_max_heap_size(reasonable_max_heap_size(memory));
    FLAG_SET_ERGO(MaxHeapSize, size, "no option gave a maximum");
  }
  if (InitialHeapSize != 0 && MinHeapSize != 0) return;

  const std::uint64_t smallest =
      limit_by_address_space("MinHeapSize", std::min(_flags.OldSize + NewSize, MaxHeapSize));
  if (InitialHeapSize == 0) {
    const std::uint64_t share = percent_of(memory, InitialRAMPercentage);
    FLAG_NOTE(InitialHeapSize, "InitialRAMPercentage {}% of {} memory is {}", InitialRAMPercentage,
              Bytes{memory}, Bytes{share});
    const std::uint64_t least = std::max(smallest, MinHeapSize);
    const std::uint64_t size = initial_heap_size(share, least);
    FLAG_SET_ERGO(InitialHeapSize, size, "kept between {}, the smallest heap, and MaxHeapSize {}",
                  Bytes{least}, Bytes{MaxHeapSize});
  }
  if (MinHeapSize == 0) {
    FLAG_SET_ERGO(MinHeapSize, std::min(smallest, InitialHeapSize),
                  "room for a young and an old generation, {} + {}, within InitialHeapSize", Bytes{NewSize},
                  Bytes{_flags.OldSize});
  }
}

bool Arguments::ram_was_specified() const {
  return !FLAG_IS_DEFAULT(MaxRAM) || !FLAG_IS_DEFAULT(MaxRAMPercentage) ||
         !FLAG_IS_DEFAULT(MinRAMPercentage) || !FLAG_IS_DEFAULT(InitialRAMPercentage);
}

// The memory that the percentages apply to.
std::uint64_t Arguments::memory_for_heap() {
  if (!FLAG_IS_DEFAULT(MaxRAM)) {
    FACT_NOTE(memory, "for the heap, MaxRAM stands in for it: {}", Bytes{MaxRAM});
  } else if (ram_was_specified()) {
    FLAG_SET_ERGO(MaxRAM, _system.physical_memory, "with a percentage given, all of the memory counts");
  } else if (_system.physical_memory > MaxRAM) {
    FACT_NOTE(memory, "for the heap, only the first {} count, which is the default MaxRAM", Bytes{MaxRAM});
  } else {
    return _system.physical_memory;
  }
  return MaxRAM;
}

// A quarter of a small machine is too little to run in, so a small one gives half.
// MaxHeapSize still holds its default here, about 125 MiB, and that draws the line.
std::uint64_t Arguments::reasonable_max_heap_size(std::uint64_t memory) {
  std::uint64_t size = percent_of(memory, MinRAMPercentage);
  _is_small_machine = size < MaxHeapSize;
  if (_is_small_machine) {
    FLAG_NOTE(MaxHeapSize, "MinRAMPercentage {}% of {} memory is {}, under the {} that marks a small machine",
              MinRAMPercentage, Bytes{memory}, Bytes{size}, Bytes{MaxHeapSize});
    FLAG_NOTE(MaxHeapSize, "a small machine gets just that, and MaxRAMPercentage {}% is ignored",
              MaxRAMPercentage);
  } else {
    size = percent_of(memory, MaxRAMPercentage);
    FLAG_NOTE(MaxHeapSize, "MaxRAMPercentage {}% of {} memory is {}", MaxRAMPercentage, Bytes{memory},
              Bytes{size});
    if (size < MaxHeapSize)
      FLAG_NOTE(MaxHeapSize, "that is raised to {}, the least for a machine that is not small",
                Bytes{MaxHeapSize});
    size = std::max(size, MaxHeapSize);
  }
  if (ErgoHeapSizeLimit == 0 || size <= ErgoHeapSizeLimit) return size;
  FLAG_NOTE(MaxHeapSize, "ErgoHeapSizeLimit lowers that to {}", Bytes{ErgoHeapSizeLimit});
  return ErgoHeapSizeLimit;
}

std::uint64_t Arguments::limit_max_heap_size(std::uint64_t size) {
  size = limit_by_address_space("MaxHeapSize", size);
  size = raise_to_given_size(size);
  return limit_by_compressed_oops(size);
}

std::uint64_t Arguments::initial_heap_size(std::uint64_t share, std::uint64_t least) {
  return std::min(std::max(limit_by_address_space("InitialHeapSize", share), least), MaxHeapSize);
}

// Under `ulimit -v` the heap gets half of the address space, since the rest of the VM needs some too.
std::uint64_t Arguments::limit_by_address_space(std::string_view flag, std::uint64_t size) {
  const std::uint64_t limit = _system.machine.address_space_limit.value_or(max_uintx);
  const std::uint64_t divisor = 2 * address_space_for_each_byte();
  if (limit == max_uintx || size <= limit / divisor) return size;
  MINISPOT_NOTE(flag, "the address space limit, {} / {}, lowers {} to {}", Bytes{limit}, divisor, Bytes{size},
                Bytes{limit / divisor});
  return limit / divisor;
}

std::uint64_t Arguments::raise_to_given_size(std::uint64_t size) {
  const std::uint64_t given = FLAG_IS_DEFAULT(InitialHeapSize) ? MinHeapSize : InitialHeapSize;
  if (size < given)
    FLAG_NOTE(MaxHeapSize, "the initial or minimum size that was given raises that to {}", Bytes{given});
  return std::max(size, given);
}

// A heap that ends within their reach needs no base address added to each reference.
std::uint64_t Arguments::limit_by_compressed_oops(std::uint64_t size) {
  raise_low_heap_base();
  std::uint64_t reach = max_heap_for_compressed_oops();
  if (HeapBaseMinAddress + MaxHeapSize < reach) reach -= HeapBaseMinAddress;
  if (!UseCompressedOops || size <= reach) return size;

  if (ram_was_specified() && FLAG_IS_ERGO(UseCompressedOops)) {
    FLAG_SET_ERGO(UseCompressedOops, false, "the {} that was asked for is past their reach of {}",
                  Bytes{size}, Bytes{reach});
    return size;
  }
  FLAG_NOTE(MaxHeapSize, "UseCompressedOops lowers that to {}, its reach above HeapBaseMinAddress",
            Bytes{reach});
  return reach;
}

void Arguments::raise_low_heap_base() {
  if ((UseCompressedOops || UseCompressedClassPointers) && HeapBaseMinAddress < 2 * G)
    FLAG_SET_ERGO(HeapBaseMinAddress, 2 * G, "raised to its default, to leave room below the heap");
}

}  // namespace minispot
