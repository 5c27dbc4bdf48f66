#include "runtime/heap/weak_table.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cstdio>
#include <deque>
#include <thread>

#include "gc/collected_heap.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/heap/roots.hpp"
#include "runtime/heap/stack_roots.hpp"
#include "runtime/threads/interface_support.hpp"
#include "runtime/universe.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

using Actions = std::list<DeathAction>;

// A Weak points at the Ref. An entry with no holder and no cleanup is free, and its Ref is then null.
struct WeakEntry : Ref {
  WeakEntry() : next_free(nullptr) {}
  Ref& object() { return *this; }

  std::atomic<std::uint32_t> holders = 0;
  bool is_listed_as_young = false;  // It may stay so while it is free, and after it is used again.
  bool is_detached = false;
  bool has_cleanup = false;
  union {
    Actions::iterator cleanup;
    WeakEntry* next_free;
  };
};

// An action may own Globals and Weaks, so none is destroyed under the lock.
struct WeakState {
  void free(WeakEntry& entry) {
    entry.object() = Ref();
    entry.next_free = std::exchange(first_free, &entry);
    entry.is_detached = false;
  }

  // The entry's object has died.
  void give_up_cleanup(WeakEntry& entry, const auto& take) {
    if (!std::exchange(entry.has_cleanup, false)) return;
    take(cleanups, entry.cleanup);
    if (entry.holders == 0 && entry.is_detached) free(entry);
  }

  std::deque<WeakEntry> entries;
  WeakEntry* first_free = nullptr;  // The last that was freed, so it is likely in the cache.
  std::vector<WeakEntry*> young_entries;
  std::vector<WeakList*> lists;
  Actions cleanups;
  Actions young_finalizers, old_finalizers;
};

// Never destroyed, since an embedder's static Weaks may outlast this file's statics.
WeakState& weak_state() {
  static WeakState& state = *new WeakState;
  return state;
}

}  // namespace

// ---- The handles ----

Weak::Weak(Ref object, std::function<void()> cleanup) {
  if (cleanup && !object.is_object()) throw std::invalid_argument("only an object can have a cleanup");
  if (object.is_object()) Mutators::check_not_blocking("making a Weak");
  Actions action;
  if (cleanup) action.push_back({Ref(), [run = std::move(cleanup)](Ref) { run(); }});

  WeakState& state = weak_state();
  const RegistryLock lock;
  if (state.first_free == nullptr) state.free(state.entries.emplace_back());
  WeakEntry& entry = *state.first_free;
  if (!entry.is_listed_as_young && !detail::old.contains(object.address())) {
    state.young_entries.push_back(&entry);
    entry.is_listed_as_young = true;
  }

  state.first_free = entry.next_free;
  entry.object() = object;
  entry.holders.store(1, std::memory_order_relaxed);
  entry.has_cleanup = !action.empty();
  entry.cleanup = action.begin();
  state.cleanups.splice(state.cleanups.end(), action);
  _slot = &entry;
}

Weak::Weak(const Weak& other) : _slot(other._slot) {
  if (_slot != nullptr) static_cast<WeakEntry*>(_slot)->holders++;
}

void Weak::release() const {
  WeakEntry& entry = *static_cast<WeakEntry*>(_slot);
  WeakState& state = weak_state();
  Actions cancelled;
  const RegistryLock lock;

  // Nobody can be copying the last handle, so that needs no atomic instruction.
  if (entry.holders > 1 && entry.holders.fetch_sub(1) > 1) return;
  entry.holders.store(0, std::memory_order_relaxed);
  if (entry.has_cleanup && entry.is_detached) return;
  if (std::exchange(entry.has_cleanup, false))
    cancelled.splice(cancelled.end(), state.cleanups, entry.cleanup);
  state.free(entry);
}

void Weak::detach() {
  const Weak last = std::move(*this);
  const RegistryLock lock;
  if (last._slot != nullptr) static_cast<WeakEntry*>(last._slot)->is_detached = true;
}

void add_finalizer(Ref object, std::function<void(Ref)> finalizer) {
  if (!object.is_object() || !finalizer)
    throw std::invalid_argument("add_finalizer needs an object and a function");
  Mutators::check_not_blocking("add_finalizer");
  Actions action;
  action.push_back({object, std::move(finalizer)});
  const RegistryLock lock;
  weak_state().young_finalizers.splice(weak_state().young_finalizers.end(), action);
}

WeakList::WeakList() {
  const RegistryLock lock;
  weak_state().lists.push_back(this);
}

WeakList::~WeakList() {
  const RegistryLock lock;
  std::erase(weak_state().lists, this);
}

void WeakList::drop_dead() {
  _old -= static_cast<std::size_t>(std::ranges::count(std::span(objects).first(_old), Ref()));
  std::erase(objects, Ref());
}

// ---- A collection's view ----

// All are judged before any is marked, since one may reach another.
void WeakTable::keep_finalizable(bool young_only, RootVisitor& survivor, RootVisitor& marker,
                                 DueActions& due) {
  WeakState& state = weak_state();
  Actions& covered = state.young_finalizers;
  if (!young_only) covered.splice(covered.begin(), state.old_finalizers);
  for (auto action = covered.begin(); action != covered.end();) {
    Ref object = action->object;
    survivor.visit(object);
    if (const auto judged = action++; object.is_null()) due.take(covered, judged);
  }
  DueActions::roots_do(marker);
}

void WeakTable::update(bool young_only, RootVisitor& forwarder, AddressRange young, DueActions& due) {
  WeakState& state = weak_state();
  const auto update_entry = [&](WeakEntry& entry) {
    forwarder.visit(entry.object());
    if (entry.is_null())
      state.give_up_cleanup(entry, [&](Actions& from, auto action) { due.take(from, action); });
  };
  if (!young_only) {
    for (WeakEntry& entry : state.entries) update_entry(entry);
  }

  std::vector<WeakEntry*>& listed = state.young_entries;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < listed.size(); i++) {
    if (i + 16 < listed.size()) __builtin_prefetch(listed[i + 16], 1);
    WeakEntry& entry = *listed[i];
    if (young_only) update_entry(entry);
    entry.is_listed_as_young = young.contains(entry.address()) && entry.is_object();
    if (entry.is_listed_as_young) listed[kept++] = &entry;
  }
  listed.resize(kept);

  for (WeakList* list : state.lists) {
    if (!young_only) list->_old = 0;
    for (Ref& object : std::span(list->objects).subspan(list->_old)) forwarder.visit(object);
    while (list->_old < list->objects.size() && !young.contains(list->objects[list->_old].address()))
      list->_old++;
  }

  Actions& covered = state.young_finalizers;
  if (!young_only) covered.splice(covered.begin(), state.old_finalizers);
  for (auto action = covered.begin(); action != covered.end();) {
    const auto updated = action++;
    forwarder.visit(updated->object);
    if (!young.contains(updated->object.address()))
      state.old_finalizers.splice(state.old_finalizers.end(), covered, updated);
  }
}

void WeakTable::slots_do(RootVisitor& visitor) {
  WeakState& state = weak_state();
  for (WeakEntry& entry : state.entries) visitor.visit(entry.object());
  visitor.visit(Universe::heap()->pending_references);
  for (WeakList* list : state.lists) {
    for (Ref& object : list->objects) visitor.visit(object);
  }
  for (Actions* finalizers : {&state.young_finalizers, &state.old_finalizers}) {
    for (DeathAction& action : *finalizers) visitor.visit(action.object);
  }
}

void WeakTable::clear() {
  WeakState& state = weak_state();
  Actions dropped;
  const RegistryLock lock;
  for (WeakEntry& entry : state.entries) {
    if (entry.is_object()) entry.object() = Ref();
    state.give_up_cleanup(entry,
                          [&](Actions& from, auto action) { dropped.splice(dropped.end(), from, action); });
  }
  for (WeakList* list : state.lists) std::ranges::fill(list->objects, Ref());
  dropped.splice(dropped.end(), state.young_finalizers);
  dropped.splice(dropped.end(), state.old_finalizers);
}

// ---- What is due ----

static auto& all_due() { return vm().heap_state.due; }

std::uint64_t DueActions::finished() { return all_due().finished; }

void DueActions::take(Actions& from, Actions::iterator action) {
  if (!std::exchange(_is_listed, true)) {
    _next = std::exchange(all_due().first, this);
    all_due().listed++;
  }
  _actions.splice(_actions.end(), from, action);
}

void DueActions::roots_do(RootVisitor& visitor) {
  for (DueActions* due = all_due().first; due != nullptr; due = due->_next) {
    for (DeathAction& action : due->_actions) visitor.visit(action.object);
  }
}

// Only a collection reads the list, and none overlaps with a thread that runs.
void DueActions::run_remaining() {
  while (!_actions.empty()) {
    const DeathAction action = std::move(_actions.front());
    _actions.pop_front();
    try {
      action.function(action.object);
    } catch (const abi::__forced_unwind&) {
      StackRoots::forget_frames();  // The action has called pthread_exit.
      throw;
    } catch (const std::exception& error) {
      std::fprintf(stderr, "Exception in a finalizer or cleanup: %s\n", error.what());
    } catch (...) {
      std::fputs("Exception in a finalizer or cleanup\n", stderr);
    }
    all_due().finished++;
  }
}

// If an action ends its thread, the destructor comes here again and runs the rest.
void DueActions::run() {
  if (!_is_listed) return;
  const NoCancellation uncancellable;
  if (_innermost != this) {
    _outer = std::exchange(_innermost, this);
    if (_outer != nullptr) all_due().nested++;
    _actions.sort([](const DeathAction& a, const DeathAction& b) { return a.serial < b.serial; });
  }
  run_remaining();
  _innermost = _outer;
  _is_listed = false;

  const RegistryLock lock;
  DueActions** link = &all_due().first;
  while (*link != nullptr && *link != this) link = &(*link)->_next;
  if (*link == nullptr) return;
  *link = _next;
  all_due().listed--;
  if (_outer != nullptr) all_due().nested--;
}

// An action may itself be waiting for the caller, so the wait ends once none has finished for a while.
void DueActions::wait_for_other_threads(std::chrono::milliseconds patience) {
  using Clock = std::chrono::steady_clock;
  unsigned own = 0;
  for (const DueActions* due = _innermost; due != nullptr; due = due->_outer) own++;
  const NoCancellation uncancellable;
  const ThreadBlockInVM blocked;
  Clock::time_point last_progress = Clock::now();
  for (std::uint64_t seen = all_due().finished;
       all_due().listed > own && Clock::now() - last_progress < patience;) {
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    if (seen == all_due().finished) continue;
    seen = all_due().finished;
    last_progress = Clock::now();
  }
}

void DueActions::catch_up() {
  // An action that finds the heap full first runs those that were waiting for it to return. Each of them may
  // do the same, so the depth is bounded.
  static constinit thread_local unsigned depth = 0;
  if (depth < 32) {
    depth++;
    for (DueActions* due = _innermost; due != nullptr; due = due->_outer) due->run_remaining();
    depth--;
  }
  // Two threads that are both inside an action would be waiting for each other.
  wait_for_other_threads(std::chrono::milliseconds(_innermost != nullptr ? 100 : 10'000));
}

void DueActions::keep_pace() {
  if (all_due().listed == 0 || _innermost != nullptr || all_due().stalled_at == all_due().finished) return;
  const CollectedHeap& heap = *Universe::heap();
  if (all_due().nested == 0 && heap.usage().used() < heap.max_capacity() / 2) return;
  wait_for_other_threads(std::chrono::milliseconds(100));
  if (all_due().listed > 0) all_due().stalled_at = all_due().finished.load();
}

}  // namespace minispot
