#include "gc/sizing/older_cms_arguments.hpp"

#include <algorithm>
#include <vector>

#include "flags/support/strings.hpp"

namespace minispot {

void ParNewArguments::initialize() {
  messages.warning(
      "Using the ParNew young collector with the Serial old collector is deprecated and will likely be "
      "removed in a future release");
  initialize_parnew();
}

void ParNewArguments::initialize_parnew() {
  set_parallel_gc_threads();
  if (ParallelGCThreads != 0) return;
  throw StartupError(StartupError::Kind::launcher,
                     "The ParNew GC can not be combined with -XX:ParallelGCThreads=0",
                     flags.who_set("ParallelGCThreads"));
}

void CMSArguments::initialize() {
  FLAG_SET_ERGO_IF_DEFAULT(UseParNewGC, true, "it goes with UseConcMarkSweepGC");
  if (flags.UseParNewGC) {
    initialize_parnew();
  } else {
    messages.warning(
        "Using the DefNew young collector with the CMS collector is deprecated and will likely be removed "
        "in a future release");
  }
  if (FLAG_IS_DEFAULT(MaxNewSize) && FLAG_IS_DEFAULT(NewRatio)) size_young_generation_for_short_pauses();
  if (FLAG_IS_DEFAULT(SurvivorRatio) && MaxTenuringThreshold == 0)
    FLAG_SET_ERGO(SurvivorRatio, 1024, "with a MaxTenuringThreshold of 0 the survivor spaces stay empty");
  if (FLAG_IS_DEFAULT(SurvivorRatio))
    FLAG_SET_ERGO_IF_DEFAULT(MaxTenuringThreshold, 6,
                             "the CMS collector copies survivors less often, to keep pauses short");
}

void CMSArguments::initialize_size_info() {
  ParNewArguments::initialize_size_info();
  if (release.checks_ranges_as_it_parses) check_tasks_fit_old_generation();
  if (flags.CMSConcurrentMTEnabled)
    FLAG_SET_DEFAULT_IF_DEFAULT(ConcGCThreads, (ParallelGCThreads + 3) / 4, "(ParallelGCThreads {} + 3) / 4",
                                ParallelGCThreads);
  if (ConcGCThreads == 1 || (ConcGCThreads != 0 && !flags.CMSConcurrentMTEnabled))
    FLAG_SET_DEFAULT(ConcGCThreads, 0, "the collector's own thread works alone, and needs no pool");
}

// Workers share the old generation out in tasks, which these two flags measure in units of 32 KiB.
void CMSArguments::check_tasks_fit_old_generation() const {
  const size_t old = MaxHeapSize - MaxNewSize;
  const size_t most = old / (32 * K);
  std::vector<std::string> lines;
  for (const FlagId flag : {FlagId::CMSRescanMultiple, FlagId::CMSConcMarkMultiple}) {
    if (flags.number(flag) <= most) continue;
    lines.push_back(
        format("{} ({}) must be less than or equal to ergonomic maximum ({}) which is based on the maximum "
               "size of the old generation of the Java heap",
               flags.spec(flag).name, flags.number(flag), most));
  }
  if (lines.empty()) return;
  fail_to_create_vm(join(lines, "\n"), format("The young generation leaves only {} for the old one. {}",
                                              Bytes{old}, flags.who_set("MaxNewSize")));
}

// The young generation is no larger than its workers can collect quickly.
void CMSArguments::size_young_generation_for_short_pauses() {
  const size_t max_heap = align_down(MaxHeapSize, card_table_alignment());
  const size_t for_workers =
      align_down(flags.CMSYoungGenPerWorker * std::max(ParallelGCThreads, 1U) * 13 / 10, 8);
  const size_t preferred = align_up(std::min(max_heap / (NewRatio + 1), for_workers), page_size());
  FLAG_SET_ERGO(MaxNewSize, FLAG_IS_DEFAULT(NewSize) ? preferred : std::max(NewSize, preferred),
                "the smaller of MaxHeapSize / (NewRatio + 1) and 1.3 * CMSYoungGenPerWorker * "
                "ParallelGCThreads, and at least a NewSize that was given");

  const size_t wanted = FLAG_IS_CMDLINE(NewSize) ? NewSize : preferred;
  if (max_heap <= wanted || MinHeapSize <= wanted) return;
  FLAG_SET_ERGO_IF_DEFAULT(NewSize, preferred, "MaxNewSize fits even in the smallest heap");
  if (max_heap > NewSize)
    FLAG_SET_ERGO_IF_DEFAULT(OldSize, std::min(NewRatio * NewSize, max_heap - NewSize),
                             "NewRatio * NewSize, as far as MaxHeapSize has room");
}

}  // namespace minispot
