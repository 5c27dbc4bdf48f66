// Rules that are not the JDK's: those of a rules file, and an embedder's hook.
//
// The hook is promised the JDK's values to read, and the JDK's rules must then follow the hook's values.
// So the rules run twice: on a copy for the hook to look at, and again with what it set taken as given.
#include <algorithm>

#include <utility>

#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"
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
  // These rules run before os::init_before_ergo, which counts the processors again and records why.
  const bool was_recording = std::exchange(flags.recording, false);
  system.initial_active_processor_count = os::active_processor_count(system);
  flags.recording = was_recording;

  if (args.own_rules) args.own_rules(flags, system);
  if (args.own_ergonomics) apply_own_ergonomics();
  make_way_for_imposed_values(flags);
}

void Arguments::apply_own_ergonomics() {
  const Step step("the embedder's ergonomics, on a copy of the flags");
  Flags trial = flags;
  trial.message_listener = nullptr;
  trial.ActiveProcessorCount = system.initial_active_processor_count;  // The copy has no container to ask.
  SystemView view{trial, system.machine, nullptr, system.initial_active_processor_count,
                  system.physical_memory};
  Arguments rehearsal(view, args, _start_log);
  try {
    rehearsal.finalize_vm_init_args(settings());
    os::init_before_ergo(view);
    trial.ActiveProcessorCount = ActiveProcessorCount;
    rehearsal.apply_ergo();
  } catch (const StartupError&) {
    return;  // The real run meets the same error, and reports it.
  }
  const std::size_t first = trial.decisions().size();
  args.own_ergonomics(trial, view.initial_active_processor_count, view.physical_memory);
  for (const Decision& it : std::span(trial.decisions()).subspan(first)) {
    if (it.write) flags.impose(it.subject, it.write->new_value, it.reason, it.where);
  }
}

}  // namespace minispot
