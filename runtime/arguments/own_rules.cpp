// Rules that are not the JDK's: the defaults of an edited release, and what a rules file or an embedder
// brings. Those run before the JDK's rules, which then take what they imposed as given.
#include <algorithm>

#include <utility>

#include "flags/log/timeline.hpp"
#include "runtime/arguments/arguments.hpp"
#include "runtime/arguments/prediction.hpp"

namespace minispot {

namespace {

// What was imposed outranks the options, so those that contradict it give way.
void make_way_for_imposed_values(Flags& flags) {
  using Id = FlagId;
  const auto give_way = [&](Id flag, const FlagValue& value, Id winner) {
    flags.set(flag, value, Origin::ERGONOMIC, Text("it gives way to {}", flags.spec(winner).name),
              MINISPOT_HERE);
  };
  const std::array sizes{Id::MinHeapSize, Id::InitialHeapSize, Id::MaxHeapSize};
  for (const Id winner : sizes) {
    if (!flags.is_imposed(winner) || flags.number(winner) == 0) continue;
    bool is_below = true;
    for (const Id size : sizes) {
      if (size == winner) is_below = false;
      if (flags.is_imposed(size) || flags.origin(size) == Origin::DEFAULT || flags.number(size) == 0)
        continue;
      if (is_below ? flags.number(size) > flags.number(winner) : flags.number(size) < flags.number(winner))
        give_way(size, flags.number(winner), winner);
    }
  }
  if (flags.is_imposed(Id::MaxHeapSize) && !flags.is_imposed(Id::SoftMaxHeapSize) &&
      flags.SoftMaxHeapSize > flags.MaxHeapSize)
    give_way(Id::SoftMaxHeapSize, flags.MaxHeapSize, Id::MaxHeapSize);

  const std::array collectors{
      Id::UseSerialGC, Id::UseParallelGC,   Id::UseParallelOldGC, Id::UseG1GC,
      Id::UseZGC,      Id::UseShenandoahGC, Id::UseEpsilonGC,     Id::UseConcMarkSweepGC};
  for (const Id winner : collectors) {
    for (const Id other : collectors) {
      if (flags.is_imposed(winner) && flags.number(winner) != 0 && !flags.is_imposed(other) &&
          flags.number(other) != 0)
        give_way(other, false, winner);
    }
  }
}

}  // namespace

void Arguments::apply_own_rules() {
  apply_edited_defaults();
  if (!args.own_rules) return;

  // These rules run before os::init_before_ergo, which counts the processors again and records why.
  const bool was_recording = std::exchange(flags.recording, false);
  {
    const Timeline::Pause unseen;
    system.initial_active_processor_count = os::active_processor_count(system);
  }
  flags.recording = was_recording;

  args.own_rules(*this);
  make_way_for_imposed_values(flags);
}

void Arguments::apply_edited_defaults() {
  for (const DefaultByBehaviour& it : defaults_by_behaviour()) {
    const Behaviour& behaviour = *std::ranges::find(behaviours(), it.behaviour, &Behaviour::field);
    const bool is_on = release.*it.behaviour;
    if (is_on == behaviour.updates.contains(release.jdk) || flags.origin(it.flag) != Origin::DEFAULT)
      continue;
    if (it.needs_container && !system.is_containerized()) continue;
    flags.set(it.flag, is_on ? it.when_on : it.when_off, Origin::DEFAULT,
              Text("the default{} with {} {}", it.needs_container ? " in a container" : "", behaviour.name,
                   is_on ? "on" : "off"),
              MINISPOT_HERE);
  }
}

// The copy of the flags holds all that the options and the edits have done, so neither is applied again.
Prediction Arguments::rehearse() const {
  const Timeline::Pause unseen;
  JavaVMInitArgs nothing_new;
  if (settings.is_interpreted) nothing_new.options = {{"-Xint"}};  // No flag shows this option yet.
  Flags copy = flags;
  copy.recording = false;
  return predict(std::move(copy), nothing_new, system.machine);
}

}  // namespace minispot
