#include "gc/sliding/sliding_heap.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "gc/sliding/verifier.hpp"
#include "os/log/log.hpp"
#include "os/machine/os.hpp"

namespace minispot {

namespace {

// Under PoisonOldCopies the heap takes turns among this many sites. A prime is unlikely to be in step
// with a program's loop.
constexpr std::size_t poison_sites = 31;

// A full collection grows the heap to this many times the live data.
constexpr std::size_t growth_factor = 3;

// The roots that refer to objects at `from` or above.
std::vector<Root> gather(const std::function<void(const OopClosure&)>& roots_do, const HeapWord* from) {
  std::vector<Root> roots;
  roots_do([&](oop* slot) {
    if (refers_above(*slot, from)) roots.push_back({slot, to_address(*slot)});
  });
  return roots;
}

void phase(const char* name, std::uint64_t id, const auto& work) {
  const double start = os::elapsedTime();
  work();
  log_info(gc, phases)("GC({}) {} {:.3f}ms", id, name, (os::elapsedTime() - start) * 1000);
}

// The world is stopped and the heap is not to be trusted, so there is nobody to throw to.
[[noreturn]] void fatal(const std::string& message) {
  std::fprintf(stderr, "fatal error: %s\n", message.c_str());
  std::abort();
}

}  // namespace

std::size_t SlidingHeap::reservation_size() const {
  if (!_flags.PoisonOldCopies) return max_capacity();
  return std::min(max_capacity(), SIZE_MAX / poison_sites) * poison_sites;
}

void SlidingHeap::initialize(ReservedSpace reserved) {
  CollectedHeap::initialize(std::move(reserved));
  try {
    _tables.emplace(max_capacity());
  } catch (const std::system_error& error) {
    vm_exit_during_initialization("Could not reserve enough space for the collector's tables",
                                  format("They take 8% of the heap's size. {}.", error.what()));
  }
  set_bottom(_bottom);
  _young_start = _bottom;
  _free_after_full = free();
  resize_eden(0);
}

void SlidingHeap::set_bottom(HeapWord* bottom) {
  _bottom = bottom;
  _tables->live_map.set_bottom(bottom);
  _tables->remembered.set_bottom(bottom);
  _tables->overflow.set_bottom(bottom);
}

std::span<HeapWord> SlidingHeap::allocate(std::size_t minimum, std::size_t desired) {
  return par_allocate(minimum, desired, _eden_end);
}

void SlidingHeap::collect(const GCRequest& request, const RootSet& roots) {
  const std::size_t needed = request.words * HeapWordSize;

  // Young collections come ever sooner as survivors fill the heap. Past a point a full one is cheaper.
  const bool crowded = capacity() - old_used() < _free_after_full / 3;
  const bool full = request.full || crowded || _flags.PoisonOldCopies;
  if (!full) do_collection(false, request, roots);
  if (full || free() < needed) do_collection(true, request, roots);
  resize_eden(needed);
}

void SlidingHeap::do_collection(bool full, const GCRequest& request, const RootSet& roots) {
  pause(full, request.cause, roots, [&] {
    const std::size_t old_before = old_used();
    const std::size_t young_before = used() - old_before;

    if (_flags.VerifyBeforeGC) verify("before", roots);
    if (full) {
      collect_full(roots, request.words * HeapWordSize);
    } else {
      mark_and_slide(_young_start, _young_start, roots);
    }
    if (_flags.VerifyAfterGC) verify("after", roots);

    log_info(gc, heap)("GC({}) Eden: {}K->0K", gc_id(), young_before / K);
    log_info(gc, heap)("GC({}) Old: {}K->{}K", gc_id(), old_before / K, old_used() / K);
  });
}

void SlidingHeap::collect_full(const RootSet& roots, std::size_t needed) {
  // Every old object is traced, so nothing need be remembered.
  AddressSet::Pass(_tables->remembered, _young_start).drain([](const oop*) {});
  if (_flags.PoisonOldCopies) {
    move_to_next_site(roots);
  } else {
    mark_and_slide(_bottom, _bottom, roots);
  }

  // A request that can never fit is no reason to grow.
  const std::size_t least = used() + (needed <= max_capacity() - used() ? needed : 0);
  if (!expand_to(least * growth_factor)) expand_to(least);
  _free_after_full = free();
}

void SlidingHeap::mark_and_slide(HeapWord* from, HeapWord* destination, const RootSet& roots) {
  LiveMap& map = _tables->live_map;
  const Collection collection{from, _top, _workers, map, _tables->remembered};
  const std::vector<Root> strong = gather(roots.strong_do, from);
  const std::uint64_t id = gc_id();

  phase("Marking Phase", id, [&] { mark_live_objects(collection, strong, _tables->overflow); });
  phase("Summary Phase", id, [&] { _top = _young_start = map.summarize(from, collection.to, destination); });
  phase("Adjust Roots", id, [&] {
    for (const Root& root : gather(roots.weak_do, from)) {
      *root.slot = map.is_live(root.object) ? to_oop(map.forward(root.object)) : 0;
    }
    for (const Root& root : strong) *root.slot = to_oop(map.forward(root.object));
  });
  phase("Compaction Phase", id, [&] {
    compact_live_objects(collection);
    map.clear();
  });
}

// Slides everything to fresh addresses and takes the old ones away, so that any use of one faults.
void SlidingHeap::move_to_next_site(const RootSet& roots) {
  HeapWord* const old_site = _bottom;
  HeapWord* site = old_site + max_capacity() / HeapWordSize;
  if (!_reserved.contains(site)) site = reinterpret_cast<HeapWord*>(_reserved.base());
  if (!_reserved.commit(site, capacity()))
    fatal("PoisonOldCopies could not commit a second copy of the heap");

  mark_and_slide(old_site, site, roots);
  set_bottom(site);
  if (!_reserved.uncommit(old_site, capacity())) fatal("PoisonOldCopies could not protect the old copies");
}

bool SlidingHeap::is_poisoned(const void* address) const {
  return _flags.PoisonOldCopies && _reserved.contains(address) &&
         (address < _bottom || address >= _top.load());
}

void SlidingHeap::resize_eden(std::size_t needed) {
  const bool fixed = _flags.is_command_line(FlagId::MaxNewSize);
  const std::size_t eden = fixed ? std::max(_flags.MaxNewSize, needed) : free();
  _eden_end = _top + std::min(eden, free()) / HeapWordSize;
}

void SlidingHeap::verify(const char* when, const RootSet& roots) const {
  const HeapLayout layout{_bottom, _young_start, _top, _tables->remembered};
  if (const std::optional<std::string> problem = find_heap_problem(layout, roots)) {
    fatal(format("verification failed {} GC({}): {}", when, gc_id(), *problem));
  }
}

}  // namespace minispot
