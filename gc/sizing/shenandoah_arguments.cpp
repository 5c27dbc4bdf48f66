#include "gc/sizing/shenandoah_arguments.hpp"

#include <algorithm>
#include <bit>

namespace minispot {

void ShenandoahArguments::initialize() {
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

void ShenandoahArguments::use_all_workers() {
  if (!release.shenandoah_has_fixed_workers || !UseDynamicNumberOfGCThreads) return;
  if (FLAG_IS_CMDLINE(UseDynamicNumberOfGCThreads))
    messages.warning("Shenandoah does not support UseDynamicNumberOfGCThreads, disabling");
  FLAG_SET_DEFAULT(UseDynamicNumberOfGCThreads, false, "the Shenandoah collector uses all of its workers");
}

void ShenandoahArguments::initialize_alignments() {
  const size_t smallest = flags.ShenandoahMinRegionSize;
  if (MaxHeapSize / 10 < smallest) {
    vm_exit_during_initialization(format(
        "Invalid -XX:ShenandoahMinRegionSize option: Max heap size ({}K) is too low to afford the minimum "
        "number of regions (10) of minimum region size ({}K).",
        MaxHeapSize / K, smallest / K));
  }
  size_t size = flags.ShenandoahRegionSize;
  if (size == 0) {
    size = MaxHeapSize / std::max<size_t>(flags.ShenandoahTargetNumRegions, 1);
    size = std::min(std::max(size, smallest), flags.ShenandoahMaxRegionSize);
  }
  SpaceAlignment = HeapAlignment = std::bit_floor(align_up(std::max<size_t>(size, 1), heap_page_size()));
  if (UseLargePages && align_up(MaxHeapSize, heap_page_size()) / SpaceAlignment < 10) {
    messages.logged_warning(
        "gc", format("Large pages size ({}K) is too large to afford page-sized regions, disabling uncommit",
                     heap_page_size() / K));
  }

  const bool has_cards = flags.ShenandoahGCMode == "generational";
  const size_t unit = std::max(has_cards ? card_table_alignment() : 0, heap_page_size());
  if (!is_aligned(MaxHeapSize, unit))
    FLAG_SET_DEFAULT(MaxHeapSize, align_up(MaxHeapSize, unit),
                     "rounded up to {}, for the collector's pages and tables", Bytes{unit});
}

std::vector<ShenandoahArguments::Choice> ShenandoahArguments::modes() const {
  std::vector<Choice> known{{"satb"}};
  if (release.shenandoah_has_incremental_update)
    known.push_back({"iu", "Incremental-Update (IU)", "Experimental"});
  if (release.shenandoah_has_generations)
    known.push_back(
        {"generational", "Generational", release.shenandoah_generations_are_product ? "" : "Experimental"});
  known.push_back({"passive", "Passive", "Diagnostic"});
  return known;
}

void ShenandoahArguments::initialize_size_info() {
  require_one_of(modes(), FlagId::ShenandoahGCMode, "GC mode");
  if (flags.ShenandoahGCMode == "passive") return;
  if (flags.ShenandoahGCMode == "generational") {
    FLAG_SET_DEFAULT_IF_DEFAULT(GCTimeRatio, 70, "the goal of the generational ShenandoahGCMode");
  } else {
    require_one_of({{"adaptive"}, {"static"}, {"compact"}, {"aggressive", "Aggressive", "Diagnostic"}},
                   FlagId::ShenandoahGCHeuristics, "Heuristics");
  }
  if (release.shenandoah_choices_are_ergonomic) show_choices_as_ergonomic();
}

void ShenandoahArguments::require_one_of(const std::vector<Choice>& choices, FlagId flag,
                                         const char* what) const {
  const std::string_view flag_name = flags.spec(flag).name;
  const auto choice = std::ranges::find(choices, to_string(flags.value(flag_name)), &Choice::value);
  if (choice == choices.end()) {
    std::string known;
    for (const Choice& it : choices) known += format("{}{}", known.empty() ? "" : ", ", it.value);
    vm_exit_during_initialization(
        format("Unknown -XX:{} option", flag_name),
        format("{} JDK {} takes {}.", flags.who_set(flag_name), release.name, known));
  }
  const bool is_diagnostic = choice->lock == "Diagnostic";
  if (choice->lock.empty() || (is_diagnostic ? UnlockDiagnosticVMOptions : UnlockExperimentalVMOptions))
    return;
  vm_exit_during_initialization(
      format("{} \"{}\" is {}, and must be enabled via -XX:+Unlock{}VMOptions.", what, choice->title,
             is_diagnostic ? "diagnostic" : "experimental", choice->lock),
      flags.who_set(flag_name));
}

void ShenandoahArguments::refuse_threads(const char* words, SourceLine where) const {
  vm_exit_during_initialization(words,
                                format("ParallelGCThreads was {}, and ConcGCThreads {}.",
                                       flags.how_set("ParallelGCThreads"), flags.how_set("ConcGCThreads")),
                                where);
}

}  // namespace minispot
