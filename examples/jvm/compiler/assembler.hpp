// The conventions of compiled code on x86-64, on top of asmjit's assembler.
//
//   rax rcx rdx xmm0 xmm1   free within the code of one node. rax has a call's Method, and then its result.
//   r13                     the Frame of the method that was compiled
//   r14                     its slots. A caller moves both on for its callee, and back.
//   r15                     the address of `stubs`, near which all the VM's globals lie
//   rsp                     three words about the thread
//
// A method takes its return address off the native stack at once, and keeps it among its slots. So compiled
// frames have nothing on the native stack: code may leave for the interpreter at any depth, and a
// continuation can move. Calls and returns still pair up, and so the processor predicts them.
#pragma once

#include <asmjit/x86.h>

#include "compiler/compiled_runtime.hpp"
#include "compiler/ir.hpp"

namespace jvm::compiler {

namespace x86 = asmjit::x86;
using asmjit::Label;
using x86::eax, x86::ecx, x86::edx, x86::rax, x86::rcx, x86::rdx, x86::rsp, x86::xmm0, x86::xmm1;

class Assembler : public x86::Assembler {
 public:
  static constexpr x86::Gpq frame = x86::r13, slots = x86::r14, globals = x86::r15;
  static constexpr x86::Mem thread = x86::qword_ptr(rsp), frame_limit = x86::qword_ptr(rsp, 8),
                            slot_limit = x86::qword_ptr(rsp, 16);

  // Allocation fetches the memory this far ahead, which hides the cache misses of a large eden.
  static constexpr int prefetch_distance = 3072;

  Assembler() {
    _holder.init(asmjit::Environment::host());
    _holder.setErrorHandler(&_refusal);
    _holder.attach(this);
  }
  ~Assembler() override { _holder.detach(this); }

  static x86::Mem at(const x86::Gp& base, size_t offset, unsigned bytes = 8) {
    return x86::ptr(base, static_cast<int32_t>(offset), bytes);
  }
  static x86::Mem slot(int index) { return x86::qword_ptr(slots, index * 8); }
  template <typename T>
  static x86::Mem global(const T* address) {
    const auto distance = static_cast<int64_t>(to_slot(address) - to_slot(&stubs));
    if (!std::in_range<int32_t>(distance)) throw Bailout{"a global is out of reach"};
    return x86::qword_ptr(globals, static_cast<int32_t>(distance));
  }

  // One of the words that CodeLayout says the thread has.
  static x86::Mem thread_word(ptrdiff_t distance) {
    x86::Mem word = x86::qword_ptr_abs(static_cast<uint64_t>(distance));
    word.setSegment(x86::fs);
    return word;
  }

  // The Klass whose number, times 8, is in rax.
  x86::Mem class_entry() const {
    static_assert(minispot::CodeLayout::class_stride == 8 << 2);
    return x86::qword_ptr(globals, rax, 2, global(layout.classes).offsetLo32());
  }

  // The processor's own way to set a register is also the shortest.
  void set(const x86::Gp& target, int64_t number) {
    if (std::in_range<uint32_t>(number)) {
      mov(target.r32(), number);
    } else {
      mov(target.r64(), number);
    }
  }

  // Scans the itable of the Klass in rax for the interface in rcx. If it is there, rax is just after its
  // entry.
  void scan_itable(const Label& absent) {
    const Label next = newLabel();
    mov(rdx, at(rax, Offsets::itable + 8));
    mov(rax, at(rax, Offsets::itable));
    bind(next);
    cmp(rax, rdx);
    je(absent);
    add(rax, Offsets::itable_entry_bytes);
    cmp(rcx, at(rax, -Offsets::itable_entry_bytes));
    jne(next);
  }

  size_t offset_of(const Label& label) const { return _holder.labelOffset(label); }

  // The code names nothing outside itself but through registers, so it runs wherever it is copied.
  std::unique_ptr<minispot::CodeBlob> make_blob(std::string name, size_t more_bytes = 0) {
    assert(!_holder.hasUnresolvedLinks() && !_holder.hasRelocEntries());
    auto blob = std::make_unique<minispot::CodeBlob>(std::move(name), offset() + more_bytes);
    std::memcpy(blob->writable().data(), bufferData(), offset());
    return blob;
  }

  const minispot::CodeLayout& layout = minispot::CodeLayout::get();

 private:
  struct Refusal : asmjit::ErrorHandler {
    void handleError(asmjit::Error error, const char* /*message*/, asmjit::BaseEmitter* /*origin*/) override {
      throw Bailout{asmjit::DebugUtils::errorAsString(error)};
    }
  };

  Refusal _refusal;
  asmjit::CodeHolder _holder;
};

}  // namespace jvm::compiler
