#include "os/older_page_trap.hpp"

#include <sched.h>
#include <sys/mman.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"

namespace minispot {

namespace {

std::atomic<bool> polls_the_page;
std::atomic<char*> serialize_page;

// A safepoint that went on without this would let threads run through a collection.
void protect_page(void* page, int protection) {
  if (mprotect(page, os::vm_page_size(), protection) == 0) return;
  std::perror("fatal error: cannot change the protection of a safepoint page");
  std::abort();
}

bool page_holds(const void* page, const void* address) {
  return page != nullptr &&
         reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(page) <
             os::vm_page_size();
}

}  // namespace

void PageTrap::initialize(const Flags& flags) {
  polls_the_page = flags.release().polls_by_page_trap;
  if (os::process().plan.has_serialize_page) {
    void* page =
        mmap(nullptr, os::vm_page_size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED)
      vm_exit_during_initialization("Unable to allocate the memory serialize page", std::strerror(errno));
    TIMELINE_ASKED("mmap: the memory serialize page, at {}", page);
    log_info(os)("Memory Serialize Page address: {}", page);
    serialize_page = static_cast<char*>(page);
  }
  is_in_use = polls_the_page || serialize_page != nullptr;
}

// An abandoned thread writes to the serialize page once more as it leaves native code.
void PageTrap::exit(bool threads_remain) {
  is_in_use = polls_the_page = false;
  char* page = serialize_page.exchange(nullptr);
  if (page != nullptr && !threads_remain) munmap(page, os::vm_page_size());
}

const PollWord* PageTrap::poll_address() { return polls_the_page ? os::get_polling_page() : nullptr; }

std::atomic<int>* PageTrap::serialize_slot(std::int64_t thread_id) {
  constexpr std::size_t cache_line = 64;  // One each, so that the writers do not slow each other.
  if (serialize_page == nullptr) return nullptr;
  const std::size_t offset = static_cast<std::size_t>(thread_id) * cache_line % os::vm_page_size();
  return reinterpret_cast<std::atomic<int>*>(serialize_page + offset);
}

// The interrupt that takes write access away also drains each CPU's store buffer. A thread that writes
// after it takes a page fault, which does the same.
void PageTrap::arm() {
  if (serialize_page != nullptr) {
    protect_page(serialize_page, PROT_READ);
    protect_page(serialize_page, PROT_READ | PROT_WRITE);
  }
  if (polls_the_page) protect_page(os::get_polling_page(), PROT_NONE);
}

void PageTrap::disarm() {
  if (polls_the_page) protect_page(os::get_polling_page(), PROT_READ);
}

bool PageTrap::is_poll_address(const void* address) {
  return polls_the_page && page_holds(os::get_polling_page(), address);
}

bool PageTrap::retries_fault_at(const void* address) {
  if (!page_holds(serialize_page, address)) return false;
  sched_yield();  // The next step of arm() makes the page writable again.
  return true;
}

}  // namespace minispot
