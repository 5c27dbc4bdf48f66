// What Threads::create_vm works on, in a boot and in a what-if command alike.
#pragma once

#include "gc/sizing/heap_sizes.hpp"
#include "os/log/log_settings.hpp"
#include "os/machine/system_view.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

struct Startup {
  const JavaVMInitArgs& args;
  SystemView& system;
  const std::function<void(const LogSettings&)>& initialize_log;

  // What the stages leave, beside the flags.
  HeapSizes heap{};
  bool is_small_machine = false;  // MinRAMPercentage sized the heap.
};

}  // namespace minispot
