// The public header's threads, scopes, VM operations and CPU times, over the runtime's own.

#include <cxxabi.h>

#include <cstdio>

#include "runtime/api/guest.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/heap/stack_roots.hpp"
#include "runtime/services/management.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

std::string or_numbered(const std::string& name) {
  return name.empty() ? format("Thread-{}", vm().unnamed_threads++) : name;
}

CpuTime internal(CpuTimeKind kind) {
  return kind == CpuTimeKind::user ? CpuTime::user : CpuTime::user_and_system;
}

}  // namespace

// Shared by the handles and by the running thread.
struct ManagedThread::State {
  // An exception that nobody is left to catch must not vanish.
  ~State() {
    try {
      if (error && !was_joined) std::rethrow_exception(error);
    } catch (const std::exception& exception) {
      std::fprintf(stderr, "Exception in thread \"%s\" %s\n", thread->name().c_str(), exception.what());
    } catch (...) {
      std::fprintf(stderr, "Exception in thread \"%s\"\n", thread->name().c_str());
    }
  }

  std::shared_ptr<JavaThread> thread;
  std::exception_ptr error;
  std::atomic<bool> was_joined = false;
};

ManagedThread::ManagedThread(std::function<void()> body, const ThreadSettings& settings)
    : _state(std::make_shared<State>()) {
  Mutators::enter("ManagedThread");
  Mutators::collection_point();
  auto run = [state = _state, code = std::move(body)] {
    try {
      code();
    } catch (const abi::__forced_unwind&) {
      StackRoots::forget_frames();  // pthread_exit or pthread_cancel has unwound C code, which pops none.
      throw;
    } catch (...) {
      state->error = std::current_exception();
    }
  };
  try {
    _state->thread = JavaThread::start(or_numbered(settings.name), std::move(run),
                                       {settings.daemon, settings.priority, settings.stack_size});
  } catch (const ThreadCreationError& error) {
    throw OutOfMemoryError(error.what());
  }
}

std::int64_t ManagedThread::id() const { return _state->thread->id(); }

void ManagedThread::join() const {
  const std::shared_ptr<State> state = _state;  // A collection during the wait may destroy this handle.
  Mutators::collection_point();
  state->thread->join();
  state->was_joined = true;
  if (state->error) std::rethrow_exception(state->error);
}

BlockingScope::BlockingScope() : _entered(Mutators::collection_point() != nullptr) {
  if (!_entered) return;
  Mutators::close_fast_paths();
  JavaThread::current()->enter_safe_state(_thread_in_native);
}

BlockingScope::~BlockingScope() {
  JavaThread* const thread = JavaThread::current();  // Null in the child of a fork.
  if (_entered && thread != nullptr && thread->is_safe()) thread->leave_safe_state(_thread_in_Java);
}

AttachScope::AttachScope(const std::string& name, bool daemon) {
  if (JavaThread::current() == nullptr) {
    JavaThread::attach_current_thread(or_numbered(name), daemon);
    _did = attached;
  } else if (VMThread::is_current()) {
    throw std::logic_error("a VM operation cannot have an AttachScope");
  } else if (JavaThread::current()->is_safe()) {
    JavaThread::current()->leave_safe_state(_thread_in_Java);
    _did = unblocked;
  }
}

AttachScope::~AttachScope() {
  if (Threads::is_forked_child()) return;
  Mutators::current();
  if (_did == attached) JavaThread::detach_current_thread();
  if (_did != unblocked) return;
  Mutators::close_fast_paths();
  JavaThread::current()->enter_safe_state(_thread_in_native);
}

std::int64_t current_thread_id() {
  return JavaThread::current() != nullptr ? JavaThread::current()->id() : 0;
}

void set_thread_name(const std::string& name) {
  Mutators::collection_point();
  Mutators::enter("set_thread_name").set_name(name);
}

void run_at_safepoint(const std::string& name, const std::function<void()>& operation) {
  Mutators::collection_point();
  VMThread::execute(name.c_str(), operation);
}

void add_shutdown_hook(std::function<void()> hook) {
  Mutators::enter("add_shutdown_hook");
  Shutdown::add_hook(std::move(hook));
  Guest::take_termination_signals(Threads::flags());
}

void exit_vm(int status) { vm_exit(status); }

std::int64_t cpu_time_of(std::int64_t thread_id, CpuTimeKind kind) {
  Mutators::collection_point();
  return Management::thread_cpu_time(thread_id, internal(kind));
}

std::vector<std::int64_t> cpu_time_of(const std::vector<std::int64_t>& thread_ids, CpuTimeKind kind) {
  Mutators::collection_point();
  return Management::thread_cpu_times(thread_ids, internal(kind));
}

std::vector<std::int64_t> live_thread_ids() {
  Mutators::collection_point();
  return Management::all_thread_ids();
}

void set_cpu_time_enabled(bool enabled) { Management::set_thread_cpu_time_enabled(enabled); }
bool is_cpu_time_enabled() { return Management::is_thread_cpu_time_enabled(); }
std::int64_t cpu_time_of_process() { return os::process_cpu_time(); }

double cpu_load_of_process() {
  Mutators::enter("cpu_load_of_process");
  return Management::process_cpu_load();
}

}  // namespace minispot
