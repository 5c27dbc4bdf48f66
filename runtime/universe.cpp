#include "runtime/universe.hpp"

#include <bit>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "gc/epsilon_heap.hpp"
#include "gc/init_logger.hpp"
#include "gc/sliding/sliding_heap.hpp"
#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"
#include "runtime/compressed_oops.hpp"

namespace minispot {

namespace {

// A plain pointer, so that exit() does not pull the heap from under threads that still run.
CollectedHeap* the_heap = nullptr;

// The place to choose a CollectedHeap of your own.
std::unique_ptr<CollectedHeap> create_heap(const Flags& flags, const HeapSizes& sizes) {
  if (flags.UseEpsilonGC) return std::make_unique<EpsilonHeap>(flags, sizes);
  return std::make_unique<SlidingHeap>(flags, sizes);
}

bool wants_huge_pages(const Flags& flags) { return flags.UseLargePages || flags.UseTransparentHugePages; }

}  // namespace

CollectedHeap* Universe::heap() { return the_heap; }

ReservedSpace Universe::reserve_heap(const Flags& flags, std::size_t bytes, std::size_t alignment) {
  TIMELINE_STEP("Universe::reserve_heap");
  ReservedSpace space;
  try {
    // PoisonOldCopies asks for many times the heap, which no JVM would place.
    space = flags.UseCompressedOops && !flags.PoisonOldCopies
                ? CompressedOops::place_heap(flags, bytes, alignment)
                : ReservedSpace(bytes, alignment);
  } catch (const std::system_error& error) {
    vm_exit_during_initialization(
        format("Could not reserve enough space for {}KB object heap", bytes / K),
        format("{}. Lower -Xmx, or raise the limit on address space (ulimit -v).", error.what()));
  }

  // The heap works without either, so a refusal is only worth a warning.
  if (wants_huge_pages(flags) && !space.request_huge_pages()) {
    log_warning(pagesize)("The kernel gives the heap no huge pages: {}", std::strerror(errno));
  }
  if (flags.UseNUMA && !space.numa_make_global()) {
    log_warning(gc, heap)("The kernel does not interleave the heap: {}", std::strerror(errno));
  }
  return space;
}

void universe_init(const Flags& flags, const HeapSizes& sizes) {
  TIMELINE_STEP("universe_init");
  std::unique_ptr<CollectedHeap> heap = create_heap(flags, sizes);
  const std::size_t page = wants_huge_pages(flags) ? 2 * M : os::vm_page_size();
  const std::size_t alignment = std::bit_ceil(std::max(sizes.alignment, page));
  heap->initialize(Universe::reserve_heap(flags, heap->reservation_size(), alignment));
  GCInitLogger::print(flags, sizes, wants_huge_pages(flags));
  the_heap = heap.release();
}

void universe_exit() {
  CompressedOops::release();
  if (the_heap == nullptr) return;
  TIMELINE_STEP("universe_exit");
  delete std::exchange(the_heap, nullptr);
}

}  // namespace minispot
