// Pauses, and the collections that a program asks for: outright, or by declaring memory outside the heap.

#include "runtime/heap/pause.hpp"

#include <algorithm>

#include "os/os_linux.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/threads/safepoint.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/universe.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

static HeapStatistics statistics_of(const CollectedHeap& heap) {
  const HeapUsage usage = heap.usage();
  const GCTotals totals = heap.totals();
  return {usage.used(),        usage.capacity(),        heap.max_capacity(),
          totals.collections,  totals.full_collections, totals.total_pause,
          totals.longest_pause};
}

Pause::Pause(DueActions& due)
    : _mutators(Mutators::all()),
      _due(due),
      _stopped_at(os::javaTimeNanos() - SafepointSynchronize::time_to_safepoint()) {
  for (detail::Mutator* mutator : _mutators) {
    if (mutator->top != nullptr) _running_threads++;
    Mutators::give_up_buffers(*mutator);
  }
}

void Pause::run(const char* name, const std::function<void(Pause&)>& work,
                const std::function<void()>& before_actions) {
  Mutators::current();
  DueActions due;
  VMThread::execute_here(name, [&] {
    Pause pause(due);
    work(pause);
  });
  if (before_actions) before_actions();
  due.run();
}

bool Pause::collect(const char* cause, GCRequest::Effort effort, std::size_t words) {
  CollectedHeap& heap = *Universe::heap();
  const auto& collection_listener = vm().heap_state.collection_listener;
  const HeapStatistics before = collection_listener ? statistics_of(heap) : HeapStatistics();
  const bool is_worth_it = [&] {
    Roots all = roots();
    if (Mutators::is_debugging() && Roots::has_sources()) heap.hide_objects_during(Roots::call_sources);
    return heap.collect({cause, effort, words, std::max(_running_threads, 1U), _stopped_at}, all);
  }();
  if (heap.after_collection) heap.after_collection();
  if (collection_listener) {
    const HeapStatistics after = statistics_of(heap);
    collection_listener(
        {cause, after.total_pause - before.total_pause, before, after, !heap.pending_references.is_null()});
  }
  return is_worth_it;
}

void Pause::count(const char* name) const { Universe::heap()->count_other_pause(name, _stopped_at); }

void collect(Generation generation) {
  Mutators::enter("collect");
  Pause::run("CollectOnRequest", [&](Pause& pause) {
    pause.collect("System.gc()", generation == Generation::all ? GCRequest::full : GCRequest::young);
  });
}

HeapStatistics heap_statistics() {
  if (!VMThread::is_current()) Mutators::enter("heap_statistics");
  return statistics_of(*Universe::heap());
}

void set_collection_listener(std::function<void(const CollectionReport&)> listener) {
  run_at_safepoint("SetCollectionListener", [&] { vm().heap_state.collection_listener.swap(listener); });
}

// ---- External memory ----
//
// Each step of growth brings a young collection, which frees what short-lived objects own. If the total has
// still doubled since the last full one, a full one follows. So the time taken stays in proportion.

constexpr std::int64_t external_step = 16 * M;

// The memory outlasts the VM, and so does its count, since the program may free it afterwards.
static std::atomic<std::int64_t> external_bytes = 0;

// Growth is measured from the lowest that the total has been since.
static void lower_external_levels(std::int64_t total) {
  for (std::atomic<std::int64_t>* level :
       {&vm().heap_state.external.after_young, &vm().heap_state.external.after_full}) {
    if (total < *level) *level = total;
  }
}

static bool has_external_memory_grown() {
  return external_bytes - vm().heap_state.external.after_young >= external_step;
}

void adjust_external_memory(std::ptrdiff_t bytes) {
  if (bytes > 0) Mutators::enter("adjust_external_memory");
  const std::int64_t before = external_bytes.fetch_add(bytes);
  if (bytes <= 0) return;
  lower_external_levels(before);
  if (!DeferredCollection::is_on()) {
    Mutators::collection_point();
    collect_for_external_memory();
  } else if (has_external_memory_grown()) {
    DeferredCollection::owe();
  }
}

void collect_for_external_memory() {
  if (!has_external_memory_grown()) return;
  const auto collect_with = [](GCRequest::Effort effort) {
    Pause::run("CollectForExternalMemory", [&](Pause& pause) { pause.collect("External Memory", effort); });
  };

  // Each level is raised first, and falls again as the cleanups give memory back.
  vm().heap_state.external.after_young = external_bytes.load();
  if (Threads::flags().UseStoreBarrier) collect_with(GCRequest::young);
  const std::int64_t left = external_bytes, base = vm().heap_state.external.after_full;
  if (left - base < std::max(base, 4 * external_step)) return;
  vm().heap_state.external.after_full = left;
  collect_with(GCRequest::full);
}

std::ptrdiff_t external_memory() { return external_bytes; }

}  // namespace minispot
