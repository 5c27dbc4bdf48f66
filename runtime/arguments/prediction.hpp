// Ergonomics as a pure function:  (release, machine, options) -> flags with their decisions, or an error.
#pragma once

#include <optional>
#include <vector>

#include "gc/sizing/heap_sizes.hpp"
#include "flags/log/log_settings.hpp"
#include "flags/log/timeline.hpp"
#include "os/machine/machine.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

struct Prediction {
  Flags flags;                        // As far as they got.
  std::optional<StartupError> error;  // If set, what follows may not have been reached.
  int processors = 0;
  std::uint64_t memory = 0;
  HeapSizes heap{};
  bool is_small_machine = false;  // MinRAMPercentage sized the heap.
  std::vector<Unchecked> unchecked;
  std::vector<Timeline::Event>
      timeline;  // The steps that ran, if JavaVMInitArgs::keeps_timeline asked for them.
};

// Runs Threads::create_vm as a what-if, in which no step changes the process.
// `flags` are the release's defaults. `after_parse` may set the log up, as the boot does at that point.
Prediction predict(const Flags& flags, const JavaVMInitArgs& args, const Machine& machine,
                   const std::function<void(const LogSettings&)>& after_parse = {});

}  // namespace minispot
