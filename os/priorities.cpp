#include "os/priorities.hpp"

#include <sys/resource.h>

#include <cassert>

namespace minispot {

// Priorities 1 to 10 become nice 4 down to -5. On Linux a nice value belongs to one thread.
void os::set_priority(const OSThread& thread, int java_priority) {
  assert(MinPriority <= java_priority && java_priority <= MaxPriority);
  if (use_priorities)
    setpriority(PRIO_PROCESS, static_cast<id_t>(thread.thread_id()), NormPriority - java_priority);
}

int os::get_native_priority(const OSThread& thread) {
  return getpriority(PRIO_PROCESS, static_cast<id_t>(thread.thread_id()));
}

}  // namespace minispot
