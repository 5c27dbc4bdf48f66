#include "runtime/arguments/arguments.hpp"

#include <algorithm>

#include "flags/print_flags.hpp"
#include "gc/sizing/gc_config.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/system_view.hpp"
#include "runtime/arguments/flag_constraints.hpp"
#include "runtime/arguments/option_sources.hpp"

namespace minispot {

namespace {

// This one option applies to those before it too, so it is looked for first.
bool ignores_unrecognized(const std::vector<OptionGroup>& groups, const Release& release) {
  bool ignores = false;
  for (const OptionGroup& group : groups) {
    const bool is_looked_at =
        group.origin == Origin::COMMAND_LINE ||
        (group.origin == Origin::ENVIRON_VAR && release.finds_ignore_option_in_variables);
    for (const JavaOption& option : group.options) {
      if (is_looked_at && option.text == "-XX:+IgnoreUnrecognizedVMOptions") ignores = true;
      if (is_looked_at && option.text == "-XX:-IgnoreUnrecognizedVMOptions") ignores = false;
    }
  }
  return ignores;
}

}  // namespace

void Arguments::parse() {
  TIMELINE_STEP("Arguments::parse");
  for (const FlagSpec* spec : _args.own_flags) _flags.declare(*spec);

  const std::vector<OptionGroup> groups = gather_options(_args, _flags);
  OptionParser parser(_flags, _settings, ignores_unrecognized(groups, release));
  for (const OptionGroup& group : groups) {
    for (const JavaOption& option : group.options) parser.parse(option, group.origin);
  }

  // The rest of AggressiveHeap needs the memory size, but this part must precede os::init_before_ergo.
  if (AggressiveHeap) FLAG_SET_DEFAULT(UseLargePages, true, "AggressiveHeap asks for them");
}

void Arguments::apply_ergo(const SystemView& system) {
  TIMELINE_STEP("Arguments::apply_ergo");
  _system = &system;
  if (AggressiveHeap) set_aggressive_heap_flags();
  check_vm_args_consistency();

  _gc_arguments = GCConfig(_flags, system).select_gc();
  set_use_compressed_oops();
  set_heap_size();
  _gc_arguments->initialize();

  _compilers.emulate_client_vm_if_asked();
  if (_args.own_ergonomics)
    _args.own_ergonomics(_flags, system.initial_active_processor_count(), system.physical_memory());
  if (PrintCommandLineFlags) _flags.say({Message::Channel::output_stream, command_line_listing(_flags)});
  FlagConstraints(_flags).check_after_ergo(_compilers.min_compiler_threads());
}

void Arguments::check_vm_args_consistency() {
  _compilers.check_args_consistency();
  GCConfig(_flags, *_system).check_gc_consistency();
  FlagConstraints(_flags).check_after_parse(_compilers.min_compiler_threads());
}

void Arguments::set_use_compressed_oops() {
  const std::uint64_t largest = std::max({MaxHeapSize, InitialHeapSize, MinHeapSize});
  const std::uint64_t reach = max_heap_for_compressed_oops();
  if (largest <= reach) {
    FLAG_SET_ERGO_IF_DEFAULT(UseCompressedOops, true, "no size given so far is past their reach of {}",
                             Bytes{reach});
  } else if (UseCompressedOops && !FLAG_IS_DEFAULT(UseCompressedOops)) {
    _flags.warning("Max heap size too large for Compressed Oops");
    FLAG_SET_DEFAULT(UseCompressedOops, false, "a heap of {} is past their reach of {}", Bytes{largest},
                     Bytes{reach});
  } else {
    FLAG_NOTE(UseCompressedOops, "a heap of {} is past their reach of {}", Bytes{largest}, Bytes{reach});
  }
}

// 32 bits count in units of the object alignment. The null page takes one aligned piece of that.
std::uint64_t Arguments::max_heap_for_compressed_oops() const {
  const std::uint64_t largest_page = UseLargePages ? 2 * M : _system->machine().page_size;
  const std::uint64_t null_page = std::max({_gc_arguments->conservative_max_heap_alignment(), largest_page,
                                            std::uint64_t{GCCardSizeInBytes} * _system->machine().page_size});
  return (std::uint64_t{1} << 32) * static_cast<std::uint64_t>(ObjectAlignmentInBytes) - null_page;
}

HeapSizes Arguments::initialize_heap_sizes() {
  TIMELINE_STEP("GCArguments::initialize_heap_sizes");
  const HeapSizes sizes = _gc_arguments->initialize_heap_sizes();
  _gc_arguments->initialize_heap();
  FlagConstraints(_flags).check_after_memory_init(_gc_arguments->space_alignment());
  _compilers.initialize_compiler_count(_system->initial_active_processor_count());
  if (_settings.is_real_boot) warn_if_heap_exceeds_limit();
  return sizes;
}

// No JDK does this. It comes before the heap is built, since pre-touching may get the process killed.
void Arguments::warn_if_heap_exceeds_limit() {
  if (_system->has_memory_limit() && MaxHeapSize >= _system->physical_memory()) {
    _flags.warning(
        format("The heap may grow to {}, but the container's memory limit is {}. The kernel will kill "
               "the process before the heap is full.",
               Bytes{MaxHeapSize}, Bytes{_system->physical_memory()}));
  }
}

void Arguments::print_final_flags() {
  if (!PrintFlagsFinal) return;
  std::string table = flags_listing(_flags);
  table.pop_back();  // A message gets its own line end.
  _flags.say({Message::Channel::output_stream, table});
}

}  // namespace minispot
