#include "os/os_thread.hpp"

#include <unistd.h>

#include <boost/thread/thread_only.hpp>
#include <cassert>
#include <mutex>
#include <vector>

#include "flags/support/units.hpp"
#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"
#include "os/signals.hpp"
#include "os/thread_stack.hpp"

namespace minispot {

static constinit thread_local OSThread* current_thread = nullptr;

// Never destroyed: threads may still run while exit() calls the static destructors.
static std::mutex non_java_threads_lock;
static auto& non_java_threads = *new std::vector<const OSThread*>;

OSThread::OSThread(std::string name, ThreadType type) : _name(std::move(name)), _type(type) {}

OSThread* OSThread::current() { return current_thread; }

void OSThread::initialize_current() {
  _thread_id = gettid();
  _pthread_id = pthread_self();
  _start_time = os::javaTimeNanos();
  current_thread = this;
}

// Where every new thread begins.
void OSThread::thread_native_entry(const std::function<void()>& body) {
  initialize_current();
  PosixSignals::hotspot_sigmask(_type == ThreadType::vm_thread);
  pthread_setname_np(_pthread_id, _name.substr(0, 15).c_str());  // The kernel keeps 15 characters.
  if (_type != ThreadType::java_thread) {
    const std::lock_guard locker(non_java_threads_lock);
    non_java_threads.push_back(this);
  }

  _initialized.signal();
  _released.wait();
  if (_started) body();

  const std::lock_guard locker(non_java_threads_lock);
  std::erase(non_java_threads, this);
}

OSThread::~OSThread() {
  if (is_attached()) {
    if (current_thread == this) current_thread = nullptr;
    if (_caller_sigmask) pthread_sigmask(SIG_SETMASK, &*_caller_sigmask, nullptr);
    return;
  }
  assert(current_thread != this && "a thread cannot join itself");
  if (!_started) _released.signal();
  _boost_thread->join();
}

std::unique_ptr<OSThread> os::create_thread(std::string name, ThreadType type, std::function<void()> body,
                                            std::size_t stack_size) {
  if (stack_size == 0)
    stack_size = type == ThreadType::java_thread ? stack_sizes().java_thread : stack_sizes().vm_thread;
  const auto failure = [&](const char* cause) {
    return ThreadCreationError(format("unable to create native thread \"{}\" with a stack of {}: {}", name,
                                      Bytes{stack_size}, cause));
  };
  // Boost would raise a small size in silence, and let a huge one wrap around.
  if (stack_size < static_cast<std::size_t>(PTHREAD_STACK_MIN)) throw failure("the stack is too small");
  if (stack_size > SIZE_MAX / 2) throw failure("the stack is too large");

  boost::thread::attributes attributes;
  attributes.set_stack_size(stack_size);
  // A Java thread brings its own guard zones.
  if (type == ThreadType::java_thread) pthread_attr_setguardsize(attributes.native_handle(), 0);

  std::unique_ptr<OSThread> thread(new OSThread(name, type));
  try {
    thread->_boost_thread = std::make_unique<boost::thread>(
        std::as_const(attributes),
        [self = thread.get(), run = std::move(body)] { self->thread_native_entry(run); });
  } catch (const boost::thread_resource_error&) {
    throw failure("possibly out of memory or process/resource limits reached");
  }
  thread->_initialized.wait();

  TIMELINE_ASKED("pthread_create: \"{}\", with a stack of {}", name, Bytes{stack_size});
  log_info(os, thread)("Thread \"{}\" started (tid: {}, stacksize: {}k).", name, thread->thread_id(),
                       stack_size / K);
  return thread;
}

void os::start_thread(OSThread& thread) {
  assert(!thread._started && !thread.is_attached());
  thread._started = true;
  thread._released.signal();
}

std::unique_ptr<OSThread> os::create_attached_thread(std::string name) {
  std::unique_ptr<OSThread> thread(new OSThread(std::move(name), ThreadType::java_thread));
  thread->initialize_current();
  thread->_caller_sigmask = PosixSignals::hotspot_sigmask(false);
  log_info(os, thread)("Thread attached (tid: {}).", thread->thread_id());
  return thread;
}

void os::non_java_threads_do(const std::function<void(const OSThread&)>& visit) {
  const std::lock_guard locker(non_java_threads_lock);
  for (const OSThread* thread : non_java_threads) visit(*thread);
}

}  // namespace minispot
