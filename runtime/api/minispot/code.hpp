// What a just-in-time compiler needs: memory for code, polls, faults that resume, and the layouts behind
// allocation and the store barrier. minispot.hpp leaves this header out. docs/compiling.md has an example.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "roots.hpp"

namespace [[gnu::visibility("default")]] minispot {

// The code cache has no gap that is large enough,
// or the system gives no memory for code. The VM stays usable.
struct CodeCacheFullError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A piece of machine code in the code cache, whose size is -XX:ReservedCodeCacheSize. Write the code,
// describe it, publish it, and only then run it. An offset outside the blob throws std::out_of_range, and
// describing a blob that is published throws std::logic_error.
//
// Any thread may make or destroy a blob. No thread may be inside its code, or due to return there, when it is
// destroyed. Its code must not be entered once its VM is gone.
class CodeBlob {
 public:
  // The name is for crash reports, gdb and perf. Throws CodeCacheFullError.
  CodeBlob(std::string name, std::size_t bytes);
  ~CodeBlob();
  CodeBlob(const CodeBlob&) = delete;
  CodeBlob& operator=(const CodeBlob&) = delete;

  // The same bytes lie at two addresses. They can be run at the first, and written at the second.
  const std::byte* start() const;
  std::span<std::byte> writable() const;

  // If the instruction at `fault` raises SIGSEGV, SIGBUS or SIGFPE, the thread goes on at `resume`, with its
  // registers as they were. This serves polls, null checks, divisions and probes of the stack.
  void resume_at(std::size_t fault, std::size_t resume);

  // The eight bytes at the offset hold a Ref. The blob keeps its object alive, and the collector rewrites it.
  // Write it with no collection point before publish().
  void add_reference(std::size_t offset);

  // The call that returns to `return_offset` has references in its caller's frame, at these distances in
  // bytes from the frame pointer. See CompiledFrames.
  void add_stack_map(std::size_t return_offset, std::vector<int> references);

  // Returns start(). A blob with references must be published by one of the VM's threads.
  const std::byte* publish();

  // The name of the published blob that holds the address, or null. A signal handler may ask.
  static const char* name_at(const void* address);

  struct State;

 private:
  std::unique_ptr<State> _state;
};

struct CodeCacheUsage {
  std::size_t used, capacity;  // Bytes.
};
CodeCacheUsage code_cache_usage();

// While it lasts, the references in the compiled frames below a C++ function are roots. Make one in each
// function that compiled code calls and that has a collection point, and give it __builtin_frame_address(0).
// Each compiled frame must start with its caller's frame pointer and its return address, as a C frame does.
class CompiledFrames {
 public:
  explicit CompiledFrames(void* own_frame_address);

 private:
  RootSource _roots;
};

// What compiled code must know to do the work of poll(), check_stack(), allocate() and store() itself. The
// meaning of each field is stable, and its value holds for every thread and for the life of the process.
struct CodeLayout {
  static const CodeLayout& get();

  // A poll loads the pointer that is here, and reads from the page that it points to. That read faults when a
  // safepoint is wanted. It must resume at code that shows its references to the collector, and calls poll().
  const void* polling_page;

  // The next five are words of the thread's own, as distances from the thread pointer (%fs on x86-64).

  // A frame below this address is a stack overflow.
  std::ptrdiff_t stack_limit;

  // If `top` plus the size of an object is no more than `end`, the object may start at `top`: move `top` on,
  // clear the words, and write what Type::stamp writes. Otherwise call allocate().
  std::ptrdiff_t allocation_top, allocation_end;

  // After a store of a reference, do nothing if the object is in `young`, or if the value is in `old` or is
  // no object. Otherwise, unless `top` equals `end`, write the slot's address at `top` and move `top` on by a
  // word. If they are equal, call remember_slot.
  std::ptrdiff_t barrier_top, barrier_end;
  struct Range {
    std::uintptr_t start, size;  // It holds an address if the address less `start` is below `size`.
  };
  const Range *young, *old;
  void (*remember_slot)(std::uintptr_t* slot);  // No collection point.

  // Slot i lies 8 + 8 * i bytes from an object's address. The header before it has Type::header() in its low
  // 40 bits. Byte 4 is the tag, and the low 32 bits are
  //   for an instance of a Class    8 * the number of the class
  //   for an array of a Class       8 * the length + 4, with the number of the class after the last slot
  //   for a plain array             4 * the length + 2
  //   for a byte array              4 * the length + 3
  // The Class with the number n is at `classes` + n * `class_stride`. A tag is the number of the Class that
  // has claimed it.
  const void* classes;
  static constexpr std::size_t class_stride = 32;
};

}  // namespace minispot
