#include "os/signals_posix.hpp"

#include <pthread.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cassert>
#include <cerrno>
#include <cstdlib>
#include <utility>

#include "flags/log/timeline.hpp"
#include "os/older_page_trap.hpp"
#include "os/os_linux.hpp"
#include "os/os_thread.hpp"

namespace minispot {

using namespace PosixSignals;

using Handler = void (*)(int, siginfo_t*, void*);

struct Installed {
  Handler handler = nullptr;
  struct sigaction earlier{};
};

static std::array<Installed, NSIG> installed;
static std::atomic<pid_t> installing_process;

static std::atomic<std::uint64_t> pending_signals;  // Bit n - 1 stands for signal n.
static Semaphore pending_count;

static FaultHandlers runtime_handlers;
static std::atomic<const CompiledCode*> compiled_code;

static void javaSignalHandler(int signal, siginfo_t* info, void* ucontext);
static void UserHandler(int signal, siginfo_t* info, void* ucontext);

// ---- Taking the signals ----

struct sigaction PosixSignals::current_action(int signal) {
  struct sigaction action{};
  sigaction(signal, nullptr, &action);
  return action;
}

bool PosixSignals::is_a_function(const struct sigaction& action) {
  return action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN;
}

// Returns false if the kernel or the C library refuses.
static bool install_handler(int signal, Handler handler) {
  struct sigaction action{};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  // A thread that has run into its guard zones has no stack left for a handler.
  if (signal == SIGSEGV) action.sa_flags |= SA_ONSTACK;
  sigfillset(&action.sa_mask);
  for (const int fault : fault_signals) sigdelset(&action.sa_mask, fault);

  // _JAVA_SR_SIGNUM can name a signal that the VM installs a second time.
  Installed& entry = installed[static_cast<std::size_t>(signal)];
  if (entry.handler == nullptr) entry.earlier = current_action(signal);
  entry.handler = handler;
  installing_process = getpid();
  TIMELINE_ASKED("sigaction: a handler for {} ({})", signal_name(signal), signal);
  return sigaction(signal, &action, nullptr) == 0;
}

// SR stands for suspend and resume.
void SR_initialize(const SystemView& system, const std::optional<std::string>& requested) {
  const Step step("SR_initialize");
  const int signum = choose_SR_signum(system, requested);
  if (!os::process().plan.takes_suspend_signal) return;
  if (!install_handler(signum, SuspendResume::SR_handler))
    vm_exit_during_initialization("SR_initialize failed", format("signal {} cannot have a handler", signum));
  SuspendResume::signum = signum;
}

// No signal is blocked, since a program that a thread of the VM starts would inherit that.
void PosixSignals::signal_sets_init() {
  const Step step("signal_sets_init");
  sigset_t& unblocked = os::process().unblocked_signals;
  sigemptyset(&unblocked);
  for (const int signal : os::process().plan.unblocked) sigaddset(&unblocked, signal);
  if (SuspendResume::signum != 0) sigaddset(&unblocked, SuspendResume::signum);
}

sigset_t PosixSignals::hotspot_sigmask() {
  const sigset_t& unblocked = os::process().unblocked_signals;
  sigset_t earlier;
  pthread_sigmask(SIG_UNBLOCK, &unblocked, &earlier);
  sigandset(&earlier, &earlier, &unblocked);
  return earlier;
}

sigset_t PosixSignals::all_but_faults() {
  sigset_t signals;
  sigfillset(&signals);
  for (const int fault : fault_signals) sigdelset(&signals, fault);
  return signals;
}

// An earlier handler is chained: it gets the signals that turn out not to be the VM's.
static void set_signal_handler(const Flags& flags, int signal) {
  if (current_action(signal).sa_sigaction == javaSignalHandler) return;
  if (flags.AllowUserSignalHandlers && is_a_function(current_action(signal))) return;
  if (!flags.UseSignalChaining && is_a_function(current_action(signal))) {
    vm_exit_during_initialization(
        format("Encountered unexpected pre-existing sigaction handler for signal {}.", signal),
        "-XX:-UseSignalChaining forbids passing signals on to it");
  }
  install_handler(signal, javaSignalHandler);
}

void PosixSignals::install_signal_handlers(const Flags& flags, const FaultHandlers& handlers) {
  const Step step("install_signal_handlers");
  runtime_handlers = handlers;
  for (const int signal : os::process().plan.faults) set_signal_handler(flags, signal);
  install_dump_handlers(os::process().plan.early_dump_signals);
}

void PosixSignals::serve_compiled_code(const Flags& flags, const CompiledCode& code) {
  compiled_code = &code;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE}) {
    if (!is_installed(signal) && !flags.AllowUserSignalHandlers) install_handler(signal, javaSignalHandler);
  }
}

void PosixSignals::install_dump_handlers(std::span<const int> signals) {
  for (const int signal : signals) install_handler(signal, UserHandler);
}

// Whoever started the process, nohup for one, may want a termination signal ignored.
void PosixSignals::install_termination_handlers(std::span<const int> signals) {
  for (const int signal : signals) {
    if (current_action(signal).sa_handler != SIG_IGN) install_handler(signal, UserHandler);
  }
}

bool PosixSignals::is_installed(int signal) {
  return installed[static_cast<std::size_t>(signal)].handler != nullptr;
}

// ---- Inside the handlers ----

void PosixSignals::unblock(int signal) {
  sigset_t only_this;
  sigemptyset(&only_this);
  sigaddset(&only_this, signal);
  pthread_sigmask(SIG_UNBLOCK, &only_this, nullptr);
}

static std::uintptr_t ucontext_get_pc(const void* ucontext) {
  [[maybe_unused]] const mcontext_t& registers = static_cast<const ucontext_t*>(ucontext)->uc_mcontext;
#if defined(__x86_64__)
  return static_cast<std::uintptr_t>(registers.gregs[REG_RIP]);
#elif defined(__aarch64__)
  return registers.pc;
#else
  return 0;
#endif
}

// The thread goes on there when the handler returns.
static void ucontext_set_pc(void* ucontext, [[maybe_unused]] std::uintptr_t pc) {
  [[maybe_unused]] mcontext_t& registers = static_cast<ucontext_t*>(ucontext)->uc_mcontext;
#if defined(__x86_64__)
  registers.gregs[REG_RIP] = static_cast<greg_t>(pc);
#elif defined(__aarch64__)
  registers.pc = pc;
#endif
}

static Fault fault_of(int signal, const siginfo_t* info, const void* ucontext) {
  const bool was_sent = info->si_code <= 0;
  const std::uintptr_t pc = ucontext_get_pc(ucontext);
  const CompiledCode* const code = compiled_code;
  return {signal, was_sent, was_sent ? nullptr : info->si_addr, pc,
          code != nullptr ? code->name_at(pc) : nullptr};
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

// A signal can reach the child of a fork before the child has restored its handlers. There, this sends it on
// to the earlier action, and returns true.
static bool resend_in_forked_child(int signal) {
  if (getpid() == installing_process) return false;
  sigaction(signal, &installed[static_cast<std::size_t>(signal)].earlier, nullptr);
  raise(signal);  // It is blocked until the handler returns.
  return true;
}

static bool is_failed_write(int signal) { return signal == SIGPIPE || signal == SIGXFSZ; }

// Compiled code has no test for a null pointer or for a safepoint.
// It faults, and goes on at code for that case.
static bool resume_compiled_code(const Fault& fault, void* ucontext) {
  if (fault.code_name == nullptr || fault.was_sent) return false;
  const std::uintptr_t continuation = compiled_code.load()->continuation_for_fault(fault.pc);
  if (continuation != 0) ucontext_set_pc(ucontext, continuation);
  return continuation != 0;
}

static bool consume_fault(const Fault& fault, void* ucontext) {
  if (resume_compiled_code(fault, ucontext)) return true;
  if (fault.signal == SIGSEGV && PageTrap::retries_fault_at(fault.address)) return true;
  return runtime_handlers.consume != nullptr && runtime_handlers.consume(fault);
}

// A fault goes to the VM first, then to the handler that was there before, and last to the crash report.
static void javaSignalHandler(int signal, siginfo_t* info, void* ucontext) {
  const int saved_errno = errno;
  const Fault fault = fault_of(signal, info, ucontext);
  if (is_failed_write(signal)) {
    chained_handler(signal, info, ucontext);  // Otherwise nothing happens, and the write returns an error.
  } else if (!consume_fault(fault, ucontext) && !chained_handler(signal, info, ucontext)) {
    runtime_handlers.report_and_die(fault);
  }
  errno = saved_errno;
}

bool PosixSignals::offer_to_vm(int signal, const siginfo_t* info, void* ucontext, bool must_be_known) {
  const Fault fault = fault_of(signal, info, ucontext);
  if (is_failed_write(signal) || consume_fault(fault, ucontext)) return true;
  if (must_be_known && runtime_handlers.report_and_die != nullptr) runtime_handlers.report_and_die(fault);
  return false;
}

// Hands a signal to the one thread that waits. Repeats of a signal that is still waiting count as one.
static void signal_notify(int signal) {
  const std::uint64_t bit = std::uint64_t{1} << (signal - 1);
  if ((pending_signals.fetch_or(bit) & bit) == 0) pending_count.signal();
}

static void UserHandler(int signal, siginfo_t* /*info*/, void* /*ucontext*/) {
  const int saved_errno = errno;
  if (!resend_in_forked_child(signal)) signal_notify(signal);
  errno = saved_errno;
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

int os::signal_wait() {
  pending_count.wait();
  const std::uint64_t pending = pending_signals;
  if (pending == 0) return 0;
  const int bit = std::countr_zero(pending);
  pending_signals &= ~(std::uint64_t{1} << bit);
  return bit + 1;
}

void os::end_signal_wait() { pending_count.signal(); }

// ---- Suspending and resuming a thread ----

static std::int64_t in_two_milliseconds() { return os::javaTimeNanos() + 2'000'000; }

bool SuspendResume::do_suspend(pthread_t thread) {
  assert(_state == State::SR_RUNNING && pthread_equal(thread, pthread_self()) == 0);
  if (signum == 0) return false;
  _state = State::SR_SUSPEND_REQUEST;
  pthread_kill(thread, signum);
  if (_answered.wait_until(in_two_milliseconds())) return _state == State::SR_SUSPENDED;
  if (switch_state(State::SR_SUSPEND_REQUEST, State::SR_RUNNING)) return false;
  _answered.wait();  // Too late to take the request back: the answer is on its way.
  return true;
}

void SuspendResume::do_resume(pthread_t thread) {
  assert(_state == State::SR_SUSPENDED);
  _state = State::SR_WAKEUP_REQUEST;
  do {
    pthread_kill(thread, signum);
  } while (!_answered.wait_until(in_two_milliseconds()));
}

// The signal is blocked here, so the wake-up cannot be missed. Waiting in sigsuspend would run the handler
// inside itself, after which TSan leaves every signal blocked, and the next poll's fault kills the process.
void SuspendResume::suspend_self(int signal, const void* ucontext) {
  _pc = ucontext_get_pc(ucontext);  // The change of state publishes it.
  if (!switch_state(State::SR_SUSPEND_REQUEST, State::SR_SUSPENDED)) return;
  _answered.signal();

  sigset_t only_this;
  sigemptyset(&only_this);
  sigaddset(&only_this, signal);
  do {
    siginfo_t info;
    if (sigwaitinfo(&only_this, &info) == signal && info.si_pid != getpid()) signal_notify(signal);
  } while (!switch_state(State::SR_WAKEUP_REQUEST, State::SR_RUNNING));
  _answered.signal();
}

void SuspendResume::SR_handler(int signal, siginfo_t* info, void* ucontext) {
  const int saved_errno = errno;
  const bool is_stray = info->si_code != SI_TKILL || info->si_pid != getpid();
  if (is_stray && !resend_in_forked_child(signal)) signal_notify(signal);  // A handler may not log.
  // Even then there may be a request: the kernel merges equal signals.
  if (OSThread* thread = OSThread::current()) thread->sr.suspend_self(signal, ucontext);
  errno = saved_errno;
}

// ---- Giving the signals back ----

static void restore(int signal) {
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
  // A request to suspend that was taken back may still be on its way to a daemon thread, and would kill the
  // process once the handler is gone. Ignoring a signal discards it wherever it is pending.
  if (const int signum = std::exchange(SuspendResume::signum, 0)) std::signal(signum, SIG_IGN);
  for (int signal = 1; signal < NSIG; signal++) restore(signal);
  TIMELINE_ASKED("sigaction: the earlier handlers");
  // The next VM must not answer this one's signals.
  while (pending_count.trywait()) continue;
  pending_signals = 0;
}

}  // namespace minispot
