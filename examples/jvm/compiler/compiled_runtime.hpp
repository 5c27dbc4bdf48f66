// The C++ that compiled code calls, and the fields of the VM's that it reads. No C++ exception ever passes
// through compiled code:
// a function here reports a failure, and the interpreter then does the work again, or throws.
#pragma once

#include <cmath>

#include "compiler/compile_broker.hpp"
#include "compiler/compiled_method.hpp"

namespace jvm::compiler {

// Code reads a vector as its first two words, which are its start and its end.
struct Offsets {
  static bool understands_vectors();

  // In a Klass.
  static const size_t depth, superclasses, itable, vtable, element, primitive, mirror, has_finalizer;
  static constexpr size_t itable_entry_bytes = 16;  // An interface, and then its methods.

  // In a Method, and in a JavaThread.
  static const size_t code_for_calls, is_overridden;
  static const size_t top, frame_limit, slot_limit, thread_object, mounted_thread;
};

namespace runtime {

// The class whose instances have this in the low half of their header.
Klass& class_with_word(uint32_t word);

// Whether a method is surely no part of reflection or of a method handle,
// whose frames do not count as callers.
bool is_plain_caller(const Method& method);

// ---- For a node of the kind runtime_call. Each gives zero if it has failed. ----

Slot lock(Slot* arguments) noexcept;
Slot unlock(Slot* arguments) noexcept;
Slot caller_class(Slot* arguments) noexcept;
Slot holds_no_monitor(Slot* arguments) noexcept;
Slot new_arrays(Slot* arguments) noexcept;  // It gets a Klass, a count, and so many lengths.
Slot select(Slot* arguments) noexcept;      // It gets a receiver and a Method.

template <typename T>
Slot remainder(Slot* arguments) noexcept {
  return to_slot(std::fmod(from_slot<T>(arguments[0]), from_slot<T>(arguments[1])));
}

// quick_methods.cpp: a function that does the usual case of one of the JDK's methods, or null. It has no
// collection point, and gives `declined` for any other case.
NativeFunction quick_version_of(const Method& method);
inline constexpr Slot declined = Slot{1} << 32;

// ---- For the stubs. The kind `returned` lets compiled code go on, with the result. ----

// The thread's top frame is at a Stop that is no call, and its registers are saved.
Handover slow_path(JavaThread& thread, Slot operand) noexcept;

// The frame is the one above the caller's.
Handover call_native(JavaThread& thread, Frame* frame, Slot* slots, Method& method) noexcept;

}  // namespace runtime

// The code that all compiled methods share. stubs.cpp says what each takes and gives.
struct Stubs {
  using Entry = Handover (*)(JavaThread* thread, Frame* frame, Slot* slots, const void* code, Slot result);
  Entry enter, resume;
  const void *call_interpreter, *call_native, *slow_path, *overflow;
  const void *barrier, *class_number_of_array, *is_instance;
  const void *new_array_of_references, *new_array_of_numbers;
};
extern Stubs stubs;

// Throws minispot::CodeCacheFullError.
void generate_stubs();

}  // namespace jvm::compiler
