// These rules start from the heap's three sizes, and from NewSize and MaxNewSize if the user gave them. In
// every size of the heap, the young generation must keep three spaces and the old one must keep one. Where
// sizes conflict the young generation gives way, except that a heap too small for four spaces grows.
#include "gc/sizing/gen_arguments.hpp"

#include "flags/releases/wordings.hpp"

#include <algorithm>

namespace minispot {

void GenArguments::initialize_alignments() {
  SpaceAlignment = _space_unit;
  HeapAlignment = std::max(card_table_alignment(), heap_page_size());
}

void GenArguments::initialize_heap_flags_and_sizes() {
  _max_heap_size_was_given |= FLAG_IS_CMDLINE(MaxHeapSize);  // JDK 8 forgets that once it rounds the size.
  GCArguments::initialize_heap_flags_and_sizes();
  const size_t smallest = align_up(4 * SpaceAlignment, HeapAlignment);
  constexpr auto reason = "raised to hold the smallest young and old generations";
  FLAG_SET_ERGO_IF_CHANGED(MaxHeapSize, std::max(MaxHeapSize, smallest), reason);
  FLAG_SET_ERGO_IF_CHANGED(MinHeapSize, std::max(MinHeapSize, smallest), reason);
  FLAG_SET_ERGO_IF_CHANGED(InitialHeapSize, std::max(InitialHeapSize, smallest), reason);

  fit_new_size();
  if (!FLAG_IS_DEFAULT(MaxNewSize)) fit_max_new_size();
  if (SurvivorRatio < 1 || NewRatio < 1)
    vm_exit_during_initialization("Invalid young gen ratio specified",
                                  "NewRatio and SurvivorRatio must be 1 or more.");
  if (FLAG_EXISTS(OldSize)) fit_both_in_heap();
}

void GenArguments::fit_new_size() {
  if (!release.new_size_leaves_room_for_old) return align_new_size();
  const bool fills_heap = FLAG_IS_CMDLINE(NewSize) && NewSize >= InitialHeapSize;
  const size_t room = (fills_heap ? InitialHeapSize : MaxHeapSize) - SpaceAlignment;
  if (fills_heap) {
    messages.logged_warning("gc,ergo",
                            wording::new_size_fills_initial_heap(
                                release,
                                "NewSize ({0}k) is equal to or greater than initial heap size ({1}k).  A new "
                                "NewSize of {2}k will be used to accomodate an old generation.",
                                NewSize / K, InitialHeapSize / K, room / K));
  }
  FLAG_SET_ERGO_IF_CHANGED(NewSize,
                           std::clamp(align_down(NewSize, SpaceAlignment), smallest_young_size(), room),
                           "whole spaces of {}, at least three, and one fewer than {} has",
                           Bytes{SpaceAlignment}, fills_heap ? "InitialHeapSize" : "MaxHeapSize");
}

void GenArguments::fit_max_new_size() {
  if (release.warns_of_max_new_size_too_small && MaxNewSize < std::min(NewSize, MaxHeapSize)) {
    // A size that had to be rounded no longer counts as given, so it is raised without a warning.
    FLAG_SET_ERGO_IF_CHANGED(MaxNewSize, std::max(align_down(MaxNewSize, SpaceAlignment), SpaceAlignment),
                             "whole spaces of {}", Bytes{SpaceAlignment});
    return raise_max_new_size();
  }
  const size_t room = MaxHeapSize - SpaceAlignment;
  if (FLAG_IS_CMDLINE(MaxNewSize) && MaxNewSize >= MaxHeapSize) {
    messages.logged_warning(
        "gc,ergo", format("MaxNewSize ({}k) is equal to or greater than the entire heap ({}k).  A new "
                          "max generation size of {}k will be used.",
                          MaxNewSize / K, MaxHeapSize / K, room / K));
  }
  FLAG_SET_ERGO_IF_CHANGED(
      MaxNewSize, std::min(std::max(align_down(MaxNewSize, SpaceAlignment), NewSize), room),
      "whole spaces of {}, at least NewSize, and one fewer than MaxHeapSize has", Bytes{SpaceAlignment});
  if (NewSize > MaxNewSize) FLAG_SET_ERGO(NewSize, MaxNewSize, "lowered to MaxNewSize");
}

void GenArguments::initialize_size_info() {
  if (!release.generations_add_up_to_initial_heap) return size_old_generation(size_young_generation_alone());
  Generations plan = plan_young_generation();
  plan.old = old_size_beside(plan);
  if (plan.young + plan.old != InitialHeapSize) {
    messages.logged_warning(
        "gc,ergo",
        "Inconsistency between generation sizes and heap size, resizing the generations to fit the heap.");
    const size_t rest = InitialHeapSize - std::min(plan.old, InitialHeapSize);
    plan.young = rest > plan.max_young ? plan.max_young : std::max(rest, plan.min_young);
    plan.old = InitialHeapSize - plan.young;
    FLAG_NOTE(NewSize, "the old generation can take only {} of InitialHeapSize", Bytes{plan.old});
  }
  write(plan);
}

// Where no size is given, the young generation gets its share by NewRatio.
GenArguments::Generations GenArguments::plan_young_generation() const {
  constexpr auto share = "{} {} / (NewRatio {} + 1), rounded down to {}, is {}";
  Generations plan{.min_young = smallest_young_size(), .young = NewSize, .max_young = MaxNewSize};
  if (FLAG_IS_DEFAULT(MaxNewSize)) {
    plan.max_young = std::max(share_of(MaxHeapSize), NewSize);
    FLAG_NOTE(MaxNewSize, share, "MaxHeapSize", Bytes{MaxHeapSize}, NewRatio, Bytes{SpaceAlignment},
              Bytes{share_of(MaxHeapSize)});
  }
  if (MaxHeapSize == InitialHeapSize) {
    FLAG_NOTE(NewSize, "InitialHeapSize equals MaxHeapSize, so this and MaxNewSize are one size too");
    plan.young = plan.max_young = FLAG_IS_CMDLINE(NewSize) ? NewSize : plan.max_young;
    if (MaxHeapSize == MinHeapSize) plan.min_young = plan.young;
  } else if (FLAG_IS_CMDLINE(NewSize)) {
    plan.min_young = std::min(NewSize, MinHeapSize - SpaceAlignment);
  } else {
    plan.young = std::min(std::max(share_of(InitialHeapSize), NewSize), plan.max_young);
    FLAG_NOTE(NewSize, share, "InitialHeapSize", Bytes{InitialHeapSize}, NewRatio, Bytes{SpaceAlignment},
              Bytes{share_of(InitialHeapSize)});
  }
  return plan;
}

size_t GenArguments::share_of(size_t heap_size) const {
  return std::max(align_down(NewRatio == max_uintx ? 0 : heap_size / (NewRatio + 1), SpaceAlignment),
                  SpaceAlignment);
}

// Each generation has its own part of the address space, so the old one cannot borrow from the young.
size_t GenArguments::old_size_beside(const Generations& plan) {
  if (FLAG_IS_CMDLINE(OldSize)) return given_old_size(plan);
  return std::clamp(InitialHeapSize - plan.young, SpaceAlignment,
                    std::max(MaxHeapSize - plan.max_young, SpaceAlignment));
}

void GenArguments::write(const Generations& plan) {
  FLAG_SET_ERGO_IF_CHANGED(NewSize, plan.young,
                           "the young generation's part of InitialHeapSize, from {} to MaxNewSize",
                           Bytes{std::min(NewSize, plan.young)});
  FLAG_SET_ERGO_IF_CHANGED(MaxNewSize, plan.max_young,
                           "the young generation's part of MaxHeapSize, and at least NewSize");
  if (FLAG_EXISTS(OldSize))
    FLAG_SET_ERGO_IF_CHANGED(OldSize, plan.old, "what NewSize leaves of InitialHeapSize");
}

}  // namespace minispot
