// ZGC collects while the program runs. Its heap is made of granules of 2 MiB.
#pragma once

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

class ZArguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "Z"; }
  size_t conservative_max_heap_alignment() const override { return 0; }
  size_t heap_virtual_to_physical_ratio() const override;
  void initialize() override;

 private:
  static constexpr size_t granule_size = 2 * M;

  bool is_generational() const { return release.z_is_always_generational || flags.ZGenerational; }
  std::uint64_t most_workers() const;
  void set_threads_by_share(FlagId flag, double percent);
  void share_concurrent_threads();
  void limit_ages();
  void initialize_alignments() override { SpaceAlignment = HeapAlignment = granule_size; }
  void initialize_size_info() override;
  void set_soft_max_heap_size();
  [[noreturn]] void refuse(const std::string& words, std::string_view flag,
                           SourceLine where = SourceLine::of_caller()) const;
};

}  // namespace minispot
