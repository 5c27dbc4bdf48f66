// All of this runs inside a signal handler, in a process that may be corrupt. So it allocates nothing,
// takes no lock, and makes only calls that are safe there.
#include "runtime/services/vm_error.hpp"

#include <execinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

#include "gc/collected_heap.hpp"
#include "os/older_page_trap.hpp"
#include "os/perf_memory.hpp"
#include "runtime/services/attach_listener.hpp"
#include "runtime/threads/thread_heading.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/universe.hpp"

namespace minispot {

namespace {

struct Hex {
  std::uintptr_t value;
};

// Straight to stderr, so that a second fault loses nothing that was printed before it.
void print_one(std::string_view text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

template <typename Number, typename... Base>
  requires std::is_arithmetic_v<Number>
void print_one(Number number, Base... base) {
  std::array<char, 32> digits;
  print_one(
      std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number, base...).ptr));
}

void print_one(Hex number) {
  print_one("0x");
  print_one(number.value, 16);
}

template <typename... Parts>
void print(const Parts&... parts) {
  (print_one(parts), ...);
}

void print_flag(std::string_view name, bool value) { print(" -XX:", value ? "+" : "-", name); }
void print_flag(std::string_view name, const auto& value) { print(" -XX:", name, "=", value); }

// Most of what ergonomics sets is for HotSpot's collectors and compilers, and has no bearing on a crash here.
bool is_worth_printing(const Flags& flags, FlagId flag) {
  const Origin origin = flags.origin(flag);
  return flag == FlagId::MaxHeapSize || flags.is_command_line(flag) || flags.is_imposed(flag) ||
         (origin != Origin::DEFAULT && origin != Origin::ERGONOMIC);
}

void print_given_flags(const Flags& flags) {
  print("# Flags that were given, and the heap's size:");
#define MINISPOT_PRINT(type, name, ...) \
  if (is_worth_printing(flags, FlagId::name)) print_flag(#name, flags.name);
  MINISPOT_FLAGS(MINISPOT_PRINT)
  flags.other_set_flags_do([](std::string_view name, const FlagValue& value) {
    std::visit([name](const auto& held) { print_flag(name, held); }, value);
  });
  print("\n");
}

void print_current_thread() {
  if (const JavaThread* thread = JavaThread::current()) {
    print("# Current thread: JavaThread \"", thread->name(), "\" [", to_string(thread->state()));
    if (thread->stack())
      print(", stack(", Hex{thread->stack()->end()}, ",", Hex{thread->stack()->base()}, ")");
    print("]\n");
  } else if (const OSThread* osthread = OSThread::current()) {
    print("# Current thread: \"", osthread->name(), "\"\n");
  } else {
    print("# Current thread is native thread\n");
  }
}

// The one unsafe step, so it comes last: glibc may load the unwinder, and a broken stack may fault again.
// The alarm ends a report that hangs. Finding names takes more still, so it is for a mistake that a debugging
// flag has trapped, where the process is known to be whole.
void print_native_frames(const Fault& fault, bool with_names) {
  std::signal(SIGALRM, SIG_DFL);
  PosixSignals::unblock(SIGALRM);
  alarm(with_names ? 60 : 5);
  std::array<void*, 40> frames{};
  std::span<void*> found(frames.data(), static_cast<std::size_t>(backtrace(frames.data(), frames.size())));
  const auto faulting = std::ranges::find(found, reinterpret_cast<void*>(fault.pc));
  if (faulting != found.end()) found = {faulting, found.end()};  // The frames before it are the handler's.
  if (with_names && faulting != found.end()) {
    print("# Native frames:\n");
    *faulting = reinterpret_cast<void*>(fault.pc + 1);  // The others are the addresses after their calls.
    return print_programs_frames(found);
  }
  print("# Native frames (addr2line -Cfe FILE OFFSET gives the line):\n");
  backtrace_symbols_fd(found.data(), static_cast<int>(found.size()), STDERR_FILENO);
}

bool is_stack_overflow(const Fault& fault) {
  const JavaThread* thread = JavaThread::current();
  return fault.signal == SIGSEGV && thread != nullptr && thread->stack() &&
         thread->stack()->in_guard_zone(fault.address);
}

// Null unless a debugging flag has set a trap at the faulting address.
const char* heap_mistake(const Fault& fault) {
  if (fault.signal != SIGSEGV || Universe::heap() == nullptr) return nullptr;
  return Universe::heap()->explain_fault(fault.address);
}

// The parent sees the true cause of death, and a core dump shows the faulting frame.
void die_by(int signal) {
  std::signal(signal, SIG_DFL);
  PosixSignals::unblock(signal);
  raise(signal);
  _exit(128 + signal);  // The first process of a container is immune to its own signals.
}

}  // namespace

void VMError::report_and_die(const Fault& fault) {
  static std::atomic<pid_t> reporter = 0;
  if (pid_t first = 0; !reporter.compare_exchange_strong(first, gettid())) {
    while (first != gettid()) pause();  // Another thread is reporting, and will end the process.
    die_by(fault.signal);               // The report itself has crashed.
  }

  print("#\n# A fatal error has been detected by the minispot runtime:\n#\n");
  print("#  ", PosixSignals::signal_name(fault.signal), " (", Hex{static_cast<std::uintptr_t>(fault.signal)},
        ") at pc=", Hex{fault.pc}, ", pid=", getpid(), ", tid=", gettid(), "\n");
  if (fault.code_name != nullptr) print("#  In compiled code: ", fault.code_name, "\n");
  if (fault.was_sent) {
    print("#  The signal was sent, and not caused by a fault.\n");
  } else {
    print("#  Faulting address: ", Hex{reinterpret_cast<std::uintptr_t>(fault.address)}, "\n");
  }
  if (is_stack_overflow(fault)) {
    print("#  An irrecoverable stack overflow has occurred: the thread ran into its guard zones.\n",
          "#  Check the stack as you recurse, or raise -Xss.\n");
  }
  if (const char* const mistake = heap_mistake(fault)) print(mistake);
  print("#\n");
  print_current_thread();
  print_given_flags(Threads::flags());
  print("#\n");

  PerfMemory::remove_file();
  AttachListener::remove_socket();
  print_native_frames(fault, heap_mistake(fault) != nullptr);
  die_by(fault.signal);
}

bool VMError::consume(const Fault& fault) {
  JavaThread* thread = JavaThread::current();
  if (thread != nullptr && fault.signal == SIGSEGV && PageTrap::is_poll_address(fault.address)) {
    thread->block_if_requested();
    return true;
  }
  // No chained handler could help with these.
  if (is_stack_overflow(fault) || heap_mistake(fault) != nullptr) report_and_die(fault);
  return false;
}

}  // namespace minispot
