// Reading a mapped file that has shrunk, or writing one on a full disk, raises SIGBUS. Java wants an
// InternalError for that, from any of Unsafe's accesses to memory outside the heap.
#pragma once

#include <atomic>
#include <csetjmp>

#include "classfile/symbols.hpp"

namespace jvm {

// A step of the boot. Any other SIGBUS still goes to minispot, which reports a crash.
void install_mapped_fault_handler();

inline constinit thread_local sigjmp_buf* mapped_fault_exit = nullptr;

// A fault jumps out of `access`, which therefore must own nothing that has a destructor.
template <typename Access>
[[gnu::noinline]] auto catching_mapped_faults(const Access& access) {
  struct Armed {
    ~Armed() {
      std::atomic_signal_fence(std::memory_order_seq_cst);
      mapped_fault_exit = nullptr;
    }
    sigjmp_buf exit;
  } armed;
  if (sigsetjmp(armed.exit, 0) != 0)
    fail("InternalError", "a fault occurred in an unsafe memory access operation");
  mapped_fault_exit = &armed.exit;
  std::atomic_signal_fence(std::memory_order_seq_cst);
  return access();
}

}  // namespace jvm
