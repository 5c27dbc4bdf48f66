// The older way to size the generations: the young one first, then the old one from what is left.
// Unlike the newer way, it can leave them adding up to more or less than the initial heap.
#include <algorithm>

#include "gc/sizing/gen_arguments.hpp"

namespace minispot {

void GenArguments::size_generations_from_young() {
  std::size_t max_young = max_young_size();
  std::size_t min_young = max_young;
  std::size_t young = max_young;
  if (MaxHeapSize != MinHeapSize) {
    const bool is_set = FLAG_IS_CMDLINE(NewSize) || FLAG_IS_ERGO(NewSize);
    min_young = is_set ? NewSize : std::max(scale_by_NewRatio_aligned(MinHeapSize), NewSize);
    young =
        FLAG_IS_CMDLINE(NewSize) ? NewSize : std::max(scale_by_NewRatio_aligned(InitialHeapSize), NewSize);

    max_young = bound_minus_alignment(max_young, MaxHeapSize);
    min_young = std::min(bound_minus_alignment(min_young, MinHeapSize), max_young);
    young = std::clamp(bound_minus_alignment(young, InitialHeapSize), min_young, max_young);
  }
  write_generation_sizes(young, max_young, OldSize);

  const std::size_t max_old = std::max(MaxHeapSize - max_young, SpaceAlignment);
  std::size_t min_old = std::max(MinHeapSize - min_young, SpaceAlignment);
  std::size_t old = std::max(InitialHeapSize - young, SpaceAlignment);
  if (!FLAG_IS_CMDLINE(OldSize)) {
    FLAG_SET_ERGO(OldSize, old, "what NewSize leaves of InitialHeapSize");
  } else {
    min_old = std::min(OldSize, MinHeapSize - min_young);
    old = OldSize;
    if (min_old + min_young + SpaceAlignment < MinHeapSize) {
      _flags.warning(
          format("Inconsistency between minimum heap size and minimum generation sizes: using minimum "
                 "heap = {}",
                 MinHeapSize));
    }
    if (OldSize > max_old) {
      _flags.warning(
          format("Inconsistency between maximum heap size and maximum generation sizes: using maximum "
                 "heap = {} -XX:OldSize flag is being ignored",
                 MaxHeapSize));
    }
    if (young + old > InitialHeapSize) {
      if (InitialHeapSize < young + min_old && InitialHeapSize >= min_old + smallest_young_size()) {
        young = align_down_bounded(InitialHeapSize - min_old);
      } else {
        old = align_down_bounded(InitialHeapSize - young);
      }
    }
  }
  write_generation_sizes(young, max_young, std::clamp(old, std::min(min_old, max_old), max_old));
}

}  // namespace minispot
