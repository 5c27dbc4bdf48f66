// Rules that are not the JDK's: those of a rules file, and an embedder's hook.
//
// The hook is promised the JDK's values to read, and the JDK's rules must then follow the hook's values.
// So the rules run twice: on a copy for the hook to look at, and again with what it set taken as given.
#include <algorithm>

#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"
#include "runtime/arguments/arguments.hpp"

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
  const int processors_before = ActiveProcessorCount;
  if (_args.own_rules) _args.own_rules(_flags, _system);

  if (_args.own_ergonomics) {
    TIMELINE_STEP("the embedder's ergonomics, on a copy of the flags");
    Flags trial = _flags;
    trial.message_listener = nullptr;
    SystemView system{trial, _system.machine, nullptr, _system.initial_active_processor_count,
                      _system.physical_memory};
    const std::unique_ptr<Arguments> rehearsal = create(system, _args);
    rehearsal->_parts.compilers->set_interpreted(settings().is_interpreted);
    try {
      rehearsal->set_ergonomics_flags();
    } catch (const StartupError&) {
      return;  // The real run meets the same error, and reports it.
    }
    const std::size_t first = trial.decisions().size();
    _args.own_ergonomics(trial, system.initial_active_processor_count, system.physical_memory);
    for (const Decision& it : std::span(trial.decisions()).subspan(first)) {
      if (it.write) _flags.impose(it.subject, it.write->new_value, it.reason, it.where);
    }
  }
  make_way_for_imposed_values(_flags);
  if (ActiveProcessorCount != processors_before)
    _system.initial_active_processor_count = os::active_processor_count(_system);
}

}  // namespace minispot
