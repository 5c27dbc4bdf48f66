// Threads: the list of Java threads. As in HotSpot, the class also has the VM's own beginning and end, which
// are in runtime/create_vm.cpp and runtime/destroy_vm.cpp.
//
// The Threads_lock guards the list. It is held through each safepoint, so no thread joins or leaves during
// one, and there is no safepoint while anyone else holds it.
#pragma once

#include <vector>

#include "flags/messages.hpp"
#include "os/log/log_configuration.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"
#include "runtime/threads/interface_support.hpp"

namespace minispot {

class Arguments;

namespace os {
// Makes the caller the first Java thread.
void create_main_thread();
}  // namespace os

class Threads {
 public:
  // Boots the VM, with the caller as its main thread, in _thread_in_Java. Throws StartupError, having undone
  // its steps. A process has one VM at a time.
  static void boot(const JavaVMInitArgs& args, Messages::Listener listener = print_message);

  // Waits for the other threads that are no daemons, runs the shutdown hooks, and undoes create_vm.
  // Daemons are abandoned. Throws std::logic_error if no VM runs, or if the VM started the caller.
  static void destroy_vm();

  static bool is_vm_running() { return _admits != Admits::nobody; }

  // The flags of the running VM.
  static const Flags& flags();

  // These two need a safepoint or a ThreadsLocker. The list is in order of arrival.
  static const std::vector<std::shared_ptr<JavaThread>>& list() { return _list; }
  static JavaThread* find(std::int64_t id);

  static int number_of_non_daemon_threads() { return _non_daemons; }

  // The child of a fork has only the thread that forked, so the VM cannot run there.
  static bool is_forked_child() { return _admits == Admits::nobody_after_fork; }

 private:
  friend class Guest;
  friend class JavaThread;
  friend class VMThread;

  static void create_vm(Arguments& arguments);
  static void create_main_thread();
  static void admit_other_threads();
  static void check_admission(bool is_attaching);  // This one and the next need the Threads_lock.
  static void add(const std::shared_ptr<JavaThread>& thread);

  static void undo_boot();
  static void claim_shutdown();
  static void release_process();
  static void wait_for_non_daemon_threads();
  static void tear_down();
  static void detach_main_thread();
  static void remove(JavaThread& thread);
  static void abandon_all();
  static bool close();  // Returns whether any thread was abandoned.

  enum class Phase { no_vm, changing, running };
  static bool begin_change_from(Phase from) { return _phase.compare_exchange_strong(from, Phase::changing); }
  static inline std::atomic<Phase> _phase = Phase::no_vm;

  enum class Admits { nobody, main_thread, all, started_threads, nobody_after_fork };
  static inline std::atomic<Admits> _admits = Admits::nobody;
  static inline std::atomic<int> _non_daemons = 0;
  static std::vector<std::shared_ptr<JavaThread>>& _list;
};

}  // namespace minispot
