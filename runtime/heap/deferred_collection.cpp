#include "runtime/heap/deferred_collection.hpp"

#include "runtime/heap/mutators.hpp"
#include "runtime/heap/pause.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/universe.hpp"

namespace minispot {

bool DeferredCollection::is_on() {
  return detail::mutator.collects_only_at_polls || Threads::flags().CollectOnlyAtPolls;
}

bool DeferredCollection::set_scope(bool is_inside) {
  const bool was_inside = std::exchange(detail::mutator.collects_only_at_polls, is_inside);
  if (was_inside == is_inside || Mutators::current() == nullptr) return was_inside;
  Debt& debt = Mutators::debt();
  if (!std::exchange(debt.has_reserve, true)) Universe::heap()->hold_reserve();

  // A program that never polls pays at its next allocation, which must therefore take the slow path.
  if (debt.is_owed) detail::mutator.end = detail::mutator.top;
  return was_inside;
}

void DeferredCollection::owe() {
  Mutators::debt().is_owed = true;
  Mutators::choose_poll_word();
}

void DeferredCollection::settle() {
  Debt& debt = Mutators::debt();
  if (!std::exchange(debt.is_owed, false)) return;
  Mutators::choose_poll_word();

  const CollectedHeap& heap = *Universe::heap();
  const bool has_run_out = std::exchange(debt.has_run_out, false);
  const auto work = [&](Pause& pause) {
    if (!has_run_out && !heap.is_overdrawn()) return pause.count("Allocation Retry");
    debt.was_futile =
        !pause.collect("Allocation Failure", has_run_out ? GCRequest::last_resort : GCRequest::young, 1) &&
        !has_run_out;
  };
  if (has_run_out || heap.is_overdrawn()) Pause::run("CollectForAllocation", work);
  collect_for_external_memory();
  DueActions::keep_pace();
}

CollectOnlyAtPollsScope::CollectOnlyAtPollsScope() : _was_inside(DeferredCollection::set_scope(true)) {}
CollectOnlyAtPollsScope::~CollectOnlyAtPollsScope() { DeferredCollection::set_scope(_was_inside); }

}  // namespace minispot
