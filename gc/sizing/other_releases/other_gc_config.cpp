#include "gc/sizing/other_releases/other_gc_config.hpp"

#include "gc/sizing/epsilon_arguments.hpp"
#include "gc/sizing/other_releases/cms_arguments.hpp"
#include "gc/sizing/other_releases/other_concurrent_arguments.hpp"
#include "gc/sizing/other_releases/other_g1_arguments.hpp"
#include "gc/sizing/other_releases/other_parallel_arguments.hpp"

namespace minispot {

void OtherGCConfig::check_gc_consistency() const {
  if (release.par_new_needs_cms && _flags.UseParNewGC && !_flags.UseConcMarkSweepGC &&
      selected_flags().size() == 1)
    fail_to_create_vm(
        "It is not possible to combine the ParNew young collector with any collector other than CMS.",
        who_selected());
  if (release.selects_gc_in_gc_config || selected_flags().size() <= 1) return;
  fail_to_create_vm(
      "Conflicting collector combinations in option list; please refer to the release notes for the "
      "combinations allowed",
      who_selected());
}

// One flag for each collector that is turned on.
std::vector<const char*> OtherGCConfig::selected_flags() const {
  std::vector<const char*> names = GCConfig::selected_flags();
  if (_flags.UseParallelOldGC && !UseParallelGC) names.push_back("UseParallelOldGC");
  if (_flags.UseConcMarkSweepGC || _flags.UseParNewGC)
    names.push_back(_flags.UseConcMarkSweepGC ? "UseConcMarkSweepGC" : "UseParNewGC");
  return names;
}

void OtherGCConfig::select_gc_ergonomically() {
  if (release.g1_on_every_machine) {
    FACT_NOTE(collector, "G1 is the default on every machine");
    FLAG_SET_ERGO_IF_DEFAULT(UseG1GC, true, "the default collector");
  } else if (!is_server_class_machine()) {
    if (release.shows_serial_as_ergonomic)
      FLAG_SET_ERGO_IF_DEFAULT(UseSerialGC, true, "the collector for a small machine");
  } else if (release.g1_on_server_class_machine) {
    FLAG_SET_ERGO_IF_DEFAULT(UseG1GC, true, "the collector for a server-class machine");
  } else {
    FLAG_SET_ERGO(UseParallelGC, true, "the collector for a server-class machine");
  }
}

std::unique_ptr<GCArguments> OtherGCConfig::arguments() const {
  if (UseG1GC) return std::make_unique<OtherG1Arguments>(_system);
  if (UseParallelGC || _flags.UseParallelOldGC) return std::make_unique<OtherParallelArguments>(_system);
  if (UseZGC) return std::make_unique<OtherZArguments>(_system);
  if (UseShenandoahGC) return std::make_unique<OtherShenandoahArguments>(_system);
  if (UseEpsilonGC) return std::make_unique<OtherGCArguments<EpsilonArguments>>(_system);
  if (_flags.UseConcMarkSweepGC) return std::make_unique<CMSArguments>(_system);
  if (UseSerialGC || !release.selects_gc_in_gc_config) return std::make_unique<OtherSerialArguments>(_system);
  return nullptr;
}

}  // namespace minispot
