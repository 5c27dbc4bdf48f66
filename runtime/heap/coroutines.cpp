// A thread's inline paths always work on the stack that runs. A Coroutine holds the same values for the stack
// that does not: its own while it is suspended, and those of its thread's stack while it runs. So to enter a
// coroutine and to leave it are the same exchange.

#include "runtime/heap/coroutines.hpp"

#include "gc/fatal.hpp"
#include "runtime/heap/deferred_collection.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/heap/stack_roots.hpp"
#include "runtime/threads/java_thread.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/universe.hpp"

namespace minispot {

namespace {

struct CoroutineState {
  CoroutineState(Coroutine* its_owner, AddressRange its_stack) : owner(its_owner), stack(its_stack) {}

  void exchange_with(JavaThread* thread) {
    StackRoots::swap_with(roots);
    std::swap(detail::mutator.stack_limit, stack_limit);
    collects_only_at_polls = DeferredCollection::set_scope(collects_only_at_polls);
    if (thread != nullptr) std::swap(thread->stack_trace, stack_trace);
  }

  Coroutine* const owner;
  const AddressRange stack;
  std::atomic<bool> is_running = false;

  StackRoots::Suspended roots;
  std::uintptr_t stack_limit = 0;
  bool collects_only_at_polls = false;
  const StackTraceScope* stack_trace = nullptr;

  // It is never frozen, since one coroutine may write to another's variables.
  const RootSource source{[this](RootVisitor& visitor) {
                            const auto show = [&](Ref& root) { visitor.visit(root); };
                            StackRoots::locals_do(roots, show);
                            StackRoots::frames_do(roots.frames, show);
                          },
                          "Coroutine"};
};

constinit thread_local CoroutineState* running_coroutine = nullptr;

}  // namespace

struct [[gnu::visibility("hidden")]] Coroutine::State : CoroutineState {
  using CoroutineState::CoroutineState;
};

Coroutine::Coroutine(void* stack, std::size_t bytes) {
  if (stack == nullptr || bytes == 0) throw std::invalid_argument("a Coroutine needs a stack");
  _state = std::make_unique<State>(this, AddressRange{reinterpret_cast<std::uintptr_t>(stack), bytes});
}

Coroutine::~Coroutine() {
  if (_state->is_running && running_coroutine != _state.get())
    fatal("a Coroutine was destroyed while another thread runs it");
  if (!_state->is_running) return;
  try {
    switch_to(nullptr);
  } catch (const std::exception& error) {
    fatal(error.what());
  }
}

// Coroutines may outlast the VM, and still be unwound.
Coroutine* Coroutine::switch_to(Coroutine* next) {
  JavaThread* const thread = Mutators::current();
  if (thread == nullptr && Universe::heap() != nullptr && !Threads::is_forked_child())
    Mutators::enter("a switch of coroutines");
  CoroutineState* const from = running_coroutine;
  CoroutineState* const to = next != nullptr ? next->_state.get() : nullptr;
  if (to == from) return next;
  if (to != nullptr && to->is_running.exchange(true, std::memory_order_acquire))
    throw std::logic_error("the coroutine is running on another thread");

  Coroutine* const previous = from != nullptr ? from->owner : nullptr;
  if (from != nullptr) {
    from->exchange_with(thread);
    from->is_running.store(false, std::memory_order_release);
  }
  if (to != nullptr) {
    to->stack_limit = to->stack.start + std::min(os::process().stack_sizes.shadow_zone, to->stack.size / 2);
    to->exchange_with(thread);
  }
  running_coroutine = to;
  return previous;
}

std::optional<AddressRange> Coroutines::running_stack() {
  return running_coroutine != nullptr ? std::optional(running_coroutine->stack) : std::nullopt;
}

void Coroutines::forget_threads_stack() {
  if (CoroutineState* const coroutine = std::exchange(running_coroutine, nullptr)) {
    coroutine->roots = {};
    coroutine->stack_trace = nullptr;
    coroutine->is_running = false;
  }
}

}  // namespace minispot
