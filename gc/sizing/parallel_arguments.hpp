// Parallel has Serial's two generations, and collects them with many threads.
#pragma once

#include "gc/sizing/gen_arguments.hpp"

namespace minispot {

class ParallelArguments : public GenArguments {
 public:
  explicit ParallelArguments(const SystemView& system) : GenArguments(system) { _space_unit = 512 * K; }

  std::string_view name() const override { return "Parallel"; }

  void initialize() override {
    set_parallel_gc_threads();
    if (ParallelGCThreads == 0) {
      throw StartupError(StartupError::Kind::launcher,
                         "The Parallel GC can not be combined with -XX:ParallelGCThreads=0",
                         _flags.who_set("ParallelGCThreads"));
    }
    if (!_flags.UseAdaptiveSizePolicy) return;
    const char* const reason =
        "the Parallel collector resizes the heap by its goals, under UseAdaptiveSizePolicy";
    FLAG_SET_DEFAULT_IF_DEFAULT(MinHeapFreeRatio, 0, reason);
    FLAG_SET_DEFAULT_IF_DEFAULT(MaxHeapFreeRatio, 100, reason);
  }

 protected:
  // With large pages, a heap that has room for one in each of its four spaces is sized again, in those.
  void initialize_heap_flags_and_sizes() override {
    size_in_spaces();
    if (heap_page_size() <= _space_unit || !has_room_for_large_pages()) return;
    _space_unit = heap_page_size();
    initialize_alignments();
    size_in_spaces();
  }

  virtual void size_in_spaces() { GenArguments::initialize_heap_flags_and_sizes(); }
  virtual bool has_room_for_large_pages() const { return MinHeapSize >= 4 * heap_page_size(); }
};

}  // namespace minispot
