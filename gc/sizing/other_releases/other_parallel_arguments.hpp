// Parallel in releases other than JDK 25.
#pragma once

#include "gc/sizing/other_releases/other_gen_arguments.hpp"
#include "gc/sizing/parallel_arguments.hpp"

namespace minispot {

class OtherParallelArguments : public OtherGenArguments<ParallelArguments> {
 public:
  using OtherGenArguments::OtherGenArguments;

  void initialize() override {
    if (FLAG_EXISTS(UseParallelOldGC))
      FLAG_SET_DEFAULT_IF_DEFAULT(UseParallelOldGC, true, "it goes with UseParallelGC");
    if (!UseParallelGC) FLAG_SET_DEFAULT(UseParallelGC, true, "UseParallelOldGC needs it");
    ParallelArguments::initialize();
  }

 private:
  void initialize_alignments() override {
    ParallelArguments::initialize_alignments();
    if (!release.parallel_aligns_to_large_pages_at_once || !UseLargePages) return;
    if (MaxHeapSize >= 4 * heap_page_size()) {
      SpaceAlignment = _space_unit = heap_page_size();
      return;
    }
    _flags.logged_warning(
        "gc,heap",
        format("MaxHeapSize ({}) must be large enough for 4 * page-size; Disabling UseLargePages for heap",
               MaxHeapSize));
    HeapAlignment = card_table_alignment();
  }

  void size_in_spaces() override { size_with_old_size(); }

  bool has_room_for_large_pages() const override {
    if (release.parallel_aligns_to_large_pages_at_once) return false;
    if (release.parallel_needs_eight_large_pages && MaxHeapSize < 8 * heap_page_size()) return false;
    return ParallelArguments::has_room_for_large_pages();
  }
};

}  // namespace minispot
