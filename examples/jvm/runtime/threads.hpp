// The life of a java.lang.Thread: starting, attaching, waiting and ending. Each has a thread of the system to
// itself. Virtual threads are not here: they are continuations, which these threads carry.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>

#include "classfile/java_classes.hpp"
#include "runtime/java_thread.hpp"
#include "runtime/stack_traces.hpp"

namespace jvm {

namespace java_lang_Thread {
inline constinit const JavaField<> name{"java/lang/Thread", "name"};
inline constinit const JavaField<int64_t> id{"java/lang/Thread", "tid"};
inline constinit const JavaField<> park_blocker{"java/lang/Thread", "parkBlocker"};

void set_status(Ref thread, ThreadStatus status);
ThreadStatus status(Ref thread);
void set_priority(Ref thread, int32_t priority);
bool is_alive(Ref thread);
bool is_daemon(Ref thread);
bool is_virtual(Ref thread);
}  // namespace java_lang_Thread

class JavaThread::Parker {
 public:
  std::mutex lock;
  std::condition_variable permit_given;
  bool has_permit = false;
};

// All of these are collection points, unless they say otherwise.
namespace Threads {

// Thread.start. `body` is for the VM's own threads, and runs in place of Thread.run.
void start(const Ref& thread, const std::function<void()>& body = nullptr);

// Starts a daemon thread of the VM's own, in the system thread group.
void start_service(const char* name, const std::function<void()>& body);

// Makes the java.lang.Thread of the calling thread, which Java did not start. An empty name asks for a
// number. With no group it joins the main one.
// The first call makes that group, and the system group above it.
void attach_current(const std::string& name, const Ref& group, bool is_daemon);

// Reports any pending exception, lets Java clean up, and wakes those who have joined the calling thread.
void exit_current();

// Returns when the calling thread is the only one left that is no daemon.
void wait_until_last();

// Shows every live thread while none can start or end. `look` must have no collection point.
void for_each(const std::function<void(JavaThread&)>& look);

struct Counts {
  int64_t live, daemons, peak, started;
};
Counts counts();
void reset_peak_count();

// Of all threads, with those that have ended.
int64_t total_allocated_bytes();

// Timeouts of zero are for ever, except in a sleep.
void sleep(std::chrono::nanoseconds time);
void wait(const Ref& monitor, int64_t milliseconds);
void interrupt(const Ref& thread);
void park(bool is_deadline, int64_t time);  // Milliseconds since 1970, or else nanoseconds from now.
void unpark(Ref thread);                    // No collection point.

// Where a thread is now. False if it is not alive, or is a virtual thread that has no carrier.
bool take_stack_trace(const Ref& thread, KeptSites& trace);

}  // namespace Threads
}  // namespace jvm
