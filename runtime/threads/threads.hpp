// Threads: the list of Java threads, and the VM's own beginning and end.
//
// The Threads_lock guards the list. The VM thread holds it through each safepoint, so no thread joins or
// leaves during one, and there is no safepoint while anyone else holds it.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "runtime/arguments/java_vm_init_args.hpp"
#include "runtime/threads/java_thread.hpp"

namespace minispot {

extern std::mutex Threads_lock;

// Holds the Threads_lock. The thread stays in a safe state meanwhile, since it may have to sit out a
// safepoint to get the lock. It does nothing inside a VM operation, where the lock is held already.
class ThreadsLocker {
 public:
  ThreadsLocker();

 private:
  ThreadBlockInVM _blocked;
  std::unique_lock<std::mutex> _lock;
};

class Threads {
 public:
  // Boots the VM, with the caller as its main thread, in _thread_in_Java. Throws StartupError, having undone
  // its steps. A process has one VM at a time.
  static void create_vm(const JavaVMInitArgs& args);

  // Waits for the other threads that are no daemons, runs the shutdown hooks, and undoes create_vm.
  // Daemons are abandoned. Throws std::logic_error if no VM runs, or if the VM started the caller.
  static void destroy_vm();

  // The flags of the running VM.
  static const Flags& flags();

  // These two need a safepoint or a ThreadsLocker. The list is in order of arrival.
  static const std::vector<std::shared_ptr<JavaThread>>& list();
  static JavaThread* find(std::int64_t id);

  // Any thread may ask.
  static int number_of_non_daemon_threads();

 private:
  friend class JavaThread;
  friend class VMThread;

  // What an exiting thread lets go of last, outside the lock.
  struct Removed {
    std::shared_ptr<JavaThread> thread;
    std::unique_ptr<OSThread> osthread;
  };

  static void create_main_thread();
  [[noreturn]] static void fail_boot();
  static void claim_shutdown();
  static void wait_for_non_daemon_threads();
  static void detach_main_thread();
  static void tear_down();
  static Removed remove(JavaThread& thread);

  // Returns whether any thread was abandoned.
  static bool close();

  // These three need the Threads_lock. The first two throw ThreadCreationError if no VM runs.
  static void check_is_open();
  static void add(const std::shared_ptr<JavaThread>& thread);
  static void abandon_all();
};

}  // namespace minispot
