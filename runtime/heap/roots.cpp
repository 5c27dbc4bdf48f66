#include "runtime/heap/roots.hpp"

#include <algorithm>

#include "gc/collected_heap.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/heap/stack_roots.hpp"
#include "runtime/universe.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

struct Holders {
  std::vector<RootRange*> ranges;
  std::vector<RootSource*> sources;
};

// Never destroyed, since an embedder's static Globals may outlast this file's statics.
Holders& holders() {
  static Holders& the_holders = *new Holders;
  return the_holders;
}

Ref load_root(Ref& slot) { return std::atomic_ref(slot).load(std::memory_order_relaxed); }
void store_root(Ref& slot, Ref value) { std::atomic_ref(slot).store(value, std::memory_order_relaxed); }

// One slot may be named twice, and must be forwarded only once. So until all are done its new address has
// this bit flipped, which puts it far outside the heap, where the forwarder leaves it alone. Two workers may
// both write the slot, but the same value.
constexpr std::uintptr_t forwarded_bit = std::uintptr_t{1} << 46;

// The `part`th of `parts` slices.
template <typename T>
std::span<T* const> slice(const std::vector<T*>& all, std::size_t part, std::size_t parts) {
  return {all.data() + all.size() * part / parts, all.data() + all.size() * (part + 1) / parts};
}

}  // namespace

RegistryLock::RegistryLock() {
  static constinit std::mutex lock;

  // Every root is made under this lock, so its first use is the time to arrange for their clearing.
  [[maybe_unused]] static const int registered = [] {
    Universe::clear_roots = Roots::clear;
    // A forked child must not inherit the lock from a thread that is gone.
    return pthread_atfork([] { lock.lock(); }, [] { lock.unlock(); }, [] { lock.unlock(); });
  }();
  _lock = std::unique_lock(lock, std::try_to_lock);
  if (_lock.owns_lock()) return;
  if (Mutators::is_in_collection()) fatal("the function of a RootSource made or destroyed a root or a Class");
  _lock.lock();
}

// ---- Ranges and sources ----

template <typename Holder>
void Roots::add(std::vector<Holder*>& holders, Holder* holder) {
  const RegistryLock lock;
  holder->_position = static_cast<std::uint32_t>(holders.size());
  holders.push_back(holder);
}

template <typename Holder>
void Roots::remove(std::vector<Holder*>& holders, const Holder* holder) {
  const RegistryLock lock;
  holders.back()->_position = holder->_position;
  holders[holder->_position] = holders.back();
  holders.pop_back();
}

RootRange::RootRange(std::span<Ref> slots) : _fixed(slots) {
  if (slots.size() == 1 && slots[0].is_object()) Mutators::check_not_blocking("making a root");
  Roots::add(holders().ranges, this);
}
RootRange::RootRange(std::vector<Ref>& slots) : _vector(&slots) { Roots::add(holders().ranges, this); }
RootRange::RootRange(Ref* base, Ref* const* top) : _fixed(base, base), _top(top) {
  Roots::add(holders().ranges, this);
}
RootRange::~RootRange() { Roots::remove(holders().ranges, this); }

RootSource::RootSource(std::function<void(RootVisitor&)> roots_do, const char* name)
    : _roots_do(std::move(roots_do)), _name(name) {
  if (!_roots_do || name == nullptr) throw std::invalid_argument("a RootSource needs a function and a name");
  Roots::add(holders().sources, this);
}
RootSource::~RootSource() { Roots::remove(holders().sources, this); }

std::span<Ref> Roots::slots_of(const RootRange& range) {
  if (range._vector != nullptr) return *range._vector;
  return range._top != nullptr ? std::span(range._fixed.data(), *range._top) : range._fixed;
}

// ---- A collection's view ----

// A collection cannot stop halfway, so there is nobody to throw to.
void Roots::call(const RootSource& source, RootVisitor& visitor) try {
  source._roots_do(visitor);
} catch (const std::exception& error) {
  fatal(format("the function of the RootSource \"{}\" threw: {}", source._name, error.what()));
}

bool Roots::has_sources() { return !holders().sources.empty(); }

void Roots::call_sources() {
  RootFunction reader([](Ref object) { return object; });
  for (const RootSource* source : holders().sources) call(*source, reader);
}

// Calls `closure(holder, name, checksum)` for each frozen holder.
void Roots::frozen_do(const auto& closure) {
  std::uint64_t sum = 0;  // A source may show its roots in any order.
  RootFunction adder(
      [&](Ref object) { return sum += std::rotl(object.bits() * 0x9e3779b97f4a7c15, 29), object; });
  for (RootRange* range : holders().ranges) {
    if (!range->_is_frozen) continue;
    for (Ref& slot : slots_of(*range)) adder.visit(slot);
    closure(*range, "RootRange", std::exchange(sum, 0));
  }
  for (RootSource* source : holders().sources) {
    if (!source->_is_frozen) continue;
    call(*source, adder);
    closure(*source, source->_name, std::exchange(sum, 0));
  }
}

Roots::Roots(std::span<detail::Mutator* const> mutators, DueActions& due) : _mutators(mutators), _due(due) {
  vm().heap_state.are_roots_in_use = true;
  if (!Mutators::is_debugging()) return;
  frozen_do([](const RootHolder& holder, const char* name, std::uint64_t checksum) {
    if (holder._has_checksum && holder._checksum != checksum)
      fatal(format("a frozen {} was changed. Call thaw() before you change or add a root.", name));
  });
}

Roots::~Roots() {
  if (Mutators::is_debugging()) {
    frozen_do([](RootHolder& holder, const char* /*name*/, std::uint64_t checksum) {
      holder._has_checksum = true;
      holder._checksum = checksum;
    });
  }
  vm().heap_state.are_roots_in_use = false;
}

std::size_t Roots::begin(bool young_only) {
  _young_only = young_only;
  return _parts = std::clamp<std::size_t>(
             _mutators.size() + holders().ranges.size() / 4 + holders().sources.size(), 1, 64);
}

void Roots::part_do(std::size_t part, const auto& for_variable, const auto& for_range,
                    const auto& for_source) const {
  for (std::size_t i = part; i < _mutators.size(); i += _parts)
    StackRoots::locals_do(*_mutators[i], for_variable);
  for (RootFrame* const* top : slice(StackRoots::frame_lists(), part, _parts))
    StackRoots::frames_do(*top, for_variable);
  for (RootRange* range : slice(holders().ranges, part, _parts)) {
    if (!_young_only || !range->_is_all_old) for_range(*range);
  }
  for (RootSource* source : slice(holders().sources, part, _parts)) {
    if (!_young_only || !source->_is_all_old) for_source(*source);
  }
}

// In a deep stack only the top is young, so the later passes need look at little.
std::size_t Roots::scan(RootRange& range, RootVisitor& visitor) const {
  const AddressRange skipped = _young_only ? detail::old : AddressRange{};
  const std::span<Ref> slots = slots_of(range);
  const std::uintptr_t address_mask = minispot_declared_.address_mask;
  Ref *first = nullptr, *end = nullptr;
#pragma GCC unroll 4
  for (Ref& slot : slots) {
    if (skipped.contains(slot.bits() & address_mask) || !slot.is_object()) [[likely]]
      continue;
    if (first == nullptr) first = &slot;
    end = &slot + 1;
    visitor.visit(slot);
  }
  range._affected = {first, end};
  return slots.size();
}

// The count is a measure of time, so a Local, a holder and a source's slot each stand for several.
std::size_t Roots::strong_do(std::size_t part, RootVisitor& visitor) {
  std::size_t read = 0;
  part_do(
      part,
      [&](Ref& local) {
        visitor.visit(local);
        read += 8;
      },
      [&](RootRange& range) { read += 16 + scan(range, visitor); },
      [&](const RootSource& source) {
        const std::size_t before = visitor._shown;
        call(source, visitor);
        read += 16 + 4 * (visitor._shown - before);
      });
  return read;
}

void Roots::weak_do(RootVisitor& visitor) {
  WeakTable::slots_do(visitor);
  DueActions::roots_do(visitor);
}

void Roots::keep_finalizable(RootVisitor& survivor, RootVisitor& marker) {
  WeakTable::keep_finalizable(_young_only, survivor, marker, _due);
}

void Roots::update(RootVisitor& forwarder, const Move& move, WorkerThreads& workers) {
  assert(!move.destination.contains(move.destination.start ^ forwarded_bit));
  const auto for_each_part = [&](const auto&... closures) {
    workers.for_each(_parts, [&](std::size_t part) { part_do(part, closures...); });
  };
  const auto is_forwarded = [&](Ref object) {
    return move.destination.contains(object.address() ^ forwarded_bit);
  };
  const auto forwarded = [&](Ref object) {
    if (move.unmoved.contains(object.address())) return object;
    const std::uintptr_t address = forwarder.visit_object(object).address();
    return address == object.address() ? object : object.with_address(address ^ forwarded_bit);
  };
  const auto finished = [&](Ref object) {
    return is_forwarded(object) ? object.with_address(object.address() ^ forwarded_bit) : object;
  };
  const auto applying = [](const auto& change) {
    return [&change](Ref& slot) {
      const Ref before = load_root(slot);
      if (!before.is_object()) return;
      if (const Ref after = change(before); after != before) store_root(slot, after);
    };
  };
  const AddressRange skipped = _young_only ? detail::old : AddressRange{};

  for_each_part(
      applying(forwarded),
      [&](const RootRange& range) { std::ranges::for_each(range._affected, applying(forwarded)); },
      [&](RootSource& source) {
        source._has_young = false;
        const auto forward_and_note = [&](Ref object) {
          object = forwarded(object);
          source._has_moved |= is_forwarded(object);
          source._has_young |= move.young.contains(finished(object).address());
          return object;
        };
        RootFunction visitor(forward_and_note, skipped);
        call(source, visitor);
      });

  for_each_part(
      applying(finished),
      [&](RootRange& range) {
        std::ranges::for_each(range._affected, applying(finished));
        const auto is_young = [&](Ref& slot) { return move.young.contains(load_root(slot).address()); };
        range._is_all_old = range._is_frozen && std::ranges::none_of(range._affected, is_young);
      },
      [&](RootSource& source) {
        RootFunction visitor(finished, skipped);
        if (std::exchange(source._has_moved, false)) call(source, visitor);
        source._is_all_old = source._is_frozen && !source._has_young;
      });

  DueActions::roots_do(forwarder);
  WeakTable::update(_young_only, forwarder, move.young, _due);
}

void Roots::named_do(const std::function<void(const char*, Ref)>& closure) {
  const char* holder = "a finalizer that is due";
  RootFunction visitor([&](Ref object) { return closure(holder, object), object; });
  DueActions::roots_do(visitor);
  holder = "minispot_frame";
  for (RootFrame* const* top : StackRoots::frame_lists())
    StackRoots::frames_do(*top, [&](Ref& slot) { visitor.visit(slot); });
  for (std::size_t part = 0, parts = begin(false); part < parts; part++) {
    part_do(
        part,
        [&](Ref& local) {
          holder = "Local";
          visitor.visit(local);
        },
        [&](RootRange& range) {
          // A Global's range lies just after its slot.
          holder = static_cast<void*>(&range) == range._fixed.data() + range._fixed.size() &&
                           range._fixed.size() == 1
                       ? "Global"
                       : "RootRange";
          scan(range, visitor);
        },
        [&](const RootSource& source) {
          holder = source._name;
          call(source, visitor);
        });
  }
}

void Roots::clear() {
  {
    const RegistryLock lock;
    RootFunction eraser([](Ref) { return Ref(); });
    for (const RootRange* range : holders().ranges) {
      for (Ref& slot : slots_of(*range)) eraser.visit(slot);
    }
    for (RootFrame* const* top : StackRoots::frame_lists())
      StackRoots::frames_do(*top, [&](Ref& slot) { eraser.visit(slot); });
    for (const RootSource* source : holders().sources) call(*source, eraser);
  }
  WeakTable::clear();
  vm().heap_state.collection_listener = nullptr;  // A daemon thread may keep the rest of the state for good.
}

}  // namespace minispot
