#include "runtime/arguments/metaspace.hpp"

#include <algorithm>

#include "flags/log/timeline.hpp"

namespace minispot {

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
    messages.logged_warning("metaspace",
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
      messages.warning(
          "Compact object headers require compressed class pointers. Disabling compact object headers.");
      FLAG_SET_DEFAULT(UseCompactObjectHeaders, false, "they need UseCompressedClassPointers");
    } else {
      FLAG_SET_DEFAULT(UseCompressedClassPointers, true, "UseCompactObjectHeaders needs them");
    }
  }
}

void Metaspace::do_without_class_space() {
  if (FLAG_IS_DEFAULT(CompressedClassSpaceSize)) return;
  messages.warning(
      "Setting CompressedClassSpaceSize has no effect when compressed class pointers are not used");
}

}  // namespace minispot
