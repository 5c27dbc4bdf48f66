#include "gc/sizing/gen_arguments.hpp"

namespace minispot {

namespace {

// Serial is the generational rules as they stand, with one thread.
class SerialArguments : public GenArguments {
 public:
  SerialArguments(Flags& flags, const SystemView& system) : GenArguments(flags, system) {}

  std::string_view name() const override { return "Serial"; }
  unsigned workers() const override { return UseParNewGC ? ParallelGCThreads : 1; }

  void initialize() override {
    if (!UseParNewGC) return;
    _flags.warning(
        "Using the ParNew young collector with the Serial old collector is deprecated and will likely be "
        "removed in a future release");
    initialize_parnew();
  }
};

}  // namespace

std::unique_ptr<GCArguments> serial_arguments(Flags& flags, const SystemView& system) {
  return std::make_unique<SerialArguments>(flags, system);
}

}  // namespace minispot
