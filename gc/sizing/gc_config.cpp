#include "gc/sizing/gc_config.hpp"

#include "gc/sizing/epsilon_arguments.hpp"
#include "gc/sizing/g1_arguments.hpp"
#include "gc/sizing/parallel_arguments.hpp"
#include "gc/sizing/shenandoah_arguments.hpp"
#include "gc/sizing/z_arguments.hpp"
#include "os/log/timeline.hpp"

namespace minispot {

std::unique_ptr<GCArguments> GCConfig::select_gc() {
  TIMELINE_STEP("GCConfig::select_gc");
  const std::vector<const char*> selected = selected_flags();
  if (selected.size() > 1)
    vm_exit_during_initialization("Multiple garbage collectors selected", who_selected());
  if (selected.size() == 1) FACT_NOTE(collector, "{} is {}", selected[0], _flags.how_set(selected[0]));
  if (selected.empty()) select_gc_ergonomically();

  if (std::unique_ptr<GCArguments> rules = arguments()) return rules;
  vm_exit_during_initialization(
      "Garbage collector not selected (default collector explicitly disabled)",
      "An option turned off the collector for this machine, and none turned on another.");
}

void GCConfig::select_gc_ergonomically() {
  if (is_server_class_machine()) {
    FLAG_SET_ERGO_IF_DEFAULT(UseG1GC, true, "the collector for a server-class machine");
  } else {
    FLAG_SET_ERGO_IF_DEFAULT(UseSerialGC, true, "the collector for a small machine");
  }
}

bool GCConfig::is_server_class_machine() {
  if (NeverActAsServerClassMachine || AlwaysActAsServerClassMachine) {
    FACT_NOTE(collector, NeverActAsServerClassMachine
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
  if (UseSerialGC) return std::make_unique<SerialArguments>(_system);
  if (UseParallelGC) return std::make_unique<ParallelArguments>(_system);
  if (UseZGC) return std::make_unique<ZArguments>(_system);
  if (UseShenandoahGC) return std::make_unique<ShenandoahArguments>(_system);
  if (UseEpsilonGC) return std::make_unique<EpsilonArguments>(_system);
  return nullptr;
}

std::vector<const char*> GCConfig::selected_flags() const {
  std::vector<const char*> names;
  if (UseSerialGC) names.push_back("UseSerialGC");
  if (UseParallelGC) names.push_back("UseParallelGC");
  if (UseG1GC) names.push_back("UseG1GC");
  if (UseZGC) names.push_back("UseZGC");
  if (UseShenandoahGC) names.push_back("UseShenandoahGC");
  if (UseEpsilonGC) names.push_back("UseEpsilonGC");
  return names;
}

std::string GCConfig::who_selected() const {
  std::string lines;
  for (const char* name : selected_flags()) lines += (lines.empty() ? "" : "\n") + _flags.who_set(name);
  return lines;
}

}  // namespace minispot
