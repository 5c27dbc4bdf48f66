#include "runtime/api/poison_trap.hpp"

#include <unistd.h>

#include <csignal>
#include <string_view>

namespace minispot {

namespace {

const CollectedHeap* poisoned_heap = nullptr;
struct sigaction earlier_action;

void on_fault(int signal, siginfo_t* info, void* context) {
  constexpr std::string_view message =
      "# A stale reference was used: its object has moved. Keep it in a Local, a Global or a RootRange "
      "across\n"
      "# each allocation and poll. A debugger stops at the use.\n";
  if (poisoned_heap->is_poisoned(info->si_addr)) {
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, message.data(), message.size());
  }
  if ((earlier_action.sa_flags & SA_SIGINFO) != 0) return earlier_action.sa_sigaction(signal, info, context);
  sigaction(signal, &earlier_action, nullptr);  // The instruction runs again, and faults again.
}

}  // namespace

void PoisonTrap::install(const CollectedHeap& heap) {
  poisoned_heap = &heap;
  sigaction(SIGSEGV, nullptr, &earlier_action);
  struct sigaction action = earlier_action;
  action.sa_sigaction = on_fault;
  action.sa_flags |= SA_SIGINFO;
  sigaction(SIGSEGV, &action, nullptr);
}

void PoisonTrap::remove() {
  if (poisoned_heap == nullptr) return;
  sigaction(SIGSEGV, &earlier_action, nullptr);
  poisoned_heap = nullptr;
}

}  // namespace minispot
