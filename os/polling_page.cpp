#include "os/polling_page.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"

namespace minispot {

// The serialize page relies on x86, where the kernel interrupts other CPUs to take a page away.
#ifdef __x86_64__
static constexpr bool mprotect_is_a_fence = true;
#else
static constexpr bool mprotect_is_a_fence = false;
#endif

static std::atomic<char*> polling_page;
static std::atomic<char*> serialize_page;

static char* map_page(const char* name, int protection) {
  void* page = mmap(nullptr, os::vm_page_size(), protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED)
    vm_exit_during_initialization(format("Unable to allocate the {}", name), std::strerror(errno));
  TIMELINE_ASKED("mmap: the {}, at {}", name, page);
  return static_cast<char*>(page);
}

// A safepoint that went on without this would let threads run through a collection.
static void protect(char* page, int protection) {
  if (mprotect(page, os::vm_page_size(), protection) == 0) return;
  std::perror("fatal error: cannot change the protection of a safepoint page");
  std::abort();
}

static bool holds(const char* page, const void* address) {
  return page != nullptr && address >= page && address < page + os::vm_page_size();
}

void os::polling_page_init(const Flags& flags) {
  TIMELINE_STEP("os::polling_page_init");
  polling_page = map_page("polling page", PROT_READ);
  log_info(os)("SafePoint Polling address: {}", get_polling_page());
  if (flags.UseMembar || !mprotect_is_a_fence) return;
  serialize_page = map_page("memory serialize page", PROT_READ | PROT_WRITE);
  log_info(os)("Memory Serialize Page address: {}", serialize_page_slot(0));
}

void os::polling_page_exit(bool keep_serialize_page) {
  if (char* page = polling_page.exchange(nullptr)) munmap(page, vm_page_size());
  if (char* page = serialize_page.exchange(nullptr); page != nullptr && !keep_serialize_page) {
    munmap(page, vm_page_size());
  }
}

const std::atomic<std::uintptr_t>* os::get_polling_page() {
  return reinterpret_cast<std::atomic<std::uintptr_t>*>(polling_page.load());
}

bool os::is_poll_address(const void* address) { return holds(polling_page, address); }
void os::make_polling_page_unreadable() { protect(polling_page, PROT_NONE); }
void os::make_polling_page_readable() { protect(polling_page, PROT_READ); }

std::atomic<int>* os::serialize_page_slot(std::int64_t thread_number) {
  constexpr std::size_t cache_line = 64;  // One each, so that the writers do not slow each other.
  if (serialize_page == nullptr) return nullptr;
  const std::size_t offset = static_cast<std::size_t>(thread_number) * cache_line % vm_page_size();
  return reinterpret_cast<std::atomic<int>*>(serialize_page + offset);
}

bool os::is_memory_serialize_page(const void* address) { return holds(serialize_page, address); }

// The interrupt that takes write access away also drains each CPU's store buffer. A thread that writes
// after it takes a page fault, which does the same.
void os::serialize_thread_states() {
  if (serialize_page == nullptr) return;
  protect(serialize_page, PROT_READ);
  protect(serialize_page, PROT_READ | PROT_WRITE);
}

}  // namespace minispot
