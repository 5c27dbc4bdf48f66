#include "os/signals.hpp"

#include <pthread.h>
#include <sched.h>
#include <ucontext.h>

#include <array>
#include <atomic>
#include <bit>
#include <cerrno>

#include "os/log/timeline.hpp"
#include "os/polling_page.hpp"
#include "os/semaphore.hpp"

namespace minispot {

static constexpr std::array fault_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE};
static constexpr std::array ignored_signals{SIGPIPE, SIGXFSZ};
static constexpr std::array termination_signals{SIGHUP, SIGINT, SIGTERM};

struct Installed {
  PosixSignals::Handler handler = nullptr;
  struct sigaction earlier{};
};

static std::array<Installed, NSIG> installed;
static FaultHandlers runtime_handlers;

static sigset_t unblocked_signals;  // In every thread of the VM.
static sigset_t vm_signals;         // Only the VM thread takes these.

static std::atomic<std::uint64_t> pending_signals;  // Bit n - 1 stands for signal n.
static Semaphore pending_count;

// ---- Inside the handlers ----

static bool is_a_function(const struct sigaction& action) {
  return action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN;
}

static Fault fault_of(int signal, const siginfo_t* info, const void* ucontext) {
  const bool was_sent = info->si_code <= 0;
  return {signal, was_sent, was_sent ? nullptr : info->si_addr, PosixSignals::ucontext_get_pc(ucontext)};
}

// Calls the earlier handler as the kernel would have. False if there is none.
static bool chained_handler(int signal, siginfo_t* info, void* ucontext) {
  struct sigaction& earlier = installed[static_cast<std::size_t>(signal)].earlier;
  const struct sigaction action = earlier;
  if (!is_a_function(action)) return false;
  if ((static_cast<unsigned>(action.sa_flags) & SA_RESETHAND) != 0) earlier.sa_handler = SIG_DFL;

  sigset_t mask;
  sigorset(&mask, &static_cast<ucontext_t*>(ucontext)->uc_sigmask, &action.sa_mask);
  if ((action.sa_flags & SA_NODEFER) == 0) sigaddset(&mask, signal);
  pthread_sigmask(SIG_SETMASK, &mask, nullptr);  // The kernel undoes this when our handler returns.
  if ((action.sa_flags & SA_SIGINFO) != 0) {
    action.sa_sigaction(signal, info, ucontext);
  } else {
    action.sa_handler(signal);
  }
  return true;
}

bool JVM_handle_linux_signal(int signal, siginfo_t* info, void* ucontext) {
  const Fault fault = fault_of(signal, info, ucontext);
  if (signal == SIGSEGV && os::is_memory_serialize_page(fault.address)) {
    sched_yield();  // The VM thread's next step is to make the page writable again.
    return true;
  }
  return runtime_handlers.consume != nullptr && runtime_handlers.consume(fault);
}

static void javaSignalHandler(int signal, siginfo_t* info, void* ucontext) {
  const int saved_errno = errno;
  if (signal == SIGPIPE || signal == SIGXFSZ) {
    chained_handler(signal, info, ucontext);  // Otherwise nothing happens, and the write returns an error.
  } else if (!JVM_handle_linux_signal(signal, info, ucontext) && !chained_handler(signal, info, ucontext)) {
    runtime_handlers.report_and_die(fault_of(signal, info, ucontext));
  }
  errno = saved_errno;
}

static void UserHandler(int signal, siginfo_t* /*info*/, void* /*ucontext*/) {
  const int saved_errno = errno;
  os::signal_notify(signal);
  errno = saved_errno;
}

void os::signal_notify(int signal) {
  const std::uint64_t bit = std::uint64_t{1} << (signal - 1);
  if ((pending_signals.fetch_or(bit) & bit) == 0) pending_count.signal();
}

std::uintptr_t PosixSignals::ucontext_get_pc(const void* ucontext) {
  [[maybe_unused]] const mcontext_t& registers = static_cast<const ucontext_t*>(ucontext)->uc_mcontext;
#if defined(__x86_64__)
  return static_cast<std::uintptr_t>(registers.gregs[REG_RIP]);
#elif defined(__aarch64__)
  return registers.pc;
#else
  return 0;
#endif
}

const char* PosixSignals::signal_name(int signal) {
  switch (signal) {
    case SIGSEGV: return "SIGSEGV";
    case SIGBUS: return "SIGBUS";
    case SIGILL: return "SIGILL";
    case SIGFPE: return "SIGFPE";
    case SIGPIPE: return "SIGPIPE";
    case SIGXFSZ: return "SIGXFSZ";
    case SIGQUIT: return "SIGQUIT";
    case SIGHUP: return "SIGHUP";
    case SIGINT: return "SIGINT";
    case SIGTERM: return "SIGTERM";
    case SIGUSR2: return "SIGUSR2";
    default: return "signal";
  }
}

// ---- Outside them ----

int os::signal_wait() {
  pending_count.wait();
  const std::uint64_t pending = pending_signals;
  if (pending == 0) return 0;
  const int bit = std::countr_zero(pending);
  pending_signals &= ~(std::uint64_t{1} << bit);
  return bit + 1;
}

void os::end_signal_wait() { pending_count.signal(); }

void PosixSignals::signal_sets_init(const Flags& flags, int SR_signum) {
  TIMELINE_STEP("signal_sets_init");
  sigemptyset(&unblocked_signals);
  sigemptyset(&vm_signals);
  for (const int signal : fault_signals) sigaddset(&unblocked_signals, signal);
  sigaddset(&unblocked_signals, SR_signum);
  if (flags.ReduceSignalUsage) return;
  for (const int signal : termination_signals) sigaddset(&unblocked_signals, signal);
  sigaddset(&vm_signals, SIGQUIT);
}

sigset_t PosixSignals::hotspot_sigmask(bool is_vm_thread) {
  sigset_t earlier;
  pthread_sigmask(SIG_UNBLOCK, &unblocked_signals, &earlier);
  pthread_sigmask(is_vm_thread ? SIG_UNBLOCK : SIG_BLOCK, &vm_signals, nullptr);
  return earlier;
}

static struct sigaction current_action(int signal) {
  struct sigaction action{};
  sigaction(signal, nullptr, &action);
  return action;
}

bool PosixSignals::install(int signal, Handler handler) {
  struct sigaction action{};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  // A thread that has run into its guard zones has no stack left for a handler.
  if (signal == SIGSEGV) action.sa_flags |= SA_ONSTACK;
  sigfillset(&action.sa_mask);
  for (const int fault : fault_signals) sigdelset(&action.sa_mask, fault);

  struct sigaction earlier{};
  if (sigaction(signal, &action, &earlier) != 0) return false;
  // _JAVA_SR_SIGNUM can name a signal that the VM installs a second time.
  Installed& entry = installed[static_cast<std::size_t>(signal)];
  if (entry.handler == nullptr) entry.earlier = earlier;
  entry.handler = handler;
  TIMELINE_ASKED("sigaction: a handler for {} ({})", signal_name(signal), signal);
  return true;
}

static void set_signal_handler(const Flags& flags, int signal) {
  const bool earlier_handler_matters = flags.AllowUserSignalHandlers || !flags.UseSignalChaining;
  if (earlier_handler_matters && is_a_function(current_action(signal))) {
    if (flags.AllowUserSignalHandlers) return;
    vm_exit_during_initialization(
        format("Encountered unexpected pre-existing sigaction handler for signal {}.", signal),
        "-XX:-UseSignalChaining forbids passing signals on to it");
  }
  PosixSignals::install(signal, javaSignalHandler);
}

void PosixSignals::install_signal_handlers(const Flags& flags, FaultHandlers handlers) {
  TIMELINE_STEP("install_signal_handlers");
  runtime_handlers = handlers;
  for (const int signal : fault_signals) set_signal_handler(flags, signal);
  for (const int signal : ignored_signals) set_signal_handler(flags, signal);
  if (!flags.ReduceSignalUsage) install(SIGQUIT, UserHandler);
}

void PosixSignals::install_termination_handlers(const Flags& flags) {
  if (flags.ReduceSignalUsage) return;
  for (const int signal : termination_signals) {
    // Whoever started the process, nohup for one, may want the signal ignored.
    if (current_action(signal).sa_handler != SIG_IGN) install(signal, UserHandler);
  }
}

void PosixSignals::restore(int signal) {
  Installed& entry = installed[static_cast<std::size_t>(signal)];
  if (entry.handler == nullptr) return;
  struct sigaction replaced{};
  sigaction(signal, &entry.earlier, &replaced);
  // A handler that came after the VM's stays.
  if (is_a_function(replaced) && replaced.sa_sigaction != entry.handler)
    sigaction(signal, &replaced, nullptr);
  entry.handler = nullptr;
}

void PosixSignals::restore_termination_handlers() {
  for (const int signal : termination_signals) restore(signal);
}

void PosixSignals::restore_signal_handlers() {
  for (int signal = 1; signal < NSIG; signal++) restore(signal);
  TIMELINE_ASKED("sigaction: the earlier handlers");
  sigemptyset(&unblocked_signals);
  sigemptyset(&vm_signals);
  // The next VM must not answer this one's signals.
  while (pending_count.trywait()) continue;
  pending_signals = 0;
}

}  // namespace minispot
