// How releases before JDK 25 size the two generations.
// Up to JDK 23 the old one has a flag of its own, OldSize.
#include <algorithm>

#include "gc/sizing/gen_arguments.hpp"

namespace minispot {

void GenArguments::align_new_size() {
  const size_t size = std::max(smallest_young_size(), align_down(NewSize, SpaceAlignment));
  if (size != NewSize)
    FLAG_SET_DEFAULT(NewSize, size, "whole spaces of {}, and at least three", Bytes{SpaceAlignment});
}

// NewSize + OldSize must fit in the heap. They shrink together if the heap was given, and else it grows.
void GenArguments::fit_both_in_heap() {
  const size_t least = release.new_size_leaves_room_for_old ? SpaceAlignment : 0;
  FLAG_SET_ERGO_IF_CHANGED(OldSize, std::max(align_down(OldSize, SpaceAlignment), least),
                           "whole spaces of {}", Bytes{SpaceAlignment});

  if (NewSize + OldSize > MaxHeapSize && _max_heap_size_was_given) {
    const double factor = static_cast<double>(MaxHeapSize) / static_cast<double>(NewSize + OldSize);
    const auto shrunk = static_cast<size_t>(static_cast<double>(NewSize) * factor);
    FLAG_SET_ERGO(NewSize, std::max(smallest_young_size(), align_down(shrunk, SpaceAlignment)),
                  "scaled by {:.3f}, so that it fits in MaxHeapSize beside OldSize", factor);
    FLAG_SET_ERGO(OldSize, MaxHeapSize - NewSize, "what NewSize leaves of MaxHeapSize");
  } else if (NewSize + OldSize > MaxHeapSize) {
    FLAG_SET_ERGO(MaxHeapSize, align_up(NewSize + OldSize, HeapAlignment),
                  "raised to hold NewSize {} + OldSize {}", Bytes{NewSize}, Bytes{OldSize});
  }

  const bool only_old_is_given = FLAG_IS_CMDLINE(OldSize) && !FLAG_IS_CMDLINE(NewSize);
  const size_t rest = InitialHeapSize - std::min(OldSize, InitialHeapSize);
  if (release.new_size_leaves_room_for_old && only_old_is_given && rest >= smallest_young_size() &&
      rest <= MaxNewSize)
    FLAG_SET_ERGO(NewSize, rest, "what OldSize leaves of InitialHeapSize");
}

size_t GenArguments::given_old_size(const Generations& plan) {
  const size_t max_old = std::max(MaxHeapSize - plan.max_young, SpaceAlignment);
  if (OldSize > max_old) {
    messages.logged_warning(
        "gc,ergo", format("Inconsistency between maximum heap size and maximum generation sizes: using "
                          "maximum heap = {}, -XX:OldSize flag is being ignored",
                          MaxHeapSize));
  } else if (release.warns_of_old_size_under_minimum &&
             OldSize < std::min({max_old, InitialHeapSize - plan.young, MinHeapSize - plan.min_young})) {
    messages.logged_warning("gc,ergo", "Inconsistency between initial old size and minimum old size");
  }
  return std::min(OldSize, max_old);
}

// The oldest way sizes the young generation first and the old one from what is left.
// It can leave them adding up to more or less than the initial heap.
GenArguments::Generations GenArguments::size_young_generation_alone() {
  const size_t most = FLAG_IS_DEFAULT(MaxNewSize) ? std::max(share_of(MaxHeapSize), NewSize) : MaxNewSize;
  if (FLAG_IS_DEFAULT(MaxNewSize))
    FLAG_NOTE(MaxNewSize, "MaxHeapSize {} / (NewRatio {} + 1), rounded down to {}, is {}", Bytes{MaxHeapSize},
              NewRatio, Bytes{SpaceAlignment}, Bytes{share_of(MaxHeapSize)});
  Generations plan{most, most, most, OldSize};
  if (MaxHeapSize != MinHeapSize) {
    const bool is_set = FLAG_IS_CMDLINE(NewSize) || FLAG_IS_ERGO(NewSize);
    const size_t least = is_set ? NewSize : std::max(share_of(MinHeapSize), NewSize);
    const size_t initial = FLAG_IS_CMDLINE(NewSize) ? NewSize : std::max(share_of(InitialHeapSize), NewSize);
    if (!FLAG_IS_CMDLINE(NewSize))
      FLAG_NOTE(NewSize, "InitialHeapSize / (NewRatio + 1) is {}", Bytes{share_of(InitialHeapSize)});
    plan.max_young = std::min(most, MaxHeapSize - SpaceAlignment);
    plan.min_young = std::min({least, MinHeapSize - SpaceAlignment, plan.max_young});
    plan.young =
        std::clamp(std::min(initial, InitialHeapSize - SpaceAlignment), plan.min_young, plan.max_young);
  }
  write(plan);
  return plan;
}

void GenArguments::size_old_generation(Generations plan) {
  const auto whole_spaces = [&](size_t size) {
    return std::max(align_down(size, SpaceAlignment), SpaceAlignment);
  };
  const size_t max_old = std::max(MaxHeapSize - plan.max_young, SpaceAlignment);
  size_t min_old = std::max(MinHeapSize - plan.min_young, SpaceAlignment);
  if (!FLAG_IS_CMDLINE(OldSize)) {
    plan.old = std::max(InitialHeapSize - plan.young, SpaceAlignment);
    FLAG_SET_ERGO(OldSize, plan.old, "what NewSize leaves of InitialHeapSize");
  } else {
    min_old = std::min(OldSize, MinHeapSize - plan.min_young);
    const bool is_too_small = min_old + plan.min_young + SpaceAlignment < MinHeapSize;
    warn_of_old_size(is_too_small, OldSize > max_old);
    const bool young_gives_way =
        InitialHeapSize < plan.young + min_old && InitialHeapSize >= min_old + smallest_young_size();
    if (plan.young + plan.old > InitialHeapSize && young_gives_way) {
      plan.young = whole_spaces(InitialHeapSize - min_old);
    } else if (plan.young + plan.old > InitialHeapSize) {
      plan.old = whole_spaces(InitialHeapSize - plan.young);
    }
  }
  plan.old = std::clamp(plan.old, std::min(min_old, max_old), max_old);
  write(plan);
}

void GenArguments::warn_of_old_size(bool is_too_small, bool is_too_large) {
  if (is_too_small)
    messages.warning(format(
        "Inconsistency between minimum heap size and minimum generation sizes: using minimum heap = {}",
        MinHeapSize));
  if (is_too_large)
    messages.warning(
        format("Inconsistency between maximum heap size and maximum generation sizes: using maximum "
               "heap = {} -XX:OldSize flag is being ignored",
               MaxHeapSize));
}

}  // namespace minispot
