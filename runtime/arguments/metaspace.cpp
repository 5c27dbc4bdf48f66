#include "runtime/arguments/metaspace.hpp"

#include <algorithm>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/reserved_space.hpp"

namespace minispot {

static ReservedSpace class_space, first_metaspace_node;

void Metaspace::ergo_initialize() {
  const Step step("Metaspace::ergo_initialize");
  choose_class_pointers();
  if (!release.has_elastic_metaspace) return size_in_pages();

  constexpr size_t granule = 64 * K;  // Metaspace is committed in steps of this size.
  if (MaxMetaspaceSize < granule)
    FLAG_SET_DEFAULT(MaxMetaspaceSize, granule, "raised to one step of {}", Bytes{granule});
  const size_t first = std::max(align_down(std::min(MetaspaceSize, MaxMetaspaceSize), granule), granule);
  if (first != MetaspaceSize)
    FLAG_SET_DEFAULT(MetaspaceSize, first, "whole steps of {}, within MaxMetaspaceSize", Bytes{granule});

  if (!UseCompressedClassPointers) return do_without_class_space();
  const size_t unit = release.class_space_unit();
  const size_t size =
      std::max(align_up(std::min(CompressedClassSpaceSize, MaxMetaspaceSize / 10 * 8), unit), unit);
  if (size != CompressedClassSpaceSize && FLAG_IS_CMDLINE(CompressedClassSpaceSize) &&
      release.warns_of_class_space_change) {
    flags.logged_warning("metaspace",
                         format("CompressedClassSpaceSize adjusted from user input {} bytes to {} bytes",
                                CompressedClassSpaceSize, size));
  }
  FLAG_SET_ERGO_IF_CHANGED(CompressedClassSpaceSize, size,
                           "at most 80% of MaxMetaspaceSize, rounded up to {}", Bytes{unit});
}

// Every object names its class. With compressed class pointers that takes 32 bits and not 64.
void Metaspace::choose_class_pointers() {
  if (release.class_pointers_need_compressed_oops) return;  // They were chosen along with the oops.
  if (!UseCompressedClassPointers)
    FLAG_SET_ERGO_IF_DEFAULT(UseCompressedClassPointers, true, "they are on unless an option turns them off");
  if (UseCompactObjectHeaders && !UseCompressedClassPointers) {
    if (FLAG_IS_CMDLINE(UseCompressedClassPointers)) {
      flags.warning(
          "Compact object headers require compressed class pointers. Disabling compact object headers.");
      FLAG_SET_DEFAULT(UseCompactObjectHeaders, false, "they need UseCompressedClassPointers");
    } else {
      FLAG_SET_DEFAULT(UseCompressedClassPointers, true, "UseCompactObjectHeaders needs them");
    }
  }
}

void Metaspace::do_without_class_space() {
  if (FLAG_IS_DEFAULT(CompressedClassSpaceSize)) return;
  flags.warning("Setting CompressedClassSpaceSize has no effect when compressed class pointers are not used");
}

// An object names its class in 32 bits, so all classes must lie in one range, which is reserved whole.
// The rest of metaspace is a list of nodes that grows on demand.
void Metaspace::global_initialize(const Flags& values) {
  const Step step("Metaspace::global_initialize");
  if (!values.is_booting()) return;
  first_metaspace_node = os::reserve_if_plentiful(node_size);
  if (values.UseCompressedClassPointers)
    class_space = os::reserve_if_plentiful(values.CompressedClassSpaceSize);
  if (const auto start = reinterpret_cast<std::uintptr_t>(class_space.base()); start != 0) {
    log_info(gc, metaspace)("Compressed class space mapped at: {:#018x}-{:#018x}, reserved size: {}", start,
                            start + class_space.size(), class_space.size());
  }
}

void Metaspace::release_space() {
  class_space = ReservedSpace();
  first_metaspace_node = ReservedSpace();
}

}  // namespace minispot
