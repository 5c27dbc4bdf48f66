// The stack of a Java thread, which grows down:
//
//   end                                       limit                              base
//    | red | yellow | reserved |  shadow zone  |          ordinary frames          |
//    |<------ no access ------>|
//
// An explicit check against `limit` fails while the shadow zone still has room to throw an exception.
// Code that never checks runs into the guard zones, and that is fatal.
// A ThreadStack is made, used and destroyed by its own thread.
#pragma once

#include <csignal>
#include <cstdint>
#include <memory>

#include "os/machine/os_arguments.hpp"

namespace minispot {

namespace os {

// The sizes of new threads' stacks and of the zones, until the next call.
void set_stack_sizes(const StackSizes& sizes);
const StackSizes& stack_sizes();

// The thread that the process began with. Its stack is mapped only as it grows, and glibc does not own it.
bool is_primordial_thread();

// Finds how far that stack can grow, and raises the soft RLIMIT_STACK if -Xss needs more.
void capture_initial_stack();
void release_initial_stack();

}  // namespace os

class ThreadStack {
 public:
  // Guards the calling thread's stack. Throws ThreadCreationError if too little of it is left.
  ThreadStack();
  ~ThreadStack();
  ThreadStack(const ThreadStack&) = delete;
  ThreadStack& operator=(const ThreadStack&) = delete;

  std::uintptr_t base() const { return _base; }
  std::uintptr_t end() const { return _end; }

  // A frame below this address is a stack overflow.
  std::uintptr_t limit() const { return _limit; }

  // Safe in a signal handler.
  bool in_guard_zone(const void* address) const;

 private:
  void find_bounds(std::uintptr_t frame);
  void create_stack_guard_pages();
  void remove_stack_guard_pages();

  std::uintptr_t _base = 0;
  std::uintptr_t _end = 0;
  std::uintptr_t _limit = 0;
  std::size_t _guarded = 0;  // Bytes from `_end` up.
  bool _grows_on_demand = false;

  // Where the handler of a fault runs.
  std::unique_ptr<char[]> _signal_stack;
  stack_t _earlier_signal_stack{};
};

}  // namespace minispot
