#include "runtime/code/code_heap.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "flags/log/log.hpp"
#include "os/os_linux.hpp"

namespace minispot {

CodeHeap::CodeHeap(ReservedSpace space)
    : _space(std::move(space)),
      _owners(os::reserve_and_commit(_space.size() / segment_bytes * sizeof(void*))),
      _gaps{{0, _space.size()}} {
  // Given an old size of zero, mremap maps the pages of a shared mapping a second time.
  const std::size_t size = _space.size();
  void* const shared =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (shared == MAP_FAILED ||
      mremap(shared, 0, size, MREMAP_MAYMOVE | MREMAP_FIXED, _space.base()) == MAP_FAILED ||
      mprotect(_space.base(), size, PROT_READ | PROT_EXEC) != 0) {
    const std::string cause = std::strerror(errno);
    if (shared != MAP_FAILED) munmap(shared, size);
    throw CodeCacheFullError("the system gives no memory for code: " + cause);
  }
  madvise(shared, size, MADV_DONTFORK);  // The child of a fork must not write its parent's code.
  _writable = static_cast<std::byte*>(shared);
}

CodeHeap::~CodeHeap() { munmap(_writable, _space.size()); }

std::span<const std::byte> CodeHeap::allocate(std::size_t bytes) {
  const std::lock_guard locker(_lock);
  const auto gap = std::ranges::find_if(_gaps, [&](const auto& entry) { return entry.second >= bytes; });
  if (gap == _gaps.end()) {
    throw CodeCacheFullError(format(
        "no room for {} bytes in a code cache of {} (see -XX:ReservedCodeCacheSize)", bytes, _space.size()));
  }
  const auto [offset, room] = *gap;
  const std::size_t taken = align_up(bytes, segment_bytes);
  if (room > taken) _gaps.emplace(offset + taken, room - taken);
  _gaps.erase(gap);
  _used += taken;

  // The kernel counts a page once for each mapping that has touched it. This forgets the writes, and keeps
  // the contents.
  _written_lately += taken;
  if (_written_lately > 256 * K) {
    madvise(_writable, _space.size(), MADV_DONTNEED);
    _written_lately = 0;
  }
  return {reinterpret_cast<const std::byte*>(_space.base()) + offset, bytes};
}

void CodeHeap::free(std::span<const std::byte> code) {
  set_owner(code, nullptr);
  const std::lock_guard locker(_lock);
  const std::size_t taken = align_up(code.size(), segment_bytes);
  _used -= taken;
  const auto gap = _gaps.emplace(offset_of(code.data()), taken).first;
  const auto join_with_next = [&](auto first) {
    const auto next = std::next(first);
    if (next == _gaps.end() || first->first + first->second != next->first) return;
    first->second += next->second;
    _gaps.erase(next);
  };
  join_with_next(gap);
  if (gap != _gaps.begin()) join_with_next(std::prev(gap));
}

void CodeHeap::set_owner(std::span<const std::byte> code, const CodeBlob::State* owner) {
  for (std::size_t done = 0; done < code.size(); done += segment_bytes)
    owner_entry(offset_of(code.data()) + done).store(owner, std::memory_order_release);
}

const CodeBlob::State* CodeHeap::owner_of(std::uintptr_t address) const {
  const std::size_t offset = address - reinterpret_cast<std::uintptr_t>(_space.base());
  return offset < _space.size() ? owner_entry(offset).load(std::memory_order_acquire) : nullptr;
}

}  // namespace minispot
