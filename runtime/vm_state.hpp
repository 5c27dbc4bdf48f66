// VMState: all that belongs to one life of the VM. A boot makes it and the shutdown destroys it, so a second
// boot has nothing to reset. HotSpot boots once, and keeps the same things in globals.
//
// What stays global is what a signal handler or an inline path reads, and what has to answer while there is
// no VM: the list of threads with its lock, and the words that a safepoint's parked threads sleep on.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "os/cpu_time.hpp"
#include "os/perf_counters.hpp"
#include "os/process.hpp"
#include "os/reserved_space.hpp"
#include "runtime/heap/heap_state.hpp"
#include "runtime/services/watcher_thread.hpp"

namespace minispot {

class AttachServer;
class CodeHeap;
class CollectedHeap;

// A command of jcmd's.
struct DiagnosticCommand {
  std::string description;
  std::function<std::string(const std::vector<std::string>&)> run;
  std::optional<std::string> options{};  // What may follow its name, where the command does not check that.
};

struct VMState {
  VMState(const Release& release, Messages::Listener listener);

  // The first makes the state of a new VM, and the second lets go of it.
  // Only one VM is between them at a time.
  static VMState& create(const Release& release, Messages::Listener listener);
  static void destroy();

  // Keeps the running VM's state alive, for a thread that the shutdown does not wait for. Null if there is
  // none. Each JavaThread holds it, so a daemon that outlives its VM still has what it was using.
  static std::shared_ptr<VMState> hold();
  static void forget_lock_after_fork();

  Flags flags;
  Machine machine;
  SystemView system;
  os::Process process{.system = &system};
  const pid_t booting_thread = gettid();

  // How the VM was started.
  struct {
    std::string vm_options;
    std::string command;  // The property sun.java.command, or else the name of the executable.
    std::map<std::string, std::string> properties;
  } launch;

  ReservedSpace code_cache;
  std::shared_ptr<CodeHeap> code_heap;  // It takes the code cache over when the first code is made.
  ReservedSpace class_space;
  ReservedSpace first_metaspace_node;
  ReservedSpace protected_heap_base;
  std::shared_ptr<CollectedHeap> heap;
  HeapState heap_state;
  PerfCounters counters;
  std::atomic<unsigned> unnamed_threads = 0;

  // Only the thread that has the turn to run an operation touches these.
  struct {
    std::unique_ptr<OSThread> thread;
    const std::function<void()>* task = nullptr;  // Null ends the thread.
    pid_t requester = 0;                          // The thread that asked for the task.
    Semaphore task_given, task_done;
  } vm_thread;

  struct {
    std::vector<PeriodicTask> tasks;
    Semaphore should_stop;
    std::unique_ptr<OSThread> thread;
  } watcher;

  struct {
    sigset_t mask_at_boot{};
    std::atomic<int> exit_status = 0;  // Not zero once a signal has asked for the end.
    std::atomic<bool> dump_is_awaited = false;
    std::unique_ptr<OSThread> thread;
  } dispatcher;

  struct {
    std::mutex lock;  // A Java thread takes it only in a safe state.
    bool is_allowed = false;
    std::shared_ptr<AttachServer> server;
  } attach;

  struct {
    std::mutex lock;  // It is never held across a collection point.
    std::map<std::string, DiagnosticCommand> by_name;
  } added_commands;

  struct {
    std::mutex lock;
    std::list<std::function<void()>> waiting;
    std::atomic<bool> has_had_any = false;
    // The thread that runs the hooks holds this lock, and notes its id. A hook may end the process, and so
    // ask for the hooks again on the same thread.
    std::mutex running_lock;
    std::atomic<pid_t> runner = 0;
  } hooks;

  struct {
    std::atomic<bool> measures_threads = false;
    std::mutex lock;
    CpuUsage last_usage{};
  } cpu_time;
};

// The running VM's state. While there is no VM, this is one in which nothing has been built.
VMState& vm();

}  // namespace minispot
