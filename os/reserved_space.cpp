#include "os/reserved_space.hpp"

#include <linux/mempolicy.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cassert>
#include <cerrno>
#include <system_error>

#include "flags/log/timeline.hpp"
#include "flags/support/units.hpp"
#include "os/os_linux.hpp"

namespace minispot {

ReservedSpace::ReservedSpace(std::size_t bytes, std::size_t alignment) {
  // mmap aligns only to a page. For more, take too much and give back both ends.
  const std::size_t page = os::vm_page_size();
  const std::size_t slack = alignment > page ? alignment - page : 0;
  if (bytes > SIZE_MAX - slack - page) throw std::system_error(ENOMEM, std::generic_category(), "mmap");
  const std::size_t size = align_up(bytes, page);

  TIMELINE_ASKED("mmap({}, PROT_NONE)", Bytes{size + slack});
  void* mapped = mmap(nullptr, size + slack, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "mmap");

  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t before = align_up(address, alignment) - address;
  _base = static_cast<char*>(mapped) + before;
  _size = size;
  if (before > 0) munmap(mapped, before);
  if (before < slack) munmap(_base + _size, slack - before);
}

// The address is only a hint, since MAP_FIXED would replace whatever is there.
ReservedSpace ReservedSpace::at(std::uintptr_t address, std::size_t bytes) {
  TIMELINE_ASKED("mmap({} at {:#x}, PROT_NONE)", Bytes{bytes}, address);
  void* wanted = reinterpret_cast<void*>(address);
  void* mapped = mmap(wanted, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  ReservedSpace space;
  if (mapped == MAP_FAILED) return space;
  space._base = static_cast<char*>(mapped);
  space._size = align_up(bytes, os::vm_page_size());
  return mapped == wanted ? std::move(space) : ReservedSpace();
}

ReservedSpace ReservedSpace::split_off_front(std::size_t bytes) {
  ReservedSpace front;
  front._base = std::exchange(_base, _base + bytes);
  front._size = bytes;
  _size -= bytes;
  return front;
}

ReservedSpace::~ReservedSpace() {
  if (_base == nullptr) return;
  TIMELINE_ASKED("munmap({})", Bytes{_size});
  munmap(_base, _size);
}

ReservedSpace& ReservedSpace::operator=(ReservedSpace&& other) noexcept {
  std::swap(_base, other._base);
  std::swap(_size, other._size);
  return *this;
}

// HotSpot maps the part afresh. mprotect keeps the requests for huge pages and for NUMA nodes that were made
// for the whole space.
bool ReservedSpace::commit(void* start, std::size_t bytes) {
  assert(start >= _base && static_cast<char*>(start) + bytes <= _base + _size);
  TIMELINE_ASKED("mprotect({}, PROT_READ | PROT_WRITE)", Bytes{bytes});
  return mprotect(start, bytes, PROT_READ | PROT_WRITE) == 0;
}

bool ReservedSpace::uncommit(void* start, std::size_t bytes) {
  assert(start >= _base && static_cast<char*>(start) + bytes <= _base + _size);
  return madvise(start, bytes, MADV_DONTNEED) == 0 && mprotect(start, bytes, PROT_NONE) == 0;
}

bool ReservedSpace::discard(const void* start, const void* end) {
  assert(start >= _base && end <= _base + _size);
  const std::uintptr_t first = align_up(reinterpret_cast<std::uintptr_t>(start), os::vm_page_size());
  const std::uintptr_t last = align_down(reinterpret_cast<std::uintptr_t>(end), os::vm_page_size());
  return first >= last || madvise(reinterpret_cast<void*>(first), last - first, MADV_DONTNEED) == 0;
}

bool ReservedSpace::request_huge_pages(std::size_t from_offset) {
  TIMELINE_ASKED("madvise({}, MADV_HUGEPAGE)", Bytes{_size - from_offset});
  return madvise(_base + from_offset, _size - from_offset, MADV_HUGEPAGE) == 0;
}

// Deals the pages out among the nodes that this process may use. glibc wraps neither call.
bool ReservedSpace::numa_make_global() {
  constexpr unsigned long max_nodes = 1024;  // The most that a kernel can be built for.
  std::array<unsigned long, max_nodes / (8 * sizeof(unsigned long))> nodes{};
  TIMELINE_ASKED("mbind({}, MPOL_INTERLEAVE)", Bytes{_size});
  return syscall(SYS_get_mempolicy, nullptr, nodes.data(), max_nodes, nullptr, MPOL_F_MEMS_ALLOWED) == 0 &&
         syscall(SYS_mbind, _base, _size, MPOL_INTERLEAVE, nodes.data(), max_nodes, 0) == 0;
}

ReservedSpace os::reserve_and_commit(std::size_t bytes) {
  ReservedSpace space(bytes);
  if (!space.commit(space.base(), bytes)) throw std::system_error(errno, std::generic_category(), "mprotect");
  return space;
}

ReservedSpace os::reserve_if_plentiful(std::size_t bytes) try {
  rlimit limit{};
  const bool is_limited = getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY;
  return is_limited ? ReservedSpace() : ReservedSpace(bytes);
} catch (const std::system_error&) {
  return {};
}

// It writes to each page, since a read would only map the kernel's shared page of zeros.
void os::pretouch_memory(char* start, const char* end) {
  const std::size_t page = vm_page_size();
  for (volatile char* byte = start; byte < end; byte += page) *byte = 0;
}

}  // namespace minispot
