// Parallel marking, with no recursion and in bounded memory.
//
// Each worker traces depth first from a stack of its own, and gives half of it away when another has
// nothing to do. What does not fit on a stack goes to the overflow set, for a later round.

#include <algorithm>
#include <array>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "gc/sliding/collection.hpp"

namespace minispot {

namespace {

// Where workers hand objects to each other, and learn that a round is over.
class WorkPool {
 public:
  // A worker counts as busy from here until take finds it nothing.
  void enter() {
    const std::lock_guard lock(_lock);
    _busy++;
  }

  // Only a hint.
  bool is_wanted() const { return _wanted.load(std::memory_order_relaxed); }

  void give(std::span<HeapWord*> objects) {
    {
      const std::lock_guard lock(_lock);
      _batches.emplace_back(objects.begin(), objects.end());
      _wanted = _waiting > _batches.size();
    }
    _changed.notify_one();
  }

  // Waits for a batch. It is empty if no worker is left that could give one.
  std::vector<HeapWord*> take() {
    std::unique_lock lock(_lock);
    _busy--;
    _waiting++;
    _wanted = _waiting > _batches.size();
    _changed.wait(lock, [&] { return !_batches.empty() || _busy == 0; });
    _waiting--;
    if (_batches.empty()) {
      _changed.notify_all();
      return {};
    }
    _busy++;
    std::vector<HeapWord*> batch = std::move(_batches.back());
    _batches.pop_back();
    return batch;
  }

 private:
  std::mutex _lock;
  std::condition_variable _changed;
  std::vector<std::vector<HeapWord*>> _batches;
  std::size_t _busy = 0;
  std::size_t _waiting = 0;
  std::atomic<bool> _wanted = false;
};

// One worker's marks. An atomic write costs more than the rest of marking an object, and neighbours are
// mostly marked together. So the bits for one block gather here, and go to the map when the worker moves on.
// Meanwhile another worker may mark the same object, which wastes a little time and changes nothing.
class MarkCache {
 public:
  explicit MarkCache(LiveMap& map) : _map(map) {}

  // False if the object was marked already.
  bool mark(const HeapWord* object) {
    std::size_t index = _map.index_of(object);
    const std::size_t block = index / 64;
    const std::uint64_t known = block == _block ? _live : _map.live_bits(block);
    if ((known >> (index % 64) & 1) != 0) return false;
    if (block != _block) move_to(block);

    const ObjectHeader header{*object};
    std::size_t words = header.size_in_words();
    if ((header.word & 7) == 0) {
      for (std::size_t i = index; i < index + words; i++) {
        const std::uint64_t bit = std::uint64_t{1} << i % 64;
        _map.mark(i / 64, bit, i > index && header.is_reference_slot(i - index - 1) ? bit : 0);
      }
      _live |= _map.live_bits(_block);
      return true;
    }
    if (index % 64 + words < 64) [[likely]] {
      _live |= low_bits(words) << (index % 64);
      _slots |= low_bits(header.slots()) << (index % 64 + 1);
      return true;
    }

    // The object reaches the end of the block. Only the map can take it.
    flush();
    mark_across_blocks(_map, index, header);
    _live = _map.live_bits(_block);
    return true;
  }

  void flush() {
    if (_live != 0) _map.mark(_block, _live, _slots);
    _live = _slots = 0;
  }

 private:
  static std::uint64_t low_bits(std::size_t count) { return (std::uint64_t{1} << count) - 1; }

  // The bits of a block for the words before `index`.
  static std::uint64_t bits_before(std::size_t block, std::size_t index) {
    if (index <= block * 64) return 0;
    return index - block * 64 >= 64 ? ~std::uint64_t{0} : low_bits(index - block * 64);
  }

  static void mark_across_blocks(LiveMap& map, std::size_t start, ObjectHeader header) {
    const std::size_t end = start + header.size_in_words();
    for (std::size_t block = start / 64; block * 64 < end; block++) {
      map.mark(block, bits_before(block, end) & ~bits_before(block, start),
               bits_before(block, start + 1 + header.slots()) & ~bits_before(block, start + 1));
    }
  }

  void move_to(std::size_t block) {
    flush();
    _block = block;
    _live = _map.live_bits(block);
  }

  LiveMap& _map;
  std::size_t _block = SIZE_MAX;
  std::uint64_t _live = 0;
  std::uint64_t _slots = 0;
};

class Marker {
 public:
  Marker(const Collection& collection, WorkPool& pool, AddressSet& overflow)
      : _collection(collection), _pool(pool), _overflow(overflow) {
    _pool.enter();
  }

  void add(HeapWord* object) {
    if (HeapWord* const ready = exchange_for_fetched(object)) _stack[_size++] = ready;
    if (_size == batch_size) drain_stack();
  }

  // Helps the others until the round ends. Returns whether this worker left anything for another.
  bool finish() {
    trace();
    for (auto batch = _pool.take(); !batch.empty(); batch = _pool.take()) {
      std::ranges::copy(batch, _stack.begin());
      _size = batch.size();
      trace();
    }
    return _overflowed;
  }

 private:
  static constexpr std::size_t batch_size = 32;
  static constexpr std::size_t stack_capacity = 8192;
  static constexpr unsigned sharing_interval = 1024;
  static constexpr std::ptrdiff_t near_words = 512;

  // An object that is not near the last one is likely a cache miss. It waits in a short queue while it is
  // fetched, so that the misses overlap. Returns what falls out of the queue, which may be null.
  HeapWord* exchange_for_fetched(HeapWord* object) {
    __builtin_prefetch(object);
    __builtin_prefetch(object - 8);  // What an object refers to was often allocated just before it.
    _collection.live_map.prefetch(object);
    return std::exchange(_fetching[_next_fetch++ % _fetching.size()], object);
  }

  // Marks everything that the stack and the queue lead to.
  void trace() {
    do {
      drain_stack();
      for (HeapWord*& object : _fetching) {
        if (object != nullptr) _stack[_size++] = std::exchange(object, nullptr);
      }
    } while (_size > 0);
  }

  void drain_stack() {
    while (_size > 0) {
      trace_some();
      if (_size > 1 && _pool.is_wanted()) share();
    }
  }

  // The hot loop. It works on local copies, which the compiler can keep in registers.
  void trace_some() {
    MarkCache marks(_collection.live_map);
    const HeapWord* const from = _collection.from;
    HeapWord** const stack = _stack.data();
    std::size_t size = _size;

    for (unsigned i = 0; i < sharing_interval && size > 0; i++) {
      HeapWord* const object = stack[--size];
      if (!marks.mark(object)) continue;
      for (const oop& value : slots_of(object)) {
        if (!ObjectHeader{*object}.is_reference_slot(static_cast<std::size_t>(&value - object - 1))) continue;
        if (!refers_above(value, from)) continue;
        HeapWord* next = to_address(value);
        if (std::abs(next - object) > near_words) next = exchange_for_fetched(next);
        if (next == nullptr) continue;
        if (size < stack_capacity) [[likely]] {
          stack[size++] = next;
        } else {
          spill(next);
        }
      }
    }
    marks.flush();
    _size = size;
  }

  void spill(const HeapWord* object) {
    if (_collection.live_map.is_live(object)) return;
    _overflow.add(object);
    _overflowed = true;
  }

  // The oldest entries are nearest the roots, so they likely lead to the most work.
  void share() {
    const std::size_t half = _size / 2;
    _pool.give({_stack.data(), half});
    std::copy(_stack.data() + half, _stack.data() + _size, _stack.data());
    _size -= half;
  }

  const Collection& _collection;
  WorkPool& _pool;
  AddressSet& _overflow;
  bool _overflowed = false;
  std::vector<HeapWord*> _stack = std::vector<HeapWord*>(stack_capacity);
  std::size_t _size = 0;
  std::array<HeapWord*, 16> _fetching{};
  unsigned _next_fetch = 0;
};

// Every worker takes its share of the starting points from `add_work`. Returns whether a stack overflowed.
bool run_round(const Collection& collection, AddressSet& overflow, const auto& add_work) {
  WorkPool pool;
  std::atomic<bool> overflowed = false;
  collection.workers.run_task([&] {
    Marker marker(collection, pool, overflow);
    add_work(marker);
    if (marker.finish()) overflowed = true;
  });
  return overflowed;
}

}  // namespace

void mark_live_objects(const Collection& collection, const std::vector<Root>& roots, AddressSet& overflow) {
  std::atomic<std::size_t> next_root = 0;
  AddressSet::Pass remembered(collection.remembered, collection.from);
  bool overflowed = run_round(collection, overflow, [&](Marker& marker) {
    for (std::size_t i = next_root++; i < roots.size(); i = next_root++) marker.add(roots[i].object);
    remembered.visit([&](const oop* slot) {
      if (refers_above(*slot, collection.from)) marker.add(to_address(*slot));
    });
  });

  while (overflowed) {
    AddressSet::Pass spilled(overflow, collection.to);
    overflowed = run_round(collection, overflow, [&](Marker& marker) {
      spilled.drain([&](HeapWord* object) { marker.add(object); });
    });
  }
}

}  // namespace minispot
