#include "runtime/services/after_fork.hpp"

#include <pthread.h>

#include "os/perf_memory.hpp"
#include "os/signal_handlers.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

static void leave_vm_in_child() {
  if (os::get_polling_page() == nullptr) return;  // There is no VM.
  static constinit const PollWord never_armed = 0;
  Mutators::close_fast_paths();
  detail::mutator.poll_word = &never_armed;
  PosixSignals::restore_signal_handlers();
  Threads::forget_all_after_fork();
  PerfMemory::remove_file();  // In a child that only closes the folder.
}

void watch_for_forks() {
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, leave_vm_in_child);
}

}  // namespace minispot
