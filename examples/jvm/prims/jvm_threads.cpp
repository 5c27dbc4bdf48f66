// The JVM_* functions behind java.lang.Thread.

#include <sched.h>

#include <algorithm>
#include <minispot/monitors.hpp>

#include "prims/jni.hpp"
#include "runtime/arguments.hpp"
#include "runtime/threads.hpp"

namespace jvm {

JVM_ENTRY void JVM_StartThread(JNIEnv*, Handle thread) {
  in_vm([&] { Threads::start(thread); });
}

JVM_ENTRY bool JVM_IsThreadAlive(JNIEnv*, Handle thread) {
  return in_vm([&] { return java_lang_Thread::is_alive(thread); });
}

// A virtual thread has a thread of the system to itself here, so it is its own carrier.
JVM_ENTRY Handle JVM_CurrentThread(JNIEnv*, Handle) {
  return in_vm([] { return JavaThread::current().object; });
}

JVM_ENTRY Handle JVM_CurrentCarrierThread(JNIEnv* env, Handle klass) { return JVM_CurrentThread(env, klass); }

// Java counts the ids up itself. The ones below are for the first thread, which has another in each release.
JVM_ENTRY void* JVM_GetNextThreadIdOffset(JNIEnv*, Handle) {
  static int64_t next_id = arguments().jdk.feature < 25 ? 2 : 4;
  return &next_id;
}

// Java leaves it to the VM to note the new priority. As in HotSpot, Linux does not hear of it.
JVM_ENTRY void JVM_SetThreadPriority(JNIEnv*, Handle thread, int32_t priority) {
  in_vm([&] { java_lang_Thread::set_priority(thread, priority); });
}

// Only a thread itself can change the name that the system shows.
JVM_ENTRY void JVM_SetNativeThreadName(JNIEnv*, Handle thread, Handle name) {
  in_vm([&] { *thread == JavaThread::current().object ? minispot::set_thread_name(utf8_of(name)) : void(); });
}

JVM_ENTRY Handle JVM_GetAllThreads(JNIEnv*, Handle) {
  return in_vm([] {
    std::vector<Handle> threads;
    Threads::for_each([&](const JavaThread& thread) {
      if (!java_lang_Thread::is_virtual(thread.object)) threads.push_back(Handle::make_local(thread.object));
    });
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
  const int64_t unit = arguments().jdk.feature < 21 ? 1'000'000 : 1;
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
  std::optional<std::vector<const Site*>> sites = Threads::stack_trace(thread);
  if (!sites) return {};
  if (!shows_hidden)
    std::erase_if(*sites, [](const Site* site) { return site->method->has(Access::is_hidden); });
  return new_stack_trace(*sites);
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

// After a stack overflow Java may have lost track of the bindings. They are the first argument of a method
// runWith.
JVM_ENTRY Handle JVM_FindScopedValueBindings(JNIEnv*, Handle) {
  return in_vm([] {
    const JavaThread& thread = JavaThread::current();
    for (const Frame* frame = thread.first_frame(); frame != nullptr; frame = thread.next_frame(frame)) {
      const Klass& holder = *frame->method->holder;
      if (frame->method->name == "runWith" &&
          (&holder == vm_classes.Thread || holder.this_name == "java/lang/ScopedValue$Carrier"))
        return from_slot<Ref>(frame->slots[1]);
    }
    return Ref();
  });
}

}  // namespace jvm
