// A *continuation* is a stretch of Java frames that can leave its thread, and go on later on any other. The
// JDK builds virtual threads on it, and schedules them itself on a few *carrier* threads.
//
// To *yield* is to copy the frames into the heap and return from `enter`. A continuation cannot yield while
// it is *pinned*: while C++ lies between its frames, or while it holds a monitor that it cannot take along.
// Everything here but frozen_sites is a collection point.
#pragma once

#include "runtime/java_thread.hpp"

namespace jvm {

// A continuation that is running. This lies on the native stack of the thread that runs it.
struct ContinuationEntry {
  Local object;
  const Frame* stub;      // The continuation's frames are those above.
  size_t outer_monitors;  // How many of the thread's monitors are not the continuation's.
  bool is_virtual_thread;
  ContinuationEntry* outer;
  size_t pins = 0;           // Java counts its critical sections here.
  bool is_resuming = false;  // The instruction that yielded is about to run again.
};

namespace Continuations {

// As Continuation.pinnedReason numbers them.
enum Pinned : int32_t { not_pinned = 0, by_critical_section = 2, by_native_frame = 3, by_monitor = 4 };

// Starts or resumes the continuation, and returns when it has ended or yielded.
void enter(const Ref& continuation, bool resumes, bool is_virtual_thread);

// For the native method that is the top frame, which runs again on resuming and then gets `not_pinned`.
Pinned yield();
Pinned pinned_reason(Ref scope);

// From JDK 24 on, a virtual thread yields where it would wait for a monitor, or in one. If it is pinned, the
// caller must block the carrier.
enum class Outcome { done, yielded, pinned };
Outcome enter_monitor(const Ref& monitor);
Outcome wait_in_monitor(const Ref& monitor, int64_t milliseconds);

// Waits until there are virtual threads whose monitors have become free, and returns them as a linked list.
Local take_threads_to_unblock();

// Where a continuation has yielded, the innermost frame first.
std::vector<const Site*> frozen_sites(Ref continuation);

}  // namespace Continuations
}  // namespace jvm
