// The roots that lie on a stack: the Locals of C++, and the frames that C pushes. Each kind is a linked list
// with its head in thread-local memory, so that the inline paths can add to it.
#pragma once

#include <vector>

#include "gc/oop.hpp"
#include "runtime/api/minispot/roots.hpp"
#include "runtime/heap/c_header.hpp"

namespace minispot {

using RootFrame = minispot_frame;

struct [[gnu::visibility("hidden")]] StackRoots {
  // The heads of one stack's lists, while another stack runs on its thread.
  struct Suspended {
    Local *locals = nullptr, *settled_locals = nullptr;
    RootFrame* frames = &bottom_frame;
  };

  // Exchanges the calling thread's lists for these.
  static void swap_with(Suspended& other);

  // Each calls `closure(Ref&)` for each root. `lists` is a Mutator or a Suspended.
  static void locals_do(const auto& lists, const auto& closure);
  static void frames_do(const RootFrame* top, const auto& closure);

  // The head of the frames of each thread that has pushed one. It needs the registry lock.
  static std::vector<RootFrame* const*>& frame_lists();

  // Makes roots of the frames that C code pushes on the calling thread, from now until the thread ends.
  // To go on without them would corrupt the heap, so a failure ends the process.
  static void register_frames() noexcept;
  static void forget_frames();  // The calling thread's stack has been unwound.

  // Ends the process if one of the calling thread's frames lies in the unused part of its stack, which is
  // below `callers_stack`.
  static void check_frames(AddressRange stack, const void* callers_stack);

 private:
  // With this bit in its count, a frame holds the addresses of its roots, plus one for a C pointer.
  static constexpr std::size_t indirect = std::size_t{1} << 63;
  static constexpr std::size_t count_mask = low_bits(48);

  [[noreturn]] static void fail_for_abandoned_frame();
  static void each_frame_do(const RootFrame* top, const auto& closure);
  static void pointer_do(std::uintptr_t& pointer, const auto& closure);

  // Every list ends with this frame, which is never popped. So only a thread's first push finds a null head.
  static inline constinit RootFrame bottom_frame{nullptr, nullptr, MINISPOT_FRAME_MARK_};
};

void StackRoots::locals_do(const auto& lists, const auto& closure) {
  for (Local* local : {lists.locals, lists.settled_locals}) {
    for (; local != nullptr; local = local->_next) closure(static_cast<Ref&>(*local));
  }
}

// A frame that its block has left behind may have been written over since, and has then lost its mark. Or it
// has been pushed again, which makes the list a loop. A loop leads back to one of the frames that are
// remembered at each power of two.
void StackRoots::each_frame_do(const RootFrame* top, const auto& closure) {
  const RootFrame* remembered = nullptr;
  std::size_t steps = 0;
  for (const RootFrame* frame = top; frame != nullptr; frame = frame->outer) {
    if ((frame->count & ~(indirect | count_mask)) != MINISPOT_FRAME_MARK_ || frame == remembered)
      fail_for_abandoned_frame();
    if (std::has_single_bit(++steps)) remembered = frame;
    closure(*frame);
  }
}

// A variable that is a C pointer has no tag, so the closure gets a reference that stands in for it.
void StackRoots::pointer_do(std::uintptr_t& pointer, const auto& closure) {
  const std::uintptr_t before = std::atomic_ref(pointer).load(std::memory_order_relaxed);
  if (before == 0) return;
  Ref object = Ref::from_address(before);
  closure(object);
  if (object.address() != before) std::atomic_ref(pointer).store(object.address(), std::memory_order_relaxed);
}

void StackRoots::frames_do(const RootFrame* top, const auto& closure) {
  each_frame_do(top, [&](const RootFrame& frame) {
    for (std::uintptr_t& word : std::span(frame.slots, frame.count & count_mask)) {
      if (frame.count < indirect) {
        closure(reinterpret_cast<Ref&>(word));
      } else if (word % 2 == 0) {
        closure(*reinterpret_cast<Ref*>(word));
      } else {
        pointer_do(*reinterpret_cast<std::uintptr_t*>(word - 1), closure);
      }
    }
  });
}

}  // namespace minispot
