#include "os/thread_stack.hpp"

#include <link.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <optional>
#include <utility>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "os/os_linux.hpp"
#include "os/os_thread.hpp"

// glibc keeps here the stack pointer that the process began with.
extern "C" [[gnu::visibility("default")]] void* __libc_stack_end;  // NOLINT(bugprone-reserved-identifier)

namespace minispot {

// ---- Where glibc and the kernel put a stack ----

namespace {

// The kernel keeps a stack this far from the mapping below.
constexpr std::size_t kernel_stack_gap = M;

// The kernel maps nothing this close below the first stack, whatever its limit.
constexpr std::size_t least_room_for_initial_stack = 120 * M;

[[gnu::always_inline]] inline std::uintptr_t current_frame() {
  return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
}

struct StackRoom {
  std::uintptr_t low;
  std::uintptr_t high;
};

// The mapping that holds the address, together with the free space below it.
std::optional<StackRoom> find_vma(std::uintptr_t address) {
  std::FILE* maps = std::fopen("/proc/self/maps", "re");
  if (maps == nullptr) return std::nullopt;
  std::optional<StackRoom> found;
  std::uintptr_t previous_end = 0;
  for (StackRoom vma{}; !found && std::fscanf(maps, "%lx-%lx%*[^\n]", &vma.low, &vma.high) == 2;) {
    if (vma.low <= address && address < vma.high)
      found = {std::min(previous_end + kernel_stack_gap, vma.low), vma.high};
    previous_end = vma.high;
  }
  std::fclose(maps);
  return found;
}

int add_tls_size(dl_phdr_info* module, std::size_t /*size*/, void* total) {
  for (const auto& segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
    if (segment.p_type == PT_TLS) *static_cast<std::size_t*>(total) += segment.p_memsz + segment.p_align;
  }
  return 0;
}

}  // namespace

// Where the process's first frame lies.
static std::uintptr_t initial_stack_start() {
  return align_up(reinterpret_cast<std::uintptr_t>(__libc_stack_end), os::vm_page_size());
}

// A child forked by another thread has the process's id too, but not its first stack.
bool os::is_primordial_thread() {
  // glibc keeps a thread's thread_local data above its frames, unless it is the first thread.
  const auto thread_local_data = reinterpret_cast<std::uintptr_t>(&errno);
  return gettid() == getpid() && thread_local_data < current_frame() &&
         current_frame() < initial_stack_start();
}

static StackRoom initial_stack_room() {
  const std::uintptr_t start = initial_stack_start();
  return find_vma(start - 1).value_or(StackRoom{start - least_room_for_initial_stack, start});
}

static std::uintptr_t lowest_address(StackRoom room, std::size_t limit) {
  const std::size_t page = os::vm_page_size();
  return room.high - align_down(std::min(limit - 2 * page, room.high - room.low), page);
}

// An -Xss may be larger than RLIMIT_STACK allows. This raises that limit, and returns the lowest address that
// the first stack can then reach.
static std::uintptr_t make_room_for_initial_stack(std::uintptr_t wanted_end) {
  const StackRoom room = initial_stack_room();
  return lowest_address(room, os::raise_limit(RLIMIT_STACK, room.high - wanted_end + 4 * os::vm_page_size()));
}

static std::uintptr_t lowest_initial_stack_address() {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  return lowest_address(initial_stack_room(),
                        limit.rlim_cur == RLIM_INFINITY ? least_room_for_initial_stack : limit.rlim_cur);
}

// The lowest and the highest address of the stack, for any thread but the first.
static std::pair<std::uintptr_t, std::uintptr_t> current_pthread_stack() {
  pthread_attr_t attributes;
  if (const int error = pthread_getattr_np(pthread_self(), &attributes)) {
    throw ThreadCreationError(format("cannot find the thread's stack: {}", std::strerror(error)));
  }
  void* low = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &low, &size);
  pthread_attr_destroy(&attributes);
  const auto end = reinterpret_cast<std::uintptr_t>(low);
  return {align_up(end, os::vm_page_size()), end + size};
}

// The size is rounded down to pages, since even the smallest stack has a page to spare.
std::size_t os::static_tls_size() {
  static const std::size_t size = [] {
    std::size_t total = 0;
    dl_iterate_phdr(add_tls_size, &total);
    return align_down(total, os::vm_page_size());
  }();
  return size;
}

// ---- The part of it that a Java thread may use ----

void os::Linux::capture_initial_stack() {
  const Step step("os::Linux::capture_initial_stack");
  std::uintptr_t& initial_stack_end = process().initial_stack_end;
  const StackSizes& stack_sizes = process().stack_sizes;
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  // The arguments and the environment lie on this stack too, in less than half of it.
  initial_stack_end =
      initial_stack_start() - std::min<std::size_t>(limit.rlim_cur / 2, least_room_for_initial_stack);
  const std::uintptr_t wanted =
      (is_primordial_thread() ? current_frame() : initial_stack_start()) - stack_sizes.java_thread;
  if (wanted < initial_stack_end) initial_stack_end = make_room_for_initial_stack(wanted);
  TIMELINE_READ("getrlimit: the first stack has room for {}",
                Bytes{initial_stack_start() - initial_stack_end});
  log_info(os, thread)("Capturing initial stack: top={:#x}, room={}K, requested={}K", initial_stack_start(),
                       (initial_stack_start() - initial_stack_end) / K, stack_sizes.java_thread / K);
}

// -Xss counts from the caller's frame, as it does on the new thread that java boots on. A thread without
// guard zones and without -Xss may use all that its `ulimit -s` allows.
void ThreadStack::find_initial_stack(bool is_guarded) {
  const std::uintptr_t& initial_stack_end = os::process().initial_stack_end;
  _base = align_up(current_frame(), os::vm_page_size());
  if (!is_guarded && !os::process().stack_sizes.is_Xss_given) {
    _end = lowest_initial_stack_address();
    return;
  }
  _end = _base - os::process().stack_sizes.java_thread;
  if (initial_stack_end == 0 || _end < initial_stack_end) os::Linux::capture_initial_stack();
  _end = align_up(std::max(_end, initial_stack_end), os::vm_page_size());
}

ThreadStack::ThreadStack() {
  const bool is_guarded = os::process().plan.guards_attached_threads || !OSThread::current()->is_attached();
  if (_grows_on_demand) {
    find_initial_stack(is_guarded);
  } else {
    std::tie(_end, _base) = current_pthread_stack();
  }
  _limit = _end + os::process().stack_sizes.guard_zones + os::process().stack_sizes.shadow_zone;
  if (current_frame() <= _limit || (!_grows_on_demand && current_frame() > _base)) {
    throw ThreadCreationError(format(
        "the thread has less stack left than its guard and shadow zones need, {}", Bytes{_limit - _end}));
  }
  if (!is_guarded) return;
  _signal_stack.emplace();
  create_stack_guard_pages();
}

// The frames of the first stack that were there before the VM lie above its base.
bool ThreadStack::contains(const void* address) const {
  return reinterpret_cast<std::uintptr_t>(address) - _end <
         (_grows_on_demand ? initial_stack_start() : _base) - _end;
}

// The far end of the first stack is not mapped yet, so there is nothing to protect. It gets a mapping.
void ThreadStack::create_stack_guard_pages() {
  void* end = reinterpret_cast<void*>(_end);
  const std::size_t size = os::process().stack_sizes.guard_zones;
  const bool guarded = _grows_on_demand ? mmap(end, size, PROT_NONE, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS,
                                               -1, 0) != MAP_FAILED
                                        : mprotect(end, size, PROT_NONE) == 0;
  if (!guarded)
    return log_warning(os, thread)("Attempt to protect stack guard pages failed: {}", std::strerror(errno));
  _guarded = size;
  TIMELINE_ASKED("{}: {} of guard zones at {}", _grows_on_demand ? "mmap" : "mprotect", Bytes{size}, end);
}

// glibc hands the stack to a later thread, which knows nothing of these zones.
ThreadStack::~ThreadStack() {
  void* end = reinterpret_cast<void*>(_end);
  if (_guarded != 0)
    _grows_on_demand ? munmap(end, _guarded) : mprotect(end, _guarded, PROT_READ | PROT_WRITE);
}

}  // namespace minispot
