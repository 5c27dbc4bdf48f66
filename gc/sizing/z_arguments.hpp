// ZGC collects while the program runs. Its heap is made of granules of 2 MiB.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

class ZArguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "Z"; }
  std::size_t conservative_max_heap_alignment() const override { return 0; }
  std::size_t heap_virtual_to_physical_ratio() const override { return 16; }

  void initialize() override {
    FLAG_SET_DEFAULT_IF_DEFAULT(UseNUMA, true, "the Z collector asks for it");
    FLAG_SET_DEFAULT(UseCompressedOops, false, "the Z collector needs all 64 bits of a reference");
    set_threads_by_share(FlagId::ParallelGCThreads, 60.0);
    set_threads_by_share(FlagId::ConcGCThreads, concurrent_share());
    initialize_generations();
  }

 protected:
  static constexpr std::size_t granule_size = 2 * M;

  virtual double concurrent_share() const { return 25.0; }

  // Each worker holds a granule of its own, and together they may hold 2% of the heap.
  virtual std::uint64_t most_workers() const {
    return std::max<std::uint64_t>(
        static_cast<std::uint64_t>(static_cast<double>(MaxHeapSize) * 0.02) / granule_size, 1);
  }

  void set_threads_by_share(FlagId flag, double percent) {
    const std::string_view flag_name = _flags.spec(flag).name;
    if (_flags.origin(flag) == Origin::DEFAULT) {
      const auto count = static_cast<std::uint64_t>(std::ceil(processors() * percent / 100.0));
      _flags.set(flag, count, Origin::DEFAULT,
                 Text("the collector gets {}% of {} processors, rounded up", percent, processors()),
                 MINISPOT_HERE);
      if (count > most_workers())
        _flags.set(flag, most_workers(), Origin::DEFAULT, "at most one for each 100 MiB of MaxHeapSize",
                   MINISPOT_HERE);
    }
    if (_flags.number(flag) == 0)
      refuse(format("The flag -XX:+UseZGC can not be combined with -XX:{}=0", flag_name), flag_name);
  }

  virtual void initialize_generations() {
    share_concurrent_threads();
    limit_ages();
  }

  // Each age needs room of its own to move objects into: a granule for each worker, and one medium page.
  virtual void limit_ages() {
    const std::size_t medium_page = std::bit_floor(std::min(MaxHeapSize / 32, 16 * granule_size));
    const std::size_t for_one_age =
        ConcGCThreads * granule_size + (medium_page > granule_size ? medium_page : 0);
    const auto spare =
        static_cast<std::size_t>(static_cast<double>(MaxHeapSize) * (_flags.ZYoungCompactionLimit / 100));
    FLAG_SET_DEFAULT_IF_DEFAULT(
        MaxTenuringThreshold,
        std::min<std::size_t>((spare + for_one_age - 1) / for_one_age, MaxTenuringThreshold),
        "each age needs {} for ConcGCThreads to work in, and ZYoungCompactionLimit spares {} of MaxHeapSize",
        Bytes{for_one_age}, Bytes{spare});
  }

  void share_concurrent_threads() {
    const unsigned usual = ConcGCThreads;
    const unsigned asked_for = std::max(_flags.ZYoungGCThreads, _flags.ZOldGCThreads);
    if (asked_for > usual)
      FLAG_SET_DEFAULT_IF_DEFAULT(ConcGCThreads, asked_for, "raised to ZYoungGCThreads and ZOldGCThreads");
    if (UseDynamicNumberOfGCThreads) {
      FLAG_SET_ERGO_IF_DEFAULT(ZYoungGCThreads, usual, "either generation may use all of ConcGCThreads");
      FLAG_SET_ERGO_IF_DEFAULT(ZOldGCThreads, usual, "either generation may use all of ConcGCThreads");
    } else {
      FLAG_SET_ERGO_IF_DEFAULT(ZYoungGCThreads, std::max(usual * 9 / 10, 1U), "a fixed 90% of ConcGCThreads");
      FLAG_SET_ERGO_IF_DEFAULT(ZOldGCThreads, std::max(ConcGCThreads - _flags.ZYoungGCThreads, 1U),
                               "what ZYoungGCThreads leaves of ConcGCThreads");
    }
    for (const FlagId flag : {FlagId::ZYoungGCThreads, FlagId::ZOldGCThreads}) {
      const std::string_view flag_name = _flags.spec(flag).name;
      if (_flags.number(flag) == 0)
        refuse(format("The flag -XX:{} can't be lower than 1", flag_name), flag_name);
      if (_flags.number(flag) > ConcGCThreads)
        refuse(format("The flag -XX:{} can't be higher than -XX:ConcGCThreads", flag_name), flag_name);
    }
  }

  void initialize_alignments() override { SpaceAlignment = HeapAlignment = granule_size; }

  void initialize_size_info() override {
    set_soft_max_heap_size();
    if (_flags.ZUncommit && MinHeapSize == MaxHeapSize)
      FLAG_SET_ERGO(ZUncommit, false, "MinHeapSize equals MaxHeapSize");
  }

  virtual void set_soft_max_heap_size() {
    if (FLAG_IS_CMDLINE(MaxHeapSize) || FLAG_IS_CMDLINE(MaxRAMPercentage) || FLAG_IS_CMDLINE(SoftMaxHeapSize))
      return;
    FLAG_SET_ERGO(SoftMaxHeapSize, MaxHeapSize * 90 / 100, "90% of a MaxHeapSize that nobody chose");
  }

  [[noreturn]] void refuse(const std::string& words, std::string_view flag) const {
    vm_exit_during_initialization(words, _flags.who_set(flag));
  }
};

}  // namespace minispot
