#include "java_thread.hpp"

#include <algorithm>

#include "bytecodes.hpp"
#include "interpreter.hpp"
#include "java_classes.hpp"

namespace jvm {

static thread_local JavaThread* current_thread = nullptr;

JavaThread::JavaThread(std::size_t stack_bytes) : _outer(current_thread) {
  // A megabyte gives 32,768 frames, a little more than java's compiled code manages. Untouched pages cost
  // nothing.
  const std::size_t frames =
      std::clamp<std::size_t>(stack_bytes != 0 ? stack_bytes : default_stack_bytes, 1 << 16, 1 << 30) / 32;
  _frames = std::make_unique_for_overwrite<Frame[]>(frames + 2);
  _slots = std::make_unique_for_overwrite<Slot[]>(frames * 12 + 256);
  frame_limit = &_frames[frames];
  slot_limit = &_slots[frames * 12];
  top = _frames.get();
  *top = {nullptr, nullptr, _slots.get()};
  current_thread = this;
  _out_of_memory = new_throwable(load_class("java/lang/OutOfMemoryError"), "Java heap space");
}

JavaThread::~JavaThread() { current_thread = _outer; }

JavaThread& JavaThread::current() { return *current_thread; }

void JavaThread::oops_do(minispot::RootVisitor& visitor) const {
  for (const Frame* frame = top; frame != bottom(); frame--) {
    if (frame->method == nullptr) continue;
    for (const std::uint16_t index : frame->method->code->oop_maps[frame->site().oop_map]) {
      Slot* slot = frame->slots + index;
      if (frame == top || slot < frame[1].slots) visitor.visit(*slot);  // The arguments are the callee's now.
    }
  }
}

static bool holds_method_lock(const Frame& frame) {
  return frame.method->has(Access::is_synchronized) && frame.instruction >= frame.method->code->body;
}

// javac covers a synchronized block with a handler that starts `astore; aload lock; monitorexit`.
static std::vector<Ref> locks_of(const Frame& frame) {
  const Method& method = *frame.method;
  const int bci = frame.site().bci;
  std::vector<Ref> locks;
  for (const Method::Handler& handler : method.handlers) {
    if (!handler.caught.empty() || bci < handler.from || bci >= handler.to) continue;
    const Bytecode store(*method.holder, method, handler.target);
    if (store.opcode != _istore) continue;
    const Bytecode load(*method.holder, method, store.next);
    if (load.opcode != _iload || Bytecode(*method.holder, method, load.next).opcode != _monitorexit) continue;
    locks.push_back(from_slot<Ref>(frame.slots[load.index]));
  }
  if (holds_method_lock(frame)) locks.push_back(from_slot<Ref>(frame.slots[method.max_locals]));
  return locks;
}

std::vector<minispot::StackFrame> JavaThread::describe() const {
  std::vector<minispot::StackFrame> lines;
  for (const Frame* frame = top; frame != bottom(); frame--) {
    const Method* method = frame->method;
    if (method == nullptr || method->holder->is_hidden) continue;
    const int line = method->line_at(frame->site().bci);
    const std::string place = line == -2 ? "Native Method"
                              : line < 0 ? "Unknown Source"
                                         : concat(method->holder->source_file, ":", line);
    lines.push_back({concat(method->holder->name(), ".", method->name, "(", place, ")"), locks_of(*frame)});
  }
  return lines;
}

void JavaThread::translate_exception() try {
  try {
    throw;
  } catch (const PendingException&) {  // NOLINT(bugprone-empty-catch): it is there already.
  } catch (const JavaError& error) {
    exception = Ref();
    if (Symbol(error.kind) == "NoClassDefFoundError" && error.message.find(' ') == std::string::npos) {
      exception = new_throwable(load_class("java/lang/ClassNotFoundException"), external_name(error.message));
    }
    const std::string name =
        Symbol(error.kind).starts_with("java/") ? error.kind : concat("java/lang/", error.kind);
    exception = new_throwable(load_class(name), error.message, exception);
  } catch (const minispot::OutOfMemoryError& error) {
    const bool is_heap = Symbol(error.what()).starts_with("heap space");
    exception = new_throwable(klass_of(_out_of_memory), is_heap ? "Java heap space" : error.what());
  } catch (const minispot::StackOverflowError&) {
    exception = new_throwable(load_class("java/lang/StackOverflowError"), "");
  } catch (const minispot::IllegalMonitorStateError&) {
    exception =
        new_throwable(load_class("java/lang/IllegalMonitorStateException"), "current thread is not owner");
  }
} catch (const minispot::OutOfMemoryError&) {
  exception = _out_of_memory;
}

// Pops frames until one has a handler for the exception. False if none above `stop` has.
bool JavaThread::unwind(const Frame* stop) {
  for (; top != stop; top--) {
    const Method& method = *top->method;
    const int bci = top->site().bci;
    for (std::size_t i = 0; i < method.handlers.size() && top->instruction >= method.code->body; i++) {
      const Method::Handler& handler = method.handlers[i];
      if (bci < handler.from || bci >= handler.to) continue;
      const Klass* thrown = &klass_of(exception);
      while (!handler.caught.empty() && thrown != nullptr && thrown->this_name != handler.caught)
        thrown = thrown->super;
      if (thrown == nullptr) continue;
      top->instruction = method.code->handlers[i];
      top->slots[method.max_locals + 1] = exception.bits();
      exception = Ref();
      return true;
    }
    if (holds_method_lock(*top)) minispot::monitor_exit(from_slot<Ref>(top->slots[method.max_locals]));
  }
  return false;
}

Slot JavaThread::call(Method& method, std::initializer_list<Slot> arguments) {
  // The callee returns as it always does: into slot 0 of its caller, and to the instruction after the call.
  static Instruction call_stub[] = {{Op::nop}, {Op::leave_interpreter}};

  minispot::check_stack();
  Instruction* const entry = prepare(method);
  Slot* const slots = top->slots + (top->method != nullptr ? top->method->frame_size : 0);
  if (top + 1 >= frame_limit || slots + method.frame_size > slot_limit) fail("StackOverflowError");
  std::ranges::copy(arguments, slots);
  const Frame* const stub = &(*++top = {nullptr, call_stub, slots});
  *++top = {&method, entry, slots};

  bool returned = false;
  do {
    try {
      returned = interpret(*this);
    } catch (...) {
      translate_exception();
    }
  } while (!returned && unwind(stub));
  top--;
  if (!returned) throw PendingException();
  return slots[0];
}

Slot JavaThread::call(Klass& klass, Symbol name, Symbol descriptor, std::initializer_list<Slot> arguments) {
  return call(*klass.find_method(name, descriptor), arguments);
}

void JavaThread::adopt(Symbol name) {
  const Local text = new_string(name);
  object = minispot::allocate(well_known.thread->instance());
  call(*well_known.thread, "<init>", "(Ljava/lang/String;)V", {object.bits(), text.bits()});
}

bool JavaThread::run(const std::function<void()>& body) {
  const auto attempt = [&](const std::function<void()>& step) {
    try {
      return step(), true;
    } catch (...) {
      return translate_exception(), false;
    }
  };
  Klass& thread = *well_known.thread;
  const bool succeeded = attempt([&] { call(thread, "begin", "()V", {object.bits()}), body(); });
  if (!succeeded && !attempt([&] {
        call(thread, "dispatchUncaught", "(Ljava/lang/Throwable;)V", {object.bits(), exception.bits()});
      })) {
    std::fprintf(stderr, "\nException: %s thrown from the UncaughtExceptionHandler\n",
                 klass_of(exception).name().c_str());
  }
  attempt([&] { call(thread, "end", "()V", {object.bits()}); });
  return succeeded;
}

}  // namespace jvm
