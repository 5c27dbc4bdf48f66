// Generations in releases other than JDK 25. Up to JDK 23 the old one has a flag of its own, OldSize.
#pragma once

#include <algorithm>

#include "gc/sizing/gen_arguments.hpp"
#include "gc/sizing/other_releases/other_gc_arguments.hpp"

namespace minispot {

template <typename Jdk25Rules>
class OtherGenArguments : public OtherGCArguments<Jdk25Rules> {
  using Base = OtherGCArguments<Jdk25Rules>;

 public:
  using Base::Base;

 protected:
  using Base::_flags, Base::release, Base::SpaceAlignment, Base::HeapAlignment, Base::smallest_young_size,
      Base::share_of;
  using Base::MinHeapSize, Base::InitialHeapSize, Base::MaxHeapSize, Base::NewSize, Base::MaxNewSize;
  using typename Base::Generations;
  const std::size_t& OldSize = _flags.OldSize;

  // Call this in place of GenArguments::initialize_heap_flags_and_sizes.
  void size_with_old_size() {
    _max_heap_size_was_given = _max_heap_size_was_given || FLAG_IS_CMDLINE(MaxHeapSize);
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): Parallel's override is what calls this.
    GenArguments::initialize_heap_flags_and_sizes();
    if (FLAG_EXISTS(OldSize)) fit_both_in_heap();
  }

  void fit_new_size() override {
    if (release.new_size_leaves_room_for_old) return Base::fit_new_size();
    const std::size_t size = std::max(smallest_young_size(), align_down(NewSize, SpaceAlignment));
    if (size != NewSize)
      FLAG_SET_DEFAULT(NewSize, size, "whole spaces of {}, and at least three", Bytes{SpaceAlignment});
  }

  void fit_max_new_size() override {
    if (release.warns_of_max_new_size_too_small && MaxNewSize < std::min(NewSize, MaxHeapSize))
      return this->raise_max_new_size(FLAG_IS_CMDLINE(MaxNewSize));
    Base::fit_max_new_size();
    if (NewSize > MaxNewSize) FLAG_SET_ERGO(NewSize, MaxNewSize, "lowered to MaxNewSize");
  }

  void initialize_size_info() override {
    if (release.generations_add_up_to_initial_heap) return Base::initialize_size_info();
    size_old_generation(size_young_generation());
  }

  std::size_t old_size_beside(const Generations& plan) override {
    if (!FLAG_IS_CMDLINE(OldSize)) return Base::old_size_beside(plan);
    const std::size_t max_old = std::max(MaxHeapSize - plan.max_young, SpaceAlignment);
    if (OldSize > max_old) {
      _flags.logged_warning(
          "gc,ergo", format("Inconsistency between maximum heap size and maximum generation sizes: using "
                            "maximum heap = {}, -XX:OldSize flag is being ignored",
                            MaxHeapSize));
    } else if (release.warns_of_old_size_under_minimum &&
               OldSize < std::min({max_old, InitialHeapSize - plan.young, MinHeapSize - plan.min_young})) {
      _flags.logged_warning("gc,ergo", "Inconsistency between initial old size and minimum old size");
    }
    return std::min(OldSize, max_old);
  }

  void write(const Generations& plan) override {
    Base::write(plan);
    if (FLAG_EXISTS(OldSize))
      FLAG_SET_ERGO_IF_CHANGED(OldSize, plan.old, "what NewSize leaves of InitialHeapSize");
  }

 private:
  // NewSize + OldSize must fit in the heap. They shrink together if the heap was given, and else it grows.
  void fit_both_in_heap() {
    const std::size_t least = release.new_size_leaves_room_for_old ? SpaceAlignment : 0;
    FLAG_SET_ERGO_IF_CHANGED(OldSize, std::max(align_down(OldSize, SpaceAlignment), least),
                             "whole spaces of {}", Bytes{SpaceAlignment});

    if (NewSize + OldSize > MaxHeapSize && _max_heap_size_was_given) {
      const double factor = static_cast<double>(MaxHeapSize) / static_cast<double>(NewSize + OldSize);
      const auto shrunk = static_cast<std::size_t>(static_cast<double>(NewSize) * factor);
      FLAG_SET_ERGO(NewSize, std::max(smallest_young_size(), align_down(shrunk, SpaceAlignment)),
                    "scaled by {:.3f}, so that it fits in MaxHeapSize beside OldSize", factor);
      FLAG_SET_ERGO(OldSize, MaxHeapSize - NewSize, "what NewSize leaves of MaxHeapSize");
    } else if (NewSize + OldSize > MaxHeapSize) {
      FLAG_SET_ERGO(MaxHeapSize, align_up(NewSize + OldSize, HeapAlignment),
                    "raised to hold NewSize {} + OldSize {}", Bytes{NewSize}, Bytes{OldSize});
    }

    const bool only_old_is_given = FLAG_IS_CMDLINE(OldSize) && !FLAG_IS_CMDLINE(NewSize);
    const std::size_t rest = InitialHeapSize - std::min(OldSize, InitialHeapSize);
    if (release.new_size_leaves_room_for_old && only_old_is_given && rest >= smallest_young_size() &&
        rest <= MaxNewSize)
      FLAG_SET_ERGO(NewSize, rest, "what OldSize leaves of InitialHeapSize");
  }

  // The oldest way sizes the young generation first and the old one from what is left.
  // It can leave them adding up to more or less than the initial heap.
  Generations size_young_generation() {
    const std::size_t most =
        FLAG_IS_DEFAULT(MaxNewSize) ? std::max(share_of(MaxHeapSize), NewSize) : MaxNewSize;
    if (FLAG_IS_DEFAULT(MaxNewSize))
      FLAG_NOTE(MaxNewSize, "MaxHeapSize {} / (NewRatio {} + 1), rounded down to {}, is {}",
                Bytes{MaxHeapSize}, this->NewRatio, Bytes{SpaceAlignment}, Bytes{share_of(MaxHeapSize)});
    Generations plan{most, most, most, OldSize};
    if (MaxHeapSize != MinHeapSize) {
      const bool is_set = FLAG_IS_CMDLINE(NewSize) || FLAG_IS_ERGO(NewSize);
      const std::size_t least = is_set ? NewSize : std::max(share_of(MinHeapSize), NewSize);
      const std::size_t initial =
          FLAG_IS_CMDLINE(NewSize) ? NewSize : std::max(share_of(InitialHeapSize), NewSize);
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

  void size_old_generation(Generations plan) {
    const auto whole_spaces = [&](std::size_t size) {
      return std::max(align_down(size, SpaceAlignment), SpaceAlignment);
    };
    const std::size_t max_old = std::max(MaxHeapSize - plan.max_young, SpaceAlignment);
    std::size_t min_old = std::max(MinHeapSize - plan.min_young, SpaceAlignment);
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

  void warn_of_old_size(bool is_too_small, bool is_too_large) {
    if (is_too_small)
      _flags.warning(format(
          "Inconsistency between minimum heap size and minimum generation sizes: using minimum heap = {}",
          MinHeapSize));
    if (is_too_large)
      _flags.warning(
          format("Inconsistency between maximum heap size and maximum generation sizes: using maximum "
                 "heap = {} -XX:OldSize flag is being ignored",
                 MaxHeapSize));
  }

  bool _max_heap_size_was_given = false;
};

}  // namespace minispot
