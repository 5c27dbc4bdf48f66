#include "runtime/threads/java_thread.hpp"

#include <algorithm>
#include <cassert>
#include <cstdio>

#include "os/futex.hpp"
#include "runtime/threads/safepoint.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

// ---- Beginning ----

JavaThread::JavaThread(std::string name, bool daemon)
    : _vm(VMState::hold()), _name(std::move(name)), _daemon(daemon) {}

static void check_priority(int priority) {
  if (priority < MinPriority || priority > MaxPriority) {
    throw std::invalid_argument(
        format("a priority is from {} to {}, not {}", MinPriority, MaxPriority, priority));
  }
}

std::shared_ptr<JavaThread> JavaThread::start(std::string name, std::function<void()> body,
                                              ThreadOptions options) {
  check_priority(options.priority);
  std::shared_ptr<JavaThread> thread(new JavaThread(std::move(name), options.daemon));
  thread->_priority = options.priority;
  const std::size_t stack_size =
      options.stack_size == 0 ? 0
                              : std::max(options.stack_size, os::process().stack_sizes.minimum_java_thread);
  auto entry = [self = thread.get(), code = std::move(body)]() mutable {
    self->run(std::exchange(code, nullptr));
  };

  const NoCancellation uncancellable;
  const ThreadBlockInVM blocked;
  thread->_osthread =
      os::create_thread(thread->name(), ThreadType::java_thread, std::move(entry), stack_size);
  os::set_priority(*thread->_osthread, options.priority);
  const ThreadsLocker locker;
  Threads::check_admission(false);
  Threads::add(thread);
  os::start_thread(*thread->_osthread);
  return thread;
}

JavaThread& JavaThread::attach_current_thread(std::string name, bool daemon) {
  if (OSThread::current() != nullptr) throw std::logic_error("the thread already belongs to the VM");
  const NoCancellation uncancellable;
  const std::shared_ptr<JavaThread> thread(new JavaThread(std::move(name), daemon));
  {
    const ThreadsLocker locker;
    Threads::check_admission(true);
    thread->_osthread = std::make_unique<OSThread>(thread->name());
    thread->_stack.emplace();
    Threads::add(thread);
  }
  _current = thread.get();
  detach_when_thread_ends(true);
  thread->leave_safe_state(_thread_in_Java);
  return *thread;
}

// A thread that ends while it is attached must be detached, or the next safepoint would wait for ever. Unlike
// the destructor of a thread_local, this does not run inside exit().
void JavaThread::detach_when_thread_ends(bool wanted) {
  // The host's own keys may have destructors that still use the VM. So this one waits for the third round.
  static constinit thread_local int rounds = 0;
  static const pthread_key_t key = [] {
    pthread_key_t new_key{};
    pthread_key_create(&new_key,
                       [](void*) { ++rounds < 3 ? detach_when_thread_ends(true) : detach_current_thread(); });
    return new_key;
  }();
  pthread_setspecific(key, wanted ? _current : nullptr);
}

// ---- Running ----

// An exception that escapes from the body is printed, and ends only this thread.
void JavaThread::run(std::function<void()> body) {
  // It is a destructor that ends the thread, since pthread_exit and pthread_cancel unwind the stack.
  const auto end = [&body](JavaThread* self) {
    body = nullptr;  // What it captured may need the VM in order to clean up.
    if (!Threads::is_forked_child()) self->exit();
  };
  const std::unique_ptr<JavaThread, decltype(end)> ends(this, end);
  _current = this;
  leave_safe_state(_thread_in_vm);
  try {
    _stack.emplace();
    _state = _thread_in_Java;
    body();
  } catch (const std::exception& error) {
    const ThreadToNative in_native;
    std::fprintf(stderr, "Exception in thread \"%s\" %s\n", _name.c_str(), error.what());
  }
}

void JavaThread::set_priority(int priority) {
  check_priority(priority);
  const ThreadsLocker locker;
  _priority = priority;
  if (_osthread != nullptr) os::set_priority(*_osthread, priority);
}

void JavaThread::set_name(std::string name) {
  const ThreadsLocker locker;
  _name = std::move(name);
  if (!_osthread->is_attached()) pthread_setname_np(pthread_self(), _name.substr(0, 15).c_str());
}

// A thread writes its state and then reads its poll word. The VM thread writes the poll word and then
// reads the state. With a fence in the middle of each, at least one of them sees what the other wrote.
void JavaThread::enter_safe_state(JavaThreadState safe_state) {
  assert(this == current() && !is_safe());
  _state.store(safe_state);  // Sequentially consistent, which is the fence.
  SafepointSynchronize::check_in(*this);
}

void JavaThread::leave_safe_state(JavaThreadState next_state) {
  assert(this == current() && is_safe());
  if (_serialize_slot == nullptr) {
    _state.store(_thread_in_trans);
  } else {
    // No fence: the VM thread forces one on all writers to this page, on the rare occasion that it needs it.
    _state.store(_thread_in_trans, std::memory_order_release);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    _serialize_slot->store(1, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
  }
  if (_poll_word.load() != 0) SafepointSynchronize::block(*this);
  _state.store(next_state, std::memory_order_release);
}

void JavaThread::block_if_requested() {
  if (_poll_word.load() == 0 || is_safe()) return;
  const JavaThreadState earlier_state = state();
  SafepointSynchronize::block(*this);
  _state.store(earlier_state, std::memory_order_release);
}

// ---- Ending ----

void JavaThread::join() const {
  if (this == current()) throw std::logic_error("a thread cannot join itself");
  if (Threads::is_forked_child() && _terminated == 0)
    throw std::logic_error("the thread stayed in the parent of this fork");
  const ThreadBlockInVM blocked;
  while (_terminated == 0) os::futex_wait_cancellably(_terminated, 0);
}

void JavaThread::detach_current_thread() {
  if (_current == nullptr || !_current->osthread().is_attached())
    throw std::logic_error("the thread is not attached");
  detach_when_thread_ends(false);
  _current->exit();
}

void JavaThread::exit() {
  const NoCancellation uncancellable;
  if (!is_safe()) stack_trace = nullptr;  // A thread that was unwound through C has not ended its scopes.
  const bool has_monitors = waiter.monitors_held + waiter.spare_count > 0;
  if (is_safe() && !is_abandoned() && has_monitors) leave_safe_state(_thread_in_vm);
  if (!is_safe()) {
    _state = _thread_in_vm;
    if (has_monitors) ObjectSynchronizer::release_monitors_owned_by_thread(*this);
    enter_safe_state(_thread_blocked);
  }
  _stack.reset();
  Threads::remove(*this);  // It may destroy `this`.
}

}  // namespace minispot
