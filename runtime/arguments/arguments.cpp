#include "runtime/arguments/arguments.hpp"

#include <algorithm>
#include <cmath>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "flags/print_flags.hpp"
#include "gc/sizing/gc_config.hpp"
#include "runtime/arguments/metaspace.hpp"

namespace minispot {

// ---- Reading the options ----

void Arguments::parse() {
  const Step step("Arguments::parse");
  for (const FlagSpec* spec : args.own_flags) flags.declare(*spec);
  OptionParser(flags, messages, settings, system.machine.page_size).parse_all(args);
  if (args.check_options) args.check_options(*this);
  if (_start_log) _start_log(settings.log);

  // The container is looked for only now, because an option can turn that off or ask for a log of it.
  os::init_container_support(system);
  if (args.own_rules || args.release.is_edited) apply_own_rules();
  finalize_vm_init_args();
}

// An option may come before or after another that bears on it, so those are settled once all have been read.
void Arguments::finalize_vm_init_args() {
  const Step step("Arguments::finalize_vm_init_args");
  if (AggressiveHeap) set_aggressive_heap_flags();
  GCConfig(system).check_gc_consistency();
  compilers.check_args_consistency(settings.is_interpreted);
  limits.check_after_parse(compilers.min_compiler_threads());
}

// -XX:+AggressiveHeap is an old way to say that the program has the machine to itself.
void Arguments::set_aggressive_heap_flags() {
  const std::uint64_t memory = system.physical_memory;
  if (memory < 256 * M) {
    throw StartupError(StartupError::Kind::launcher,
                       "You need at least 256mb of memory to use -XX:+AggressiveHeap");
  }
  if (FLAG_IS_DEFAULT(MaxHeapSize)) {
    const std::uint64_t half_the_address_space = system.machine.address_space_limit.value_or(max_uintx) / 2;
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
  FLAG_SET_DEFAULT(UseLargePages, true, "AggressiveHeap asks for them");
  FLAG_SET_CMDLINE(UseParallelGC, true, "AggressiveHeap is for throughput");
}

// ---- Ergonomics ----

// The order matters. The collector limits how large a heap with compressed oops can be, and its thread counts
// may in turn depend on the size of the heap.
void Arguments::apply_ergo() {
  const Step step("Arguments::apply_ergo");
  set_ergonomics_flags();               // Choose the collector, and whether references are compressed.
  set_heap_size();                      // Choose the largest, the initial and the smallest heap.
  gc->initialize();                     // Let the collector choose its threads and its goals.
  Metaspace(system).ergo_initialize();  // Size the memory for classes.
  compilers.ergo_initialize();          // Size the memory for compiled code.
  if (PrintCommandLineFlags) messages.say({Message::Channel::output_stream, command_line_listing(flags)});
}

// An oop is a reference to an object. A compressed one has 32 bits, which saves memory but limits the heap.
// So oops are compressed unless the user has asked for a heap that is too large for that.
void Arguments::set_ergonomics_flags() {
  gc = GCConfig(system).initialize();

  const Bytes largest{std::max({MaxHeapSize, InitialHeapSize, MinHeapSize})};
  const Bytes reach{max_heap_for_compressed_oops()};
  if (largest.count <= reach.count) {
    FLAG_SET_ERGO_IF_DEFAULT(UseCompressedOops, true, "no size given so far is past their reach of {}",
                             reach);
  } else if (UseCompressedOops && !FLAG_IS_DEFAULT(UseCompressedOops)) {
    messages.warning("Max heap size too large for Compressed Oops");
    FLAG_SET_DEFAULT(UseCompressedOops, false, "a heap of {} is past their reach of {}", largest, reach);
  } else {
    FLAG_NOTE(UseCompressedOops, "a heap of {} is past their reach of {}", largest, reach);
  }
  if (release.class_pointers_need_compressed_oops) Metaspace(system).tie_class_pointers_to_oops();
}

// Objects start at multiples of 8 bytes, so 32 bits can count up to 32 GiB. The oop 0 means null, so the
// first piece of that range cannot be heap.
// The piece is as large as the largest alignment that the heap may get.
std::uint64_t Arguments::max_heap_for_compressed_oops() const {
  const Machine& machine = system.machine;
  const std::uint64_t null_page =
      std::max({gc->conservative_max_heap_alignment(), GCCardSizeInBytes * machine.page_size,
                UseLargePages ? machine.large_page_size() : 0});
  return (std::uint64_t{1} << 32) * static_cast<std::uint64_t>(ObjectAlignmentInBytes) - null_page;
}

// ---- The size of the heap ----

static std::uint64_t percent_of(std::uint64_t memory, double percent) {
  const double share = static_cast<double>(memory) * percent / 100;
  return std::abs(share) >= 0x1p63 ? max_uintx : static_cast<std::uint64_t>(static_cast<std::int64_t>(share));
}

// The heap may grow to a quarter of the memory, and starts at a sixty-fourth. In a container, the memory is
// the container's limit. A size that the user gave is left alone, even if it is more than the memory.
void Arguments::set_heap_size() {
  const Step step("Arguments::set_heap_size");
  const bool is_specified = ram_was_specified();
  std::uint64_t memory = memory_for_heap(is_specified);
  if (flags.UseCGroupMemoryLimitForHeap) memory = limit_by_cgroup_memory_file(memory);
  if (FLAG_EXISTS(MaxRAMFraction)) turn_fractions_into_percentages();

  if (FLAG_IS_DEFAULT(MaxHeapSize)) {
    const std::uint64_t size = limit_max_heap_size(reasonable_max_heap_size(memory), is_specified);
    log_trace(gc, heap)("  Maximum heap size {}", size);
    FLAG_SET_ERGO(MaxHeapSize, size, "no option gave a maximum");
  }
  if (InitialHeapSize == 0 || MinHeapSize == 0) set_initial_and_min_heap_size(memory);
}

// A user who gives a share of the memory means that share, so two limits that keep a default heap modest are
// lifted: the cap on the memory that counts, and the reach of compressed oops.
bool Arguments::ram_was_specified() const {
  if (!release.percentages_override_max_ram) return false;
  return !FLAG_IS_DEFAULT(MaxRAM) || !FLAG_IS_DEFAULT(MaxRAMPercentage) ||
         !FLAG_IS_DEFAULT(MinRAMPercentage) || !FLAG_IS_DEFAULT(InitialRAMPercentage) ||
         !FLAG_IS_DEFAULT(MaxRAMFraction) || !FLAG_IS_DEFAULT(MinRAMFraction) ||
         !FLAG_IS_DEFAULT(InitialRAMFraction);
}

// Returns the memory that the percentages apply to.
std::uint64_t Arguments::memory_for_heap(bool is_specified) {
  if (release.client_max_ram_limits_heap && compilers.should_emulate_client_vm())
    FLAG_SET_DEFAULT_IF_DEFAULT(MaxRAM, G, "NeverActAsServerClassMachine asks for a client VM's");
  if (!FLAG_IS_DEFAULT(MaxRAM)) {
    FACT_NOTE(memory, "for the heap, MaxRAM stands in for it: {}", Bytes{MaxRAM});
    return MaxRAM;
  }
  if (!release.max_ram_caps_memory || release.max_ram_shows_memory || MaxRAM == 0 || !FLAG_EXISTS(MaxRAM))
    return memory_without_default_cap(is_specified);

  if (is_specified) {
    FLAG_SET_ERGO(MaxRAM, system.physical_memory, "with a percentage given, all of the memory counts");
  } else if (system.physical_memory > MaxRAM) {
    FACT_NOTE(memory, "for the heap, only the first {} count, which is the default MaxRAM", Bytes{MaxRAM});
  }
  return std::min(system.physical_memory, MaxRAM);
}

// A quarter of a small machine's memory is too little to run in, so a small machine gives half. MaxHeapSize
// still holds its default of about 125 MiB here, and a machine is small if half of its memory is less.
std::uint64_t Arguments::reasonable_max_heap_size(std::uint64_t memory) {
  std::uint64_t size = percent_of(memory, MinRAMPercentage);
  is_small_machine = size < MaxHeapSize;
  if (is_small_machine) {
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

std::uint64_t Arguments::limit_max_heap_size(std::uint64_t size, bool is_specified) {
  if (!release.limits_address_space_first) return limit_max_heap_size_oops_first(size, is_specified);
  size = limit_by_address_space("MaxHeapSize", size);
  size = raise_to_given_size(size);
  return limit_by_compressed_oops(size, is_specified);
}

// Under `ulimit -v` the heap gets half of the address space, since the rest of the VM needs some too.
std::uint64_t Arguments::limit_by_address_space(std::string_view flag, std::uint64_t size) {
  const std::uint64_t limit = system.machine.address_space_limit.value_or(max_uintx);
  const std::uint64_t divisor =
      2 * (release.counts_collector_address_space ? gc->heap_virtual_to_physical_ratio() : 1);
  if (limit == max_uintx || size <= limit / divisor) return size;
  MINISPOT_NOTE(flag, "the address space limit, {} / {}, lowers {} to {}", Bytes{limit}, divisor, Bytes{size},
                Bytes{limit / divisor});
  return limit / divisor;
}

// A user who gives only -Xms gets a maximum that is at least as large.
std::uint64_t Arguments::raise_to_given_size(std::uint64_t size) {
  const std::uint64_t given = FLAG_IS_DEFAULT(InitialHeapSize) ? MinHeapSize : InitialHeapSize;
  if (size < given)
    FLAG_NOTE(MaxHeapSize, "the initial or minimum size that was given raises that to {}", Bytes{given});
  return std::max(size, given);
}

// A heap that ends below 32 GiB needs no base address added to each compressed oop. The lowest 2 GiB of
// addresses are left to the C library, so a default heap stops at about 30 GiB.
std::uint64_t Arguments::limit_by_compressed_oops(std::uint64_t size, bool is_specified) {
  const bool is_placed_low =
      UseCompressedOops || (UseCompressedClassPointers && !release.class_pointers_need_compressed_oops);
  if (release.raises_low_heap_base && is_placed_low && HeapBaseMinAddress < 2 * G)
    FLAG_SET_ERGO(HeapBaseMinAddress, 2 * G, "raised to its default, to leave room below the heap");

  std::uint64_t reach = max_heap_for_compressed_oops();
  if (HeapBaseMinAddress + MaxHeapSize < reach) reach -= HeapBaseMinAddress;
  if (!UseCompressedOops || size <= reach) return size;

  if (is_specified && FLAG_IS_ERGO(UseCompressedOops)) {
    FLAG_SET_ERGO(UseCompressedOops, false, "the {} that was asked for is past their reach of {}",
                  Bytes{size}, Bytes{reach});
    return size;
  }
  FLAG_NOTE(MaxHeapSize, "UseCompressedOops lowers that to {}, its reach above HeapBaseMinAddress",
            Bytes{reach});
  return reach;
}

// The heap starts at InitialHeapSize and never shrinks below MinHeapSize. For both, 0 means not given.
void Arguments::set_initial_and_min_heap_size(std::uint64_t memory) {
  const std::uint64_t smallest =
      limit_by_address_space("MinHeapSize", std::min(flags.OldSize + NewSize, MaxHeapSize));
  if (InitialHeapSize == 0) {
    const std::uint64_t share = percent_of(memory, InitialRAMPercentage);
    FLAG_NOTE(InitialHeapSize, "InitialRAMPercentage {}% of {} memory is {}", InitialRAMPercentage,
              Bytes{memory}, Bytes{share});
    const std::uint64_t least = std::max(smallest, MinHeapSize);
    std::uint64_t size =
        std::min(std::max(limit_by_address_space("InitialHeapSize", share), least), MaxHeapSize);
    if (!release.minimum_outranks_address_space) size = limit_by_address_space("InitialHeapSize", size);
    FLAG_SET_ERGO(InitialHeapSize, size, "kept between {}, the smallest heap, and MaxHeapSize {}",
                  Bytes{least}, Bytes{MaxHeapSize});
    log_trace(gc, heap)("  Initial heap size {}", InitialHeapSize);
  }
  if (MinHeapSize == 0) {
    FLAG_SET_ERGO(MinHeapSize, std::min(smallest, InitialHeapSize),
                  "room for a young and an old generation, {} + {}, within InitialHeapSize", Bytes{NewSize},
                  Bytes{flags.OldSize});
    log_trace(gc, heap)("  Minimum heap size {}", MinHeapSize);
  }
}

// The collector rounds the sizes only as it builds the heap, so some constraints have to wait until then.
void Arguments::initialize_heap_sizes() {
  heap = gc->initialize_heap_sizes();
  limits.check_after_memory_init(gc->space_alignment());
  if (args.check_sizes) args.check_sizes(*this);
}

}  // namespace minispot
