#include "gc/sizing/z_arguments.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace minispot {

// Before it had generations, ZGC mapped its address space three times.
size_t ZArguments::heap_virtual_to_physical_ratio() const { return is_generational() ? 16 : 3 * 16; }

void ZArguments::initialize() {
  FLAG_SET_DEFAULT_IF_DEFAULT(UseNUMA, true, "the Z collector asks for it");
  FLAG_SET_DEFAULT(UseCompressedOops, false, "the Z collector needs all 64 bits of a reference");
  if (release.class_pointers_need_compressed_oops)
    FLAG_SET_DEFAULT(UseCompressedClassPointers, false, "they need UseCompressedOops");

  // A pool that shrinks when it is idle can afford to be larger.
  const bool pool_shrinks =
      is_generational() || (UseDynamicNumberOfGCThreads && release.z_has_dynamic_workers);
  set_threads_by_share(FlagId::ParallelGCThreads, 60.0);
  set_threads_by_share(FlagId::ConcGCThreads, pool_shrinks ? 25.0 : 12.5);
  if (!is_generational()) return;
  share_concurrent_threads();
  limit_ages();
  if (!release.z_aligns_heap_before_soft_max) set_soft_max_heap_size();
}

// Each worker holds a granule of its own, and together they may hold 2% of the heap.
std::uint64_t ZArguments::most_workers() const {
  if (!release.z_limits_workers_by_heap) return max_uintx;
  return std::max<std::uint64_t>(
      static_cast<std::uint64_t>(static_cast<double>(MaxHeapSize) * 0.02) / granule_size, 1);
}

void ZArguments::set_threads_by_share(FlagId flag, double percent) {
  const std::string_view flag_name = flags.spec(flag).name;
  if (flags.origin(flag) == Origin::DEFAULT) {
    const auto count = static_cast<std::uint64_t>(std::ceil(processors() * percent / 100.0));
    flags.set(flag, count, Origin::DEFAULT,
              Text("the collector gets {}% of {} processors, rounded up", percent, processors()),
              MINISPOT_HERE);
    if (count > most_workers())
      flags.set(flag, most_workers(), Origin::DEFAULT, Text("at most one for each 100 MiB of MaxHeapSize"),
                MINISPOT_HERE);
  }
  if (flags.number(flag) == 0)
    refuse(format("The flag -XX:+UseZGC can not be combined with -XX:{}=0", flag_name), flag_name);
}

void ZArguments::share_concurrent_threads() {
  const unsigned usual = ConcGCThreads;
  const unsigned asked_for = std::max(flags.ZYoungGCThreads, flags.ZOldGCThreads);
  if (asked_for > usual)
    FLAG_SET_DEFAULT_IF_DEFAULT(ConcGCThreads, asked_for, "raised to ZYoungGCThreads and ZOldGCThreads");
  if (UseDynamicNumberOfGCThreads) {
    FLAG_SET_ERGO_IF_DEFAULT(ZYoungGCThreads, usual, "either generation may use all of ConcGCThreads");
    FLAG_SET_ERGO_IF_DEFAULT(ZOldGCThreads, usual, "either generation may use all of ConcGCThreads");
  } else {
    FLAG_SET_ERGO_IF_DEFAULT(ZYoungGCThreads, std::max(usual * 9 / 10, 1U), "a fixed 90% of ConcGCThreads");
    FLAG_SET_ERGO_IF_DEFAULT(ZOldGCThreads, std::max(ConcGCThreads - flags.ZYoungGCThreads, 1U),
                             "what ZYoungGCThreads leaves of ConcGCThreads");
  }
  for (const FlagId flag : {FlagId::ZYoungGCThreads, FlagId::ZOldGCThreads}) {
    const std::string_view flag_name = flags.spec(flag).name;
    if (flags.number(flag) == 0)
      refuse(format("The flag -XX:{} can't be lower than 1", flag_name), flag_name);
    if (flags.number(flag) > ConcGCThreads)
      refuse(format("The flag -XX:{} can't be higher than -XX:ConcGCThreads", flag_name), flag_name);
  }
}

// Each age needs room of its own to move objects into: a granule for each worker, and one medium page.
void ZArguments::limit_ages() {
  if (!release.z_limits_ages_by_heap) return;
  const size_t medium_page = std::bit_floor(std::min(MaxHeapSize / 32, 16 * granule_size));
  const size_t for_one_age = ConcGCThreads * granule_size + (medium_page > granule_size ? medium_page : 0);
  const auto spare =
      static_cast<size_t>(static_cast<double>(MaxHeapSize) * (flags.ZYoungCompactionLimit / 100));
  FLAG_SET_DEFAULT_IF_DEFAULT(
      MaxTenuringThreshold, std::min<size_t>((spare + for_one_age - 1) / for_one_age, MaxTenuringThreshold),
      "each age needs {} for ConcGCThreads to work in, and ZYoungCompactionLimit spares {} of MaxHeapSize",
      Bytes{for_one_age}, Bytes{spare});
}

void ZArguments::initialize_size_info() {
  if (is_generational() && release.z_aligns_heap_before_soft_max) set_soft_max_heap_size();
  if (flags.ZUncommit && MinHeapSize == MaxHeapSize)
    FLAG_SET_ERGO(ZUncommit, false, "MinHeapSize equals MaxHeapSize");
}

void ZArguments::set_soft_max_heap_size() {
  if (FLAG_IS_CMDLINE(MaxHeapSize) || FLAG_IS_CMDLINE(MaxRAMPercentage) || FLAG_IS_CMDLINE(MaxRAMFraction) ||
      FLAG_IS_CMDLINE(SoftMaxHeapSize))
    return;
  FLAG_SET_ERGO(SoftMaxHeapSize, MaxHeapSize * 90 / 100, "90% of a MaxHeapSize that nobody chose");
}

void ZArguments::refuse(const std::string& words, std::string_view flag, SourceLine where) const {
  vm_exit_during_initialization(words, flags.who_set(flag), where);
}

}  // namespace minispot
