#pragma once

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

class Threads {
 public:
  // Boots the VM, with the caller as its main thread. Throws StartupError, having undone its steps.
  static void create_vm(const JavaVMInitArgs& args);
  static void destroy_vm();

  // The flags of the running VM.
  static const Flags& flags();
};

}  // namespace minispot
