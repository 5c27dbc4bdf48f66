// The slow half of allocation: take a new buffer, or else stop the world, collect and try again.

#include <algorithm>

#include "runtime/heap/mutators.hpp"
#include "runtime/heap/roots.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/universe.hpp"

namespace minispot {

detail::AddressRange detail::young{0, UINTPTR_MAX}, detail::old{};

namespace {

// The public header cannot include gc/oop.hpp, so each spells out the header word.
constexpr bool layouts_agree(Type type) {
  const ObjectHeader header{type.header()};
  return header.tag() == type.tag() && header.slots() == type.slots() && header.bytes() == type.bytes() &&
         header.size_in_words() == type.words();
}
static_assert(layouts_agree(Type::record(255, Type::max_record_length, 3)) &&
              layouts_agree(Type::array(1, Type::max_array_length)) && layouts_agree(Type::byte_array(2, 9)));

// A thread-local allocation buffer. It fits in a core's own cache.
constexpr std::size_t tlab_words = 32 * K / HeapWordSize;

CollectedHeap& heap() { return *Universe::heap(); }

// Null if the heap has no room.
Ref initialize_object(std::span<HeapWord> words, Type type) {
  if (words.empty()) return {};
  std::ranges::fill(words.subspan(1, type.words() - 1), 0);
  type.stamp(words.data());
  return Ref::from_bits(to_oop(words.data()));
}

Ref allocate_outside_tlab(Type type) {
  return initialize_object(heap().allocate(type.words(), type.words()), type);
}

// The rest of the old buffer is wasted until the next collection, but it is smaller than the object.
Ref allocate_inside_new_tlab(Type type) {
  const std::span<HeapWord> tlab = heap().allocate(type.words(), tlab_words);
  if (!tlab.empty()) {
    Mutators::retire_tlab(detail::mutator);
    detail::mutator.top = tlab.data() + type.words();
    detail::mutator.end = tlab.data() + tlab.size();
  }
  return initialize_object(tlab, type);
}

void collect_at_safepoint(const GCRequest& request) {
  const std::vector<detail::Mutator*> mutators = Mutators::all();
  for (detail::Mutator* mutator : mutators) Mutators::retire_tlab(*mutator);
  Roots::collect(heap(), request, mutators);
  const oop boundary = to_oop(heap().young_start());
  detail::young = {boundary, UINTPTR_MAX - boundary};
  detail::old = {0, boundary};
}

// The object is made inside the safepoint, where no other thread can take the room first.
Ref collect_for_allocation(Type type, bool always_collect) {
  Local object;
  VMThread::execute("CollectForAllocation", [&] {
    if (!always_collect)
      object = allocate_outside_tlab(type);  // Another thread may have collected meanwhile.
    if (!object.is_null()) return;
    collect_at_safepoint(
        {always_collect ? "CollectAtEveryAllocation" : "Allocation Failure", false, type.words()});
    object = allocate_outside_tlab(type);
  });
  Roots::run_cleanups();
  return object;
}

}  // namespace

// Zeros keep the heap walkable.
void Mutators::retire_tlab(detail::Mutator& mutator) {
  std::fill(mutator.top, mutator.end, 0);
  mutator.top = mutator.end = nullptr;
}

Ref detail::allocate_slowly(Type type, std::span<Ref> first_slots) {
  Mutators::enter("allocate");
  if (first_slots.size() > type.slots()) throw std::invalid_argument("more values than the type has slots");
  const RootRange kept(first_slots);
  poll();

  const bool always_collect = Threads::flags().CollectAtEveryAllocation;
  Ref object;
  if (!always_collect) {
    object = type.words() > tlab_words / 8 ? allocate_outside_tlab(type) : allocate_inside_new_tlab(type);
  }
  if (object.is_null()) object = collect_for_allocation(type, always_collect);
  if (object.is_null()) {
    throw OutOfMemoryError(format("heap space: no room for {}, with {} of {} in use (see -Xmx)",
                                  Bytes{type.words() * HeapWordSize}, Bytes{heap().used()},
                                  Bytes{heap().max_capacity()}));
  }
  for (std::size_t i = 0; i < first_slots.size(); i++) object.store(i, first_slots[i]);
  return object;
}

void detail::remember(std::uintptr_t* slot) { heap().remember(slot); }

Ref clone(Ref object) {
  const Local original = object;
  const Type type = object.type();
  const Ref copy = allocate(type);
  std::memcpy(copy.field_address(0), original.field_address(0), (type.words() - 1) * HeapWordSize);
  for (std::size_t i = 0; i < type.slots(); i++) {
    if (ObjectHeader{type.header()}.is_reference_slot(i)) copy.store(i, copy.load(i));
  }
  return copy;
}

void copy_slots(Ref from, std::size_t from_index, Ref to, std::size_t to_index, std::size_t count) {
  std::memmove(to.field_address(to_index * 8), from.field_address(from_index * 8), count * 8);
  for (std::size_t i = to_index; i < to_index + count; i++) to.store(i, to.load(i));
}

void fill_slots(Ref object, std::size_t index, std::size_t count, Ref value) {
  for (std::size_t i = index; i < index + count; i++) object.store(i, value);
}

void collect(Generation generation) {
  Mutators::enter("collect");
  VMThread::execute("CollectOnRequest",
                    [&] { collect_at_safepoint({"System.gc()", generation == Generation::all}); });
  Roots::run_cleanups();
}

// A thread that runs in the VM cannot overlap with a collection.
HeapStatistics heap_statistics() {
  if (!VMThread::is_current()) Mutators::enter("heap_statistics");
  const GCTotals& totals = heap().totals();
  return {heap().used(),           heap().capacity(),  heap().max_capacity(), totals.collections,
          totals.full_collections, totals.total_pause, totals.longest_pause};
}

// An object gets its hash when it is first asked, and keeps it in its header.
std::uint32_t Ref::identity_hash() const {
  const auto scramble = [](std::uint64_t n) {
    return static_cast<std::uint32_t>(n * 0x9e3779b97f4a7c15 >> 40);
  };
  if (!is_object()) return scramble(_bits);

  static std::atomic<std::uint64_t> hashed_objects = 0;
  std::uintptr_t header = Atomic(*address()).load(std::memory_order_relaxed);
  while (header >> 40 == 0) {
    const std::uintptr_t hashed = header | std::uintptr_t{scramble(++hashed_objects)} << 40;
    if (Atomic(*address()).compare_exchange_strong(header, hashed, std::memory_order_relaxed))
      header = hashed;
  }
  return static_cast<std::uint32_t>(header >> 40);
}

}  // namespace minispot
