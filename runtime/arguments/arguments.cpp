#include "runtime/arguments/arguments.hpp"

#include <algorithm>

#include "flags/print_flags.hpp"
#include "os/log/timeline.hpp"

namespace minispot {

std::unique_ptr<Arguments> Arguments::create(SystemView& system, const JavaVMInitArgs& args) {
  if (!system.flags.follows_jdk25()) return for_other_release(system, args);
  return std::make_unique<Arguments>(
      system, args,
      Parts{std::make_unique<OptionParser>(system.flags), std::make_unique<OSArguments>(system),
            std::make_unique<GCConfig>(system), std::make_unique<CompilerConfig>(system),
            std::make_unique<FlagConstraints>(system)});
}

void Arguments::parse() {
  TIMELINE_STEP("Arguments::parse");
  for (const FlagSpec* spec : _args.own_flags) _flags.declare(*spec);
  _parts.parser->parse_all(_args);
  _parts.compilers->set_interpreted(settings().is_interpreted);

  // The rest of AggressiveHeap needs the memory size, but this part must precede large_page_init.
  if (AggressiveHeap) FLAG_SET_DEFAULT(UseLargePages, true, "AggressiveHeap asks for them");
}

void Arguments::apply_ergo() {
  TIMELINE_STEP("Arguments::apply_ergo");
  if (_args.own_rules || _args.own_ergonomics) apply_own_rules();
  set_ergonomics_flags();
  if (PrintCommandLineFlags) _flags.say({Message::Channel::output_stream, command_line_listing(_flags)});
  _parts.constraints->check_after_ergo(_parts.compilers->min_compiler_threads());
}

void Arguments::set_ergonomics_flags() {
  os().large_page_init();
  if (AggressiveHeap) set_aggressive_heap_flags();
  check_vm_args_consistency();
  _gc = _parts.gc_config->select_gc();
  set_use_compressed_oops();
  set_heap_size();
  _gc->initialize();
  set_metaspace_flags();
  _parts.compilers->ergo_initialize();
}

void Arguments::check_vm_args_consistency() {
  _parts.compilers->check_args_consistency();
  _parts.constraints->check_after_parse(_parts.compilers->min_compiler_threads());
}

// An oop is a reference to an object. A compressed one has 32 bits, which saves memory but limits the heap.
void Arguments::set_use_compressed_oops() {
  const Bytes largest{std::max({MaxHeapSize, InitialHeapSize, MinHeapSize})};
  const Bytes reach{max_heap_for_compressed_oops()};
  if (largest.count <= reach.count) {
    FLAG_SET_ERGO_IF_DEFAULT(UseCompressedOops, true, "no size given so far is past their reach of {}",
                             reach);
  } else if (UseCompressedOops && !FLAG_IS_DEFAULT(UseCompressedOops)) {
    _flags.warning("Max heap size too large for Compressed Oops");
    FLAG_SET_DEFAULT(UseCompressedOops, false, "a heap of {} is past their reach of {}", largest, reach);
  } else {
    FLAG_NOTE(UseCompressedOops, "a heap of {} is past their reach of {}", largest, reach);
  }
}

// 32 bits count in units of the object alignment. The null page takes one aligned piece of that.
std::uint64_t Arguments::max_heap_for_compressed_oops() const {
  const Machine& machine = _system.machine;
  const std::uint64_t null_page =
      std::max({_gc->conservative_max_heap_alignment(), GCCardSizeInBytes * machine.page_size,
                UseLargePages ? machine.large_page_size() : 0});
  return (std::uint64_t{1} << 32) * static_cast<std::uint64_t>(ObjectAlignmentInBytes) - null_page;
}

void Arguments::initialize_compilers() {
  _parts.compilers->initialize_compiler_count();
  _parts.compilers->initialize_code_cache();
}

HeapSizes Arguments::initialize_heap_sizes() {
  const HeapSizes sizes = _gc->initialize_heap_sizes();
  _parts.constraints->check_after_memory_init(_gc->space_alignment());

  // No JDK says this. It comes before the heap is built, since pre-touching may get the process killed.
  if (_flags.is_booting() && _system.has_memory_limit() && MaxHeapSize >= _system.physical_memory) {
    _flags.warning(
        format("The heap may grow to {}, but the container's memory limit is {}. The kernel will kill "
               "the process before the heap is full.",
               Bytes{MaxHeapSize}, Bytes{_system.physical_memory}));
  }
  return sizes;
}

void Arguments::print_final_flags() {
  if (!PrintFlagsFinal) return;
  std::string table = flags_listing(_flags);
  table.pop_back();  // A message gets its own line end.
  _flags.say({Message::Channel::output_stream, table});
}

}  // namespace minispot
