#include "runtime/heap/mutators.hpp"

#include "runtime/heap/roots.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

namespace {

constinit const std::atomic<std::uintptr_t> always_armed = 1;

// Lives as long as the thread is in the VM.
struct Tie final : JavaThread::Extension {
  explicit Tie(const JavaThread& thread) {
    mutator.poll_word = thread.poll_address();
    mutator.stack_limit = thread.stack()->limit();
  }

  // The thread's Locals may outlast this, but nothing will keep them right.
  ~Tie() override {
    Mutators::retire_tlab(mutator);
    Roots::clear_locals(mutator);
    mutator.poll_word = &always_armed;
    mutator.stack_limit = UINTPTR_MAX;
  }

  detail::Mutator& mutator = detail::mutator;
};

}  // namespace

constinit thread_local detail::Mutator detail::mutator{nullptr, nullptr, nullptr, &always_armed, UINTPTR_MAX};

JavaThread* Mutators::current() {
  JavaThread* const thread = JavaThread::current();
  if (thread == nullptr || thread->is_safe()) return nullptr;
  if (thread->extension == nullptr) thread->extension = std::make_unique<Tie>(*thread);
  return thread;
}

JavaThread& Mutators::enter(const char* action) {
  if (JavaThread* const thread = current()) return *thread;
  throw std::logic_error(
      format("{} needs a thread of a running VM, outside any BlockingScope and VM operation", action));
}

JavaThread* Mutators::collection_point() {
  JavaThread* const thread = current();
  if (thread != nullptr && Threads::flags().CollectAtEveryAllocation) collect(Generation::young);
  return thread;
}

void Mutators::close_fast_paths() { retire_tlab(detail::mutator); }

std::vector<detail::Mutator*> Mutators::all() {
  std::vector<detail::Mutator*> mutators;
  for (const std::shared_ptr<JavaThread>& thread : Threads::list()) {
    if (thread->extension != nullptr) mutators.push_back(&static_cast<Tie&>(*thread->extension).mutator);
  }
  return mutators;
}

void detail::poll_slowly() {
  if (JavaThread* const thread = Mutators::current()) thread->block_if_requested();
}

void detail::check_stack_slowly() {
  if (mutator.stack_limit == UINTPTR_MAX) Mutators::enter("check_stack");
  if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) >= mutator.stack_limit) return;
  throw StackOverflowError(
      format("stack overflow in thread \"{}\" (see -Xss)", JavaThread::current()->name()));
}

}  // namespace minispot
