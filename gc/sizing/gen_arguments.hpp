// The rules of the collectors that split the heap into a young and an old generation: Serial, Parallel, CMS.
#pragma once

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

class GenArguments : public GCArguments {
 protected:
  using GCArguments::GCArguments;

  void initialize_alignments() override;
  void initialize_heap_flags_and_sizes() override;
  void initialize_size_info() override;

  // In cms_arguments.cpp.
  void initialize_parnew();

  // Spaces and generations are multiples of this.
  virtual std::size_t gen_alignment() const { return 64 * K; }

 private:
  void make_room_for_both_generations();
  void bound_new_size();
  void bound_max_new_size();
  void fit_generations_in_heap();

  std::size_t max_young_size() const;
  void size_generations();
  void write_generation_sizes(std::size_t young, std::size_t max_young, std::size_t old);

  // In gen_arguments_jdk8.cpp.
  void size_generations_from_young();

  // Eden and two survivor spaces.
  std::size_t smallest_young_size() const { return 3 * SpaceAlignment; }
  std::size_t align_down_bounded(std::size_t size) const;
  std::size_t scale_by_NewRatio_aligned(std::size_t heap_size) const;
  std::size_t bound_minus_alignment(std::size_t young_size, std::size_t heap_size) const;

  bool _max_heap_size_was_given = false;
};

}  // namespace minispot
