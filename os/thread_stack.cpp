#include "os/thread_stack.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <optional>

#include "os/log/log.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"
#include "os/os_thread.hpp"

// glibc's note of the stack pointer that the process began with.
extern "C" void* __libc_stack_end;  // NOLINT(bugprone-reserved-identifier)

namespace minispot {

static constexpr std::size_t signal_stack_size = 64 * K;

// The kernel keeps a stack this far from the mapping below.
static constexpr std::size_t kernel_stack_gap = M;

struct AddressRange {
  std::uintptr_t low;
  std::uintptr_t high;
};

// These first values are for threads that need no VM.
static StackSizes current_sizes{.java_thread = M, .vm_thread = M};
static std::optional<AddressRange> initial_stack;  // All that it can grow to.
static std::optional<rlimit> earlier_stack_limit;

static std::uintptr_t current_frame() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }

void os::set_stack_sizes(const StackSizes& new_sizes) { current_sizes = new_sizes; }
const StackSizes& os::stack_sizes() { return current_sizes; }

// A child forked by another thread has the process's id too, but not its first stack.
bool os::is_primordial_thread() {
  const auto start = reinterpret_cast<std::uintptr_t>(__libc_stack_end);
  // Any other thread's own data lies above its frames.
  const auto thread_local_data = reinterpret_cast<std::uintptr_t>(&errno);
  return gettid() == getpid() && thread_local_data < current_frame() && current_frame() < start;
}

// The mapping that holds the address, together with the free space below it.
static std::optional<AddressRange> find_vma(std::uintptr_t address) {
  std::FILE* maps = std::fopen("/proc/self/maps", "re");
  if (maps == nullptr) return std::nullopt;
  std::optional<AddressRange> found;
  std::uintptr_t previous_end = 0;
  for (AddressRange vma{}; !found && std::fscanf(maps, "%lx-%lx%*[^\n]", &vma.low, &vma.high) == 2;) {
    if (vma.low <= address && address < vma.high)
      found = {std::min(previous_end + kernel_stack_gap, vma.low), vma.high};
    previous_end = vma.high;
  }
  std::fclose(maps);
  return found;
}

// Returns the soft limit that is then in force.
static std::size_t raise_stack_limit(std::size_t wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  const rlimit raised{std::min(wanted, limit.rlim_max), limit.rlim_max};
  if (raised.rlim_cur <= limit.rlim_cur || setrlimit(RLIMIT_STACK, &raised) != 0) return limit.rlim_cur;
  TIMELINE_ASKED("setrlimit: a stack of up to {}", Bytes{raised.rlim_cur});
  earlier_stack_limit = limit;
  return raised.rlim_cur;
}

void os::capture_initial_stack() {
  TIMELINE_STEP("os::Linux::capture_initial_stack");
  const std::size_t slack = 2 * vm_page_size();
  const auto start = align_up(reinterpret_cast<std::uintptr_t>(__libc_stack_end), vm_page_size());
  const std::uintptr_t in_use = is_primordial_thread() ? align_down(current_frame(), vm_page_size()) : start;

  // Without /proc, go by the smallest gap that the kernel leaves below the first stack.
  const AddressRange room = find_vma(start - 1).value_or(AddressRange{start - 127 * M, start});
  const std::size_t limit = raise_stack_limit(room.high - in_use + current_sizes.java_thread + slack);
  const std::size_t size = align_down(std::min(limit - slack, room.high - room.low), vm_page_size());
  initial_stack = {room.high - size, room.high};

  TIMELINE_READ("/proc/self/maps: the first stack starts at {:#x}, and can grow to {}", room.high,
                Bytes{size});
  log_info(os, thread)("Capturing initial stack: top={:#x}, room={}K, requested={}K", room.high, size / K,
                       current_sizes.java_thread / K);
}

void os::release_initial_stack() {
  if (earlier_stack_limit) setrlimit(RLIMIT_STACK, &*earlier_stack_limit);
  earlier_stack_limit.reset();
  initial_stack.reset();
}

void ThreadStack::find_bounds(std::uintptr_t frame) {
  _grows_on_demand = os::is_primordial_thread();
  if (_grows_on_demand) {
    // -Xss counts from here, as it does on the new thread that java boots on.
    if (!initial_stack) os::capture_initial_stack();
    _base = align_up(frame, os::vm_page_size());
    _end = std::max(_base - current_sizes.java_thread, initial_stack->low);
    return;
  }
  pthread_attr_t attributes;
  if (const int error = pthread_getattr_np(pthread_self(), &attributes)) {
    throw ThreadCreationError(format("cannot find the thread's stack: {}", std::strerror(error)));
  }
  void* low = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &low, &size);
  pthread_attr_destroy(&attributes);
  _base = reinterpret_cast<std::uintptr_t>(low) + size;
  _end = align_up(reinterpret_cast<std::uintptr_t>(low), os::vm_page_size());
}

// The far end of the first stack is not mapped yet, so there is nothing to protect. It gets a mapping.
void ThreadStack::create_stack_guard_pages() {
  void* end = reinterpret_cast<void*>(_end);
  const std::size_t size = current_sizes.guard_zones;
  const bool guarded = _grows_on_demand ? mmap(end, size, PROT_NONE, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS,
                                               -1, 0) != MAP_FAILED
                                        : mprotect(end, size, PROT_NONE) == 0;
  if (guarded) {
    _guarded = size;
    TIMELINE_ASKED("{}: {} of guard zones at {}", _grows_on_demand ? "mmap" : "mprotect", Bytes{size}, end);
  } else {
    log_warning(os, thread)("Attempt to protect stack guard pages failed: {}", std::strerror(errno));
  }
}

// glibc hands the stack to a later thread, which knows nothing of these zones.
void ThreadStack::remove_stack_guard_pages() {
  void* end = reinterpret_cast<void*>(_end);
  if (_grows_on_demand) {
    munmap(end, _guarded);
  } else {
    mprotect(end, _guarded, PROT_READ | PROT_WRITE);
  }
}

ThreadStack::ThreadStack() : _signal_stack(std::make_unique_for_overwrite<char[]>(signal_stack_size)) {
  const std::uintptr_t frame = current_frame();
  find_bounds(frame);
  _limit = _end + current_sizes.guard_zones + current_sizes.shadow_zone;
  if (frame <= _limit || frame > _base) {
    throw ThreadCreationError(format(
        "the thread has less stack left than its guard and shadow zones need, {}", Bytes{_limit - _end}));
  }
  create_stack_guard_pages();
  const stack_t signal_stack{.ss_sp = _signal_stack.get(), .ss_flags = 0, .ss_size = signal_stack_size};
  sigaltstack(&signal_stack, &_earlier_signal_stack);
}

ThreadStack::~ThreadStack() {
  sigaltstack(&_earlier_signal_stack, nullptr);
  if (_guarded != 0) remove_stack_guard_pages();
}

bool ThreadStack::in_guard_zone(const void* address) const {
  return reinterpret_cast<std::uintptr_t>(address) - _end < _guarded;
}

}  // namespace minispot
