// Coroutines that run on stacks of their own, as with ucontext or Boost.Context.
#pragma once

#include <cstddef>
#include <memory>

namespace [[gnu::visibility("default")]] minispot {

// What the VM keeps for one such stack: its Locals, its frames of C roots, its scopes and its limit for
// check_stack. You make the stack and switch to it as before, and say which one runs just before each switch:
//
//   Coroutine* const outer = Coroutine::switch_to(&coroutine);
//   swapcontext(&caller, &callee);  // The coroutine comes back here when it yields or ends.
//   Coroutine::switch_to(outer);
//
// A Local must end in the coroutine that made it, so say the same round a call that unwinds the coroutine.
class Coroutine {
 public:
  // `stack` is the lowest address. check_stack keeps StackShadowPages of it free, or half if that is less.
  Coroutine(void* stack, std::size_t bytes);

  // It drops the roots on the stack, which need not have been unwound. Do this before you free the stack.
  ~Coroutine();
  Coroutine(const Coroutine&) = delete;
  Coroutine& operator=(const Coroutine&) = delete;

  // Returns the coroutine that was running. Null stands for the thread's own stack. It is no collection
  // point. Throws std::logic_error if `next` is running on another thread.
  static Coroutine* switch_to(Coroutine* next);

 private:
  struct State;
  std::unique_ptr<State> _state;
};

}  // namespace minispot
