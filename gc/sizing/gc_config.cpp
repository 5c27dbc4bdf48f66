#include "gc/sizing/gc_config.hpp"

#include "flags/log/timeline.hpp"
#include "gc/sizing/epsilon_arguments.hpp"
#include "gc/sizing/g1_arguments.hpp"
#include "gc/sizing/older_cms_arguments.hpp"
#include "gc/sizing/parallel_arguments.hpp"
#include "gc/sizing/shenandoah_arguments.hpp"
#include "gc/sizing/z_arguments.hpp"

namespace minispot {

std::unique_ptr<GCArguments> GCConfig::initialize() {
  const Step step("GCConfig::initialize");
  const std::vector<const char*> selected = selected_flags();
  if (selected.size() > 1)
    vm_exit_during_initialization("Multiple garbage collectors selected", who_selected());
  if (selected.size() == 1) FACT_NOTE(collector, "{} is {}", selected[0], flags.how_set(selected[0]));
  if (selected.empty()) select_gc_ergonomically();

  if (std::unique_ptr<GCArguments> rules = arguments()) return rules;
  vm_exit_during_initialization(
      "Garbage collector not selected (default collector explicitly disabled)",
      "An option turned off the collector for this machine, and none turned on another.");
}

// G1 collects beside the running program, which pays only where there are processors and memory to spare.
void GCConfig::select_gc_ergonomically() {
  if (release.g1_on_every_machine) {
    FACT_NOTE(collector, "G1 is the default on every machine");
    return FLAG_SET_ERGO_IF_DEFAULT(UseG1GC, true, "the default collector");
  }
  if (is_server_class_machine()) {
    constexpr auto reason = "the collector for a server-class machine";
    if (!release.g1_on_server_class_machine) return FLAG_SET_ERGO(UseParallelGC, true, reason);
    FLAG_SET_ERGO_IF_DEFAULT(UseG1GC, true, reason);
  } else {
    if (!release.shows_serial_as_ergonomic) return;
    FLAG_SET_ERGO_IF_DEFAULT(UseSerialGC, true, "the collector for a small machine");
  }
}

bool GCConfig::is_server_class_machine() {
  if (NeverActAsServerClassMachine || AlwaysActAsServerClassMachine) {
    FACT_NOTE(collector, "{}",
              NeverActAsServerClassMachine
                  ? "NeverActAsServerClassMachine makes this a small machine"
                  : "AlwaysActAsServerClassMachine makes this a server-class machine");
    return !NeverActAsServerClassMachine;
  }
  const int processors = _system.initial_active_processor_count;
  const bool is_server = processors >= 2 && _system.physical_memory >= server_class_memory;
  FACT_NOTE(collector,
            "a server-class machine has at least 2 processors and {} of memory; with {} and {}, this {}",
            Bytes{server_class_memory}, processors, Bytes{_system.physical_memory},
            is_server ? "is one" : "is not one");
  return is_server;
}

std::unique_ptr<GCArguments> GCConfig::arguments() const {
  if (UseG1GC) return std::make_unique<G1Arguments>(_system);
  if (UseParallelGC || flags.UseParallelOldGC) return std::make_unique<ParallelArguments>(_system);
  if (UseZGC) return std::make_unique<ZArguments>(_system);
  if (UseShenandoahGC) return std::make_unique<ShenandoahArguments>(_system);
  if (UseEpsilonGC) return std::make_unique<EpsilonArguments>(_system);
  if (flags.UseConcMarkSweepGC) return std::make_unique<CMSArguments>(_system);
  if (flags.UseParNewGC) return std::make_unique<ParNewArguments>(_system);
  if (UseSerialGC || !release.selects_gc_in_gc_config) return std::make_unique<SerialArguments>(_system);
  return nullptr;
}

// Gives one flag for each collector that is turned on.
std::vector<const char*> GCConfig::selected_flags() const {
  std::vector<const char*> names;
  if (UseSerialGC) names.push_back("UseSerialGC");
  if (UseParallelGC) names.push_back("UseParallelGC");
  if (UseG1GC) names.push_back("UseG1GC");
  if (UseZGC) names.push_back("UseZGC");
  if (UseShenandoahGC) names.push_back("UseShenandoahGC");
  if (UseEpsilonGC) names.push_back("UseEpsilonGC");
  if (flags.UseParallelOldGC && !UseParallelGC) names.push_back("UseParallelOldGC");
  if (flags.UseConcMarkSweepGC) names.push_back("UseConcMarkSweepGC");
  if (flags.UseParNewGC && !flags.UseConcMarkSweepGC) names.push_back("UseParNewGC");
  return names;
}

void GCConfig::check_gc_consistency() const {
  if (release.par_new_needs_cms && flags.UseParNewGC && !flags.UseConcMarkSweepGC &&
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

std::string GCConfig::who_selected() const {
  std::string lines;
  for (const char* name : selected_flags()) lines += (lines.empty() ? "" : "\n") + flags.who_set(name);
  return lines;
}

}  // namespace minispot
