// One sentence on what a deciding step came to, taken from the record of this boot.
#include <algorithm>

#include "workbench/web/boot_story.hpp"

namespace minispot::web {

namespace {

// The value that a flag had once the stop had decided, which a later step may change.
std::uint64_t value_after(const Stop& stop, const Flags& flags, std::string_view name) {
  const auto& all = flags.decisions();
  for (std::size_t later = stop.decisions.back() + 1; later < all.size(); later++) {
    if (all[later].subject == name && all[later].write)
      return std::get<std::uint64_t>(all[later].write->old_value);
  }
  return std::get<std::uint64_t>(flags.value(name));
}

const Decision* last_write(const Stop& stop, const Flags& flags, std::string_view name) {
  const Decision* last = nullptr;
  for (const std::size_t index : stop.decisions) {
    const Decision& decision = flags.decisions()[index];
    if (decision.subject == name && decision.write) last = &decision;
  }
  return last;
}

std::string heap_size_outcome(const Stop& stop, const Flags& flags) {
  if (stop.decisions.empty()) return "Options gave every size of the heap, so there is none to choose.";
  const auto size = [&](const char* name, std::uint64_t in_the_end) {
    const std::uint64_t now = value_after(stop, flags, name);
    return to_string(Bytes{now}) + (last_write(stop, flags, name) == nullptr ? ", as given" : "") +
           (now == in_the_end ? "" : format(" (later made {})", Bytes{in_the_end}));
  };
  const bool is_minimal =
      flags.InitialRAMPercentage == 0 && last_write(stop, flags, "InitialHeapSize") != nullptr;
  return format("The heap may grow to {}. It starts at {}{}.", size("MaxHeapSize", flags.MaxHeapSize),
                size("InitialHeapSize", flags.InitialHeapSize),
                is_minimal ? ", which is as small as it can be, because InitialRAMPercentage is 0" : "");
}

std::string pool_outcome(const Stop& stop, const Flags& flags) {
  const Decision* write = last_write(stop, flags, "ParallelGCThreads");
  if (write == nullptr)
    return format("The formula is not used: ParallelGCThreads is {}.", flags.how_set("ParallelGCThreads"));
  return format("ParallelGCThreads becomes {}, since {}.", to_string(write->write->new_value),
                write->reason.str());
}

}  // namespace

std::string decided_outcome(const Stop& stop, const Prediction& prediction) {
  const Flags& flags = prediction.flags;
  if (stop.resumes) return "";
  if (stop.name == "os::physical_memory")
    return format("The VM takes itself to have {} of memory.", Bytes{prediction.memory});
  if (stop.name == "os::active_processor_count")
    return format("The VM counts {} processor{}.", prediction.processors,
                  prediction.processors == 1 ? "" : "s");
  if (stop.name == "GCConfig::initialize")
    return format("JDK {} gets the {} collector here.", flags.release().name, prediction.heap.collector);
  if (stop.name == "Arguments::set_heap_size") return heap_size_outcome(stop, flags);
  if (stop.name == "WorkerPolicy::parallel_worker_threads") return pool_outcome(stop, flags);
  if (stop.name == "os::set_minimum_stack_sizes") {
    return format("A Java thread gets a stack of {}, and the least allowed is {}.",
                  Bytes{prediction.stacks.java_thread}, Bytes{prediction.stacks.minimum_java_thread});
  }
  if (stop.name == "compilationPolicy_init")
    return format("The limit on compiler threads, CICompilerCount, is {}.", flags.CICompilerCount);
  if (stop.name == "GCArguments::initialize_heap_sizes") {
    return format("The heap starts at {}, and may grow to {}.", Bytes{flags.InitialHeapSize},
                  Bytes{flags.MaxHeapSize});
  }
  return "";
}

}  // namespace minispot::web
