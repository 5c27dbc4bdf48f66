// Guest: all that a VM inside a host program does otherwise than java, which has its process to itself.
//
// A guest takes only the signals that it has a use for and the host has not taken. It leaves the host's
// limits and stacks alone. And it must cope with a host that forks, or that ends without destroying the VM.
#pragma once

#include "os/machine/process_plan.hpp"

namespace minispot {

class Guest {
 public:
  // What the boot takes of a process that is a host's. It stands in for plan_java_process.
  static ProcessPlan plan_process(const Flags& flags);

  // A guest takes SIGHUP, SIGINT and SIGTERM only once it has a shutdown hook to run for them.
  static void take_termination_signals(const Flags& flags);

  // Makes the VM stop in the child of a fork. It is called before a boot.
  static void watch_for_forks();

  // Sees to it that the hooks run, and the process ends, also if nobody destroys the VM: at exit() and
  // quick_exit(), and when the last of the program's threads has ended. The thread that booted calls the
  // first, and the thread that is about to destroy the VM calls the second.
  static void watch_for_process_end();
  static void stop_watching_for_process_end();

 private:
  static void leave_vm_after_fork();
};

}  // namespace minispot
