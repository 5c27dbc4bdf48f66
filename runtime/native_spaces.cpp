#include "runtime/native_spaces.hpp"

#include <sys/resource.h>

#include <system_error>

#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/reserved_space.hpp"

namespace minispot {

static ReservedSpace code_cache, class_space, first_metaspace_node;

// java refuses to start without these. minispot needs none, so where address space is short the heap gets it.
static ReservedSpace reserve_if_plentiful(std::size_t bytes) try {
  rlimit limit{};
  const bool is_limited = getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY;
  return is_limited ? ReservedSpace() : ReservedSpace(bytes);
} catch (const std::system_error&) {
  return {};
}

// One reservation keeps all code within reach of a short jump. Its segments part code by how long it lives.
void codeCache_init(const Flags& flags) {
  TIMELINE_STEP("codeCache_init");
  code_cache = reserve_if_plentiful(flags.ReservedCodeCacheSize);
  auto next = reinterpret_cast<std::uintptr_t>(code_cache.base());
  const auto add_segment = [&](const char* name, std::size_t bytes) {
    if (bytes == 0 || code_cache.base() == nullptr) return;
    log_debug(codecache)("{} reserved at: {:#018x}, size: {}K", name, next, bytes / K);
    next += bytes;
  };
  if (!flags.SegmentedCodeCache) return add_segment("CodeCache", flags.ReservedCodeCacheSize);
  add_segment("CodeHeap 'profiled nmethods'", flags.ProfiledCodeHeapSize);
  add_segment("CodeHeap 'non-nmethods'", flags.NonNMethodCodeHeapSize);
  add_segment("CodeHeap 'non-profiled nmethods'", flags.NonProfiledCodeHeapSize);
}

// An object names its class in 32 bits, so all classes must lie in one range, which is reserved whole.
// The rest of metaspace is a list of nodes that grows on demand.
void Metaspace::global_initialize(const Flags& flags) {
  TIMELINE_STEP("Metaspace::global_initialize");
  constexpr std::size_t node_size = 64 * M;
  first_metaspace_node = reserve_if_plentiful(node_size);
  if (flags.UseCompressedClassPointers) class_space = reserve_if_plentiful(flags.CompressedClassSpaceSize);
  if (const auto start = reinterpret_cast<std::uintptr_t>(class_space.base()); start != 0) {
    log_info(gc, metaspace)("Compressed class space mapped at: {:#018x}-{:#018x}, reserved size: {}", start,
                            start + class_space.size(), class_space.size());
  }
}

void release_native_spaces() {
  for (ReservedSpace* space : {&code_cache, &class_space, &first_metaspace_node}) *space = ReservedSpace();
}

}  // namespace minispot
