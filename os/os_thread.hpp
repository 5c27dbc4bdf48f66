// OSThread: a kernel thread that the VM made or adopted. It needs no booted VM.
//
//   auto worker = os::create_thread("GC Thread#0", ThreadType::gc_thread, [] { ... });
//   os::start_thread(*worker);
//   worker.reset();  // Joins.
//
// The accessors are fixed once create_thread returns, so any thread may call them.
// One thread at a time may start or destroy an OSThread.
#pragma once

#include <pthread.h>
#include <sys/types.h>

#include <csignal>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "os/semaphore.hpp"
#include "os/suspend_resume.hpp"

namespace boost {
class thread;
}

namespace minispot {

class OSThread;

enum class ThreadType { java_thread, vm_thread, gc_thread, service_thread };

// A thread could not be created or attached. Nothing else has changed.
class ThreadCreationError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace os {

// Returns once the new thread has named itself and waits for start_thread, so that the caller can
// register it before it runs. A stack size of 0 means the one that os::init_2 chose for the type.
// Throws ThreadCreationError.
std::unique_ptr<OSThread> create_thread(std::string name, ThreadType type, std::function<void()> body,
                                        std::size_t stack_size = 0);
void start_thread(OSThread& thread);

// Adopts the calling thread, which must also be the one that destroys the result.
std::unique_ptr<OSThread> create_attached_thread(std::string name);

// Visits the threads from create_thread that are no Java threads. None ends during the visit.
void non_java_threads_do(const std::function<void(const OSThread&)>& visit);

}  // namespace os

class OSThread {
 public:
  // Waits for the body to return. A thread that was never started ends without running it.
  ~OSThread();
  OSThread(const OSThread&) = delete;
  OSThread& operator=(const OSThread&) = delete;

  // Null on a thread that the VM does not know. Safe in a signal handler.
  static OSThread* current();

  const std::string& name() const { return _name; }
  ThreadType type() const { return _type; }
  pid_t thread_id() const { return _thread_id; }  // The kernel's.
  pthread_t pthread_id() const { return _pthread_id; }
  std::int64_t start_time() const { return _start_time; }  // By os::javaTimeNanos.
  bool is_attached() const { return _boost_thread == nullptr; }

  SuspendResume sr;

 private:
  friend std::unique_ptr<OSThread> os::create_thread(std::string, ThreadType, std::function<void()>,
                                                     std::size_t);
  friend std::unique_ptr<OSThread> os::create_attached_thread(std::string);
  friend void os::start_thread(OSThread&);

  OSThread(std::string name, ThreadType type);
  void initialize_current();
  void thread_native_entry(const std::function<void()>& body);

  const std::string _name;
  const ThreadType _type;
  pid_t _thread_id = 0;
  pthread_t _pthread_id{};
  std::int64_t _start_time = 0;
  std::optional<sigset_t> _caller_sigmask;  // What an attached thread gets back.

  // The start handshake.
  Semaphore _initialized;
  Semaphore _released;
  bool _started = false;

  std::unique_ptr<boost::thread> _boost_thread;
};

}  // namespace minispot
