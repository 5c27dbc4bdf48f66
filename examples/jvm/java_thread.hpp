// A thread's Java stack. It is apart from the native stack, so a Java call is no C++ call.
#pragma once

#include <bit>

#include "instruction.hpp"
#include "klass.hpp"

namespace jvm {

// A raw word of a frame. A long or a double has two slots, as bytecode expects, but lies in the first.
using Slot = std::uint64_t;

template <typename T>
[[gnu::always_inline]] inline T from_slot(Slot slot) {
  if constexpr (std::is_same_v<T, Ref>) {
    return Ref::from_bits(slot);
  } else if constexpr (std::is_same_v<T, float>) {
    return __builtin_bit_cast(float, static_cast<std::uint32_t>(slot));
  } else if constexpr (sizeof(T) == sizeof(Slot)) {
    return __builtin_bit_cast(T, slot);
  } else {
    return static_cast<T>(static_cast<std::int32_t>(slot));
  }
}

template <typename T>
[[gnu::always_inline]] inline Slot to_slot(T value) {
  if constexpr (std::is_same_v<T, float>) {
    return __builtin_bit_cast(std::uint32_t, value);
  } else if constexpr (sizeof(T) == sizeof(Slot)) {
    return __builtin_bit_cast(Slot, value);
  } else {
    return static_cast<std::uint32_t>(value);
  }
}

// A callee's slots start at its arguments, inside its caller's frame.
struct Frame {
  Site& site() const { return method->code->site_of(instruction); }

  Method* method;            // Null in the frame that marks a call from C++.
  Instruction* instruction;  // Up to date whenever the thread may stop or throw.
  Slot* slots;
};

// Thrown through C++ while a Java exception waits in JavaThread::exception.
struct PendingException {};

class JavaThread {
 public:
  // For the calling thread, which must be one of minispot's. Zero bytes stands for -Xss.
  explicit JavaThread(std::size_t stack_bytes = 0);
  ~JavaThread();
  static JavaThread& current();

  // Run Java code, and throw PendingException. The arguments' references are safe from here on.
  Slot call(Method& method, std::initializer_list<Slot> arguments);
  Slot call(Klass& klass, Symbol name, Symbol descriptor, std::initializer_list<Slot> arguments);

  // Makes the java.lang.Thread of a thread that Java did not start.
  void adopt(Symbol name);

  // Runs `body` as the life of the java.lang.Thread in `object`. False if it ended with an exception.
  bool run(const std::function<void()>& body);

  // In a catch block: puts the C++ exception into `exception`, as a Java one.
  void translate_exception();

  const Frame* bottom() const { return _frames.get(); }

  static inline std::size_t default_stack_bytes = 0;
  static constexpr std::size_t native_stack_bytes = 16 << 20;  // Nested class initializers use it.

  Frame* top;
  const Frame* frame_limit;
  const Slot* slot_limit;
  Local object, exception;

 private:
  bool unwind(const Frame* stop);
  void oops_do(minispot::RootVisitor& visitor) const;
  std::vector<minispot::StackFrame> describe() const;

  std::unique_ptr<Frame[]> _frames;
  std::unique_ptr<Slot[]> _slots;
  JavaThread* _outer;
  Local _out_of_memory;  // Made in advance, for when there is no room even for an error.
  minispot::RootSource _roots{[this](minispot::RootVisitor& visitor) { oops_do(visitor); }, "Java stack"};
  minispot::StackTraceScope _trace{[this] { return describe(); }};
};

}  // namespace jvm
