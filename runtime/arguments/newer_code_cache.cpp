// How releases after JDK 25.0.2 size the code cache.
#include "runtime/arguments/code_cache.hpp"

namespace minispot {

// A cache whose size was not given grows to hold the whole pages. Otherwise the segments that were not given
// give the pages back.
void CodeCache::round_segments_up() {
  size_t cache = align_up(ReservedCodeCacheSize, _page);
  Segments segments = share_code_cache(cache);
  for (Segment* it : {&segments.non_nmethod, &segments.profiled, &segments.non_profiled})
    it->size = align_up(it->size, _page);
  if (!FLAG_IS_CMDLINE(ReservedCodeCacheSize)) cache = segments.total();

  // Rounding added less than three pages, which are taken back one at a time.
  for (Segment* it : {&segments.non_profiled, &segments.profiled, &segments.non_profiled, &segments.profiled,
                      &segments.non_profiled}) {
    if (segments.total() > cache && !it->is_fixed && it->size > _page) it->size -= _page;
  }
  if (cache > 2 * G) {
    vm_exit_during_initialization(
        format("Code cache size exceeds platform limit: ReservedCodeCacheSize ({}K), Max ({}K).Segments: "
               "NonNMethod ({}K), NonProfiled ({}K), Profiled ({}K).",
               cache / K, 2 * M, segments.non_nmethod.size / K, segments.non_profiled.size / K,
               segments.profiled.size / K));
  }
  check_segments(segments, cache);
  write_segments(segments);
  FLAG_SET_ERGO(ReservedCodeCacheSize, cache, "the sum of the segments of SegmentedCodeCache");
}

}  // namespace minispot
