// CodeHeap: hands out the addresses that codeCache_init reserved. It is made when the first code is.
//
// The same memory is mapped twice: executable in the reservation, and writable elsewhere. So no address is
// ever both, and writing new code never disturbs a thread that runs old code on the same page.
//
// Any thread may call anything here. `owner_of` takes no lock, so that a signal handler may call it.
#pragma once

#include <map>
#include <mutex>

#include "os/reserved_space.hpp"
#include "runtime/api/minispot/code.hpp"

namespace minispot {

class CodeHeap {
 public:
  // Memory is handed out in whole segments, each of which notes its owner.
  static constexpr std::size_t segment_bytes = 128;

  // Throws CodeCacheFullError.
  explicit CodeHeap(ReservedSpace space);
  ~CodeHeap();
  CodeHeap(const CodeHeap&) = delete;
  CodeHeap& operator=(const CodeHeap&) = delete;

  // Takes the lowest gap that is large enough, and returns it by its executable addresses.
  std::span<const std::byte> allocate(std::size_t bytes);
  void free(std::span<const std::byte> code);
  std::byte* writable(const std::byte* code) const { return _writable + offset_of(code); }

  void set_owner(std::span<const std::byte> code, const CodeBlob::State* owner);
  const CodeBlob::State* owner_of(std::uintptr_t address) const;

  CodeCacheUsage usage() const { return {_used, _space.size()}; }

 private:
  std::size_t offset_of(const std::byte* code) const {
    return static_cast<std::size_t>(reinterpret_cast<const char*>(code) - _space.base());
  }
  std::atomic_ref<const CodeBlob::State*> owner_entry(std::size_t offset) const {
    return std::atomic_ref(reinterpret_cast<const CodeBlob::State**>(_owners.base())[offset / segment_bytes]);
  }

  const ReservedSpace _space;
  const ReservedSpace _owners;
  std::byte* _writable = nullptr;

  std::mutex _lock;
  std::map<std::size_t, std::size_t> _gaps;  // The size of each, by its offset. No two touch.
  std::atomic<std::size_t> _used = 0;
  std::size_t _written_lately = 0;
};

}  // namespace minispot
