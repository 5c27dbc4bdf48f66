#include "os/polling_page.hpp"

#include <sys/mman.h>

#include <cstring>

#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"

namespace minispot {

static constexpr SafepointMechanism poll_words;
const SafepointMechanism* os::safepoint_mechanism = &poll_words;

void os::polling_page_init(const Flags& /*flags*/) {
  TIMELINE_STEP("os::polling_page_init");
  void* page = mmap(nullptr, vm_page_size(), PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED)
    vm_exit_during_initialization("Unable to allocate the polling page", std::strerror(errno));
  TIMELINE_ASKED("mmap: the polling page, at {}", page);
  log_info(os)("SafePoint Polling address: {}", page);
  polling_page = static_cast<PollWord*>(page);
  safepoint_mechanism = &poll_words;
}

}  // namespace minispot
