#include "gc/sizing/gen_arguments.hpp"

namespace minispot {

namespace {

class ParallelArguments : public GenArguments {
 public:
  ParallelArguments(Flags& flags, const SystemView& system) : GenArguments(flags, system) {}

  std::string_view name() const override { return "Parallel"; }

  void initialize() override {
    if (FLAG_IS_DEFAULT(UseParallelOldGC))
      FLAG_SET_DEFAULT(UseParallelOldGC, true, "it goes with UseParallelGC");
    if (!UseParallelGC) FLAG_SET_DEFAULT(UseParallelGC, true, "UseParallelOldGC needs it");
    set_parallel_gc_threads();
    if (ParallelGCThreads == 0) {
      throw StartupError(StartupError::Kind::launcher,
                         "The Parallel GC can not be combined with -XX:ParallelGCThreads=0",
                         _flags.who_set("ParallelGCThreads"));
    }
  }

 private:
  std::size_t gen_alignment() const override { return _alignment; }

  // With large pages, a heap that has room for one in each of its four spaces is sized again, in those.
  void initialize_heap_flags_and_sizes() override {
    GenArguments::initialize_heap_flags_and_sizes();
    if (release.parallel_needs_eight_large_pages && MaxHeapSize < 8 * large_page_size()) return;
    if (large_page_size() > _alignment && MinHeapSize >= 4 * large_page_size()) {
      _alignment = large_page_size();
      initialize_alignments();
      GenArguments::initialize_heap_flags_and_sizes();
    }
  }

  std::size_t _alignment = 512 * K;
};

}  // namespace

std::unique_ptr<GCArguments> parallel_arguments(Flags& flags, const SystemView& system) {
  return std::make_unique<ParallelArguments>(flags, system);
}

}  // namespace minispot
