// A signal handler may do next to nothing. So it only counts the signal, and wakes a Java thread that does
// the rest.

#include "runtime/signals.hpp"

#include <semaphore.h>

#include <csignal>
#include <cstring>
#include <minispot/threads.hpp>

#include "runtime/arguments.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/threads.hpp"

namespace jvm {
namespace {

sem_t signal_arrived;
std::atomic<int> pending_signals[NSIG];

void note_signal(int signal) {
  pending_signals[signal]++;
  sem_post(&signal_arrived);
}

void dispatch_signals() {
  for (;;) {
    {
      const minispot::BlockingScope blocked;
      sem_wait(&signal_arrived);
    }
    for (int signal = 1; signal < NSIG; signal++) {
      for (int count = pending_signals[signal].exchange(0); count > 0; count--)
        catching(
            [&] { call_static<void>(boot_class("jdk/internal/misc/Signal"), "dispatch", "(I)V", signal); });
    }
  }
}

// One that the parent process has had ignored, as nohup does, stays so. With -Xrs the VM keeps its hands off.
bool is_shutdown_signal(int signal) { return signal == SIGINT || signal == SIGTERM || signal == SIGHUP; }
bool leaves_shutdown_signals() { return arguments().flags->get<bool>("ReduceSignalUsage"); }

bool is_ignored(int signal) {
  struct sigaction now{};
  return sigaction(signal, nullptr, &now) == 0 && now.sa_handler == SIG_IGN;
}

}  // namespace

int Signals::number_of(std::string_view name) {
  // The C library knows these by their other names.
  if (name == "CLD") return SIGCHLD;
  if (name == "IO") return SIGIO;

  for (int signal = 1; signal < NSIG; signal++) {
    if (const char* known = sigabbrev_np(signal); known != nullptr && name == known) return signal;
  }
  return -1;
}

long Signals::install(int signal, long handler) {
  const bool is_the_vms = signal == SIGFPE || signal == SIGILL || signal == SIGSEGV || signal == SIGQUIT;
  if (is_the_vms || (is_shutdown_signal(signal) && leaves_shutdown_signals())) return refused;
  if (is_shutdown_signal(signal) && is_ignored(signal)) return reinterpret_cast<long>(SIG_IGN);

  static std::atomic<bool> has_dispatcher = false;
  if (!has_dispatcher.exchange(true)) {
    sem_init(&signal_arrived, 0, 0);
    Threads::start_service("Signal Dispatcher", dispatch_signals);
  }
  struct sigaction action{}, before{};
  action.sa_handler = handler == java_handler ? note_signal : reinterpret_cast<void (*)(int)>(handler);
  action.sa_flags = SA_RESTART;
  if (sigaction(signal, &action, &before) != 0) return refused;
  return before.sa_handler == note_signal ? java_handler : reinterpret_cast<long>(before.sa_handler);
}

bool Signals::raise(int signal) {
  if (is_shutdown_signal(signal) && (leaves_shutdown_signals() || is_ignored(signal))) return false;
  return std::raise(signal) == 0;
}

}  // namespace jvm
