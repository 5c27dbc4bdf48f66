#include "runtime/heap/mutators.hpp"

#include <algorithm>
#include <array>

#include "runtime/heap/coroutines.hpp"
#include "runtime/heap/pause.hpp"
#include "runtime/heap/stack_roots.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/universe.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

constinit const std::atomic<std::uintptr_t> always_armed = 1;

// The barrier's buffer holds this many slots, and is aligned to its size. So its top says where it starts,
// as long as the last place is never used.
constexpr std::size_t barrier_slots = 256;

void flush_barrier_buffer(detail::Mutator& mutator) {
  if (mutator.remembered_top == nullptr) return;
  oop** const start = reinterpret_cast<oop**>(
      align_down(reinterpret_cast<std::uintptr_t>(mutator.remembered_top), barrier_slots * sizeof(oop*)));
  if (start != mutator.remembered_top) Universe::heap()->remember({start, mutator.remembered_top});
  mutator.remembered_top = mutator.remembered_end = start;
}

// Lives as long as the thread is in the VM.
struct Tie final : JavaThread::Extension {
  explicit Tie(const JavaThread& thread) {
    mutator.taken_words = 0;
    if (DeferredCollection::is_on()) Universe::heap()->hold_reserve();
    choose_poll_word(thread);
    mutator.remembered_top = mutator.remembered_end = barrier_buffer.data();
    mutator.stack_limit = thread.stack()->limit();
  }

  // The thread's Locals may outlast this, but nothing will keep them right.
  ~Tie() override {
    Mutators::give_up_buffers(mutator);
    mutator.remembered_top = mutator.remembered_end = nullptr;
    StackRoots::locals_do(mutator, [](Ref& local) {
      if (local.is_object()) local = Ref();
    });
    mutator.poll_word = &always_armed;
    mutator.stack_limit = UINTPTR_MAX;
  }

  void choose_poll_word(const JavaThread& thread) const {
    const bool must_stop = debt.is_owed || Threads::flags().CollectAtEveryAllocation;
    mutator.poll_word = must_stop ? &always_armed : thread.poll_address();
  }

  detail::Mutator& mutator = detail::mutator;
  DeferredCollection::Debt debt;
  unsigned stress_points = 0;
  alignas(barrier_slots * sizeof(oop*)) std::array<oop*, barrier_slots> barrier_buffer;
};

Tie& current_tie() { return static_cast<Tie&>(*JavaThread::current()->extension); }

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
  if (thread == nullptr) return nullptr;
  DeferredCollection::settle();
  if (is_stress_due()) {
    Pause::run("CollectForStress",
               [](Pause& pause) { pause.collect("CollectAtEveryAllocation", GCRequest::young); });
  }
  return thread;
}

DeferredCollection::Debt& Mutators::debt() { return current_tie().debt; }
void Mutators::choose_poll_word() { current_tie().choose_poll_word(*JavaThread::current()); }

AddressRange Mutators::running_stack() {
  const ThreadStack& own = *JavaThread::current()->stack();
  return Coroutines::running_stack().value_or(AddressRange{own.end(), own.base() - own.end()});
}

bool Mutators::is_debugging() {
  const Flags& flags = Threads::flags();
  return flags.CollectAtEveryAllocation || flags.PoisonOldCopies || flags.VerifyBeforeGC ||
         flags.VerifyAfterGC;
}

bool Mutators::is_stress_due() {
  const Flags& flags = Threads::flags();
  return flags.CollectAtEveryAllocation && ++current_tie().stress_points % flags.CollectionInterval == 0;
}

void Mutators::check_not_blocking(const char* action) {
  const JavaThread* const thread = JavaThread::current();
  if (thread != nullptr && thread->is_safe() && !VMThread::is_current()) enter(action);
}

bool Mutators::is_in_collection() {
  const OSThread* const thread = OSThread::current();
  return VMThread::is_current() ? vm().heap_state.are_roots_in_use.load()
                                : thread != nullptr && thread->type() == ThreadType::gc_thread;
}

void Mutators::close_fast_paths() {
  detail::mutator.end = detail::mutator.top;
  detail::mutator.remembered_end = detail::mutator.remembered_top;
}

// Zeros keep the heap walkable.
void Mutators::give_up_buffers(detail::Mutator& mutator) {
  std::fill(mutator.top, mutator.buffer_end, 0);
  mutator.taken_words -= static_cast<std::size_t>(mutator.buffer_end - mutator.top);
  mutator.top = mutator.end = mutator.buffer_end = nullptr;
  flush_barrier_buffer(mutator);
}

void Mutators::renew_barrier_buffer() {
  flush_barrier_buffer(detail::mutator);
  detail::mutator.remembered_end += barrier_slots - 1;
}

std::vector<detail::Mutator*> Mutators::all() {
  std::vector<detail::Mutator*> mutators;
  for (const std::shared_ptr<JavaThread>& thread : Threads::list()) {
    if (thread->extension != nullptr) mutators.push_back(&static_cast<Tie&>(*thread->extension).mutator);
  }
  return mutators;
}

std::vector<std::int64_t> allocated_bytes_of(const std::vector<std::int64_t>& thread_ids) {
  const auto allocated_by = [](const JavaThread* thread) -> std::int64_t {
    if (thread == nullptr) return -1;
    if (thread->extension == nullptr) return 0;
    const detail::Mutator& mutator = static_cast<Tie&>(*thread->extension).mutator;
    return static_cast<std::int64_t>(mutator.taken_words * HeapWordSize -
                                     bytes_between(mutator.top, mutator.buffer_end));
  };
  const JavaThread& self = Mutators::enter("allocated_bytes_of");
  if (thread_ids == std::vector{self.id()}) return {allocated_by(&self)};
  std::vector<std::int64_t> bytes;
  run_at_safepoint("CountAllocatedBytes", [&] {
    for (const std::int64_t id : thread_ids) bytes.push_back(allocated_by(Threads::find(id)));
  });
  return bytes;
}

void detail::poll_slowly() {
  if (JavaThread* const thread = Mutators::collection_point()) thread->block_if_requested();
}

void detail::check_stack_slowly() {
  if (mutator.stack_limit == UINTPTR_MAX) Mutators::enter("check_stack");
  const auto frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (frame >= mutator.stack_limit) return;
  if (Coroutines::running_stack()) throw StackOverflowError("stack overflow in a coroutine");
  if (!Mutators::running_stack().contains(frame))
    throw std::logic_error(
        "check_stack was called on an unknown stack: declare it as a Coroutine (minispot_coroutine_new)");
  throw StackOverflowError(
      format("stack overflow in thread \"{}\" (see -Xss)", JavaThread::current()->name()));
}

}  // namespace minispot
