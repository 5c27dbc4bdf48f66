#include "runtime/arguments/code_cache.hpp"

#include <algorithm>
#include <vector>

namespace minispot {

void CodeCache::initialize() {
  if (SegmentedCodeCache) {
    initialize_heaps();
  } else {
    do_without_segments();
  }
}

void CodeCache::do_without_segments() {
  if (!release.code_cache_has_segments) return round_to_pages();
  constexpr auto reason = "there are no segments without SegmentedCodeCache";
  if (release.unsegmented_cache_shows_one_page)
    FLAG_SET_ERGO(NonNMethodCodeHeapSize, _small_page, "one page, as {}", reason);
  if (release.unsegmented_cache_shows_zero) FLAG_SET_ERGO(NonNMethodCodeHeapSize, 0, "{}", reason);
  FLAG_SET_ERGO(ProfiledCodeHeapSize, 0, "{}", reason);
  FLAG_SET_ERGO(NonProfiledCodeHeapSize, 0, "{}", reason);
}

void CodeCache::initialize_heaps() {
  if (!release.code_cache_follows_its_segments) return fit_segments_to_cache();
  if (release.code_segments_round_up) return round_segments_up();
  size_t cache = align_up(ReservedCodeCacheSize, _page);
  Segments segments = share_code_cache(cache);
  if (!FLAG_IS_CMDLINE(ReservedCodeCacheSize)) cache = segments.total();
  check_segments(segments, cache);

  // Each segment is whole pages. What is cut off the first two goes to the last.
  segments.non_nmethod.size = align_down(segments.non_nmethod.size, _page);
  segments.profiled.size = align_down(segments.profiled.size, _page);
  segments.non_profiled.size = align_down(cache - segments.non_nmethod.size - segments.profiled.size, _page);
  write_segments(segments);
  FLAG_SET_ERGO(ReservedCodeCacheSize, cache, "the sum of the segments of SegmentedCodeCache");
}

CodeCache::Segments CodeCache::given_segments() const {
  Segments given{{NonNMethodCodeHeapSize, FLAG_IS_CMDLINE(NonNMethodCodeHeapSize)},
                 {ProfiledCodeHeapSize, FLAG_IS_CMDLINE(ProfiledCodeHeapSize)},
                 {NonProfiledCodeHeapSize, FLAG_IS_CMDLINE(NonProfiledCodeHeapSize)}};
  if (!given.non_nmethod.is_fixed) given.non_nmethod.size += _compilers.all_buffers();
  return given;
}

// A size that the user gave stays. The rest of the cache goes to the segments for methods, in equal parts,
// and only if both of those are fixed does it go to the third.
CodeCache::Segments CodeCache::share_code_cache(size_t cache) const {
  Segments segments = given_segments();
  auto& [non_nmethod, profiled, non_profiled] = segments;
  if (!_compilers.has_profiled_code()) {
    non_profiled.size += profiled.size;
    profiled = {0, true};
  }
  std::vector<Segment*> open;
  for (Segment* segment : {&profiled, &non_profiled}) {
    if (!segment->is_fixed) open.push_back(segment);
  }
  const size_t least = open.empty() ? CompilerConfig::minimum_use + _compilers.all_buffers() : _page;
  if (open.empty() && !non_nmethod.is_fixed) open.push_back(&non_nmethod);

  for (Segment* segment : open) segment->size = 0;
  const size_t rest = cache - std::min(segments.total(), cache);
  for (Segment* segment : open) segment->size = std::max(rest / open.size(), least);
  return segments;
}

void CodeCache::check_segments(const Segments& segments, size_t cache) const {
  const auto cause = [&] {
    return format("{}\n{}", flags.who_set("ReservedCodeCacheSize"), flags.who_set("NonNMethodCodeHeapSize"));
  };
  const auto require = [&](const char* what, size_t size, size_t least) {
    if (size < least)
      vm_exit_during_initialization(
          format("Not enough space in {} code heap to run VM: {}K < {}K", what, size / K, least / K),
          cause());
  };
  require("non-nmethod", segments.non_nmethod.size, CompilerConfig::minimum_use + _compilers.all_buffers());
  if (_compilers.has_profiled_code()) require("profiled", segments.profiled.size, _page);
  require("non-profiled", segments.non_profiled.size, _page);
  if (segments.total() == cache) return;

  const std::string profiled = _compilers.has_profiled_code()
                                   ? format(" + ProfiledCodeHeapSize ({}K)", segments.profiled.size / K)
                                   : "";
  vm_exit_during_initialization(
      format("Invalid code heap sizes: NonNMethodCodeHeapSize ({}K){} + NonProfiledCodeHeapSize ({}K) = {}K "
             "is {} than ReservedCodeCacheSize ({}K).",
             segments.non_nmethod.size / K, profiled, segments.non_profiled.size / K, segments.total() / K,
             segments.total() > cache ? "greater" : "less", cache / K),
      cause());
}

void CodeCache::write_segments(const Segments& segments) {
  const char* const given = "the size given, as far as it fits in whole pages";
  const auto why = [&](const Segment& segment) {
    return segment.is_fixed ? given : "its part of what the other segments leave of ReservedCodeCacheSize";
  };
  FLAG_SET_ERGO(
      NonNMethodCodeHeapSize, segments.non_nmethod.size,
      segments.non_nmethod.is_fixed
          ? Text("{}", given)
          : Text(
                "its default plus {} of buffers for CICompilerCount threads, fitted to ReservedCodeCacheSize",
                Bytes{_compilers.all_buffers()}));
  FLAG_SET_ERGO(ProfiledCodeHeapSize, segments.profiled.size, "{}",
                _compilers.has_profiled_code()
                    ? why(segments.profiled)
                    : "no code gathers a profile under this TieredCompilation and TieredStopAtLevel");
  FLAG_SET_ERGO(NonProfiledCodeHeapSize, segments.non_profiled.size, "{}", why(segments.non_profiled));
  if (FLAG_EXISTS(HotCodeHeapSize))
    FLAG_SET_ERGO(HotCodeHeapSize, flags.HotCodeHeapSize,
                  "this segment is not in use unless it is asked for");
}

}  // namespace minispot
