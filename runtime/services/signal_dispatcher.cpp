// The dispatcher itself never waits for a safepoint, so it still answers signals while a safepoint is stuck.
#include "runtime/services/signal_dispatcher.hpp"

#include <cstdio>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/log/log_configuration.hpp"
#include "os/signals_posix.hpp"
#include "runtime/api/minispot/minispot.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/threads/late_threads.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

// How long the shutdown hooks may wait for a safepoint that a thread is holding up.
static constexpr std::int64_t hooks_patience = 2'000'000'000;

static void print_at_once(const std::string& text) {
  std::fputs(text.c_str(), stdout);
  std::fflush(stdout);
}

static void on_late_threads(const std::string& report, std::int64_t nanos_waited) {
  if (vm().dispatcher.dump_is_awaited.exchange(false)) {
    print_at_once(format("The thread dump has to wait for a safepoint that began {:.1f} s ago.\n{}",
                         static_cast<double>(nanos_waited) / 1e9, report));
  }
  if (vm().dispatcher.exit_status != 0 && nanos_waited >= hooks_patience) {
    warning("The shutdown hooks cannot run to their end, since a thread does not stop.\n" + report);
    vm_direct_exit(vm().dispatcher.exit_status);
  }
}

namespace {

// Answers SIGQUIT with a thread dump, on a thread of its own that starts at the first such signal.
class ThreadDumper {
 public:
  ~ThreadDumper() {
    _is_done = true;
    _requests.signal();
  }

  void request() try {
    if (_thread == nullptr) {
      _thread = os::create_thread("Thread Dumper", ThreadType::service_thread, [this] { loop(); });
      os::start_thread(*_thread);
    }
    vm().dispatcher.dump_is_awaited = true;
    _requests.signal();
  } catch (const ThreadCreationError& error) {
    warning(format("{}. There is no thread dump.", error.what()));
  }

 private:
  static bool wants_histogram() {
    const ThreadsLocker locker;  // A tool may be setting it.
    return Threads::flags().PrintClassHistogram;
  }

  static void answer() try {
    const bool is_for_a_tool = AttachListener::is_init_trigger();
    const std::string text = is_for_a_tool ? "" : thread_dump();
    vm().dispatcher.dump_is_awaited = false;
    print_at_once(text);
    if (is_for_a_tool || !wants_histogram()) return;
    JavaThread::start("Heap Inspection", print_histogram,
                      {.daemon = true});  // A collection may run cleanups.
  } catch (const std::exception& error) {
    vm().dispatcher.dump_is_awaited = false;
    if (Threads::is_vm_running()) warning(format("Cannot answer SIGQUIT: {}", error.what()));
  }

  static void print_histogram() {
    const std::string text = class_histogram_text();
    const ThreadToNative in_native;
    print_at_once(text);
  }

  void loop() {
    for (_requests.wait(); !_is_done; _requests.wait()) answer();
  }

  std::atomic<bool> _is_done = false;
  Semaphore _requests;
  std::unique_ptr<OSThread> _thread;
};

}  // namespace

// The hooks get a thread of their own, so that SIGQUIT can still show why they are slow.
static void begin_exit(int signal) {
  const int status = vm().dispatcher.exit_status =
      128 + signal;  // As a shell reports a death by that signal.
  if (!Shutdown::has_hooks()) vm_direct_exit(status);
  try {
    JavaThread::start(format("{} handler", PosixSignals::signal_name(signal)),
                      [status] {
                        // A program that a hook starts inherits this mask.
                        const SignalMask mask(SIG_SETMASK, vm().dispatcher.mask_at_boot);
                        vm_exit(status);
                      },
                      {.daemon = true});
  } catch (const ThreadCreationError& error) {
    warning(format("{}. The shutdown hooks cannot run.", error.what()));
    vm_direct_exit(status);
  }
}

static void signal_thread_entry() {
  ThreadDumper dumper;
  while (const int signal = os::signal_wait()) {
    if (signal == SIGQUIT) {
      dumper.request();
    } else if (signal == SIGHUP || signal == SIGINT || signal == SIGTERM) {
      if (vm().dispatcher.exit_status == 0) begin_exit(signal);
    } else {
      log_warning(os)("The process received stray SR signal {} ({}), and ignores it.", signal,
                      PosixSignals::signal_name(signal));
    }
  }
  if (vm().dispatcher.exit_status != 0)
    vm_direct_exit(vm().dispatcher.exit_status);  // destroy_vm has run the hooks.
}

void os::initialize_jdk_signal_support() {
  const Step step("os::initialize_jdk_signal_support");
  const ProcessPlan& plan = process().plan;
  auto& dispatcher = vm().dispatcher;
  dispatcher.mask_at_boot = SignalMask::current();
  LateThreads::listener = on_late_threads;

  // In HotSpot, Java code has taken the termination signals a little earlier.
  PosixSignals::install_termination_handlers(plan.terminations);
  dispatcher.thread = create_thread("Signal Dispatcher", ThreadType::service_thread, signal_thread_entry);
  start_thread(*dispatcher.thread);
  PosixSignals::install_dump_handlers(plan.late_dump_signals);
}

void os::terminate_signal_thread() {
  const Step step("os::terminate_signal_thread");
  PosixSignals::restore_termination_handlers();
  std::unique_ptr<OSThread>& thread = vm().dispatcher.thread;
  if (thread != nullptr) end_signal_wait();
  thread.reset();
}

}  // namespace minispot
