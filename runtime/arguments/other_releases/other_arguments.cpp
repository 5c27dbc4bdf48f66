// Arguments in releases other than JDK 25.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "gc/sizing/other_releases/other_gc_config.hpp"
#include "runtime/arguments/arguments.hpp"
#include "runtime/arguments/other_releases/other_compiler_config.hpp"
#include "runtime/arguments/other_releases/other_constraints.hpp"
#include "runtime/arguments/other_releases/other_option_parser.hpp"

namespace minispot {

namespace {

class OtherArguments : public Arguments {
 public:
  using Arguments::Arguments;

 private:
  void check_vm_args_consistency() override {
    static_cast<const OtherGCConfig&>(*_parts.gc_config).check_gc_consistency();
    Arguments::check_vm_args_consistency();
  }

  bool ram_was_specified() const override {
    const bool has_fraction = !FLAG_IS_DEFAULT(MaxRAMFraction) || !FLAG_IS_DEFAULT(MinRAMFraction) ||
                              !FLAG_IS_DEFAULT(InitialRAMFraction);
    if (_ram_was_specified) return *_ram_was_specified;
    return release.percentages_override_max_ram && (has_fraction || Arguments::ram_was_specified());
  }

  std::uint64_t memory_for_heap() override {
    if (release.client_max_ram_limits_heap && _parts.compilers->should_emulate_client_vm())
      FLAG_SET_DEFAULT_IF_DEFAULT(MaxRAM, G, "NeverActAsServerClassMachine asks for a client VM's");
    std::uint64_t memory = _system.physical_memory;
    if (release.max_ram_shows_memory && FLAG_IS_DEFAULT(MaxRAM)) {
      _ram_was_specified = ram_was_specified();
      const bool is_client = _parts.compilers->should_emulate_client_vm();
      FLAG_SET_ERGO(
          MaxRAM, is_client ? G : memory,
          is_client ? "NeverActAsServerClassMachine asks for a client VM's" : "all of the memory counts");
      memory = MaxRAM;
    } else if (!FLAG_IS_DEFAULT(MaxRAM) ||
               (FLAG_EXISTS(MaxRAM) && (release.max_ram_caps_memory || ram_was_specified()))) {
      if (MaxRAM == 0 && FLAG_IS_DEFAULT(MaxRAM))
        FLAG_SET_DEFAULT(MaxRAM, 128 * G, "the cap of earlier releases");
      memory = Arguments::memory_for_heap();
    }
    set_percentages();
    return _flags.UseCGroupMemoryLimitForHeap ? limit_by_cgroup_memory_file(memory) : memory;
  }

  void set_percentages() {
    const double initial = release.initial_heap_is_minimal ? 0.0 : 1.5625;
    if (InitialRAMPercentage != initial)
      FLAG_SET_DEFAULT_IF_DEFAULT(InitialRAMPercentage, initial,
                                  "the default under this edit of the release");
    if (release.containers_get_75_percent && _system.is_containerized())
      FLAG_SET_DEFAULT_IF_DEFAULT(MaxRAMPercentage, 75.0, "in a container, the VM has the memory to itself");

    // Fractions are older than percentages.
    const auto percent = [](uintx fraction) { return 100.0 / static_cast<double>(fraction); };
    if (!FLAG_IS_DEFAULT(DefaultMaxRAMFraction))
      FLAG_SET_CMDLINE(MaxRAMFraction, _flags.DefaultMaxRAMFraction,
                       "DefaultMaxRAMFraction is its older name");
    if (!FLAG_IS_DEFAULT(MaxRAMFraction))
      FLAG_SET_DEFAULT_IF_DEFAULT(MaxRAMPercentage, percent(_flags.MaxRAMFraction), "100 / MaxRAMFraction");
    if (!FLAG_IS_DEFAULT(MinRAMFraction))
      FLAG_SET_DEFAULT_IF_DEFAULT(MinRAMPercentage, percent(_flags.MinRAMFraction), "100 / MinRAMFraction");
    if (!FLAG_IS_DEFAULT(InitialRAMFraction))
      FLAG_SET_DEFAULT_IF_DEFAULT(InitialRAMPercentage, percent(_flags.InitialRAMFraction),
                                  "100 / InitialRAMFraction");
  }

  // The first container support: one fixed path, and for the heap alone.
  std::uint64_t limit_by_cgroup_memory_file(std::uint64_t memory) {
    const std::string path = "/sys/fs/cgroup/memory/memory.limit_in_bytes";
    const std::optional<std::string> text = _system.machine.read(path);
    const std::uint64_t limit = parse_number<std::uint64_t>(trim(text.value_or(""))).value_or(0);
    if (limit == 0) {
      _flags.warning(
          format(text ? "Unable to read/parse cgroup memory limit from {}: No such file or directory"
                      : "Unable to open cgroup memory limit file {} (No such file or directory)",
                 path));
      return memory;
    }
    FACT_NOTE(memory, "UseCGroupMemoryLimitForHeap reads {} from {}", Bytes{limit}, path);
    return std::min(memory, limit);
  }

  std::uint64_t limit_max_heap_size(std::uint64_t size) override {
    if (release.limits_address_space_first) return Arguments::limit_max_heap_size(size);
    size = limit_by_compressed_oops(size);
    size = limit_by_address_space("MaxHeapSize", size);
    return raise_to_given_size(size);
  }

  void raise_low_heap_base() override {
    if (release.raises_low_heap_base && (UseCompressedOops || !release.class_pointers_need_compressed_oops))
      Arguments::raise_low_heap_base();
  }

  std::uint64_t address_space_for_each_byte() const override {
    return release.counts_collector_address_space ? Arguments::address_space_for_each_byte() : 1;
  }

  std::uint64_t initial_heap_size(std::uint64_t share, std::uint64_t least) override {
    if (release.minimum_outranks_address_space) return Arguments::initial_heap_size(share, least);
    return limit_by_address_space("InitialHeapSize", std::min(std::max(share, least), MaxHeapSize));
  }

  void set_metaspace_flags() override {
    if (release.class_pointers_need_compressed_oops && !UseCompressedOops && !UseZGC) {
      if (UseCompressedClassPointers) _flags.warning("UseCompressedClassPointers requires UseCompressedOops");
      FLAG_SET_DEFAULT(UseCompressedClassPointers, false, "they need UseCompressedOops");
    } else if (!UseCompressedClassPointers) {
      FLAG_SET_ERGO_IF_DEFAULT(
          UseCompressedClassPointers, !release.class_pointers_need_compressed_oops || UseCompressedOops,
          release.class_pointers_need_compressed_oops ? "they go with UseCompressedOops"
                                                      : "they are on unless an option turns them off");
    }
    if (release.has_elastic_metaspace) return Arguments::set_metaspace_flags();
    size_metaspace_in_pages();
  }

  void size_metaspace_in_pages() {
    const std::size_t page = _system.machine.page_size;
    const auto in_pages = [&](std::size_t size) { return std::max(align_down(size, page), page); };
    const char* const aligned = "whole pages";
    if (MaxMetaspaceSize != in_pages(MaxMetaspaceSize))
      FLAG_SET_DEFAULT(MaxMetaspaceSize, in_pages(MaxMetaspaceSize), aligned);
    if (const std::size_t first = in_pages(std::min(MetaspaceSize, MaxMetaspaceSize)); first != MetaspaceSize)
      FLAG_SET_DEFAULT(MetaspaceSize, first, "whole pages, within MaxMetaspaceSize");
    if (MetaspaceSize < 256 * K && !release.checks_ranges_as_it_parses)
      vm_exit_during_initialization(
          "Too small initial Metaspace size",
          _flags.who_set(FLAG_IS_DEFAULT(MetaspaceSize) ? "MaxMetaspaceSize" : "MetaspaceSize"));
    if (!is_aligned(CompressedClassSpaceSize, page))
      FLAG_SET_DEFAULT(CompressedClassSpaceSize, in_pages(CompressedClassSpaceSize), aligned);

    if (!UseCompressedClassPointers) return do_without_class_space();

    const std::size_t for_boot = 2 * _flags.InitialBootClassLoaderMetaspaceSize;
    if (!release.class_space_fits_metaspace || for_boot + CompressedClassSpaceSize <= MaxMetaspaceSize)
      return;
    if (for_boot >= MaxMetaspaceSize)
      vm_exit_during_initialization("MaxMetaspaceSize is too small.", _flags.who_set("MaxMetaspaceSize"));
    FLAG_SET_ERGO(CompressedClassSpaceSize, MaxMetaspaceSize - for_boot,
                  "MaxMetaspaceSize, less {} for the first classes", Bytes{for_boot});
  }

  std::size_t class_space_unit() const override {
    return release.class_space_has_large_chunks ? 16 * M : 4 * M;
  }

  void warn_of_class_space_change(std::size_t size) override {
    if (release.warns_of_class_space_change) Arguments::warn_of_class_space_change(size);
  }

  // Any other value names a class, which is taken to exist.
  void check_security_manager(const std::string& value) const override {
    if (release.refuses_security_manager) return Arguments::check_security_manager(value);
    if (release.knows_security_manager_words || (value != "allow" && value != "disallow")) return;
    vm_exit_during_initialization(
        diagnostic("java.lang.Error: Could not create SecurityManager\nCaused by: "
                   "java.lang.ClassNotFoundException: {}",
                   value),
        format("JDK {} takes the value of -Djava.security.manager for the name of a class.", release.name));
  }

  const Release& release = _flags.release();
  std::optional<bool> _ram_was_specified;  // As it was before MaxRAM was set to show the memory.
};

}  // namespace

std::unique_ptr<Arguments> Arguments::for_other_release(SystemView& system, const JavaVMInitArgs& args) {
  return std::make_unique<OtherArguments>(
      system, args,
      Parts{std::make_unique<OtherOptionParser>(system.flags), OSArguments::for_other_release(system),
            std::make_unique<OtherGCConfig>(system), std::make_unique<OtherCompilerConfig>(system),
            std::make_unique<OtherConstraints>(system)});
}

}  // namespace minispot
