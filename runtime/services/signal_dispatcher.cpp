#include "runtime/services/signal_dispatcher.hpp"

#include <cstdio>

#include "os/log/log.hpp"
#include "os/log/log_configuration.hpp"
#include "os/log/timeline.hpp"
#include "os/signals.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/services/thread_dump.hpp"
#include "runtime/threads/java_thread.hpp"

namespace minispot {

static OSThread* dispatcher = nullptr;  // No static destructor, since it may still run during exit().

// The hooks get a thread of their own, so that SIGQUIT can still show why they are slow.
static std::shared_ptr<JavaThread> start_terminator(int signal) {
  const int status = 128 + signal;  // As a shell reports a death by that signal.
  const std::string name = format("{} handler", PosixSignals::signal_name(signal));
  try {
    return JavaThread::start(name, [status] { vm_exit(status); }, {.daemon = true});
  } catch (const ThreadCreationError& error) {
    warning(format("{}. The shutdown hooks cannot run.", error.what()));
    vm_direct_exit(status);
  }
}

static void signal_thread_entry() {
  std::shared_ptr<JavaThread> terminator;
  while (const int signal = os::signal_wait()) {
    if (signal == SIGQUIT) {
      std::fputs(thread_dump().c_str(), stdout);
      std::fflush(stdout);
    } else if (signal == SIGHUP || signal == SIGINT || signal == SIGTERM) {
      if (terminator == nullptr) terminator = start_terminator(signal);
    } else {
      log_warning(os)("The process received stray SR signal {} ({}), and ignores it.", signal,
                      PosixSignals::signal_name(signal));
    }
  }
  if (terminator != nullptr) terminator->join();
}

void initialize_jdk_signal_support(const Flags& flags) {
  TIMELINE_STEP("os::initialize_jdk_signal_support");
  dispatcher =
      os::create_thread("Signal Dispatcher", ThreadType::service_thread, signal_thread_entry).release();
  os::start_thread(*dispatcher);
  PosixSignals::install_termination_handlers(flags);
}

void terminate_signal_thread() {
  if (dispatcher == nullptr) return;
  TIMELINE_STEP("os::terminate_signal_thread");
  PosixSignals::restore_termination_handlers();
  os::end_signal_wait();
  const ThreadBlockInVM blocked;
  delete std::exchange(dispatcher, nullptr);
}

}  // namespace minispot
