#include "gc/init_logger.hpp"

#include "os/log/log.hpp"
#include "os/machine/os.hpp"

namespace minispot {

// In the largest unit that divides it: "256M".
static std::string exact_size(std::uint64_t bytes) {
  if (bytes % G == 0) return format("{}G", bytes / G);
  return bytes % M == 0 ? format("{}M", bytes / M) : format("{}K", bytes / K);
}

void GCInitLogger::print(const Flags& flags, const HeapSizes& sizes, bool has_huge_pages) {
  const auto enabled = [](bool on) { return on ? "Enabled" : "Disabled"; };
  log_debug(gc, heap)("Minimum heap {}  Initial heap {}  Maximum heap {}", sizes.minimum, sizes.initial,
                      sizes.maximum);
  log_info(gc)("Using {}", sizes.collector);
  if (!flags.UseEpsilonGC) {
    log_info(gc)("That means {}'s sizing only: the collector is minispot's own", sizes.collector);
  }
  log_info(gc, init)("CPUs: {} total, {} available", os::processor_count(),
                     os::initial_active_processor_count());
  log_info(gc, init)("Memory: {}M", os::physical_memory() / M);
  log_info(gc, init)("Large Page Support: {}", has_huge_pages ? "Enabled (Transparent)" : "Disabled");
  log_info(gc, init)("NUMA Support: {}", enabled(flags.UseNUMA));
  log_info(gc, init)("Heap Min Capacity: {}", exact_size(sizes.minimum));
  log_info(gc, init)("Heap Initial Capacity: {}", exact_size(sizes.initial));
  log_info(gc, init)("Heap Max Capacity: {}", exact_size(sizes.maximum));
  log_info(gc, init)("Pre-touch: {}", enabled(flags.AlwaysPreTouch));
  log_info(gc, init)("Parallel Workers: {}", sizes.workers);
}

}  // namespace minispot
