// G1, the collector for a server-class machine. It divides the heap into regions of one size.
#pragma once

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

class G1Arguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "G1"; }
  std::size_t conservative_max_heap_alignment() const override;
  void initialize() override;

 protected:
  static constexpr std::size_t min_region_size = 1 * M;
  static constexpr std::size_t max_ergonomic_region_size = 32 * M;
  virtual std::size_t max_region_size() const { return 512 * M; }

  virtual void set_refinement_threads();
  virtual void set_goals();
  void initialize_alignments() override;
  virtual std::size_t region_size();
  void initialize_size_info() override;
  virtual void size_young_generation();
  virtual std::size_t young_regions_by_ratio(std::size_t regions) const;
  virtual bool was_given(FlagId size) const {
    return _flags.is_command_line(size) || _flags.is_imposed(size);
  }

  // In g1_tables.cpp.
  virtual void size_remembered_sets();
  virtual std::size_t card_array_unit() const { return 1; }
  virtual void size_mark_stack();
  void size_mark_stack_for_threads();
};

}  // namespace minispot
