// Turning the names in a class's constant pool into what they stand for. Each entry is looked up once,
// and one that has failed with a LinkageError fails in the same way for ever.
// All of these are collection points, and may run Java code.
#pragma once

#include "oops/klass.hpp"

namespace jvm {

Klass& resolve_class(Klass& pool, size_t index);

// The same for the class of a `catch`, which may be needed when the heap or the stack is full.
Klass& resolve_caught_class(Klass& pool, size_t index);

// The place of what `ldc` pushes for a string, a class, a method type, a method handle or a dynamic constant.
// A dynamic constant that is a number is there in its box.
Place resolve_object(Klass& pool, size_t index);

// What `ldc` pushes, for any kind of constant.
// A reference in the result is good until the next collection point.
Slot resolve_constant(Klass& pool, size_t index);

// The same as an object, which is how a bootstrap method gets its arguments.
Local resolve_boxed_constant(Klass& pool, size_t index);

// The class that stands for all those that share private members with this one.
Klass& nest_host_of(Klass& klass);

// Runs `look_up`. If that throws a LinkageError, returns a place of the class that holds it, and else null.
const Slot* catch_linkage_error(Klass& pool, const std::function<void()>& look_up);

// Throws the error in such a place.
// It is a fresh copy, with the current stack trace, from the second time on.
[[noreturn]] void throw_linkage_error(const Slot* error, bool is_first_time);

// What is remembered for an entry, or else what `look_up` returns. If threads race, the first to finish wins.
template <typename T, typename LookUp>
T& remembered(Constant& entry, const LookUp& look_up) {
  void* known = __atomic_load_n(&entry.resolved, __ATOMIC_ACQUIRE);
  if (known != nullptr) return *static_cast<T*>(known);
  T& found = look_up();
  const bool is_first =
      __atomic_compare_exchange_n(&entry.resolved, &known, &found, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
  return is_first ? found : *static_cast<T*>(known);
}

}  // namespace jvm
