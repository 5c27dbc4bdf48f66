#include "runtime/universe.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "flags/releases/wordings.hpp"
#include "gc/epsilon_heap.hpp"
#include "gc/sliding/sliding_heap.hpp"
#include "os/os_linux.hpp"
#include "runtime/arguments/arguments.hpp"
#include "runtime/arguments/metaspace.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

// The place to choose a CollectedHeap of your own.
std::unique_ptr<CollectedHeap> create_heap(const Flags& flags, const HeapSizes& sizes) {
  if (flags.UseEpsilonGC) return std::make_unique<EpsilonHeap>(flags, sizes);
  return std::make_unique<SlidingHeap>(flags, sizes);
}

bool wants_huge_pages(const Flags& flags) { return flags.UseLargePages || flags.UseTransparentHugePages; }

}  // namespace

CollectedHeap* Universe::heap() { return vm().heap.get(); }

// ---- Where the heap lies ----
//
// java stores a reference, or oop, in 32 bits, and the heap's address decides what it costs to turn those
// into a pointer. minispot's references keep all 64 bits, but it places its heap alike. From the cheapest to
// the dearest, the pointer is:
//   32-bit             the oop itself                   the heap ends at or below 4 GiB
//   zero based         oop << 3                         it ends at or below 32 GiB
//   disjoint base      base | oop << 3                  it starts at a multiple of 32 GiB
//   non-zero based     base + (oop << 3)                anywhere
// The shift is 3 because objects are aligned to 8 bytes. A larger ObjectAlignmentInBytes reaches further.

//
// With a base, the null oop leads to the base itself. So that must be no object, and must fault when read.

static std::uintptr_t start_of(const ReservedSpace& space) {
  return reinterpret_cast<std::uintptr_t>(space.base());
}

static ReservedSpace find_place(const Flags& flags, std::size_t bytes, std::size_t alignment,
                                std::uint64_t reach) {
  ReservedSpace heap;
  ReservedSpace& protected_base = vm().protected_heap_base;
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

static int oop_shift(const Flags& flags) {
  return std::countr_zero(static_cast<unsigned>(flags.ObjectAlignmentInBytes));
}

// PoisonOldCopies asks for many times the heap, which no JVM would place.
static bool is_placed_for_oops(const Flags& flags) {
  return flags.UseCompressedOops && !flags.PoisonOldCopies;
}

// Names the one of those four modes that a heap with this end has.
static const char* oop_mode(const Flags& flags, std::uintptr_t end) {
  const std::uintptr_t base = start_of(vm().protected_heap_base);
  if (end <= 4 * G) return "32-bit";
  if (base == 0) return "Zero based";
  return base % (std::uint64_t{4 * G} << oop_shift(flags)) == 0 ? "Non-zero disjoint base" : "Non-zero based";
}

static ReservedSpace place_heap(const Flags& flags, std::size_t bytes, std::size_t alignment) {
  ReservedSpace heap = find_place(flags, bytes, alignment, std::uint64_t{4 * G} << oop_shift(flags));
  const std::uintptr_t base = start_of(vm().protected_heap_base);
  if (base != 0) {
    log_debug(gc, heap, coops)("Protected page at the reserved heap base: {:#018x} / {} bytes", base,
                               alignment);
  }

  const std::uintptr_t end = start_of(heap) + bytes;
  const auto details = [&]() -> std::string {
    if (end <= 4 * G) return "";
    return format("{}, Oop shift amount: {}", base == 0 ? "" : format(": {:#018x}", base), oop_shift(flags));
  };
  log_debug(gc, heap, coops)("Heap address: {:#018x}, size: {} MB, Compressed Oops mode: {}{}",
                             start_of(heap), bytes / M, oop_mode(flags, end), details());
  return heap;
}

// To reserve is only to claim addresses, which costs no memory. So the VM claims room for the largest heap
// at once.
ReservedSpace Universe::reserve_heap(const Flags& flags, std::size_t bytes, std::size_t alignment) {
  const Step step("Universe::reserve_heap");
  ReservedSpace space;
  try {
    space = is_placed_for_oops(flags) ? place_heap(flags, bytes, alignment) : ReservedSpace(bytes, alignment);
  } catch (const std::system_error& error) {
    vm_exit_during_initialization(
        wording::no_room_for_heap(flags.release(), "Could not reserve enough space for {} KB object heap",
                                  bytes / K),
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

// ---- Building it ----

// These are the lines that java's GCInitLogger prints, for -Xlog:gc and -Xlog:gc+init.
static void log_heap(const SystemView& system, const HeapSizes& sizes, std::uintptr_t end) {
  const Flags& flags = system.flags;
  const auto enabled = [](bool on) { return on ? "Enabled" : "Disabled"; };
  log_info(gc)("Using {}", sizes.collector);
  if (!flags.UseEpsilonGC)
    log_info(gc)("That means {}'s sizing only: the collector is minispot's own", sizes.collector);
  log_info(gc, init)("CPUs: {} total, {} available", system.machine.configured_cpus,
                     system.initial_active_processor_count);
  log_info(gc, init)("Memory: {}M", system.physical_memory / M);
  log_info(gc, init)("Large Page Support: {}",
                     wants_huge_pages(flags) ? "Enabled (Transparent)" : "Disabled");
  log_info(gc, init)("NUMA Support: {}", enabled(flags.UseNUMA));
  log_info(gc, init)("Compressed Oops: {}",
                     is_placed_for_oops(flags) ? format("Enabled ({})", oop_mode(flags, end)) : "Disabled");
  if (flags.UseG1GC) log_info(gc, init)("Heap Region Size: {}", exact_size(flags.G1HeapRegionSize));
  log_info(gc, init)("Heap Min Capacity: {}", exact_size(sizes.minimum));
  log_info(gc, init)("Heap Initial Capacity: {}", exact_size(sizes.initial));
  log_info(gc, init)("Heap Max Capacity: {}", exact_size(sizes.maximum));
  log_info(gc, init)("Pre-touch: {}", enabled(flags.AlwaysPreTouch));
  if (flags.ParallelGCThreads > 0) log_info(gc, init)("Parallel Workers: {}", flags.ParallelGCThreads);
  if (flags.ConcGCThreads > 0) log_info(gc, init)("Concurrent Workers: {}", flags.ConcGCThreads);
  if (flags.UseG1GC) log_info(gc, init)("Concurrent Refinement Workers: {}", flags.G1ConcRefinementThreads);
}

static void initialize_heap(const SystemView& system, const HeapSizes& sizes) {
  const Flags& flags = system.flags;

  // No JDK says this. It comes before the heap is built, since pre-touching may get the process killed.
  if (system.has_memory_limit() && sizes.maximum >= system.physical_memory) {
    system.messages.warning(
        format("The heap may grow to {}, but the container's memory limit is {}. The kernel will kill "
               "the process before the heap is full.",
               Bytes{sizes.maximum}, Bytes{system.physical_memory}));
  }
  std::unique_ptr<CollectedHeap> heap = create_heap(flags, sizes);
  const size_t page = wants_huge_pages(flags) ? 2 * M : os::vm_page_size();
  const auto alignment = static_cast<std::size_t>(std::bit_ceil(std::max(sizes.alignment, page)));
  ReservedSpace space = Universe::reserve_heap(flags, heap->reservation_size(), alignment);
  log_info(pagesize)("Heap:  min={} max={} base={:#018x} size={} page_size={}", exact_size(sizes.minimum),
                     exact_size(sizes.maximum), start_of(space), exact_size(space.size()), exact_size(page));
  const std::uintptr_t end = start_of(space) + heap->reservation_size();
  heap->initialize(std::move(space));
  log_heap(system, sizes, end);
  vm().heap = std::move(heap);
}

// An object names its class in 32 bits, so all classes must lie in one range, which is reserved whole.
// The rest of metaspace is a list of nodes that grows on demand.
void Metaspace::global_initialize(const Flags& values) {
  const Step step("Metaspace::global_initialize");
  vm().first_metaspace_node = os::reserve_if_plentiful(node_size);
  if (!values.UseCompressedClassPointers) return;
  const ReservedSpace& space = vm().class_space = os::reserve_if_plentiful(values.CompressedClassSpaceSize);
  if (space.base() == nullptr) return;
  log_info(gc, metaspace)("Compressed class space mapped at: {:#018x}-{:#018x}, reserved size: {}",
                          start_of(space), start_of(space) + space.size(), space.size());
}

void universe_init(Arguments& arguments) {
  const Step step("universe_init");
  const Flags& flags = arguments.system.flags;
  if (flags.UseG1GC || flags.UseParallelGC || flags.UseSerialGC)
    log_info(gc, init)("CardTable entry size: {}", flags.GCCardSizeInBytes);

  arguments.initialize_heap_sizes();                  // Round the sizes to the collector's units.
  initialize_heap(arguments.system, arguments.heap);  // Reserve the heap, and start the first worker.
  Metaspace::global_initialize(flags);                // Reserve the addresses for classes.
}

void universe_exit() {
  VMState& state = vm();
  if (state.heap != nullptr) state.heap->verify_before_exit();
  if (const auto clear = Universe::clear_roots.load()) clear();
  state.protected_heap_base = {};
  state.heap.reset();
  state.class_space = {};
  state.first_metaspace_node = {};
}

}  // namespace minispot
