#include "gc/sizing/gc_arguments.hpp"

#include <algorithm>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "flags/releases/wordings.hpp"
#include "gc/sizing/worker_policy.hpp"

namespace minispot {

HeapSizes GCArguments::initialize_heap_sizes() {
  const Step step("GCArguments::initialize_heap_sizes");
  const bool young_was_given = FLAG_IS_CMDLINE(MaxNewSize);
  initialize_alignments();
  initialize_heap_flags_and_sizes();
  log_debug(gc, heap)("Minimum heap {}  Initial heap {}  Maximum heap {}", MinHeapSize, InitialHeapSize,
                      MaxHeapSize);
  initialize_size_info();
  return {name(),
          MinHeapSize,
          InitialHeapSize,
          MaxHeapSize,
          HeapAlignment,
          std::max(workers(), 1U),
          young_was_given ? MaxNewSize : 0};
}

// Afterwards minimum <= initial <= maximum holds, and each is aligned. A size that ergonomics chose gives way
// to one that the user gave, and two given sizes that contradict each other are refused.
void GCArguments::initialize_heap_flags_and_sizes() {
  using Id = FlagId;
  // In a release where the minimum is no flag, it has no origin, and every value counts as given.
  const bool minimum_was_given = FLAG_IS_CMDLINE(MinHeapSize) || !FLAG_EXISTS(MinHeapSize);
  if (FLAG_IS_CMDLINE(MaxHeapSize) && FLAG_IS_CMDLINE(InitialHeapSize) && InitialHeapSize > MaxHeapSize)
    refuse_sizes("Initial heap size set to a larger value than the maximum heap size", Id::InitialHeapSize,
                 Id::MaxHeapSize);
  if (FLAG_IS_CMDLINE(MaxHeapSize) && minimum_was_given && MinHeapSize > MaxHeapSize)
    refuse_sizes("Incompatible minimum and maximum heap sizes specified", Id::MinHeapSize, Id::MaxHeapSize);
  if (MaxHeapSize < release.smallest_max_heap_size()) refuse_sizes("Too small maximum heap", Id::MaxHeapSize);
  if (InitialHeapSize < M) refuse_sizes("Too small initial heap", Id::InitialHeapSize, Id::MaxHeapSize);
  if (MinHeapSize < M) refuse_sizes("Too small minimum heap", Id::MinHeapSize);

  constexpr auto aligned = "rounded up to the {} alignment of the {} collector";
  const Bytes unit{HeapAlignment};
  FLAG_SET_ERGO_IF_CHANGED(MinHeapSize, align_up(MinHeapSize, HeapAlignment), aligned, unit, name());
  FLAG_SET_ERGO_IF_CHANGED(InitialHeapSize, align_up(InitialHeapSize, HeapAlignment), aligned, unit, name());
  FLAG_SET_ERGO_IF_CHANGED(MaxHeapSize, align_up(MaxHeapSize, HeapAlignment), aligned, unit, name());

  if (FLAG_IS_CMDLINE(InitialHeapSize) && minimum_was_given && InitialHeapSize < MinHeapSize)
    refuse_sizes("Incompatible minimum and initial heap sizes specified", Id::MinHeapSize,
                 Id::InitialHeapSize);
  if (InitialHeapSize > MaxHeapSize) FLAG_SET_ERGO(MaxHeapSize, InitialHeapSize, "raised to InitialHeapSize");

  FLAG_SET_ERGO_IF_DEFAULT(SoftMaxHeapSize, MaxHeapSize, "the same as MaxHeapSize");
  FLAG_SET_ERGO(MinHeapDeltaBytes, align_up(MinHeapDeltaBytes, SpaceAlignment),
                "rounded up to the {} spaces of the {} collector", Bytes{SpaceAlignment}, name());
}

void GCArguments::refuse_sizes(const char* words, FlagId flag, std::optional<FlagId> other,
                               SourceLine where) const {
  auto describe = [this](FlagId size) {
    const std::string_view flag_name = flags.spec(size).name;
    return format("{} is {}, {}.", flag_name, Bytes{flags.number(size)}, flags.how_set(flag_name));
  };
  vm_exit_during_initialization(words, describe(flag) + (other ? "\n" + describe(*other) : ""), where);
}

void GCArguments::set_parallel_gc_threads() {
  const Step step("WorkerPolicy::parallel_worker_threads");
  FLAG_SET_DEFAULT_IF_DEFAULT(
      ParallelGCThreads, WorkerPolicy::parallel_worker_threads(processors()),
      processors() <= 8
          ? Text("the collector gets one for each of the {} processors", processors())
          : Text("the collector gets five for every eight processors past 8: 8 + ({} - 8) * 5/8",
                 processors()));
}

void GCArguments::raise_max_new_size() {
  if (FLAG_IS_CMDLINE(MaxNewSize)) {
    messages.logged_warning("gc,ergo", wording::new_size_exceeds_max_new_size(
                                           release,
                                           "NewSize ({0}k) is greater than the MaxNewSize ({1}k). A new max "
                                           "generation size of {0}k will be used.",
                                           NewSize / K, MaxNewSize / K));
  }
  FLAG_SET_ERGO(MaxNewSize, NewSize, "raised to NewSize");
}

}  // namespace minispot
