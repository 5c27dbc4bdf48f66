// Ergonomics as a pure function:  (release, machine, options) -> flags with their decisions, or an error.
#pragma once

#include <optional>
#include <vector>

#include "flags/log/timeline.hpp"
#include "os/machine/process_plan.hpp"
#include "runtime/arguments/arguments.hpp"

namespace minispot {

struct Prediction {
  Flags flags;                        // As far as they got.
  std::optional<StartupError> error;  // If this is set, the members below may not have been reached.
  std::vector<Message> messages;
  int processors = 0;
  std::uint64_t memory = 0;
  int suspend_signal = 0;
  StackSizes stacks{};
  HeapSizes heap{};
  bool is_small_machine = false;  // MinRAMPercentage sized the heap.
  std::vector<Unchecked> unchecked;
  std::vector<Timeline::Event> timeline;  // The steps that decide, if the Watch asked for them.
};

// What the caller wants to see of a prediction while it runs.
struct Watch {
  LogStarter start_log;
  bool keeps_timeline = false;
};

// Makes each decision that a boot would make. `flags` are the release's defaults.
Prediction predict(Flags flags, const JavaVMInitArgs& args, const Machine& machine, const Watch& watch = {});

}  // namespace minispot
