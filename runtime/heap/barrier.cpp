// The slow half of the store barrier, and the copies that apply it to many slots at once.
//
// A thread notes slots in a buffer of its own, and hands them to the heap when that is full or at a pause.
// So a store waits for no atomic instruction, and the cache misses in the remembered set overlap.

#include <algorithm>

#include "gc/collected_heap.hpp"
#include "gc/oop.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/universe.hpp"

namespace minispot {

namespace {

// While stores are checked there is no buffer, since the heap must see what each one stored.
[[gnu::noinline]] void remember_slowly(oop* slot) {
  const bool is_mutator = Mutators::current() != nullptr;
  if (is_mutator && !checks_stores(Threads::flags())) {
    Mutators::renew_barrier_buffer();
    *detail::mutator.remembered_top++ = slot;
    return;
  }
  Universe::heap()->remember({&slot, 1});
  if (!is_mutator && !VMThread::is_current()) Mutators::enter("store");
}

std::span<oop> checked_slots(Ref object, std::size_t index, std::size_t count) {
  if (!object.is_object() || object.type().is_instance())
    throw std::invalid_argument("a bulk copy or fill needs a record or an array");
  const std::size_t slots = object.slot_count();
  if (index > slots || count > slots - index) {
    throw std::out_of_range(format("{} slots from index {} are not within {}", count, index, slots));
  }
  return {to_address(object) + 1 + index, count};
}

// Many slots are remembered unseen, at a bit each. The next collection drops those that need not be.
void apply_barrier(Ref object, std::span<oop> slots) {
  if (detail::young.contains(object.address())) return;
  if (slots.size() >= 32) return Universe::heap()->remember_all(slots);
  for (oop& slot : slots) {
    if (const HeapWord* const target = referent(slot);
        target != nullptr && !detail::old.contains(to_number(target)))
      detail::remember(&slot);
  }
}

}  // namespace

void detail::remember(std::uintptr_t* slot) {
  if (mutator.remembered_top == mutator.remembered_end) [[unlikely]]
    return remember_slowly(slot);
  *mutator.remembered_top++ = slot;
}

void copy_slots(Ref from, std::size_t from_index, Ref to, std::size_t to_index, std::size_t count) {
  const std::span<oop> source = checked_slots(from, from_index, count),
                       target = checked_slots(to, to_index, count);
  std::memmove(target.data(), source.data(), source.size_bytes());
  apply_barrier(to, target);
}

void fill_slots(Ref object, std::size_t index, std::size_t count, Ref value) {
  const std::span<oop> slots = checked_slots(object, index, count);

  // Copying what is filled already runs at memcpy's speed, which a loop reaches only if it is vectorised.
  constexpr std::size_t first = 32, chunk = 1024;
  std::fill_n(slots.data(), std::min(count, first), value.bits());
  for (std::size_t done = first, step = 0; done < count; done += step) {
    step = std::min({done, chunk, count - done});
    std::memcpy(slots.data() + done, slots.data(), step * HeapWordSize);
  }
  if (value.is_object() && !detail::old.contains(value.address())) apply_barrier(object, slots);
}

Ref clone(Ref object) {
  if (!object.is_object()) return object;
  const Local original = object;
  const Type type = object.type();
  const Ref copy = allocate(type);
  std::memcpy(copy.field_address(0), original.field_address(0), (type.words() - 1) * HeapWordSize);
  if (!type.is_instance()) {
    apply_barrier(copy, {to_address(copy) + 1, type.slots()});
  } else if (!detail::young.contains(copy.address())) {
    slots_do(to_address(copy), [&](oop* slot) { apply_barrier(copy, {slot, 1}); });
  }
  return copy;
}

}  // namespace minispot
