#include "runtime/code_cache.hpp"

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "runtime/arguments/code_cache.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

static void log_segments(const Flags& flags, const ReservedSpace& code_cache, size_t page) {
  auto next = reinterpret_cast<std::uintptr_t>(code_cache.base());
  const auto log_segment = [&](const char* name, size_t bytes) {
    if (bytes == 0) return;
    log_debug(codecache)("{} reserved at: {:#018x}, size: {}K", name, next, bytes / K);
    log_info(pagesize)("{}:  min={} max={} base={:#018x} size={} page_size={}", name,
                       exact_size(std::min<size_t>(align_up(flags.InitialCodeCacheSize, page), bytes)),
                       exact_size(bytes), next, exact_size(bytes), exact_size(page));
    next += bytes;
  };
  if (!flags.SegmentedCodeCache) return log_segment("CodeCache", flags.ReservedCodeCacheSize);
  log_segment("CodeHeap 'profiled nmethods'", flags.ProfiledCodeHeapSize);
  log_segment("CodeHeap 'non-nmethods'", flags.NonNMethodCodeHeapSize);
  log_segment("CodeHeap 'non-profiled nmethods'", flags.NonProfiledCodeHeapSize);
}

// One reservation keeps all code within reach of a short jump.
void codeCache_init(const Arguments& arguments) {
  const Step step("codeCache_init");
  const Flags& flags = arguments.system.flags;
  CodeCache(arguments.system, arguments.compilers).initialize();

  ReservedSpace& code_cache = vm().code_cache = os::reserve_if_plentiful(flags.ReservedCodeCacheSize);
  if (code_cache.base() != nullptr) log_segments(flags, code_cache, arguments.compilers.code_page_size());
}

}  // namespace minispot
