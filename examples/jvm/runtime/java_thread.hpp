// What the VM keeps for each Java thread. Its Java stack is apart from its native stack, so that a call from
// Java to Java is no C++ call.
//
// The stack is two arrays, one of frames and one of slots. Each call from C++ into Java pushes a *stub*
// frame, with no method, and starts the interpreter anew. So the frames between two stubs have no C++ between
// them, and a continuation can move them.
#pragma once

#include <minispot/diagnostics.hpp>

#include "compiler/compiled_method.hpp"
#include "oops/klass.hpp"
#include "runtime/local_handles.hpp"

namespace jvm {

// A callee's slots start at its arguments, inside its caller's frame.
struct Frame {
  bool is_compiled() const {
    return std::atomic_ref(instruction->op).load(std::memory_order_relaxed) == Op::compiled;
  }
  Site& site() const { return is_compiled() ? *instruction->site : method->code->site_of(instruction); }
  size_t size() const {
    return is_compiled() ? Stop::at(instruction).frame_size() : method != nullptr ? method->frame_size : 0;
  }

  // Compiled code writes no method, and nothing at all for the methods that another is inlined in. So
  // whatever walks down the stack must call this on each frame that it comes to.
  void complete() const {
    if (!is_compiled()) return;
    auto* const self = const_cast<Frame*>(this);
    self->method = instruction->site->method;
    if (const Stop* caller = Stop::at(instruction).caller)
      self[-1] = {caller->marker.site->method, const_cast<Instruction*>(&caller->marker), slots};
  }

  // Calls `action` with each slot that holds a reference. The arguments of a call are its callee's.
  template <typename Action>
  void references_do(bool has_callee, const Action& action) const {
    const Stop* const stop = is_compiled() ? &Stop::at(instruction) : nullptr;
    const uint16_t* index =
        stop != nullptr ? &stop->owner->lists[stop->references] : &method->code->oop_maps[site().oop_map];
    for (; *index != Code::end_of_map; index++) {
      if (!has_callee || stop != nullptr || slots + *index < this[1].slots) action(slots[*index]);
    }
  }

  Method* method;            // Null in a stub.
  Instruction* instruction;  // Up to date whenever the thread may stop or throw.
  Slot* slots;
};

struct ContinuationEntry;
class VirtualThreadTicket;

// What native code knows a thread by. It sees no more than the table of functions.
struct JniFunctions;
struct JNIEnv {
  const JniFunctions* functions;
};

// As in Thread.threadStatus.
enum class ThreadStatus : int32_t {
  terminated = 0x2,
  runnable = 0x5,
  sleeping = 0xe1,
  in_wait = 0x191,
  in_timed_wait = 0x1a1,
  parked = 0x291,
  parked_timed = 0x2a1,
  blocked = 0x401
};

// Only its own thread changes it. Others may look at it at a safepoint, when all threads are stopped.
class JavaThread {
 public:
  struct HeldMonitor {
    Ref object;
    const Frame* frame;  // Null if C++ has entered it.
  };

  // Zero bytes stands for -Xss. Any thread may make it, and then its own thread calls enter().
  explicit JavaThread(size_t stack_bytes = 0);
  ~JavaThread();
  void enter();

  static JavaThread& current() { return *_current; }
  static JavaThread* current_or_null() { return _current; }
  static void invoke_shutdown_hooks();
  std::string name() const;

  // Runs Java code, and throws PendingException. The arguments' references are safe from here on.
  Slot call(Method& method, std::span<const Slot> arguments);

  // The two halves of `call`, between which the callee's frames are pushed. The first throws
  // StackOverflowError unless so many frames and slots fit above the stub. The second pops the stub.
  const Frame* push_stub(size_t frames, size_t slots, bool may_use_reserve = false);
  void run_until(const Frame* stub);

  // The frames of Java methods, the innermost first.
  const Frame* first_frame() const { return skip_stubs(top); }
  const Frame* next_frame(const Frame* frame) const { return skip_stubs(frame - 1); }

  // What Thread.currentThread() returns.
  Ref current_object() const { return mounted.is_null() ? object : mounted; }
  void set_current_object(Ref thread) { mounted = thread != object ? thread : Ref(); }

  // The stub below the frames of the virtual thread that this one carries, or null.
  const Frame* virtual_thread_stub() const;

  bool is_slot(const void* address) const {
    return address >= _slots.get() &&
           address < top->slots + (top->method != nullptr ? top->method->frame_size : 0);
  }

  // For C++ and JNI, whose monitors belong to no frame. Entering a monitor is a collection point.
  void lock(Ref monitor) { lock(monitor, nullptr); }
  void unlock(Ref monitor);

  // For the top frame. The first returns false if a virtual thread has yielded, to wait for the monitor.
  bool lock_or_yield(Ref monitor);
  void unlock_in_frame(Ref monitor);
  bool frame_holds_monitor() const;

  // Shows in Thread.getState() until the end of the block.
  class StatusScope {
   public:
    StatusScope(JavaThread& thread, ThreadStatus status, Ref monitor = {});
    ~StatusScope();
    StatusScope(const StatusScope&) = delete;

   private:
    JavaThread& _thread;
  };

  Frame* top;
  const Frame* frame_limit;
  const Slot* slot_limit;
  JNIEnv jni_env;

  // All these references are roots.
  Ref object;     // Its java.lang.Thread.
  Ref mounted;    // The virtual thread that it carries, if any.
  Ref exception;  // The one on its way through C++ or native code.
  Ref awaited;    // The monitor that it is blocked on, or waits in.
  Ref scoped_value_cache;
  LocalHandles local_handles;
  std::vector<HeldMonitor> monitors;  // In the order of entering.

  ContinuationEntry* continuation = nullptr;  // The innermost that is running.
  VirtualThreadTicket* ticket =
      nullptr;  // From when a virtual thread resumes until it has tried its monitor again.

  std::atomic<int64_t> native_id = 0;  // What minispot knows it by. Zero until it runs.
  std::atomic<int64_t> times_blocked = 0, times_waited = 0;

  // LockSupport.unpark gives the permit, and park takes it.
  class Parker;
  const std::unique_ptr<Parker> parker;

 private:
  const Frame* skip_stubs(const Frame* frame) const {
    for (; frame != _frames.get(); frame--) {
      frame->complete();
      if (frame->method != nullptr) return frame;
    }
    return nullptr;
  }
  void lock(Ref monitor, const Frame* owner);
  size_t find_held(Ref monitor, const Frame* owner) const;
  void release_monitors_of_frame();
  bool unwind(const Frame* stop);
  bool find_handler();
  void oops_do(minispot::RootVisitor& visitor);
  std::vector<minispot::StackFrame> describe_stack() const;

  static inline constinit thread_local JavaThread* _current = nullptr;

  std::unique_ptr<Frame[]> _frames;
  std::unique_ptr<Slot[]> _slots;
  std::optional<minispot::RootSource> _roots;
  std::optional<minispot::StackTraceScope> _trace;
};

// `synchronized` for C++.
class ObjectLocker {
 public:
  explicit ObjectLocker(const Ref& object) : _object(object) { JavaThread::current().lock(_object); }
  ~ObjectLocker() { JavaThread::current().unlock(_object); }
  ObjectLocker(const ObjectLocker&) = delete;

 private:
  Local _object;
};

}  // namespace jvm
