// Marking: finding every object that the roots lead to.
//
// To mark an object is to set its bits in the live map, and to push its slots on a stack. A worker pops
// slots, and marks what they refer to, until its stack is empty. It gives half of its stack away when another
// worker has nothing to do. If the stack fills, half of it spills into a set of slots, for a later round.
//
// Invariant: each slot of a marked object has been followed, or is on a stack, in the pool or in an overflow
// set. What a followed slot refers to is marked, or is in a worker's FetchQueue. So when all of those are
// empty, all that can be reached is marked. The key and the value of an ephemeron are the exception, and
// ephemerons.hpp deals with them.
//
// Two workers may both mark one object. That wastes a little time and changes nothing.

#include "gc/api/minispot/classes.hpp"
#include "gc/sliding/ephemerons.hpp"
#include "gc/sliding/mark_caches.hpp"
#include "gc/sliding/mark_stack.hpp"

namespace minispot {

namespace {

// What the workers share.
struct Marking {
  std::span<MarkTask> stack_memory(std::size_t index) const {
    constexpr std::size_t tasks = Tables::mark_stack_bytes / sizeof(MarkTask);
    return {reinterpret_cast<MarkTask*>(collection.tables.mark_stacks.base()) + index * tasks, tasks};
  }

  const Collection& collection;
  Ephemerons ephemerons{collection};
  WorkPool pool{stack_memory(0)};
  std::atomic<bool> has_spilled = false;

  // An anchor is old once it has survived a collection, and a young collection takes it to be live.
  const bool follows_anchors =
      std::exchange(Anchors::any_young, false) || (collection.is_full && Anchors::count > 0);
};

// One worker.
class Marker final : public RootVisitor {
 public:
  Marker(Marking& marking, std::size_t number, bool is_alone)
      : RootVisitor(marking.collection.old()),
        _marking(marking),
        _stack(marking.stack_memory(number + 1)),
        _marks(_collection.tables.live_map, is_alone) {
    _marking.pool.enter();
  }

  // Adds slots to start from. A few gather first, so that the waits for their memory overlap.
  void add(MarkTask task) {
    __builtin_prefetch(task.first + std::countr_zero(task.which));
    _stack.push(task);
    if (_stack.size() < 16) return;
    trace();
    _marks.flush();
  }

  // Marks all that this worker's tasks lead to.
  [[gnu::flatten]] void complete() {
    trace();
    while (HeapWord* const object = _fetching.take()) {
      mark(object);
      if (!_stack.is_empty()) trace();
    }
    _marks.flush();
  }

  // The same, and then helps the others until none has work left.
  void complete_and_help() {
    do complete();
    while (_marking.pool.take(_stack));
  }

  // From now on it takes every object for an unusual one. That is slower, but each mark is in the map at
  // once, is counted, and wakes the ephemerons that wait for it.
  void be_careful() { _is_careful = true; }
  std::size_t unusual_bytes() const { return _unusual_bytes; }

 private:
  // ---- The algorithm ----

  [[gnu::noinline, gnu::flatten]] void trace() {
    while (!_stack.is_empty()) {
      if (_stack.is_nearly_full()) spill();
      MarkTask task = _stack.pop();
      if (task.which == UINT64_MAX) [[unlikely]] {
        task.which = sift(task.first);
        if (task.which == 0) continue;
      }
      task.slots_do([&](const oop* slot) { follow(slot); });
      if (++_steps % 512 == 0 && _marking.pool.is_wanted()) share();
    }
  }

  // Of 64 slots in a row, returns those that refer to an object that the collection covers. Arrays hold many
  // numbers, nulls and old objects, in no order that the processor could guess, so this has no branch.
  // Compaction then passes over the others too.
  [[gnu::noinline]] std::uint64_t sift(const oop* first) const {
    const WordRange collected = _collected, fixed = _fixed;
    const TaggedDecoder decode = _decode;
    const auto refers_into = [&](WordRange range, std::size_t i) {
      return range.holds(to_address(decode(first[i])));
    };
    const auto all_into = [&](WordRange range) {
      std::uint64_t which = 0;
#pragma GCC unroll 8
      for (std::size_t i = 64; i-- > 0;) which += which + refers_into(range, i);
      return which;
    };
    if (refers_into(collected, 0) && refers_into(collected, 21) && refers_into(collected, 42) &&
        refers_into(collected, 63))
      return UINT64_MAX;  // Likely all do.

    const std::uint64_t moving = all_into(collected), staying = fixed.words != 0 ? all_into(fixed) : 0;
    if (collected.holds(first) && LiveMap::place_in_block(first) == 0) _marks.map().keep_slots(first, moving);
    return moving | staying;
  }

  // An object that is far away waits its turn while its memory is fetched,
  // and another is marked in its place.
  void follow(const oop* slot) {
    HeapWord* object = to_address(_decode(*slot));
    if (_collected.holds(object)) [[likely]] {
      if (!LiveMap::are_near(slot, object)) [[unlikely]] {
        note_far_reference(slot, object);
        object = _fetching.exchange(object);
        if (object == nullptr) return;
      }
      mark(object);
    } else if (_fixed.holds(object)) [[unlikely]] {
      mark_fixed(object);
    }
  }

  void mark(HeapWord* object) {
    if (_marks.is_marked(object)) return;
    const Shape& shape = _shapes.of(object);
    if (shape.words == Shape::unusual || _is_careful) [[unlikely]]
      return mark_unusual(object);
    assert(shape.header != 0 && object + shape.words <= _collection.to);
    _marks.mark(object, shape);
    if (shape.slots != 0) _stack.push({object + 1, shape.slots});
  }

  // ---- The rarer cases ----

  // A root may be a copy that is gone after the call, so it cannot be a task.
  [[gnu::flatten]] Ref visit_object(Ref root) override {
    HeapWord* const object = to_address(root);
    if (_fixed.holds(object)) mark_fixed(object);
    if (HeapWord* const fetched = _collected.holds(object) ? _fetching.exchange(object) : nullptr)
      mark(fetched);
    if (!_stack.is_empty()) trace();
    return root;
  }

  [[gnu::noinline]] void mark_unusual(HeapWord* object) {
    assert(_collected.holds(object) && *object != 0 && object + type_of(object).words() <= _collection.to);
    _marks.mark_unusual(object);
    push_slots_of(object);
  }

  [[gnu::noinline]] void mark_fixed(HeapWord* object) {
    std::atomic<bool>& is_marked = FixedSpace::prefix_of(object).is_marked;
    if (!is_marked.load(std::memory_order_relaxed) && !is_marked.exchange(true)) push_slots_of(object);
  }

  // For an object of any kind.
  // The last slots go first, so that they are popped in the order of their addresses.
  void push_slots_of(HeapWord* object) {
    if (_marking.ephemerons.any_wait()) _marking.ephemerons.wake(object);
    const Type type = type_of(object);
    _unusual_bytes += type.words() * HeapWordSize;
    type.is_instance() ? push_fields(object, type) : push_array_slots(object + 1, object + 1 + type.slots());
    if (HeapWord* const anchor = _marking.follows_anchors ? Anchors::of(object) : nullptr) mark_fixed(anchor);
  }

  void push_fields(HeapWord* object, Type type) {
    for (std::size_t task = (type.slots() + 63) / 64; task-- > 0;) {
      std::uint64_t which = task < type.slots() / 64 ? UINT64_MAX : low_bits(type.slots() % 64);
      which &= class_entry(*object).references[task];
      if (task == 0 && _marking.ephemerons.holds_weakly(object)) {
        which &= ~low_bits(Ephemerons::is_reference(object) ? 1 : 2);
        note_far_reference(object + Ephemerons::key, _collection.to);
        note_far_reference(object + Ephemerons::value, _collection.to);
        _marking.ephemerons.discover(object);
      }
      if (_stack.is_nearly_full()) spill();
      if (which != 0) _stack.push({object + 1 + 64 * task, which});
    }
  }

  // Each task is one block of the live map, or the array's part of it.
  void push_array_slots(const oop* first, const oop* end) {
    while (end != first) {
      const oop* const start = std::max(first, end - 1 - LiveMap::place_in_block(end - 1));
      if (_stack.is_nearly_full()) spill();
      _stack.push({start, UINT64_MAX >> (64 - (end - start))});
      end = start;
    }
  }

  [[gnu::cold, gnu::noinline]] void share() { _marking.pool.give(_stack); }

  [[gnu::cold, gnu::noinline]] void spill() {
    for (const MarkTask& task : _stack.older_half()) {
      AddressSet& overflow =
          _fixed.holds(task.first) ? _collection.fixed.overflow() : _collection.tables.overflow;
      overflow.add_some(task.first, task.which);
    }
    _stack.drop_older_half();
    _marking.has_spilled = true;
  }

  // Compaction need not read a region that stays in place, unless that refers to something far above it.
  void note_far_reference(const oop* slot, const HeapWord* object) const {
    if (_collected.holds(slot)) _marks.map().note_far_reference(slot, object);
  }

  Marking& _marking;
  const Collection& _collection = _marking.collection;
  const WordRange _collected = _collection.collected(), _fixed = _collection.fixed.range();
  const TaggedDecoder _decode;
  bool _is_careful = false;
  unsigned _steps = 0;
  std::size_t _unusual_bytes = 0;
  MarkStack _stack;
  MarkBuffer _marks;
  FetchQueue _fetching{_collection.tables.live_map};
  ShapeCache _shapes{_marking.follows_anchors};
};

// Every worker takes its share of the starting points from `add_work`.
void run_round(Marking& marking, const auto& add_work) {
  WorkerThreads& workers = marking.collection.workers;
  std::atomic<std::size_t> next_number = 0;
  workers.run_task([&] {
    Marker marker(marking, next_number++, workers.active_workers() == 1);
    add_work(marker);
    marker.complete_and_help();
  });
}

// If slots have spilled, gives `run` a function that moves them to a marker, and returns true.
bool take_up_spilled(Marking& marking, const auto& run) {
  if (!marking.has_spilled.exchange(false)) return false;
  AddressSet::Pass moving(marking.collection.tables.overflow, marking.collection.to);
  AddressSet::Pass fixed = marking.collection.fixed.overflow_pass();
  run([&](Marker& marker) {
    for (AddressSet::Pass* pass : {&moving, &fixed})
      pass->drain([&](const oop* first, std::uint64_t which) { marker.add({first, which}); });
  });
  return true;
}

// On one worker, since marking the value of one ephemeron may mark the key of another.
void mark_through_ephemerons(Marking& marking, Marker& marker) {
  const auto add_ready_values = [&] {
    bool has_added = false;
    for (const HeapWord* ready; (ready = marking.ephemerons.next_ready()) != nullptr; has_added = true) {
      if (marking.ephemerons.any_wait()) marker.be_careful();
      marker.add({ready + Ephemerons::value, 1});
    }
    if (marking.ephemerons.any_wait()) marker.be_careful();
    return has_added;
  };
  do marker.complete();
  while (add_ready_values() || take_up_spilled(marking, [&](const auto& add_work) { add_work(marker); }));
}

}  // namespace

MarkingResult mark_live_objects(const Collection& collection) {
  Marking marking{collection};

  // Marking starts from the roots, and from the old slots that the barrier has remembered.
  const std::size_t parts = collection.roots.begin(!collection.is_full);
  std::atomic<std::size_t> next_part = 0, roots_read = 0, remembered_read = 0;
  AddressSet::Pass old_slots(collection.tables.remembered, collection.from);
  AddressSet::Pass fixed_slots = collection.fixed.remembered_pass();
  run_round(marking, [&](Marker& marker) {
    for (std::size_t i = next_part++; i < parts; i = next_part++)
      roots_read += collection.roots.strong_do(i, marker);
    std::size_t count = 0;
    for (AddressSet::Pass* pass : {&old_slots, &fixed_slots}) {
      pass->visit([&](const oop* first, std::uint64_t which) {
        marker.add({first, which});
        count += static_cast<std::size_t>(std::popcount(which));
      });
    }
    remembered_read += count;
  });
  while (take_up_spilled(marking, [&](const auto& add_work) { run_round(marking, add_work); })) continue;

  Marker marker(marking, 0, true);
  marker.visit(collection.pending_references);
  mark_through_ephemerons(marking, marker);
  marking.ephemerons.judge_references();

  // A dead object with a finalizer lives until that has run, and so does all that it leads to.
  marker.be_careful();
  const std::size_t reachable = marker.unusual_bytes();
  RootFunction survivor([&](Ref object) { return collection.is_live(to_address(object)) ? object : Ref(); },
                        collection.old());
  collection.roots.keep_finalizable(survivor, marker);
  marking.ephemerons.kept_keys_do([&](const oop* key) { marker.add({key, 1}); });
  mark_through_ephemerons(marking, marker);
  assert(!marking.has_spilled);
  marking.ephemerons.clear_dead();
  return {roots_read, remembered_read, marker.unusual_bytes() - reachable};
}

}  // namespace minispot
