#include "gc/sizing/gen_arguments.hpp"

#include <algorithm>

namespace minispot {

void GenArguments::initialize_alignments() {
  SpaceAlignment = gen_alignment();
  HeapAlignment = std::max(card_table_alignment(), large_page_size());
}

void GenArguments::initialize_heap_flags_and_sizes() {
  _max_heap_size_was_given = _max_heap_size_was_given || FLAG_IS_CMDLINE(MaxHeapSize);
  GCArguments::initialize_heap_flags_and_sizes();
  make_room_for_both_generations();
  bound_new_size();
  bound_max_new_size();
  if (SurvivorRatio < 1 || NewRatio < 1) {
    vm_exit_during_initialization("Invalid young gen ratio specified",
                                  "NewRatio and SurvivorRatio must be 1 or more.");
  }
  fit_generations_in_heap();
}

void GenArguments::make_room_for_both_generations() {
  const std::size_t smallest = align_up(smallest_young_size() + SpaceAlignment, HeapAlignment);
  const char* const reason = "raised to hold the smallest young and old generations";
  if (MaxHeapSize < smallest) FLAG_SET_ERGO(MaxHeapSize, smallest, reason);
  if (MinHeapSize < smallest) FLAG_SET_ERGO(MinHeapSize, smallest, reason);
  if (InitialHeapSize < smallest) FLAG_SET_ERGO(InitialHeapSize, smallest, reason);
}

void GenArguments::bound_new_size() {
  const char* const aligned = "rounded to the collector's {} alignment, and kept to at least three spaces";
  if (!release.new_size_leaves_room_for_old) {
    const std::size_t size = std::max(smallest_young_size(), align_down(NewSize, SpaceAlignment));
    if (size != NewSize) FLAG_SET_DEFAULT(NewSize, size, aligned, Bytes{SpaceAlignment});
    return;
  }
  if (FLAG_IS_CMDLINE(NewSize) && NewSize >= InitialHeapSize) {
    const std::size_t revised = bound_minus_alignment(NewSize, InitialHeapSize);
    _flags.logged_warning(
        "gc,ergo", !release.new_size_warning_gives_sizes
                       ? "NewSize was set larger than initial heap size, will use initial heap size."
                       : format("NewSize ({}k) is equal to or greater than initial heap size ({}k).  A new "
                                "NewSize of {}k will be used to accomodate an old generation.",
                                NewSize / K, InitialHeapSize / K, revised / K));
    FLAG_SET_ERGO(NewSize, revised, "lowered to leave the old generation some of InitialHeapSize");
  }
  const std::size_t bounded = align_down(bound_minus_alignment(NewSize, MaxHeapSize), SpaceAlignment);
  FLAG_SET_ERGO_IF_CHANGED(NewSize, std::max(smallest_young_size(), bounded), aligned, Bytes{SpaceAlignment});
}

void GenArguments::bound_max_new_size() {
  if (FLAG_IS_DEFAULT(MaxNewSize)) return;
  if (MaxNewSize >= MaxHeapSize) {
    const std::size_t smaller = MaxHeapSize - SpaceAlignment;
    if (FLAG_IS_CMDLINE(MaxNewSize)) {
      _flags.logged_warning(
          "gc,ergo", format("MaxNewSize ({}k) is equal to or greater than the entire heap ({}k).  A new "
                            "max generation size of {}k will be used.",
                            MaxNewSize / K, MaxHeapSize / K, smaller / K));
    }
    FLAG_SET_ERGO(MaxNewSize, smaller, "lowered to leave the old generation {} of MaxHeapSize",
                  Bytes{SpaceAlignment});
    if (NewSize > MaxNewSize) FLAG_SET_ERGO(NewSize, MaxNewSize, "lowered to MaxNewSize");
  } else if (MaxNewSize < NewSize) {
    raise_max_new_size(release.warns_of_max_new_size_too_small && FLAG_IS_CMDLINE(MaxNewSize));
  } else {
    FLAG_SET_ERGO_IF_CHANGED(MaxNewSize, align_down(MaxNewSize, SpaceAlignment),
                             "rounded down to the collector's {} alignment", Bytes{SpaceAlignment});
  }
}

void GenArguments::fit_generations_in_heap() {
  if (!FLAG_EXISTS(OldSize) || (release.new_size_leaves_room_for_old && OldSize < SpaceAlignment)) {
    FLAG_SET_ERGO(OldSize, SpaceAlignment, "the old generation needs at least one space");
  }
  FLAG_SET_ERGO_IF_CHANGED(OldSize, align_down(OldSize, SpaceAlignment),
                           "rounded down to the collector's {} alignment", Bytes{SpaceAlignment});

  if (NewSize + OldSize > MaxHeapSize && _max_heap_size_was_given) {
    const double factor = static_cast<double>(MaxHeapSize) / static_cast<double>(NewSize + OldSize);
    const auto shrunk = static_cast<std::size_t>(static_cast<double>(NewSize) * factor);
    FLAG_SET_ERGO(NewSize, std::max(smallest_young_size(), align_down(shrunk, SpaceAlignment)),
                  "scaled by {:.3f}, so that both generations fit in MaxHeapSize", factor);
    FLAG_SET_ERGO(OldSize, MaxHeapSize - NewSize, "what NewSize leaves of MaxHeapSize");
  } else if (NewSize + OldSize > MaxHeapSize) {
    FLAG_SET_ERGO(MaxHeapSize, align_up(NewSize + OldSize, HeapAlignment),
                  "raised to hold NewSize {} + OldSize {}", Bytes{NewSize}, Bytes{OldSize});
  }

  if (release.new_size_leaves_room_for_old && FLAG_IS_CMDLINE(OldSize) && !FLAG_IS_CMDLINE(NewSize) &&
      OldSize < InitialHeapSize) {
    const std::size_t rest = InitialHeapSize - OldSize;
    if (rest >= smallest_young_size() && rest <= MaxNewSize) {
      FLAG_SET_ERGO(NewSize, rest, "what OldSize leaves of InitialHeapSize");
    }
  }
}

void GenArguments::initialize_size_info() {
  if (release.generations_add_up_to_initial_heap) {
    size_generations();
  } else {
    size_generations_from_young();
  }
}

std::size_t GenArguments::max_young_size() const {
  if (!FLAG_IS_DEFAULT(MaxNewSize)) return MaxNewSize;
  const std::size_t share = scale_by_NewRatio_aligned(MaxHeapSize);
  FLAG_NOTE(MaxNewSize, "MaxHeapSize {} / (NewRatio {} + 1), rounded down to {}, is {}", Bytes{MaxHeapSize},
            NewRatio, Bytes{SpaceAlignment}, Bytes{share});
  return std::max(share, NewSize);
}

void GenArguments::size_generations() {
  std::size_t max_young = max_young_size();
  std::size_t min_young = smallest_young_size();
  std::size_t young = NewSize;
  if (MaxHeapSize == InitialHeapSize) {
    FLAG_NOTE(NewSize, "InitialHeapSize equals MaxHeapSize, so the young generation has one size too");
    young = max_young = FLAG_IS_CMDLINE(NewSize) ? NewSize : max_young;
    if (MaxHeapSize == MinHeapSize) min_young = max_young;
  } else if (FLAG_IS_CMDLINE(NewSize)) {
    min_young = bound_minus_alignment(young, MinHeapSize);
  } else {
    const std::size_t share = scale_by_NewRatio_aligned(InitialHeapSize);
    FLAG_NOTE(NewSize, "InitialHeapSize {} / (NewRatio {} + 1), rounded down to {}, is {}",
              Bytes{InitialHeapSize}, NewRatio, Bytes{SpaceAlignment}, Bytes{share});
    young = std::min(std::max(share, NewSize), max_young);
  }

  const std::size_t max_old = std::max(MaxHeapSize - max_young, SpaceAlignment);
  std::size_t old = OldSize;
  if (!FLAG_IS_CMDLINE(OldSize)) {
    old = std::clamp(InitialHeapSize - young, SpaceAlignment, max_old);
  } else if (OldSize > max_old) {
    _flags.logged_warning(
        "gc,ergo", format("Inconsistency between maximum heap size and maximum generation sizes: using "
                          "maximum heap = {}, -XX:OldSize flag is being ignored",
                          MaxHeapSize));
    old = max_old;
  } else if (OldSize < std::min({max_old, InitialHeapSize - young, MinHeapSize - min_young})) {
    _flags.logged_warning("gc,ergo", "Inconsistency between initial old size and minimum old size");
  }

  // The two must add up to the initial heap. The young one gives way, as far as its own bounds allow.
  if (young + old != InitialHeapSize) {
    _flags.logged_warning(
        "gc,ergo",
        "Inconsistency between generation sizes and heap size, resizing the generations to fit the heap.");
    const std::size_t rest = InitialHeapSize - std::min(old, InitialHeapSize);
    young = rest > max_young ? max_young : std::max(rest, min_young);
    old = InitialHeapSize - young;
  }
  write_generation_sizes(young, max_young, old);
}

void GenArguments::write_generation_sizes(std::size_t young, std::size_t max_young, std::size_t old) {
  FLAG_SET_ERGO_IF_CHANGED(NewSize, young, "the young generation's part of InitialHeapSize");
  FLAG_SET_ERGO_IF_CHANGED(MaxNewSize, max_young,
                           "the young generation's part of MaxHeapSize, and at least NewSize");
  FLAG_SET_ERGO_IF_CHANGED(OldSize, old, "what NewSize leaves of InitialHeapSize");
}

std::size_t GenArguments::align_down_bounded(std::size_t size) const {
  return std::max(align_down(size, SpaceAlignment), SpaceAlignment);
}

std::size_t GenArguments::scale_by_NewRatio_aligned(std::size_t heap_size) const {
  return align_down_bounded(NewRatio == max_uintx ? 0 : heap_size / (NewRatio + 1));
}

// Leaves the old generation at least one space.
std::size_t GenArguments::bound_minus_alignment(std::size_t young_size, std::size_t heap_size) const {
  return std::min(young_size, heap_size - SpaceAlignment);
}

}  // namespace minispot
