#include "gc/sizing/gc_config.hpp"

#include "flags/support/strings.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/system_view.hpp"

namespace minispot {

std::unique_ptr<GCArguments> GCConfig::select_gc() {
  TIMELINE_STEP("GCConfig::select_gc");
  const std::vector<const char*> selected = selected_flags();
  if (selected.size() > 1)
    vm_exit_during_initialization("Multiple garbage collectors selected", who_selected());
  if (selected.size() == 1) {
    FACT_NOTE(collector, "{} is {}", selected[0], _flags.how_set(selected[0]));
  } else {
    select_gc_ergonomically();
  }

  if (UseG1GC) return g1_arguments(_flags, _system);
  if (UseParallelGC || UseParallelOldGC) return parallel_arguments(_flags, _system);
  if (UseZGC) return z_arguments(_flags, _system);
  if (UseShenandoahGC) return shenandoah_arguments(_flags, _system);
  if (UseEpsilonGC) return epsilon_arguments(_flags, _system);
  if (UseConcMarkSweepGC) return cms_arguments(_flags, _system);
  if (UseSerialGC || !release.selects_gc_in_gc_config) return serial_arguments(_flags, _system);
  vm_exit_during_initialization(
      "Garbage collector not selected (default collector explicitly disabled)",
      "An option turned off the collector for this machine, and none turned on another.");
}

void GCConfig::select_gc_ergonomically() {
  if (release.g1_on_every_machine) {
    FACT_NOTE(collector, "G1 is the default on every machine");
    FLAG_SET_ERGO_IF_DEFAULT(UseG1GC, true, "the default collector");
  } else if (!is_server_class_machine()) {
    if (release.selects_gc_in_gc_config)
      FLAG_SET_ERGO_IF_DEFAULT(UseSerialGC, true, "the collector for a small machine");
  } else if (release.g1_on_server_class_machine) {
    FLAG_SET_ERGO_IF_DEFAULT(UseG1GC, true, "the collector for a server-class machine");
  } else {
    FLAG_SET_ERGO(UseParallelGC, true, "the collector for a server-class machine");
  }
}

bool GCConfig::is_server_class_machine() {
  if (NeverActAsServerClassMachine) {
    FACT_NOTE(collector, "NeverActAsServerClassMachine makes this a small machine");
    return false;
  }
  if (AlwaysActAsServerClassMachine) {
    FACT_NOTE(collector, "AlwaysActAsServerClassMachine makes this a server-class machine");
    return true;
  }
  const bool is_server =
      _system.initial_active_processor_count() >= 2 && _system.physical_memory() >= server_class_memory;
  FACT_NOTE(collector,
            "a server-class machine has at least 2 processors and {} of memory; with {} and {}, this {}",
            Bytes{server_class_memory}, _system.initial_active_processor_count(),
            Bytes{_system.physical_memory()}, is_server ? "is one" : "is not one");
  return is_server;
}

void GCConfig::check_gc_consistency() {
  if (release.selects_gc_in_gc_config || selected_flags().size() <= 1) return;
  fail_to_create_vm(
      "Conflicting collector combinations in option list; please refer to the release notes for the "
      "combinations allowed",
      who_selected());
}

// One flag for each collector that is turned on.
std::vector<const char*> GCConfig::selected_flags() const {
  std::vector<const char*> names;
  if (UseSerialGC) names.push_back("UseSerialGC");
  if (UseParallelGC || UseParallelOldGC)
    names.push_back(UseParallelGC ? "UseParallelGC" : "UseParallelOldGC");
  if (UseG1GC) names.push_back("UseG1GC");
  if (UseZGC) names.push_back("UseZGC");
  if (UseShenandoahGC) names.push_back("UseShenandoahGC");
  if (UseEpsilonGC) names.push_back("UseEpsilonGC");
  if (UseConcMarkSweepGC || UseParNewGC)
    names.push_back(UseConcMarkSweepGC ? "UseConcMarkSweepGC" : "UseParNewGC");
  return names;
}

std::string GCConfig::who_selected() const {
  std::vector<std::string> lines;
  for (const char* name : selected_flags()) lines.push_back(_flags.who_set(name));
  return join(lines, "\n");
}

}  // namespace minispot
