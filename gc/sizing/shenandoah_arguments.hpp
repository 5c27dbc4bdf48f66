// Shenandoah collects while the program runs, in regions of one size.
#pragma once

#include <algorithm>
#include <bit>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

class ShenandoahArguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "Shenandoah"; }
  std::size_t conservative_max_heap_alignment() const override { return _flags.ShenandoahMaxRegionSize; }

  void initialize() override {
    FLAG_SET_DEFAULT_IF_DEFAULT(UseNUMA, true, "the Shenandoah collector asks for it");
    FLAG_SET_DEFAULT_IF_DEFAULT(ConcGCThreads, std::max(processors() / 4, 1U),
                                "the collector gets a quarter of {} processors", processors());
    FLAG_SET_DEFAULT_IF_DEFAULT(ParallelGCThreads, std::max(processors() / 2, 1U),
                                "the collector gets half of {} processors", processors());
    if (ConcGCThreads == 0) refuse_threads("Shenandoah expects ConcGCThreads > 0, check -XX:ConcGCThreads=#");
    if (ParallelGCThreads == 0)
      refuse_threads("Shenandoah expects ParallelGCThreads > 0, check -XX:ParallelGCThreads=#");

    // One pool serves both, so the count that nobody chose gives way.
    if (ParallelGCThreads < ConcGCThreads)
      FLAG_SET_DEFAULT_IF_DEFAULT(ConcGCThreads, ParallelGCThreads, "lowered to ParallelGCThreads");
    if (ParallelGCThreads < ConcGCThreads)
      FLAG_SET_DEFAULT_IF_DEFAULT(ParallelGCThreads, ConcGCThreads, "raised to ConcGCThreads");
    if (ParallelGCThreads < ConcGCThreads)
      refuse_threads(
          "Shenandoah expects ConcGCThreads <= ParallelGCThreads, check -XX:ParallelGCThreads, "
          "-XX:ConcGCThreads");
    use_all_workers();
  }

 protected:
  // A value of ShenandoahGCMode or ShenandoahGCHeuristics, and the kind of option that must be unlocked for
  // it.
  struct Choice {
    std::string_view value;
    const char* title;
    std::string_view lock;
  };

  virtual std::vector<Choice> modes() const {
    return {{"satb"}, {"generational"}, {"passive", "Passive", "Diagnostic"}};
  }

  virtual void use_all_workers() {
    if (!UseDynamicNumberOfGCThreads) return;
    if (FLAG_IS_CMDLINE(UseDynamicNumberOfGCThreads))
      _flags.warning("Shenandoah does not support UseDynamicNumberOfGCThreads, disabling");
    FLAG_SET_DEFAULT(UseDynamicNumberOfGCThreads, false, "the Shenandoah collector uses all of its workers");
  }

  void initialize_alignments() override {
    const std::size_t smallest = _flags.ShenandoahMinRegionSize;
    if (MaxHeapSize / 10 < smallest) {
      vm_exit_during_initialization(format(
          "Invalid -XX:ShenandoahMinRegionSize option: Max heap size ({}K) is too low to afford the minimum "
          "number of regions (10) of minimum region size ({}K).",
          MaxHeapSize / K, smallest / K));
    }
    std::size_t size = _flags.ShenandoahRegionSize;
    if (size == 0) {
      size = MaxHeapSize / std::max<std::size_t>(_flags.ShenandoahTargetNumRegions, 1);
      size = std::min(std::max(size, smallest), _flags.ShenandoahMaxRegionSize);
    }
    SpaceAlignment = HeapAlignment =
        std::bit_floor(align_up(std::max<std::size_t>(size, 1), heap_page_size()));
    if (UseLargePages && align_up(MaxHeapSize, heap_page_size()) / SpaceAlignment < 10) {
      _flags.logged_warning(
          "gc", format("Large pages size ({}K) is too large to afford page-sized regions, disabling uncommit",
                       heap_page_size() / K));
    }

    const bool has_cards = _flags.ShenandoahGCMode == "generational";
    const std::size_t unit = std::max(has_cards ? card_table_alignment() : 0, heap_page_size());
    if (!is_aligned(MaxHeapSize, unit))
      FLAG_SET_DEFAULT(MaxHeapSize, align_up(MaxHeapSize, unit),
                       "rounded up to {}, for the collector's pages and tables", Bytes{unit});
  }

  void initialize_size_info() override {
    require_one_of(modes(), FlagId::ShenandoahGCMode, "GC mode");
    if (_flags.ShenandoahGCMode == "generational")
      FLAG_SET_DEFAULT_IF_DEFAULT(GCTimeRatio, 70, "the goal of the generational ShenandoahGCMode");
    if (_flags.ShenandoahGCMode == "passive" || _flags.ShenandoahGCMode == "generational") return;
    require_one_of({{"adaptive"}, {"static"}, {"compact"}, {"aggressive", "Aggressive", "Diagnostic"}},
                   FlagId::ShenandoahGCHeuristics, "Heuristics");
  }

  void require_one_of(const std::vector<Choice>& choices, FlagId flag, const char* what) const {
    const std::string_view flag_name = _flags.spec(flag).name;
    const auto choice = std::ranges::find(choices, to_string(_flags.value(flag_name)), &Choice::value);
    if (choice == choices.end()) {
      std::string known;
      for (const Choice& it : choices) known += format("{}{}", known.empty() ? "" : ", ", it.value);
      vm_exit_during_initialization(
          format("Unknown -XX:{} option", flag_name),
          format("{} JDK {} takes {}.", _flags.who_set(flag_name), _flags.release().name, known));
    }
    const bool is_diagnostic = choice->lock == "Diagnostic";
    if (choice->lock.empty() || (is_diagnostic ? UnlockDiagnosticVMOptions : UnlockExperimentalVMOptions))
      return;
    vm_exit_during_initialization(
        format("{} \"{}\" is {}, and must be enabled via -XX:+Unlock{}VMOptions.", what, choice->title,
               is_diagnostic ? "diagnostic" : "experimental", choice->lock),
        _flags.who_set(flag_name));
  }

  [[noreturn]] void refuse_threads(const char* words) const {
    vm_exit_during_initialization(
        words, format("ParallelGCThreads was {}, and ConcGCThreads {}.", _flags.how_set("ParallelGCThreads"),
                      _flags.how_set("ConcGCThreads")));
  }
};

}  // namespace minispot
