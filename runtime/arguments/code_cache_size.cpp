// The code cache holds compiled code. A large one has three segments: for code that is not a Java method's
// ("non-nmethod"), for C1's code that gathers a profile, and for code that is there to stay.
#include <algorithm>

#include "runtime/arguments/compiler_config.hpp"

namespace minispot {

// Measured. Start java with -XX:-TieredCompilation -XX:+SegmentedCodeCache -XX:CICompilerCount=4096 and
// -XX:+PrintFlagsFinal: NonNMethodCodeHeapSize is its default of 5 MiB plus 4096 of these.
std::size_t CompilerConfig::c2_buffer_size() const {
  return _system.machine.architecture == Architecture::arm64 ? 6656 : 6592;
}

std::size_t CompilerConfig::room_for_buffers() const {
  return std::max(ReservedCodeCacheSize, minimum_use) - minimum_use;
}

// With both compilers, a third of the threads are C1's.
int CompilerConfig::threads_that_fit_code_cache() const {
  const std::size_t mixed = c1_buffer_size / 3 + 2 * c2_buffer_size() / 3;
  const std::size_t buffer = is_c1_only() ? c1_buffer_size : is_c2_only() ? c2_buffer_size() : mixed;
  return static_cast<int>(std::min<std::size_t>(room_for_buffers() / buffer, INT32_MAX));
}

std::size_t CompilerConfig::all_buffers() const {
  const auto count = static_cast<std::size_t>(CICompilerCount);
  if (is_c1_only() || is_c2_only()) return count * (is_c1_only() ? c1_buffer_size : c2_buffer_size());
  const std::size_t c1 = std::max<std::size_t>(count / 3, 1);
  return c1 * c1_buffer_size + (std::max(count, c1 + 1) - c1) * c2_buffer_size();
}

// This comes before ergonomics, so an InitialCodeCacheSize is held against the default of 48 MiB.
void CompilerConfig::check_code_cache_sizes() const {
  const auto refuse = [&](const std::string& words, const char* flag) {
    fail_to_create_vm(words, _flags.who_set(flag));
  };
  if (ReservedCodeCacheSize < InitialCodeCacheSize) {
    refuse(format("Invalid ReservedCodeCacheSize: {}K. Must be at least InitialCodeCacheSize={}K.",
                  ReservedCodeCacheSize / K, InitialCodeCacheSize / K),
           FLAG_IS_DEFAULT(ReservedCodeCacheSize) ? "InitialCodeCacheSize" : "ReservedCodeCacheSize");
  }
  if (ReservedCodeCacheSize < minimum_use)
    refuse(format("Invalid ReservedCodeCacheSize={}K. Must be at least {}K.", ReservedCodeCacheSize / K,
                  minimum_use / K),
           "ReservedCodeCacheSize");
  if (ReservedCodeCacheSize > 2 * G)
    refuse(format("Invalid ReservedCodeCacheSize={}M. Must be at most 2048M.", ReservedCodeCacheSize / M),
           "ReservedCodeCacheSize");
  if (NonNMethodCodeHeapSize < minimum_use)
    refuse(format("Invalid NonNMethodCodeHeapSize={}K. Must be at least {}K.", NonNMethodCodeHeapSize / K,
                  minimum_use / K),
           "NonNMethodCodeHeapSize");
}

void CompilerConfig::set_default_code_cache() {
  if (min_compiler_threads() == 2) return grow_code_cache();
  if (FLAG_IS_DEFAULT(ReservedCodeCacheSize)) {
    FLAG_NOTE(ReservedCodeCacheSize, "it stays small, since {}",
              is_interpreter_only() ? "the interpreter alone runs the program"
              : is_c1_only()        ? "TieredStopAtLevel or CompilationMode leaves only C1"
                                    : "TieredCompilation or CompilationMode leaves only C2");
  }
}

void CompilerConfig::grow_code_cache() {
  FLAG_SET_ERGO_IF_DEFAULT(
      ReservedCodeCacheSize, 5 * ReservedCodeCacheSize,
      "five times the default, since TieredCompilation compiles a method more than once");
  if (ReservedCodeCacheSize >= 240 * M && 8 * code_page_size() <= ReservedCodeCacheSize)
    FLAG_SET_ERGO_IF_DEFAULT(SegmentedCodeCache, true, "ReservedCodeCacheSize is 240 MiB or more");
}

std::size_t CompilerConfig::code_page_size() const {
  const std::size_t large = _system.machine.large_page_size();
  return UseLargePages && ReservedCodeCacheSize >= 8 * large ? large : _system.machine.page_size;
}

void CompilerConfig::initialize_code_cache() {
  if (SegmentedCodeCache) return initialize_segments();
  do_without_segments();
  FLAG_SET_ERGO(ProfiledCodeHeapSize, 0, "there are no segments without SegmentedCodeCache");
  FLAG_SET_ERGO(NonProfiledCodeHeapSize, 0, "there are no segments without SegmentedCodeCache");
}

void CompilerConfig::do_without_segments() {
  FLAG_SET_ERGO(NonNMethodCodeHeapSize, _system.machine.page_size,
                "one page, as there are no segments without SegmentedCodeCache");
}

bool CompilerConfig::has_profiled_code() const {
  if (is_interpreter_only() || is_c2_only() || _emulates_client_vm) return false;
  return TieredStopAtLevel > 1 && !is_mode("quick-only");
}

CompilerConfig::Segments CompilerConfig::given_segments() const {
  Segments given{{NonNMethodCodeHeapSize, FLAG_IS_CMDLINE(NonNMethodCodeHeapSize)},
                 {ProfiledCodeHeapSize, FLAG_IS_CMDLINE(ProfiledCodeHeapSize)},
                 {NonProfiledCodeHeapSize, FLAG_IS_CMDLINE(NonProfiledCodeHeapSize)}};
  if (!given.non_nmethod.is_fixed) given.non_nmethod.size += all_buffers();
  return given;
}

// What is given stays. The rest of the cache goes to the segments for methods, in equal parts,
// and only if both of those are fixed does it go to the third.
CompilerConfig::Segments CompilerConfig::share_code_cache(std::size_t cache) const {
  Segments segments = given_segments();
  auto& [non_nmethod, profiled, non_profiled] = segments;
  if (!has_profiled_code()) {
    non_profiled.size += profiled.size;
    profiled = {0, true};
  }
  std::vector<Segment*> open;
  for (Segment* segment : {&profiled, &non_profiled}) {
    if (!segment->is_fixed) open.push_back(segment);
  }
  const std::size_t least = open.empty() ? minimum_use + all_buffers() : code_page_size();
  if (open.empty() && !non_nmethod.is_fixed) open.push_back(&non_nmethod);

  for (Segment* segment : open) segment->size = 0;
  const std::size_t rest = cache - std::min(segments.total(), cache);
  for (Segment* segment : open) segment->size = std::max(rest / open.size(), least);
  return segments;
}

void CompilerConfig::initialize_segments() {
  const std::size_t page = code_page_size();
  std::size_t cache = align_up(ReservedCodeCacheSize, page);
  Segments segments = share_code_cache(cache);
  if (!FLAG_IS_CMDLINE(ReservedCodeCacheSize)) cache = segments.total();
  check_segments(segments, cache);

  // Whole pages each. What is cut off the first two goes to the last.
  segments.non_nmethod.size = align_down(segments.non_nmethod.size, page);
  segments.profiled.size = align_down(segments.profiled.size, page);
  segments.non_profiled.size = align_down(cache - segments.non_nmethod.size - segments.profiled.size, page);
  write_segments(segments);
  FLAG_SET_ERGO(ReservedCodeCacheSize, cache, "the sum of the segments of SegmentedCodeCache");
}

void CompilerConfig::check_segments(const Segments& segments, std::size_t cache) const {
  const auto cause = [&] {
    return format("{}\n{}", _flags.who_set("ReservedCodeCacheSize"),
                  _flags.who_set("NonNMethodCodeHeapSize"));
  };
  const auto require = [&](const char* what, std::size_t size, std::size_t least) {
    if (size < least)
      vm_exit_during_initialization(
          format("Not enough space in {} code heap to run VM: {}K < {}K", what, size / K, least / K),
          cause());
  };
  require("non-nmethod", segments.non_nmethod.size, minimum_use + all_buffers());
  if (has_profiled_code()) require("profiled", segments.profiled.size, code_page_size());
  require("non-profiled", segments.non_profiled.size, code_page_size());
  if (segments.total() == cache) return;

  const std::string profiled =
      has_profiled_code() ? format(" + ProfiledCodeHeapSize ({}K)", segments.profiled.size / K) : "";
  vm_exit_during_initialization(
      format("Invalid code heap sizes: NonNMethodCodeHeapSize ({}K){} + NonProfiledCodeHeapSize ({}K) = {}K "
             "is {} than ReservedCodeCacheSize ({}K).",
             segments.non_nmethod.size / K, profiled, segments.non_profiled.size / K, segments.total() / K,
             segments.total() > cache ? "greater" : "less", cache / K),
      cause());
}

void CompilerConfig::write_segments(const Segments& segments) {
  const auto why = [](const Segment& segment, const char* if_open) {
    return segment.is_fixed ? "the size given, as far as it fits in whole pages" : if_open;
  };
  const char* const shared = "its part of what the other segments leave of ReservedCodeCacheSize";
  FLAG_SET_ERGO(
      NonNMethodCodeHeapSize, segments.non_nmethod.size,
      why(segments.non_nmethod,
          "its default plus {} of buffers for CICompilerCount threads, fitted to ReservedCodeCacheSize"),
      Bytes{all_buffers()});
  FLAG_SET_ERGO(ProfiledCodeHeapSize, segments.profiled.size,
                has_profiled_code()
                    ? why(segments.profiled, shared)
                    : "no code gathers a profile under this TieredCompilation and TieredStopAtLevel");
  FLAG_SET_ERGO(NonProfiledCodeHeapSize, segments.non_profiled.size, why(segments.non_profiled, shared));
}

}  // namespace minispot
