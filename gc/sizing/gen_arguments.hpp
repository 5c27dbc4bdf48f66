// The collectors that split the heap in two: a young generation for new objects, and an old one for the rest.
#pragma once

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

class GenArguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

 protected:
  struct Generations {
    std::size_t min_young, young, max_young, old;
  };

  void initialize_alignments() override;
  void initialize_heap_flags_and_sizes() override;
  void initialize_size_info() override;

  virtual void fit_new_size();
  virtual void fit_max_new_size();
  Generations plan_young_generation() const;
  std::size_t share_of(std::size_t heap_size) const;
  virtual std::size_t old_size_beside(const Generations& plan);
  virtual void write(const Generations& plan);

  // The young generation has three spaces: eden, where objects are made, and two for survivors.
  std::size_t smallest_young_size() const { return 3 * SpaceAlignment; }

  std::size_t _space_unit = 64 * K;
};

// Serial, the collector for a small machine, is these rules as they stand, with one thread.
class SerialArguments : public GenArguments {
 public:
  using GenArguments::GenArguments;
  std::string_view name() const override { return "Serial"; }

 protected:
  unsigned workers() const override { return 1; }
};

}  // namespace minispot
