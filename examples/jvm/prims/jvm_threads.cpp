// The JVM_* functions behind java.lang.Thread.

#include <sched.h>

#include <algorithm>
#include <minispot/monitors.hpp>

#include "prims/jni.hpp"
#include "runtime/arguments.hpp"
#include "runtime/continuations.hpp"
#include "runtime/threads.hpp"

namespace jvm {

JVM_ENTRY void JVM_StartThread(JNIEnv*, Handle thread) {
  in_vm([&] { Threads::start(thread); });
}

JVM_ENTRY bool JVM_IsThreadAlive(JNIEnv*, Handle thread) {
  return in_vm([&] { return java_lang_Thread::is_alive(thread); });
}

JVM_ENTRY Handle JVM_CurrentThread(JNIEnv*, Handle) {
  return in_vm([] { return JavaThread::current().current_object(); });
}

JVM_ENTRY Handle JVM_CurrentCarrierThread(JNIEnv*, Handle) {
  return in_vm([] { return JavaThread::current().object; });
}

JVM_ENTRY void JVM_SetCurrentThread(JNIEnv*, Handle /*carrier*/, Handle thread) {
  in_vm([&] { JavaThread::current().set_current_object(thread); });
}

JVM_ENTRY bool JVM_IsContinuationsSupported() { return true; }

JVM_ENTRY Handle JVM_TakeVirtualThreadListToUnblock(JNIEnv*, Handle) {
  return in_vm(Continuations::take_threads_to_unblock);
}

// Java counts the ids up itself. The ones below are for the first thread, which has another in each release.
JVM_ENTRY void* JVM_GetNextThreadIdOffset(JNIEnv*, Handle) {
  static int64_t next_id = arguments().jdk.first_free_thread_id;
  return &next_id;
}

// Java leaves it to the VM to note the new priority. As in HotSpot, Linux does not hear of it.
JVM_ENTRY void JVM_SetThreadPriority(JNIEnv*, Handle thread, int32_t priority) {
  in_vm([&] { java_lang_Thread::set_priority(thread, priority); });
}

// Only a thread itself can change the name that the system shows.
JVM_ENTRY void JVM_SetNativeThreadName(JNIEnv*, Handle thread, Handle name) {
  in_vm([&] {
    if (*thread == JavaThread::current().object) minispot::set_thread_name(utf8_of(name));
  });
}

JVM_ENTRY Handle JVM_GetAllThreads(JNIEnv*, Handle) {
  return in_vm([] {
    std::vector<Handle> threads;
    Threads::for_each(
        [&](const JavaThread& thread) { threads.push_back(Handle::make_local(thread.object)); });
    return array_from(*vm_classes.Thread, threads, [](Handle thread) { return *thread; });
  });
}

// ---- Waiting ----

JVM_ENTRY void JVM_Yield(JNIEnv*, Handle) {
  in_vm([] {
    const minispot::BlockingScope blocked;
    sched_yield();
  });
}

JVM_ENTRY void JVM_SleepNanos(JNIEnv*, Handle, int64_t time) {
  in_vm([&] {
    if (time < 0) fail("IllegalArgumentException", "timeout value is negative");
    Threads::sleep(std::chrono::nanoseconds(time));
  });
}

// JDK 17 counts in milliseconds, and JDK 21 in nanoseconds.
JVM_ENTRY void JVM_Sleep(JNIEnv* env, Handle klass, int64_t time) {
  const int64_t unit = arguments().jdk.sleeps_in_nanoseconds ? 1 : 1'000'000;
  JVM_SleepNanos(env, klass, std::clamp<int64_t>(time, -1, INT64_MAX / unit) * unit);
}

JVM_ENTRY void JVM_Interrupt(JNIEnv*, Handle thread) {
  in_vm([&] { Threads::interrupt(thread); });
}

JVM_ENTRY bool JVM_HoldsLock(JNIEnv*, Handle, Handle object) {
  return in_vm([&] { return minispot::holds_monitor(not_null(object)); });
}

// ---- Another thread's stack ----

static Local stack_trace_or_null(const Ref& thread, bool shows_hidden) {
  KeptSites trace;
  if (!Threads::take_stack_trace(thread, trace)) return {};
  if (!shows_hidden)
    std::erase_if(trace.sites, [](const Site* site) { return site->method->has(Access::is_hidden); });
  return new_stack_trace(trace.sites);
}

JVM_ENTRY Handle JVM_GetStackTrace(JNIEnv*, Handle thread) {
  return in_vm([&] { return stack_trace_or_null(thread, false); });
}

JVM_ENTRY Handle JVM_DumpThreads(JNIEnv*, Handle, Handle threads) {
  return in_vm([&] {
    Local traces = new_array(boot_class("[[Ljava/lang/StackTraceElement;"), array_length(threads));
    for (int32_t i = 0; i < array_length(threads); i++)
      traces.store(i, stack_trace_or_null(Local((*threads).load(i)), true));
    return traces;
  });
}

// ---- Scoped values ----

JVM_ENTRY Handle JVM_ScopedValueCache(JNIEnv*, Handle) {
  return in_vm([] { return JavaThread::current().scoped_value_cache; });
}

JVM_ENTRY void JVM_SetScopedValueCache(JNIEnv*, Handle, Handle cache) {
  in_vm([&] { JavaThread::current().scoped_value_cache = cache; });
}

// After a stack overflow Java may have lost track of the bindings. They are the first argument of runWith.
JVM_ENTRY Handle JVM_FindScopedValueBindings(JNIEnv*, Handle) {
  return in_vm([] {
    const JavaThread& thread = JavaThread::current();
    for (const Frame* frame = thread.first_frame(); std::greater()(frame, thread.virtual_thread_stub());
         frame = thread.next_frame(frame)) {
      const Klass& holder = *frame->method->holder;
      if (frame->method->name == "runWith" &&
          (&holder == vm_classes.Thread || holder.this_name == "java/lang/ScopedValue$Carrier"))
        return from_slot<Ref>(frame->slots[1]);
    }
    return Ref();
  });
}

}  // namespace jvm
