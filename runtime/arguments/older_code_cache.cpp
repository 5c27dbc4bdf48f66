// How releases before JDK 23 size the code cache.
#include <algorithm>
#include <utility>

#include "runtime/arguments/code_cache.hpp"

namespace minispot {

void CodeCache::round_to_pages() {
  if (!is_aligned(InitialCodeCacheSize, _small_page))
    FLAG_SET_DEFAULT(InitialCodeCacheSize, align_up(InitialCodeCacheSize, _small_page), "whole pages");
  if (!is_aligned(ReservedCodeCacheSize, _small_page))
    FLAG_SET_DEFAULT(ReservedCodeCacheSize, align_up(ReservedCodeCacheSize, _small_page), "whole pages");
}

// The whole cache keeps its size. A segment for methods whose size was not given shrinks, down to a page, and
// after that the non-nmethod segment does.
void CodeCache::fit_segments_to_cache() {
  Segments segments = given_segments();
  check_given_segments_fit(segments);
  auto& [non_nmethod, profiled, non_profiled] = segments;

  const size_t for_methods = ReservedCodeCacheSize - std::min(non_nmethod.size, ReservedCodeCacheSize);
  if (!profiled.is_fixed && !non_profiled.is_fixed) {
    profiled.size = for_methods == 0 ? _page : for_methods / 2;
    non_profiled.size = for_methods == 0 ? _page : for_methods - profiled.size;
  } else if (!profiled.is_fixed) {
    profiled.size = for_methods > non_profiled.size ? for_methods - non_profiled.size : _page;
  } else if (!non_profiled.is_fixed) {
    non_profiled.size = for_methods > profiled.size ? for_methods - profiled.size : _page;
  }
  non_nmethod.size = ReservedCodeCacheSize - profiled.size - non_profiled.size;

  if (!_compilers.has_profiled_code()) non_profiled.size += std::exchange(profiled.size, 0);
  if (_compilers.is_interpreter_only()) non_nmethod.size += std::exchange(non_profiled.size, 0);
  const size_t least = CompilerConfig::minimum_use;
  if (non_nmethod.size < least) {
    vm_exit_during_initialization(format("Not enough space in non-nmethod code heap to run VM: {}K < {}K",
                                         non_nmethod.size / K, least / K),
                                  flags.who_set("ReservedCodeCacheSize"));
  }
  write_segments(segments);
}

void CodeCache::check_given_segments_fit(const Segments& segments) const {
  const auto least = [&](const Segment& it) { return it.is_fixed ? it.size : _page; };
  const auto& [non_nmethod, profiled, non_profiled] = segments;
  const size_t total = least(non_nmethod) + least(profiled) + least(non_profiled);
  const bool all_are_fixed = non_nmethod.is_fixed && profiled.is_fixed && non_profiled.is_fixed;
  if (total == ReservedCodeCacheSize || (total < ReservedCodeCacheSize && !all_are_fixed)) return;
  vm_exit_during_initialization(
      format("Invalid code heap sizes: NonNMethodCodeHeapSize ({}K) + ProfiledCodeHeapSize ({}K) + "
             "NonProfiledCodeHeapSize ({}K) = {}K is {} ReservedCodeCacheSize ({}K).",
             least(non_nmethod) / K, least(profiled) / K, least(non_profiled) / K, total / K,
             total > ReservedCodeCacheSize ? "greater than" : "not equal to", ReservedCodeCacheSize / K),
      flags.who_set("ReservedCodeCacheSize"));
}

}  // namespace minispot
