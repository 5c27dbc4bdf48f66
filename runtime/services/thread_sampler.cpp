#include "runtime/services/thread_sampler.hpp"

#include "runtime/threads/threads.hpp"

namespace minispot {

// The lock keeps the thread from exiting, other samplers away,
// and a safepoint from waiting for a suspended thread.
std::optional<ThreadSample> sample_thread(std::int64_t id) {
  const ThreadsLocker locker;
  const JavaThread* thread = Threads::find(id);
  if (thread == nullptr || thread == JavaThread::current()) return std::nullopt;

  OSThread& osthread = thread->osthread();
  if (!osthread.sr.do_suspend(osthread.pthread_id())) return std::nullopt;
  const ThreadSample sample{osthread.sr.pc(), thread->state()};
  osthread.sr.do_resume(osthread.pthread_id());
  return sample;
}

}  // namespace minispot
