#include "gc/sizing/gc_arguments.hpp"

#include <algorithm>

#include "gc/sizing/worker_policy.hpp"
#include "os/machine/system_view.hpp"

namespace minispot {

HeapSizes GCArguments::initialize_heap_sizes() {
  const bool young_was_given = FLAG_IS_CMDLINE(MaxNewSize);
  initialize_alignments();
  initialize_heap_flags_and_sizes();
  initialize_size_info();
  return {name(),
          MinHeapSize,
          InitialHeapSize,
          MaxHeapSize,
          HeapAlignment,
          std::max(workers(), 1U),
          young_was_given ? MaxNewSize : 0};
}

void GCArguments::initialize_heap_flags_and_sizes() {
  if (FLAG_IS_CMDLINE(MaxHeapSize)) {
    if (FLAG_IS_CMDLINE(InitialHeapSize) && InitialHeapSize > MaxHeapSize) {
      refuse_sizes("Initial heap size set to a larger value than the maximum heap size", "InitialHeapSize",
                   "MaxHeapSize");
    }
    if (min_heap_size_was_given() && MinHeapSize > MaxHeapSize) {
      refuse_sizes("Incompatible minimum and maximum heap sizes specified", "MinHeapSize", "MaxHeapSize");
    }
  }
  if (release.refuses_heap_below_2m && MaxHeapSize < 2 * M)
    refuse_sizes("Too small maximum heap", "MaxHeapSize");
  if (InitialHeapSize < M) refuse_sizes("Too small initial heap", "InitialHeapSize", "MaxHeapSize");
  if (MinHeapSize < M) refuse_sizes("Too small minimum heap", "MinHeapSize");

  const char* const aligned = "rounded up to the {} alignment of the {} collector";
  FLAG_SET_ERGO_IF_CHANGED(MinHeapSize, align_up(MinHeapSize, HeapAlignment), aligned, Bytes{HeapAlignment},
                           name());
  FLAG_SET_ERGO_IF_CHANGED(InitialHeapSize, align_up(InitialHeapSize, HeapAlignment), aligned,
                           Bytes{HeapAlignment}, name());
  FLAG_SET_ERGO_IF_CHANGED(MaxHeapSize, align_up(MaxHeapSize, HeapAlignment), aligned, Bytes{HeapAlignment},
                           name());

  if (FLAG_IS_CMDLINE(InitialHeapSize) && min_heap_size_was_given() && InitialHeapSize < MinHeapSize) {
    refuse_sizes("Incompatible minimum and initial heap sizes specified", "MinHeapSize", "InitialHeapSize");
  }
  if (InitialHeapSize > MaxHeapSize) FLAG_SET_ERGO(MaxHeapSize, InitialHeapSize, "raised to InitialHeapSize");

  FLAG_SET_ERGO_IF_DEFAULT(SoftMaxHeapSize, MaxHeapSize, "the same as MaxHeapSize");
  FLAG_SET_ERGO(MinHeapDeltaBytes, align_up(MinHeapDeltaBytes, SpaceAlignment),
                "rounded up to the {} spaces of the {} collector", Bytes{SpaceAlignment}, name());
}

// Where the minimum is no flag it has no origin, and every value counts as given.
bool GCArguments::min_heap_size_was_given() const {
  return FLAG_IS_CMDLINE(MinHeapSize) || !FLAG_EXISTS(MinHeapSize);
}

void GCArguments::refuse_sizes(const char* diagnostic, const char* flag, const char* other_flag) const {
  auto describe = [this](const char* name) {
    return format("{} is {}, {}.", name, Bytes{std::get<std::uint64_t>(_flags.value(name))},
                  _flags.how_set(name));
  };
  vm_exit_during_initialization(diagnostic, describe(flag) + (other_flag ? "\n" + describe(other_flag) : ""));
}

void GCArguments::set_parallel_gc_threads() {
  if (!FLAG_IS_DEFAULT(ParallelGCThreads)) return;
  FLAG_SET_DEFAULT(ParallelGCThreads, WorkerPolicy::parallel_worker_threads(processors(), 8 * sizeof(void*)),
                   processors() <= 8
                       ? "the collector gets one for each of the {} processors"
                       : "the collector gets five for every eight processors past 8: 8 + ({} - 8) * 5/8",
                   processors());
}

void GCArguments::raise_max_new_size(bool warn) {
  if (warn) {
    _flags.logged_warning("gc,ergo", format("NewSize ({0}k) is greater than the MaxNewSize ({1}k). A new max "
                                            "generation size of {0}k will be used.",
                                            NewSize / K, MaxNewSize / K));
  }
  FLAG_SET_ERGO(MaxNewSize, NewSize, "raised to NewSize");
}

unsigned GCArguments::processors() const {
  return static_cast<unsigned>(_system.initial_active_processor_count());
}

std::size_t GCArguments::page_size() const { return _system.machine().page_size; }

std::size_t GCArguments::large_page_size() const { return UseLargePages ? 2 * M : page_size(); }

}  // namespace minispot
