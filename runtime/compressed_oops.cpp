// From the cheapest to the dearest, the pointer is:
//   32-bit             the oop itself                   the heap ends at or below 4 GiB
//   zero based         oop << 3                         it ends at or below 32 GiB
//   disjoint base      base | oop << 3                  it starts at a multiple of 32 GiB
//   non-zero based     base + (oop << 3)                anywhere
// The shift is 3 because objects are aligned to 8 bytes. A larger ObjectAlignmentInBytes reaches further.
#include "runtime/compressed_oops.hpp"

#include <bit>

#include "os/log/log.hpp"

namespace minispot {

// With a base, the null oop leads to the base itself. So that must be no object, and must fault when read.
static ReservedSpace protected_base;

static std::uintptr_t start_of(const ReservedSpace& space) {
  return reinterpret_cast<std::uintptr_t>(space.base());
}

static ReservedSpace find_place(const Flags& flags, std::size_t bytes, std::size_t alignment,
                                std::uint64_t reach) {
  ReservedSpace heap;
  const auto take = [&](std::uintptr_t address) {
    const std::size_t prefix = address + bytes > reach ? alignment : 0;
    heap = ReservedSpace::at(address, prefix + bytes);
    if (heap.base() != nullptr && prefix > 0) protected_base = heap.split_off_front(prefix);
    return heap.base() != nullptr;
  };
  const std::uintptr_t lowest = align_up(flags.HeapBaseMinAddress, alignment);
  if (flags.is_command_line(FlagId::HeapBaseMinAddress) && take(lowest)) return heap;

  // As high as the mode allows, which leaves the low addresses to malloc.
  for (const std::uint64_t end : {std::uint64_t{4 * G}, reach}) {
    if (lowest > end || bytes > end - lowest) continue;
    if (take(align_down(end - bytes, alignment)) || take(lowest)) return heap;
  }
  for (std::uint64_t base = std::max<std::uint64_t>(64 * G, reach); base <= 1024 * G; base *= 2) {
    if (take(base)) return heap;
  }
  heap = ReservedSpace(alignment + bytes, alignment);
  protected_base = heap.split_off_front(alignment);
  return heap;
}

ReservedSpace CompressedOops::place_heap(const Flags& flags, std::size_t bytes, std::size_t alignment) {
  const int shift = std::countr_zero(static_cast<unsigned>(flags.ObjectAlignmentInBytes));
  const std::uint64_t reach = std::uint64_t{4 * G} << shift;
  ReservedSpace heap = find_place(flags, bytes, alignment, reach);

  const std::uintptr_t base = start_of(protected_base);
  if (base != 0) {
    log_debug(gc, heap, coops)("Protected page at the reserved heap base: {:#018x} / {} bytes", base,
                               alignment);
  }
  const auto mode = [&]() -> std::string {
    if (start_of(heap) + bytes <= 4 * G) return "32-bit";
    if (base == 0) return format("Zero based, Oop shift amount: {}", shift);
    return format("Non-zero {}: {:#018x}, Oop shift amount: {}",
                  base % reach == 0 ? "disjoint base" : "based", base, shift);
  };
  log_debug(gc, heap, coops)("Heap address: {:#018x}, size: {} MB, Compressed Oops mode: {}", start_of(heap),
                             bytes / M, mode());
  return heap;
}

void CompressedOops::release() { protected_base = ReservedSpace(); }

}  // namespace minispot
