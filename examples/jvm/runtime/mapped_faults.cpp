#include "runtime/mapped_faults.hpp"

#include <csignal>
#include <minispot/vm.hpp>

namespace jvm {

static void handle_bus_error(int signal, siginfo_t* info, void* context) {
  const bool is_fault = info->si_code > 0;  // Another process may send the signal too.
  if (is_fault && mapped_fault_exit != nullptr) siglongjmp(*mapped_fault_exit, 1);
  JVM_handle_linux_signal(signal, info, context, /*abort_if_unrecognized=*/1);
}

// The handler blocks no signal, so that jumping out of it has no mask to restore.
void install_mapped_fault_handler() {
  struct sigaction action{};
  action.sa_sigaction = handle_bus_error;
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK | SA_RESTART;
  sigaction(SIGBUS, &action, nullptr);
}

}  // namespace jvm
