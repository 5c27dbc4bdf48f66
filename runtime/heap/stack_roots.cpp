#include "runtime/heap/stack_roots.hpp"

#include "gc/fatal.hpp"
#include "runtime/heap/coroutines.hpp"
#include "runtime/heap/roots.hpp"

__thread minispot_frame* minispot_frames_ = nullptr;

namespace minispot {

// ---- Locals ----
//
// A Local is made on a singly linked list, which is cheap but can give up only its first few quickly. When
// one ends further in, all move to a second list that is doubly linked. Each moves once, so any order of
// ending takes linear time.

void Local::unlink_from_middle() const {
  detail::Mutator& mutator = detail::mutator;
  Local* newer = mutator.locals;
  for (int i = 0; i < 4 && newer != nullptr; i++, newer = newer->_next) {
    if (newer->_next != this) continue;
    newer->_next = _next;
    return;
  }

  while (Local* const local = mutator.locals) {
    mutator.locals = std::exchange(local->_next, mutator.settled_locals);
    if (local->_next != nullptr) local->_next->_link = &local->_next;
    local->_link = &mutator.settled_locals;
    mutator.settled_locals = local;
  }
  if (mutator.settled_locals == nullptr || *_link != this)
    fatal("a Local must end on the thread, and in the Coroutine, that made it");
  *_link = _next;
  if (_next != nullptr) _next->_link = _link;
}

void StackRoots::swap_with(Suspended& other) {
  detail::Mutator& mutator = detail::mutator;
  if (minispot_frames_ == nullptr) register_frames();
  std::swap(minispot_frames_, other.frames);
  std::swap(mutator.locals, other.locals);
  std::swap(mutator.settled_locals, other.settled_locals);
  for (Local** head : {&mutator.settled_locals, &other.settled_locals}) {
    if (*head != nullptr) (*head)->_link = head;
  }
}

// ---- The frames of C ----

// Never destroyed, since threads may end after this file's statics have.
std::vector<RootFrame* const*>& StackRoots::frame_lists() {
  static auto& lists = *new std::vector<RootFrame* const*>;
  return lists;
}

static void forget_frame_list(void* /*head*/) {
  const RegistryLock lock;
  Coroutines::forget_threads_stack();
  std::erase(StackRoots::frame_lists(), &minispot_frames_);
  minispot_frames_ = nullptr;
}

// A key's destructor runs when a thread ends, but unlike that of a thread_local not inside exit(). The key is
// made before the program's own, whose destructors therefore find no frame of a stack that is gone.
static pthread_key_t frames_key() {
  static const pthread_key_t key = [] {
    pthread_key_t new_key{};
    pthread_key_create(&new_key, forget_frame_list);
    return new_key;
  }();
  return key;
}
[[maybe_unused]] static const pthread_key_t early_frames_key = frames_key();

void StackRoots::register_frames() noexcept {
  const RegistryLock lock;
  frame_lists().push_back(&minispot_frames_);
  minispot_frames_ = &bottom_frame;
  pthread_setspecific(frames_key(), static_cast<void*>(&minispot_frames_));
}

void StackRoots::forget_frames() {
  if (minispot_frames_ != nullptr) forget_frame_list(nullptr);
}

void StackRoots::check_frames(AddressRange stack, const void* callers_stack) {
  if (!stack.contains(reinterpret_cast<std::uintptr_t>(callers_stack))) return;
  each_frame_do(minispot_frames_, [&](const RootFrame& frame) {
    if (stack.contains(reinterpret_cast<std::uintptr_t>(&frame)) && &frame < callers_stack)
      fail_for_abandoned_frame();
  });
}

void StackRoots::fail_for_abandoned_frame() {
  fatal(
      "a frame of roots was not popped. A block with MINISPOT_ROOTS was left by a computed goto (close the "
      "block "
      "before the jump), by longjmp (use minispot_longjmp) or by a switch of stacks (use "
      "minispot_switch_to).");
}

}  // namespace minispot
