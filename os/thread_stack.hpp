// The stack of a Java thread, which grows down:
//
//   end                                       limit                              base
//    | red | yellow | reserved |  shadow zone  |          ordinary frames          |
//    |<------ no access ------>|
//
// An explicit check against `limit` fails while the shadow zone still has room to throw an exception.
// Code that never checks runs into the guard zones, and that is fatal. The plan of the process may leave the
// threads that the VM did not start with the limit alone.
#pragma once

#include <csignal>
#include <cstdint>
#include <memory>
#include <optional>

#include "os/process.hpp"

namespace minispot {

namespace os {

// The thread that the process began with. Its stack is mapped only as it grows, and glibc does not own it.
bool is_primordial_thread();

namespace Linux {
// Finds how far the stack of that first thread can grow.
void capture_initial_stack();
}  // namespace Linux

// glibc takes the program's thread_local data out of each new stack. This is how much, in whole pages.
std::size_t static_tls_size();

}  // namespace os

// The stack on which a thread handles a fault, when its own may be full. The thread itself makes and destroys
// it. If the thread has such a stack already, and that is large enough, it is kept.
class SignalStack {
 public:
  SignalStack() {
    sigaltstack(nullptr, &_earlier);
    if (_earlier.ss_size >= size && (_earlier.ss_flags & SS_DISABLE) == 0) return;
    _memory = std::make_unique_for_overwrite<char[]>(size);
    const stack_t own{.ss_sp = _memory.get(), .ss_flags = 0, .ss_size = size};
    sigaltstack(&own, nullptr);
  }

  // If the thread has set another signal stack since, that one is left in place.
  ~SignalStack() {
    stack_t current{};
    if (_memory != nullptr && sigaltstack(nullptr, &current) == 0 && current.ss_sp == _memory.get()) {
      sigaltstack(&_earlier, nullptr);
    }
  }

 private:
  static constexpr std::size_t size = 65536;

  std::unique_ptr<char[]> _memory;
  stack_t _earlier{};
};

// The bounds and guard zones of one Java thread's stack. Only that thread makes, uses and destroys it.
class ThreadStack {
 public:
  // Takes charge of the calling thread's stack. Throws ThreadCreationError if too little of it is left.
  ThreadStack();
  ~ThreadStack();

  std::uintptr_t base() const { return _base; }
  std::uintptr_t end() const { return _end; }
  std::uintptr_t limit() const { return _limit; }
  bool contains(const void* address) const;
  bool in_guard_zone(const void* address) const {
    return reinterpret_cast<std::uintptr_t>(address) - _end < _guarded;
  }

 private:
  void find_initial_stack(bool is_guarded);
  void create_stack_guard_pages();

  std::uintptr_t _base = 0;
  std::uintptr_t _end = 0;
  std::uintptr_t _limit = 0;
  std::size_t _guarded = 0;  // Bytes from `_end` up.
  const bool _grows_on_demand = os::is_primordial_thread();
  std::optional<SignalStack> _signal_stack;
};

}  // namespace minispot
