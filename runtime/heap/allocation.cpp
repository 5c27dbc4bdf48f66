// The slow half of allocation: take a new buffer, or else stop the world, collect and try again.

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "runtime/heap/mutators.hpp"
#include "runtime/heap/pause.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/universe.hpp"

namespace minispot {

namespace {

// A thread-local allocation buffer. It fits in a core's own cache.
constexpr std::size_t tlab_words = 32 * K / HeapWordSize;

// Moving a large buffer would cost far more than marking it. An array of references costs more to mark than
// to move, and is better off in eden, where stores into it need no remembering. A very large one stays out,
// since fresh pages need no clearing, and take no memory until they are used.
bool is_better_fixed(Type type) {
  return type.words() > (type.slots() > 0 ? 8 * M / HeapWordSize : tlab_words);
}

// One object that is being made outside a buffer.
class Allocation {
 public:
  Allocation(Type type, bool must_be_fixed)
      : _type(type),
        _words(type.words()),
        _must_be_fixed(must_be_fixed || type.is_long()),
        // A stale reference is caught only if its object moves.
        _prefers_fixed(_must_be_fixed || (is_better_fixed(type) && !Threads::flags().PoisonOldCopies)) {}

  // Throws OutOfMemoryError.
  Ref make(bool collects_first) {
    if (!collects_first && take_usual_room()) return initialize(), _object;
    if (DeferredCollection::is_on()) return overdraw(), initialize(), _object;

    // What a finalizer or a cleanup held is freed only by the collection after it has run. So the heap is
    // full only if none was left to run, or if several rounds of them have freed nothing.
    constexpr unsigned patience = 8;
    std::size_t least_used = SIZE_MAX;
    for (unsigned fruitless_rounds = 0; fruitless_rounds < patience;) {
      std::uint64_t finished_before = 0;
      std::size_t used = 0;
      const auto work = [&](Pause& pause) {
        collect_and_take_room(pause, collects_first);
        finished_before = DueActions::finished();
        used = _heap.usage().used();
      };
      Pause::run("CollectForAllocation", work, [&] { initialize(); });
      if (!_object.is_null()) return _object;

      DueActions::catch_up();
      if (DueActions::finished() == finished_before) break;
      fruitless_rounds = used < least_used ? 0 : fruitless_rounds + 1;
      least_used = std::min(least_used, used);
    }
    fail();
  }

 private:
  // A large object moves like any other if there are no addresses left for fixed ones.
  bool take_usual_room() {
    return take_room(_prefers_fixed) ||
           (_prefers_fixed && !_must_be_fixed && _heap.lacks_fixed_addresses() && take_room(false));
  }

  bool take_any_room() {
    return take_room(_prefers_fixed) || (_prefers_fixed && !_must_be_fixed && take_room(false));
  }

  // Another thread may take the new room first, so this goes on for as long as there is more.
  void overdraw() {
    DeferredCollection::Debt& debt = Mutators::debt();
    DeferredCollection::owe();
    _is_futile = std::exchange(debt.was_futile, false);
    for (bool has_more = !_is_futile; has_more;) {
      has_more = _heap.overdraw(_words);
      if (take_usual_room() || (!has_more && take_any_room())) return;
      if (_must_be_fixed && _heap.lacks_fixed_addresses()) break;
    }
    debt.has_run_out = true;
    fail();
  }

  bool take_room(bool fixed) {
    // Epsilon keeps no word before an object. There a long array's type lies in a small object of its own.
    constexpr Type holder = Type::byte_array(0, HeapWordSize);
    const std::size_t front = _type.is_long() && Threads::flags().UseEpsilonGC ? holder.words() : 0;
    const CollectedHeap::FixedWords room =
        fixed ? _heap.allocate_fixed(front + _words)
              : CollectedHeap::FixedWords{_heap.allocate(_words, _words).data()};
    if (room.start == nullptr) return false;
    if (front > 0) holder.stamp(room.start);
    _object = to_ref(room.start + front);
    _is_zero = room.are_zero;
    _mutator.taken_words += _words;
    return true;
  }

  void initialize() {
    if (_object.is_null() || std::exchange(_is_initialized, true)) return;
    if (!_is_zero) std::fill_n(to_address(_object), _words, 0);
    _type.is_long() ? _type.stamp_long(to_address(_object)) : _type.stamp(to_address(_object));
  }

  // The room is taken inside the pause, where no other thread can take it first.
  void collect_and_take_room(Pause& pause, bool collects_first) {
    if (!collects_first && take_usual_room()) {
      pause.count("Allocation Retry");  // Another thread has collected meanwhile.
    } else {
      _is_futile = !pause.collect(collects_first ? "CollectAtEveryAllocation" : "Allocation Failure",
                                  GCRequest::young, _words);
      if (_is_futile) return;
      if (!take_any_room()) {
        pause.collect("Allocation Failure", GCRequest::last_resort, _words);
        if (!take_any_room()) return;
      }
    }

    // Clearing a large object would hold up the other threads. Until that is done it passes for raw bytes.
    const std::size_t bytes = (_words - 1) * HeapWordSize;
    if (_words <= tlab_words || bytes >= Type::max_array_length) return initialize();
    Type::byte_array(_type.tag(), bytes).stamp(to_address(_object));
  }

  [[noreturn]] void fail() const {
    // Epsilon's ergonomics turns the flag on, but an embedder who has not asked still gets the exception.
    const Flags& flags = Threads::flags();
    if (flags.ExitOnOutOfMemoryError && flags.origin(FlagId::ExitOnOutOfMemoryError) != Origin::DEFAULT) {
      std::printf("Terminating due to java.lang.OutOfMemoryError: %s\n",
                  _is_futile ? "GC overhead limit exceeded" : "Java heap space");
      std::fflush(stdout);
      _exit(3);
    }
    const std::string problem =
        _is_futile ? "GC overhead limit exceeded" : format("no room for {}", Bytes{_words * HeapWordSize});
    if (_must_be_fixed && _heap.lacks_fixed_addresses() &&
        _words * HeapWordSize <= _heap.max_capacity() - _heap.usage().used()) {
      throw OutOfMemoryError(
          format("heap space: no addresses for a pinned object of {} (see ulimit -v, or raise -Xmx)",
                 Bytes{_words * HeapWordSize}));
    }
    const bool could_not_collect = DeferredCollection::is_on() && _heap.is_overdrawn() && !_is_futile;
    throw OutOfMemoryError(format("heap space: {}, with {} of {} in use (see -Xmx){}", problem,
                                  Bytes{_heap.usage().used()}, Bytes{_heap.max_capacity()},
                                  could_not_collect
                                      ? ". The heap filled between two polls, and CollectOnlyAtPolls lets no "
                                        "allocation collect, so some of that may be garbage: poll more often"
                                      : ""));
  }

  CollectedHeap& _heap = *Universe::heap();
  detail::Mutator& _mutator = detail::mutator;
  const Type _type;
  const std::size_t _words;
  const bool _must_be_fixed, _prefers_fixed;
  Local _object;
  bool _is_zero = false, _is_initialized = false, _is_futile = false;
};

// Null if it is better made outside one. The rest of an old buffer is wasted, but is smaller than the object.
Ref allocate_in_tlab(Type type) {
  detail::Mutator& mutator = detail::mutator;
  const std::size_t words = type.words();
  mutator.end = mutator.buffer_end;
  if (static_cast<std::size_t>(mutator.end - mutator.top) < words) {
    if (words > tlab_words / 8) return {};
    const std::span<HeapWord> tlab = Universe::heap()->allocate(words, tlab_words);
    if (tlab.empty()) return {};
    std::fill(mutator.top, mutator.end, 0);
    mutator.taken_words += tlab.size() - static_cast<std::size_t>(mutator.end - mutator.top);
    mutator.top = tlab.data();
    mutator.end = mutator.buffer_end = tlab.data() + tlab.size();
    if (checks_stores(Threads::flags())) std::ranges::fill(tlab, 0);
  }
  const Ref object = allocate(type);

  // The inline path would fill an object's first slots with no barrier.
  if (checks_stores(Threads::flags())) mutator.end = mutator.top;
  return object;
}

// What makes an allocation a collection point. Returns whether the stress flags call for a collection.
bool stop_for_collections(JavaThread& thread) {
  if (DeferredCollection::is_on()) return false;
  DeferredCollection::settle();
  thread.block_if_requested();
  DueActions::keep_pace();
  return Mutators::is_stress_due();
}

}  // namespace

Ref detail::allocate_slowly(Type type, std::span<Ref> first_slots) {
  JavaThread& thread = Mutators::enter("allocate");
  if (first_slots.size() > type.slots()) throw std::invalid_argument("more values than the type has slots");
  std::optional<RootRange> kept;
  if (!first_slots.empty()) kept.emplace(first_slots);
  const bool collects_first = stop_for_collections(thread);

  Ref object = Threads::flags().CollectAtEveryAllocation ? Ref() : allocate_in_tlab(type);
  if (object.is_null()) object = Allocation(type, false).make(collects_first);
  for (std::size_t i = 0; i < first_slots.size(); i++) object.store(i, first_slots[i]);
  return object;
}

Ref allocate_pinned(Type type) {
  const bool collects_first = stop_for_collections(Mutators::enter("allocate_pinned"));
  return Allocation(type, true).make(collects_first);
}

bool is_pinned(Ref object) {
  return object.is_object() && Universe::heap() != nullptr && !Universe::heap()->can_move(to_address(object));
}

Ref pin(Ref object) {
  Mutators::enter("pin");
  if (!object.is_object()) throw std::invalid_argument("only an object can be pinned");
  if (is_pinned(object)) return object;

  Local original = object;
  const Local place = allocate_pinned(object.type());
  Pause::run("Pin", [&](Pause& pause) {
    pause.collect("Pin", GCRequest::young);
    if (is_pinned(original)) return;  // Another thread was first.
    Roots roots = pause.roots();
    Universe::heap()->pin(to_address(original), to_address(place), roots);
    pause.count("Pin");
  });
  return original;
}

// An object gets its hash when it is first asked, and keeps it in its header.
std::uint32_t Ref::identity_hash() const {
  // The low half of a double is often all zeros, so the high half is folded into it.
  // minispot.h does the same.
  const auto scramble = [](std::uint64_t n) {
    return static_cast<std::uint32_t>((n ^ n >> 32) * 0x9e3779b97f4a7c15 >> 40);
  };
  if (!is_object()) return scramble(_bits);

  static std::atomic<std::uint64_t> hashed_objects = 0;
  std::uintptr_t header = Atomic(*start()).load(std::memory_order_relaxed);
  while (header >> 40 == 0) {
    const std::uintptr_t hashed = header | std::uintptr_t{scramble(++hashed_objects)} << 40;
    if (Atomic(*start()).compare_exchange_strong(header, hashed, std::memory_order_relaxed)) header = hashed;
  }
  return static_cast<std::uint32_t>(header >> 40);
}

}  // namespace minispot
