// A thread writes its state and then reads its poll word. The VM thread writes the poll word and then
// reads the state. With a fence in the middle of each, at least one of them sees what the other wrote.
#include "runtime/threads/interface_support.hpp"

#include <cassert>

#include "runtime/threads/safepoint.hpp"
#include "runtime/threads/vm_thread.hpp"

namespace minispot {

void JavaThread::enter_safe_state(JavaThreadState safe_state) {
  assert(this == current() && !is_safe());
  _state.store(safe_state);  // Sequentially consistent, which is the fence.
  SafepointSynchronize::check_in(*this);
}

void JavaThread::leave_safe_state(JavaThreadState next_state) {
  assert(this == current() && is_safe());
  if (_serialize_slot == nullptr) {
    _state.store(_thread_in_trans);
  } else {
    // No fence: the VM thread forces one on all writers to this page, on the rare occasion that it needs it.
    _state.store(_thread_in_trans, std::memory_order_release);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    _serialize_slot->store(1, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
  }
  if (_poll_word.load() != 0) SafepointSynchronize::block(*this);
  _state.store(next_state, std::memory_order_release);
}

void JavaThread::block_if_requested() {
  if (_poll_word.load() == 0 || is_safe()) return;
  const JavaThreadState earlier_state = state();
  SafepointSynchronize::block(*this);
  _state.store(earlier_state, std::memory_order_release);
}

ThreadsLocker::ThreadsLocker() : _lock(Threads_lock, std::defer_lock) {
  if (!VMThread::is_current()) _lock.lock();
}

}  // namespace minispot
