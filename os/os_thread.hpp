// OSThread: a kernel thread that the VM made or adopted. It needs no booted VM.
// Any thread may call the accessors. One thread at a time may start or destroy an OSThread.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>

#include "os/signals_posix.hpp"

namespace boost {
class thread;
}

namespace minispot {

enum class ThreadType { java_thread, vm_thread, gc_thread, service_thread };

// Java's thread priorities.
inline constexpr int MinPriority = 1;
inline constexpr int NormPriority = 5;
inline constexpr int NearMaxPriority = 9;
inline constexpr int MaxPriority = 10;

// A thread could not be created or attached. Nothing else has changed.
struct ThreadCreationError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Puts off a pthread_cancel of the calling thread, for work that must not stop halfway.
class NoCancellation {
 public:
  NoCancellation() { pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &_earlier); }
  ~NoCancellation() { pthread_setcancelstate(_earlier, nullptr); }
  NoCancellation(const NoCancellation&) = delete;
  NoCancellation& operator=(const NoCancellation&) = delete;

 private:
  int _earlier = PTHREAD_CANCEL_ENABLE;
};

class OSThread {
 public:
  // Adopts the calling thread, which must also be the one that destroys the result.
  explicit OSThread(std::string name);

  // See os::create_thread.
  OSThread(std::string name, ThreadType type, std::function<void()> body, std::size_t stack_size);
  void start();

  // Waits for the body to end. A thread that was never started ends without running it.
  ~OSThread();

  // Lets the thread end with nobody waiting for it. The object must then never be destroyed.
  void detach();

  // This is null on a thread that the VM does not know. A signal handler may call it.
  static OSThread* current() { return _current; }

  const std::string& name() const { return _name; }
  ThreadType type() const { return _type; }
  pid_t thread_id() const { return _thread_id; }  // This is the kernel's id for it.
  pthread_t pthread_id() const { return _pthread_id; }
  std::int64_t start_time() const { return _start_time; }  // By os::javaTimeNanos.
  bool is_attached() const { return _is_attached; }

  // The calling thread ceases to be the VM's, and blocks again what the VM had unblocked.
  void disown();

  SuspendResume sr;

 private:
  void initialize_current();
  void thread_native_entry(const std::function<void()>& body);

  static inline constinit thread_local OSThread* _current = nullptr;

  const std::string _name;
  const ThreadType _type = ThreadType::java_thread;
  pid_t _thread_id = 0;
  pthread_t _pthread_id{};
  std::int64_t _start_time = 0;
  const bool _is_attached = false;
  sigset_t _unblocked_for_vm{};

  Semaphore _initialized;
  Semaphore _released;
  Semaphore _ended;
  bool _started = false;
  bool _has_returned = false;  // It stays false if pthread_exit or pthread_cancel unwinds the body.
  std::unique_ptr<boost::thread> _boost_thread;
};

// The VM's own threads, as a thread dump lists them. An object lists a thread for as long as it lasts, unless
// that is a Java thread. It allocates nothing, since a thread that has only just begun has nobody to report a
// failure to.
class NonJavaThread {
 public:
  explicit NonJavaThread(const OSThread& thread) : _thread(thread) {
    if (thread.type() == ThreadType::java_thread) return;
    const std::lock_guard locker(_lock);
    *link_to(nullptr) = this;
  }

  ~NonJavaThread() {
    if (_thread.type() == ThreadType::java_thread) return;
    const std::lock_guard locker(_lock);
    *link_to(this) = _next;
  }

  // Visits each listed thread. None of them can end during the visit.
  static void threads_do(const std::function<void(const OSThread&)>& visit) {
    const std::lock_guard locker(_lock);
    for (const NonJavaThread* entry = _first; entry != nullptr; entry = entry->_next) visit(entry->_thread);
  }

  // Calls the function with the number of listed threads, which cannot change meanwhile.
  static auto with_count(const auto& function) {
    const std::lock_guard locker(_lock);
    long count = 0;
    for (const NonJavaThread* entry = _first; entry != nullptr; entry = entry->_next) count++;
    return function(count);
  }

 private:
  static NonJavaThread** link_to(const NonJavaThread* entry) {
    NonJavaThread** link = &_first;
    while (*link != entry) link = &(*link)->_next;
    return link;
  }

  static inline std::mutex _lock;
  static inline NonJavaThread* _first = nullptr;
  NonJavaThread* _next = nullptr;
  const OSThread& _thread;
};

namespace os {

// The new thread waits for start_thread, so that the caller can register it before it runs. Its ids are known
// on return, except a service thread's, which nobody waits for. A stack size of 0 means the one that
// os::init_2 chose for the type. Throws ThreadCreationError.
std::unique_ptr<OSThread> create_thread(std::string name, ThreadType type, std::function<void()> body,
                                        std::size_t stack_size = 0);
inline void start_thread(OSThread& thread) { thread.start(); }

// Does nothing under ThreadPriorityPolicy=0, or where the process lacks the privilege.
void set_priority(const OSThread& thread, int java_priority);

// The thread's nice value.
int get_native_priority(const OSThread& thread);

}  // namespace os

}  // namespace minispot
