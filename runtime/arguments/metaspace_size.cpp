// Metaspace holds what the VM knows of each class. Its "class space" is the part that objects point to.
#include <algorithm>

#include "runtime/arguments/arguments.hpp"

namespace minispot {

void Arguments::set_metaspace_flags() {
  if (UseCompactObjectHeaders && !UseCompressedClassPointers) {
    if (FLAG_IS_CMDLINE(UseCompressedClassPointers)) {
      _flags.warning(
          "Compact object headers require compressed class pointers. Disabling compact object headers.");
      FLAG_SET_DEFAULT(UseCompactObjectHeaders, false, "they need UseCompressedClassPointers");
    } else {
      FLAG_SET_DEFAULT(UseCompressedClassPointers, true, "UseCompactObjectHeaders needs them");
    }
  }

  constexpr std::size_t step = 64 * K;  // Metaspace is committed in these.
  if (MaxMetaspaceSize < step)
    FLAG_SET_DEFAULT(MaxMetaspaceSize, step, "raised to one step of {}", Bytes{step});
  const std::size_t first = std::max(align_down(std::min(MetaspaceSize, MaxMetaspaceSize), step), step);
  if (first != MetaspaceSize)
    FLAG_SET_DEFAULT(MetaspaceSize, first, "whole steps of {}, within MaxMetaspaceSize", Bytes{step});

  if (!UseCompressedClassPointers) return do_without_class_space();
  const std::size_t unit = class_space_unit();
  const std::size_t size =
      std::max(align_up(std::min(CompressedClassSpaceSize, MaxMetaspaceSize / 10 * 8), unit), unit);
  if (size != CompressedClassSpaceSize && FLAG_IS_CMDLINE(CompressedClassSpaceSize))
    warn_of_class_space_change(size);
  FLAG_SET_ERGO_IF_CHANGED(CompressedClassSpaceSize, size,
                           "at most 80% of MaxMetaspaceSize, rounded up to {}", Bytes{unit});
}

void Arguments::do_without_class_space() {
  if (FLAG_IS_DEFAULT(CompressedClassSpaceSize)) return;
  _flags.warning(
      "Setting CompressedClassSpaceSize has no effect when compressed class pointers are not used");
}

void Arguments::warn_of_class_space_change(std::size_t size) {
  _flags.logged_warning("metaspace",
                        format("CompressedClassSpaceSize adjusted from user input {} bytes to {} bytes",
                               CompressedClassSpaceSize, size));
}

}  // namespace minispot
