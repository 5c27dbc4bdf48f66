// minispot.h's errors, VM, threads, monitors and diagnostics, over the C++ API.
#include <variant>

#include "runtime/api/c_errors.hpp"
#include "runtime/threads/java_thread.hpp"

using namespace minispot;

// ---- Errors ----

static constinit thread_local minispot_status last_status = MINISPOT_OK;

// The text is behind a key, since a thread_local string is destroyed before the functions of atexit run.
static pthread_key_t last_error_key() {
  static const pthread_key_t key = [] {
    pthread_key_t new_key{};
    pthread_key_create(&new_key, std::free);
    return new_key;
  }();
  return key;
}

template <typename Error>
static bool is_a(const std::exception& error) {
  return dynamic_cast<const Error*>(&error) != nullptr;
}

static minispot_status status_for(const std::exception& error) {
  if (is_a<BootError>(error)) return MINISPOT_BOOT_ERROR;
  if (is_a<OutOfMemoryError>(error) || is_a<std::bad_alloc>(error)) return MINISPOT_OUT_OF_MEMORY;
  if (is_a<StackOverflowError>(error)) return MINISPOT_STACK_OVERFLOW;
  if (is_a<InterruptedError>(error)) return MINISPOT_INTERRUPTED;
  if (is_a<IllegalMonitorStateError>(error)) return MINISPOT_NOT_OWNER;
  if (is_a<std::invalid_argument>(error) || is_a<std::out_of_range>(error) ||
      is_a<std::length_error>(error)) {
    return MINISPOT_INVALID_ARGUMENT;
  }
  return is_a<std::logic_error>(error) ? MINISPOT_MISUSE : MINISPOT_FAILED;
}

static minispot_status note_failure(minispot_status status, const char* text) noexcept {
  std::free(pthread_getspecific(last_error_key()));
  pthread_setspecific(last_error_key(), strdup(text));
  return last_status = status;
}

minispot_status minispot::note_current_exception() noexcept try {
  throw;
} catch (const std::exception& error) {
  return note_failure(status_for(error), error.what());
} catch (...) {
  return note_failure(MINISPOT_FAILED, "an exception of an unknown type");
}

minispot_status minispot_last_status() { return last_status; }

const char* minispot_last_error() {
  const void* const text = pthread_getspecific(last_error_key());
  return text != nullptr ? static_cast<const char*>(text) : "";
}

// ---- The VM ----

static std::atomic<VM*> vm_of_c;
static std::atomic<std::int64_t> main_thread_of_c;

static VM& booted_vm() {
  VM* const vm = vm_of_c;
  if (vm == nullptr) throw std::logic_error("minispot_boot has started no VM");
  return *vm;
}

minispot_status minispot_boot(int count, const char* const* arguments, const char* release) {
  return status_of_call([&] {
    VMOptions options;
    for (int i = 0; i < count; i++)
      options.arguments.emplace_back(non_null(non_null(arguments, "arguments")[i], "an argument"));
    if (release != nullptr) options.release = release;
    VM* const vm = new VM(options);
    main_thread_of_c = current_thread_id();
    vm_of_c = vm;
  });
}

// The hooks may still ask for a flag.
minispot_status minispot_shutdown() {
  return status_of_call([] {
    VM* vm = &booted_vm();
    std::int64_t caller = current_thread_id();
    if (caller == 0 || !main_thread_of_c.compare_exchange_strong(caller, 0)) {
      throw std::logic_error("only the thread that booted the VM can shut it down, and only once");
    }
    delete vm;
    vm_of_c.compare_exchange_strong(vm, nullptr);
  });
}

minispot_status minispot_add_shutdown_hook(void (*hook)(void*), void* data) {
  return status_of_call([&] { add_shutdown_hook(std::bind_front(non_null(hook, "hook"), data)); });
}

void minispot_exit(int status) { exit_vm(status); }

minispot_status minispot_flag(const char* name, double* value) {
  return status_of_call(
      [&] { *non_null(value, "value") = booted_vm().flags().get<double>(non_null(name, "name")); });
}

// ---- Threads ----

void minispot_poll_slowly_() { status_of_call(detail::poll_slowly); }
minispot_status minispot_check_stack_slowly_() { return status_of_call(detail::check_stack_slowly); }

// glibc calls these handlers as it unwinds past them, even in C. It exports the two functions, but its
// headers have ceased to declare them.  NOLINTBEGIN(bugprone-reserved-identifier)
#pragma GCC visibility push(default)
extern "C" void _pthread_cleanup_push(_pthread_cleanup_buffer*, void (*)(void*), void*);
extern "C" void _pthread_cleanup_pop(_pthread_cleanup_buffer*, int);
#pragma GCC visibility pop  // NOLINTEND(bugprone-reserved-identifier)

namespace {

// A thread that is cancelled or exits inside the scope must leave it before its stack is written over, since
// until then a collection may read the frames of roots there.
class CBlockingScope {
 public:
  CBlockingScope() {
    const JavaThread* const thread = JavaThread::current();
    // glibc orders the handlers by their places on the stack.
    _has_handler = thread != nullptr && thread->stack()->contains(this);
    if (_has_handler) _pthread_cleanup_push(&_handler, end_early, this);
  }
  ~CBlockingScope() {
    if (_has_handler) _pthread_cleanup_pop(&_handler, 0);
  }
  CBlockingScope(const CBlockingScope&) = delete;

 private:
  static void end_early(void* scope) {
    static_cast<CBlockingScope*>(scope)->_has_handler = false;
    static_cast<CBlockingScope*>(scope)->_blocking.reset();
  }

  std::optional<BlockingScope> _blocking{std::in_place};
  bool _has_handler = false;
  _pthread_cleanup_buffer _handler{};
};

}  // namespace

using AnyScope = std::variant<CBlockingScope, AttachScope, StackTraceScope>;
static_assert(sizeof(AnyScope) <= sizeof(minispot_scope) && alignof(AnyScope) <= alignof(minispot_scope));

template <typename Scope>
static void begin_scope(minispot_scope* scope, const auto&... arguments) {
  new (non_null(scope, "scope")) AnyScope(std::in_place_type<Scope>, arguments...);
}

minispot_status minispot_begin_blocking(minispot_scope* scope) {
  return status_of_call([&] { begin_scope<CBlockingScope>(scope); });
}

minispot_status minispot_begin_attached(minispot_scope* scope, const char* name, bool daemon) {
  return status_of_call([&] { begin_scope<AttachScope>(scope, name == nullptr ? "" : name, daemon); });
}

void minispot_end(minispot_scope* scope) {
  std::destroy_at(std::launder(reinterpret_cast<AnyScope*>(scope)));
}

struct minispot_thread {
  ManagedThread thread;
};

minispot_thread* minispot_thread_start(void (*body)(void*), void* data, const char* name, bool daemon,
                                       size_t stack_size) {
  return result_of_call([&] {
    const ThreadSettings settings{
        .name = name == nullptr ? "" : name, .daemon = daemon, .stack_size = stack_size};
    return new minispot_thread{ManagedThread(std::bind_front(non_null(body, "body"), data), settings)};
  });
}

int64_t minispot_thread_id(const minispot_thread* thread) {
  return thread == nullptr ? current_thread_id() : thread->thread.id();
}

minispot_status minispot_thread_join(minispot_thread* thread) {
  const std::unique_ptr<minispot_thread> handle(thread);
  return status_of_call([&] { non_null(thread, "thread")->thread.join(); });
}

void minispot_thread_detach(minispot_thread* thread) { delete thread; }

int64_t minispot_cpu_time_of(int64_t thread_id) {
  std::int64_t time = -1;
  status_of_call([&] { time = cpu_time_of(thread_id); });
  return time;
}

minispot_status minispot_run_at_safepoint(const char* name, void (*operation)(void*), void* data) {
  return status_of_call([&] {
    run_at_safepoint(non_null(name, "name"), std::bind_front(non_null(operation, "operation"), data));
  });
}

// ---- Coroutines ----

struct minispot_coroutine : Coroutine {
  using Coroutine::Coroutine;
};

minispot_coroutine* minispot_coroutine_new(void* stack, size_t bytes) {
  return result_of_call([&] { return new minispot_coroutine(stack, bytes); });
}

void minispot_coroutine_free(minispot_coroutine* coroutine) { delete coroutine; }

minispot_status minispot_switch_to(minispot_coroutine* next, minispot_coroutine** previous) {
  return status_of_call([&] {
    Coroutine* const running = Coroutine::switch_to(next);
    if (previous != nullptr) *previous = reinterpret_cast<minispot_coroutine*>(running);
  });
}

// ---- Monitors ----

static minispot_status status_of_attempt(auto attempt) {
  bool succeeded = true;
  const minispot_status status = status_of_call([&] { succeeded = attempt(); });
  return succeeded ? status : note_failure(MINISPOT_TIMED_OUT, "the time ran out");
}

minispot_status minispot_monitor_enter(minispot_ref object) {
  return status_of_call([&] { monitor_enter(Ref::from_bits(object)); });
}

minispot_status minispot_monitor_try_enter(minispot_ref object) {
  return status_of_attempt([&] { return monitor_try_enter(Ref::from_bits(object)); });
}

minispot_status minispot_monitor_exit(minispot_ref object) {
  return status_of_call([&] { monitor_exit(Ref::from_bits(object)); });
}

minispot_status minispot_monitor_wait(minispot_ref object, int64_t timeout_nanos) {
  return status_of_attempt([&] {
    const Ref monitor = Ref::from_bits(object);
    return timeout_nanos < 0 ? monitor_wait(monitor)
                             : monitor_wait(monitor, std::chrono::nanoseconds(timeout_nanos));
  });
}

minispot_status minispot_monitor_notify(minispot_ref object, bool all) {
  return status_of_call([&] { (all ? monitor_notify_all : monitor_notify)(Ref::from_bits(object)); });
}

bool minispot_holds_monitor(minispot_ref object) {
  return result_of_call([&] { return holds_monitor(Ref::from_bits(object)); });
}

minispot_status minispot_sleep(int64_t nanos) {
  return status_of_call([&] { sleep_for(std::chrono::nanoseconds(nanos < 0 ? INT64_MAX : nanos)); });
}

minispot_status minispot_interrupt(int64_t thread_id) {
  return status_of_call([&] { interrupt(thread_id); });
}

bool minispot_is_interrupted(int64_t thread_id) {
  return result_of_call([&] { return is_interrupted(thread_id); });
}

bool minispot_clear_interrupt() { return result_of_call(clear_interrupt); }

// ---- Diagnostics ----

struct minispot_output {
  std::vector<StackFrame> lines;
};

void minispot_print_line(minispot_output* output, const char* line) {
  status_of_call([&] { output->lines.push_back({non_null(line, "line")}); });
}

minispot_status minispot_begin_stack_trace(minispot_scope* scope, void (*frames)(minispot_output*, void*),
                                           void* data) {
  return status_of_call([&] {
    begin_scope<StackTraceScope>(scope, [function = non_null(frames, "frames"), data] {
      minispot_output output;
      function(&output, data);
      return output.lines;
    });
  });
}

minispot_status minispot_add_diagnostic_command(const char* name, const char* description,
                                                void (*run)(minispot_output*, int, const char* const*, void*),
                                                void* data) {
  return status_of_call([&] {
    const auto call = [function = non_null(run, "run"), data](const std::vector<std::string>& arguments) {
      std::vector<const char*> texts(arguments.size() + 1);
      for (std::size_t i = 0; i < arguments.size(); i++) texts[i] = arguments[i].c_str();
      minispot_output output;
      function(&output, static_cast<int>(arguments.size()), texts.data(), data);
      std::string text;
      for (const StackFrame& line : output.lines) text += line.text + '\n';
      return text;
    };
    add_diagnostic_command(non_null(name, "name"), non_null(description, "description"), call);
  });
}

char* minispot_run_diagnostic_command(const char* line) {
  return result_of_call([&] { return text_for_c(run_diagnostic_command(non_null(line, "line"))); });
}
