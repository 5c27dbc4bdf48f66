// Collecting only at polls: under -XX:+CollectOnlyAtPolls, or inside a CollectOnlyAtPollsScope.
//
// An allocation that finds a collection due then overdraws the heap, and its thread *owes* that collection.
// Its poll word is replaced by one that is always armed, so the inline poll needs no further test. The thread
// settles the debt at its next collection point, unless another thread has collected meanwhile. Until then it
// stops for no safepoint, so no other thread's collection moves its objects either.
#pragma once

#include "runtime/api/minispot/minispot.hpp"

namespace minispot::DeferredCollection {

// What one thread owes.
struct Debt {
  bool is_owed = false;
  bool has_run_out = false;  // An allocation has failed, so the collection must free all that it can.
  bool was_futile = false;   // The last collection was not worth its time, so the next overdraft fails.
  bool has_reserve = false;  // The thread has asked the heap to hold room for overdrafts.
};

// Whether the calling thread's allocations may not collect. It must be running in the VM.
bool is_on();

// Enters or leaves a scope, and returns whether the thread was inside one.
bool set_scope(bool is_inside);

// These two are for a thread that is running in the VM. The second is a collection point.
void owe();
void settle();

}  // namespace minispot::DeferredCollection
