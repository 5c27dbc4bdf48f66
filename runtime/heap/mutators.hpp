// Ties the public header's thread-local detail::Mutator to the calling thread's JavaThread.
//
// A Mutator starts out with values that send every inline path to its slow half, and the first of those
// makes the tie. So no thread has to announce itself, and one that the VM does not know gets an error.
#pragma once

#include <vector>

#include "gc/oop.hpp"
#include "runtime/heap/deferred_collection.hpp"

namespace minispot {

class JavaThread;

namespace Mutators {

// Makes the tie, if need be, and returns the thread. Null if the caller is not running in the VM.
// Every collection point does this first, so that the thread's Locals are found.
JavaThread* current();

// The calling thread, which must be running in the VM. If not, throws std::logic_error that names `action`.
JavaThread& enter(const char* action);

// For an API function that is a collection point. It is current(), but a collection that the thread owes
// happens here, and so does one for the stress flags.
JavaThread* collection_point();

// Call just before a thread goes back to the embedder's code in a safe state, as in a BlockingScope.
// Its inline paths then go to their slow halves, which notice the misuse. Nothing need undo it.
void close_fast_paths();

// These three are for a thread that has made its tie.
DeferredCollection::Debt& debt();
void choose_poll_word();       // After a change of the debt.
AddressRange running_stack();  // The thread's own, or that of its Coroutine.

// Whether the caller is taking part in a collection, as the function of a RootSource is.
bool is_in_collection();

// Only at a safepoint.
std::vector<detail::Mutator*> all();

// Whether any of the flags that look for an embedder's mistakes is on.
bool is_debugging();

// Whether CollectAtEveryAllocation calls for a collection at this point. Each call counts as one.
bool is_stress_due();

// Throws std::logic_error that names `action` if the caller is inside a BlockingScope.
void check_not_blocking(const char* action);

// Hands the heap the rest of the allocation buffer, and what the barrier has noted.
void give_up_buffers(detail::Mutator& mutator);

// Makes room in the calling thread's barrier buffer.
void renew_barrier_buffer();

}  // namespace Mutators

}  // namespace minispot
