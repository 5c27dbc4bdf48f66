#include "os/os_thread.hpp"

#include <sys/resource.h>

#include <boost/thread/thread_only.hpp>
#include <cassert>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"
#include "os/thread_stack.hpp"

namespace minispot {

void OSThread::initialize_current() {
  _thread_id = gettid();
  _pthread_id = pthread_self();
  _start_time = os::javaTimeNanos();
  _current = this;
  _unblocked_for_vm = PosixSignals::hotspot_sigmask();
}

OSThread::OSThread(std::string name) : _name(std::move(name)), _is_attached(true) {
  initialize_current();
  log_info(os, thread)("Thread attached (tid: {}).", _thread_id);
}

std::unique_ptr<OSThread> os::create_thread(std::string name, ThreadType type, std::function<void()> body,
                                            std::size_t stack_size) {
  const StackSizes& sizes = process().stack_sizes;
  if (stack_size == 0) stack_size = type == ThreadType::java_thread ? sizes.java_thread : sizes.vm_thread;
  return std::make_unique<OSThread>(std::move(name), type, std::move(body), stack_size);
}

OSThread::OSThread(std::string name, ThreadType type, std::function<void()> body, std::size_t stack_size)
    : _name(std::move(name)), _type(type) {
  const auto failure = [&](const char* cause) {
    return ThreadCreationError(format("unable to create native thread \"{}\" with a stack of {}: {}", _name,
                                      Bytes{stack_size}, cause));
  };
  // Boost would raise a small size in silence, and let a huge one wrap around.
  if (stack_size < static_cast<std::size_t>(PTHREAD_STACK_MIN)) throw failure("the stack is too small");
  if (stack_size > SIZE_MAX / 2) throw failure("the stack is too large");

  boost::thread::attributes attributes;
  attributes.set_stack_size(stack_size + os::static_tls_size());
  // A Java thread brings its own guard zones.
  if (type == ThreadType::java_thread) pthread_attr_setguardsize(attributes.native_handle(), 0);
  try {
    // A new thread inherits its mask, so no signal reaches it before it could block that itself.
    std::optional<SignalMask> mask;
    if (os::process().plan.own_threads_block_signals && type != ThreadType::java_thread)
      mask.emplace(SIG_BLOCK, PosixSignals::all_but_faults());
    _boost_thread = std::make_unique<boost::thread>(
        std::as_const(attributes), [this, run = std::move(body)] { thread_native_entry(run); });
  } catch (const boost::thread_resource_error&) {
    throw failure("possibly out of memory or process/resource limits reached");
  }
  TIMELINE_ASKED("pthread_create: \"{}\", with a stack of {}", _name, Bytes{stack_size});
  if (type == ThreadType::service_thread && !log_is_enabled(info, os, thread)) return;
  _initialized.wait();
  log_info(os, thread)("Thread \"{}\" started (tid: {}, stacksize: {}k).", _name, _thread_id, stack_size / K);
}

// Where every new thread begins.
void OSThread::thread_native_entry(const std::function<void()>& body) {
  initialize_current();
  pthread_setname_np(_pthread_id, _name.substr(0, 15).c_str());  // The kernel keeps 15 characters.
  // The destructors of the thread's own data run after this function, and may attach the thread afresh.
  const auto end = [](OSThread* self) {
    _current = nullptr;
    self->_ended.signal();
  };
  const std::unique_ptr<OSThread, decltype(end)> ends(this);
  NonJavaThread listed(*this);
  _initialized.signal();
  _released.wait();
  if (_started) body();
  _has_returned = true;
}

void OSThread::start() {
  _started = true;
  _released.signal();
}

void OSThread::detach() { _boost_thread->detach(); }

void OSThread::disown() {
  _current = nullptr;
  pthread_sigmask(SIG_BLOCK, &_unblocked_for_vm, nullptr);
}

OSThread::~OSThread() {
  if (is_attached()) {
    disown();
  } else {
    if (!_started) _released.signal();
    _ended.wait();
    // Boost's join would wait for ever for a thread that has been unwound.
    _has_returned ? _boost_thread->join() : _boost_thread->detach();
  }
}

// Priorities 1 to 10 become nice 4 down to -5. On Linux a nice value belongs to one thread.
void os::set_priority(const OSThread& thread, int java_priority) {
  assert(MinPriority <= java_priority && java_priority <= MaxPriority);
  if (process().uses_priorities)
    setpriority(PRIO_PROCESS, static_cast<id_t>(thread.thread_id()), NormPriority - java_priority);
}

int os::get_native_priority(const OSThread& thread) {
  return getpriority(PRIO_PROCESS, static_cast<id_t>(thread.thread_id()));
}

}  // namespace minispot
