#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

namespace {

// Epsilon has one space and no threads, so pages are its only unit.
class EpsilonArguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "Epsilon"; }
  std::size_t conservative_max_heap_alignment() const override { return large_page_size(); }
  unsigned workers() const override { return 1; }

 private:
  void initialize_alignments() override { SpaceAlignment = HeapAlignment = large_page_size(); }
};

}  // namespace

std::unique_ptr<GCArguments> epsilon_arguments(Flags& flags, const SystemView& system) {
  return std::make_unique<EpsilonArguments>(flags, system);
}

}  // namespace minispot
