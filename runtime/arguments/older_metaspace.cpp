// How releases before JDK 16 size metaspace.
#include <algorithm>

#include "runtime/arguments/metaspace.hpp"

namespace minispot {

void Metaspace::tie_class_pointers_to_oops() {
  if (!UseCompressedOops) {
    if (UseCompressedClassPointers) messages.warning("UseCompressedClassPointers requires UseCompressedOops");
    FLAG_SET_DEFAULT(UseCompressedClassPointers, false, "they need UseCompressedOops");
  } else if (!UseCompressedClassPointers) {
    FLAG_SET_ERGO_IF_DEFAULT(UseCompressedClassPointers, true, "they go with UseCompressedOops");
  }
}

void Metaspace::size_in_pages() {
  const auto in_pages = [&](size_t size) { return std::max(align_down(size, _page), _page); };
  constexpr auto aligned = "whole pages";
  if (MaxMetaspaceSize != in_pages(MaxMetaspaceSize))
    FLAG_SET_DEFAULT(MaxMetaspaceSize, in_pages(MaxMetaspaceSize), aligned);
  if (const size_t first = in_pages(std::min(MetaspaceSize, MaxMetaspaceSize)); first != MetaspaceSize)
    FLAG_SET_DEFAULT(MetaspaceSize, first, "whole pages, within MaxMetaspaceSize");
  if (MetaspaceSize < 256 * K && !release.checks_ranges_as_it_parses)
    vm_exit_during_initialization(
        "Too small initial Metaspace size",
        flags.who_set(FLAG_IS_DEFAULT(MetaspaceSize) ? "MaxMetaspaceSize" : "MetaspaceSize"));
  if (!is_aligned(CompressedClassSpaceSize, _page))
    FLAG_SET_DEFAULT(CompressedClassSpaceSize, in_pages(CompressedClassSpaceSize), aligned);

  if (!UseCompressedClassPointers) return do_without_class_space();

  const size_t for_boot = 2 * flags.InitialBootClassLoaderMetaspaceSize;
  if (!release.class_space_fits_metaspace || for_boot + CompressedClassSpaceSize <= MaxMetaspaceSize) return;
  if (for_boot >= MaxMetaspaceSize)
    vm_exit_during_initialization("MaxMetaspaceSize is too small.", flags.who_set("MaxMetaspaceSize"));
  FLAG_SET_ERGO(CompressedClassSpaceSize, MaxMetaspaceSize - for_boot,
                "MaxMetaspaceSize, less {} for the first classes", Bytes{for_boot});
}

}  // namespace minispot
