// CMS, which was removed in JDK 14, and Serial in the releases that could pair it with CMS's young collector.
#pragma once

#include "flags/support/strings.hpp"
#include "gc/sizing/other_releases/other_gen_arguments.hpp"

namespace minispot {

class OtherSerialArguments : public OtherGenArguments<SerialArguments> {
 public:
  using OtherGenArguments::OtherGenArguments;

  void initialize() override {
    if (!_flags.UseParNewGC) return;
    _flags.warning(
        "Using the ParNew young collector with the Serial old collector is deprecated and will likely be "
        "removed in a future release");
    initialize_parnew();
  }

 protected:
  unsigned workers() const override { return _flags.UseParNewGC ? ParallelGCThreads : 1; }
  void initialize_heap_flags_and_sizes() override { size_with_old_size(); }

  // ParNew collects the young generation with many threads.
  void initialize_parnew() {
    set_parallel_gc_threads();
    if (ParallelGCThreads != 0) return;
    throw StartupError(StartupError::Kind::launcher,
                       "The ParNew GC can not be combined with -XX:ParallelGCThreads=0",
                       _flags.who_set("ParallelGCThreads"));
  }
};

class CMSArguments : public OtherSerialArguments {
 public:
  using OtherSerialArguments::OtherSerialArguments;

  std::string_view name() const override { return "Concurrent Mark Sweep"; }

  void initialize() override {
    FLAG_SET_ERGO_IF_DEFAULT(UseParNewGC, true, "it goes with UseConcMarkSweepGC");
    if (_flags.UseParNewGC) {
      initialize_parnew();
    } else {
      _flags.warning(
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

 protected:
  unsigned workers() const override { return ParallelGCThreads; }

  void initialize_size_info() override {
    OtherSerialArguments::initialize_size_info();
    if (release.checks_ranges_as_it_parses) check_tasks_fit_old_generation();
    if (_flags.CMSConcurrentMTEnabled)
      FLAG_SET_DEFAULT_IF_DEFAULT(ConcGCThreads, (ParallelGCThreads + 3) / 4,
                                  "(ParallelGCThreads {} + 3) / 4", ParallelGCThreads);
    if (ConcGCThreads == 1 || (ConcGCThreads != 0 && !_flags.CMSConcurrentMTEnabled))
      FLAG_SET_DEFAULT(ConcGCThreads, 0, "the collector's own thread works alone, and needs no pool");
  }

 private:
  // Workers share the old generation out in tasks, which these two flags measure in units of 32 KiB.
  void check_tasks_fit_old_generation() const {
    const std::size_t old = MaxHeapSize - MaxNewSize;
    const std::size_t most = old / (32 * K);
    std::vector<std::string> lines;
    for (const FlagId flag : {FlagId::CMSRescanMultiple, FlagId::CMSConcMarkMultiple}) {
      if (_flags.number(flag) <= most) continue;
      lines.push_back(
          format("{} ({}) must be less than or equal to ergonomic maximum ({}) which is based on the maximum "
                 "size of the old generation of the Java heap",
                 _flags.spec(flag).name, _flags.number(flag), most));
    }
    if (lines.empty()) return;
    fail_to_create_vm(join(lines, "\n"), format("The young generation leaves only {} for the old one. {}",
                                                Bytes{old}, _flags.who_set("MaxNewSize")));
  }

  // The young generation is no larger than its workers can collect quickly.
  void size_young_generation_for_short_pauses() {
    const std::size_t max_heap = align_down(MaxHeapSize, card_table_alignment());
    const std::size_t for_workers =
        align_down(_flags.CMSYoungGenPerWorker * std::max(ParallelGCThreads, 1U) * 13 / 10, 8);
    const std::size_t preferred = align_up(std::min(max_heap / (NewRatio + 1), for_workers), page_size());
    FLAG_SET_ERGO(MaxNewSize, FLAG_IS_DEFAULT(NewSize) ? preferred : std::max(NewSize, preferred),
                  "the smaller of MaxHeapSize / (NewRatio + 1) and 1.3 * CMSYoungGenPerWorker * "
                  "ParallelGCThreads, and at least a NewSize that was given");

    const std::size_t wanted = FLAG_IS_CMDLINE(NewSize) ? NewSize : preferred;
    if (max_heap <= wanted || MinHeapSize <= wanted) return;
    FLAG_SET_ERGO_IF_DEFAULT(NewSize, preferred, "MaxNewSize fits even in the smallest heap");
    if (max_heap > NewSize)
      FLAG_SET_ERGO_IF_DEFAULT(OldSize, std::min(NewRatio * NewSize, max_heap - NewSize),
                               "NewRatio * NewSize, as far as MaxHeapSize has room");
  }
};

}  // namespace minispot
