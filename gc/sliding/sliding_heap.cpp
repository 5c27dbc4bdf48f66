#include "gc/sliding/sliding_heap.hpp"

#include <sys/mman.h>

#include <numeric>
#include <system_error>

#include "flags/log/log.hpp"
#include "gc/sizing/worker_policy.hpp"
#include "os/os_linux.hpp"

namespace minispot {

namespace {

// Under PoisonOldCopies the heap takes turns among this many sites. A prime is unlikely to be in step
// with a program's loop.
constexpr std::size_t poison_sites = 31;

// An overdraft grows by this much at a time, which is two allocation buffers.
constexpr std::size_t overdraft_step = 64 * K;

// Huge pages spare the program most of its page faults and TLB misses, but each takes 2 MiB at the first
// touch. So unless the user has said, they serve only a heap in which that is small.
bool gets_huge_pages(const Flags& flags, const HeapSizes& sizes) {
  if (flags.UseLargePages || flags.UseTransparentHugePages) return true;
  return flags.origin(FlagId::UseTransparentHugePages) == Origin::DEFAULT && sizes.maximum >= 16 * M &&
         !flags.PoisonOldCopies;
}

double in_ms(std::int64_t nanos) { return static_cast<double>(nanos) / 1e6; }

}  // namespace

SlidingHeap::SlidingHeap(const Flags& flags, const HeapSizes& sizes)
    : CollectedHeap(flags, sizes),
      _huge_pages(gets_huge_pages(flags, sizes)),
      _policy(flags, _sizes),
      _fixed(sizes.maximum, _huge_pages, flags.PoisonOldCopies) {}

std::size_t SlidingHeap::reservation_size() const {
  if (!_flags.PoisonOldCopies) return max_capacity();
  return std::min(max_capacity(), SIZE_MAX / poison_sites) * poison_sites;
}

void SlidingHeap::initialize(ReservedSpace reserved) {
  // A program that stays in the first small pages never pays for a huge one.
  if (_huge_pages) reserved.request_huge_pages(std::min(2 * M, reserved.size()));
  CollectedHeap::initialize(std::move(reserved));
  try {
    _tables.emplace(_bottom, max_capacity(), _sizes.workers);
  } catch (const std::system_error& error) {
    vm_exit_during_initialization("Could not reserve enough space for the collector's tables",
                                  format("They take 8% of the heap's size. {}.", error.what()));
  }
  _promoted_start = _bottom;
  _touched_end = _bottom + (_flags.AlwaysPreTouch ? _capacity / HeapWordSize : 0);
  if (checks_stores(_flags)) _stores.emplace().copy_all({{}, _bottom, _bottom, _bottom, nullptr, _fixed});
  set_generations(_bottom, _bottom);
  open_eden(0);
}

// ---- Allocation ----

std::span<HeapWord> SlidingHeap::allocate(std::size_t minimum, std::size_t desired) {
  const std::lock_guard lock(_lock);
  const std::size_t words = std::min(desired, std::min(_eden_left, free()) / HeapWordSize);
  if (words < minimum) return {};
  assert(_young_start <= _eden_start && _eden_start <= _top && used() + words * HeapWordSize <= limit());

  if (_eden_left > _eden_size / 16 && !_is_overdrawn) _newest_start = _top;
  _eden_left -= words * HeapWordSize;
  _top += words;
  if (_top > _touched_end) {
    _touched_end = _top;
    if (untouched_room() == 0)
      _fixed.release(std::max(words * HeapWordSize + M, (_fixed.resident() - _fixed.used()) / 4));
  }
  return {_top - words, words};
}

CollectedHeap::FixedWords SlidingHeap::allocate_fixed(std::size_t words) {
  const std::lock_guard lock(_lock);
  const std::size_t bytes = words * HeapWordSize;
  if (bytes > _eden_left) return {};

  FixedWords room = _fixed.allocate(words, free(), untouched_room());
  if (room.start == nullptr && _touched_end > _top + M / HeapWordSize) {
    const std::size_t wanted = std::max(FixedSpace::worst_footprint(words), 2 * M) / HeapWordSize;
    release_pages_above(_touched_end - std::min(wanted, static_cast<std::size_t>(_touched_end - _top)));
    room = _fixed.allocate(words, free(), untouched_room());
  }

  // The free pages are in holes that are too small. A collection may join them, which is cheaper than to
  // trade them for new ones. So that is done only just after one.
  if (room.start == nullptr && bytes <= free()) {
    _lacks_hole = _eden_left != _eden_size && !_is_overdrawn;
    if (_lacks_hole) return {};
    release_pages_above(_top);
    _fixed.release(FixedSpace::worst_footprint(words) + M);
    room = _fixed.allocate(words, free(), SIZE_MAX);
  }
  if (room.start != nullptr) _eden_left -= std::min(_eden_left, bytes + sizeof(FixedSpace::Prefix));
  return room;
}

void SlidingHeap::hold_reserve() {
  const std::lock_guard lock(_lock);
  _policy.hold_reserve(used());
}

bool SlidingHeap::overdraw(std::size_t words) {
  const std::lock_guard lock(_lock);
  _is_overdrawn = true;
  if (words * HeapWordSize > max_capacity() - used()) return false;
  const std::size_t step = std::max(FixedSpace::worst_footprint(words), overdraft_step);
  const std::size_t room = std::min(_eden_left, free());
  const std::size_t end = used() + std::min(room + step, max_capacity() - used());
  if (end > _capacity && !set_capacity(end)) return false;
  _overdraft += end - std::min(end, limit());
  _eden_left = end - used();
  return _eden_left > room;
}

// How many more bytes the two spaces may touch. The slack spares trading a page at every allocation.
std::size_t SlidingHeap::untouched_room() const {
  const std::size_t allowed = limit() + limit() / 64 + M;
  return allowed - std::min(allowed, bytes_between(_bottom, _touched_end) + _fixed.resident());
}

void SlidingHeap::release_pages_above(HeapWord* kept_end) {
  HeapWord* const start = to_address(align_up(to_number(kept_end), os::vm_page_size()));
  if (start >= _touched_end) return;
  if (_reserved.discard(start, _bottom + _capacity / HeapWordSize)) _touched_end = start;
}

// ---- The barrier ----

// Null for a slot that no young collection needs to be told of: one in a young object, or outside the heap.
AddressSet* SlidingHeap::remembered_for(const oop* slot) {
  if (slot >= _bottom && slot < _young_start) return &_tables->remembered;
  return _fixed.contains(slot) ? &_fixed.remembered() : nullptr;
}

void SlidingHeap::remember(std::span<oop* const> slots) {
  // An array is often filled in order. Such a run takes one atomic instruction for each 64 slots.
  for (std::size_t first = 0, end = 1; first < slots.size(); first = end++) {
    if (first + 16 < slots.size() && slots[first + 16] >= _bottom && slots[first + 16] < _young_start)
      _tables->remembered.prefetch(slots[first + 16]);
    while (end < slots.size() && slots[end] == slots[end - 1] + 1) end++;
    remember_all({slots[first], end - first});
  }
}

void SlidingHeap::remember_all(std::span<oop> slots) {
  if (_stores) [[unlikely]]
    log_stores(slots);
  AddressSet* const set = remembered_for(slots.data());
  if (set == nullptr) return;
  slots.size() == 1 ? set->add(slots.data()) : set->add_all(slots);
}

void SlidingHeap::log_stores(std::span<const oop> slots) {
  const std::lock_guard lock(_lock);
  for (const oop& slot : slots) {
    if (!is_in(&slot)) continue;
    if (_fixed.contains(&slot) ? !_fixed.is_in_use(&slot) : &slot < _bottom || &slot >= _top) {
      fatal(
          format("A stale reference was used: the store to {} is into an object that has died or moved. "
                 "A pinned object needs a root too.",
                 &slot));
    }
    _stores->note_store(&slot);
  }
}

// The young range reaches to the end of the space, since eden grows into that.
void SlidingHeap::set_generations(HeapWord* young_start, HeapWord* top) {
  assert(_bottom <= young_start && young_start <= top && bytes_between(_bottom, top) <= _capacity);
  _young_start = young_start;
  _top = _eden_start = _newest_start = top;
  _old_fixed = _fixed.used();
  _is_remembering = true;
  detail::old = range_of(_bottom, young_start);
  detail::young = range_of(young_start, _bottom + max_capacity() / HeapWordSize);
  if (_stores)
    detail::old.size = detail::young.size = 0;  // With both empty, the barrier passes no store over.
  if (!_flags.UseStoreBarrier) stop_remembering();
}

// The next collection will be a full one, which needs no remembered set. With every object young in its eyes,
// the fixed ones too, the barrier costs the program no call and no wrong guess at a branch.
void SlidingHeap::stop_remembering() {
  _is_remembering = false;
  detail::old = {};
  detail::young = {HeapWordSize, UINTPTR_MAX - HeapWordSize};
}

// ---- A pause ----

// Logging allocates, and so may fail. It waits until the heap is whole again.
struct SlidingHeap::Report {
  static constexpr std::array phase_names{"Marking Phase", "Summary Phase", "Adjust Roots",
                                          "Compaction Phase"};

  void end_phase() { times.at(++phases) = os::javaTimeNanos(); }

  Outcome outcome;
  std::size_t young_before, used_before;
  std::array<std::int64_t, phase_names.size() + 1> times{os::javaTimeNanos()};
  std::size_t phases = 0;
};

bool SlidingHeap::collect(const GCRequest& request, RootSet& roots) {
  const std::lock_guard lock(_lock);
  const std::size_t needed = request.words == 0 ? 0 : FixedSpace::worst_footprint(request.words);

  const bool holes_may_join =
      std::exchange(_lacks_hole, false) && _fixed.used() > _fixed_after_full + limit() / 8;
  const bool full = request.effort != GCRequest::young || _flags.PoisonOldCopies || holes_may_join ||
                    !_is_remembering || (request.words > 0 && _policy.prefers_full(young_used(), used()));
  if (!full) do_collection(false, request, roots);
  if (full || free() < needed) do_collection(true, request, roots);

  // Before giving up, make sure that the heap is as full as it seems.
  const bool is_futile =
      request.words > 0 && _policy.exceeds_overhead_limit(request.stopped_at, _counted_until, used());
  if (is_futile) {
    GCRequest last = request;
    last.effort = GCRequest::last_resort;
    do_collection(true, last, roots);
  }
  if (request.words > 0 && !_stores && _policy.prefers_full(young_used() + _eden_size, used() + _eden_size))
    stop_remembering();
  return !is_futile || !_policy.is_nearly_full(used());
}

void SlidingHeap::do_collection(bool full, const GCRequest& request, RootSet& roots) {
  if (_flags.VerifyBeforeGC) verify("before", &roots);
  choose_workers(full, request);

  Report report{
      {.was_full = full, .was_requested = request.words == 0, .running_threads = request.running_threads},
      young_used(),
      used()};
  mark_and_slide(request, roots, report);

  report.outcome.start = report.times.front();
  report.outcome.end = report.times.back();
  resize(report.outcome, request.words);

  if (_stores) _stores->copy_all(layout());
  if (_flags.VerifyAfterGC) verify("after", &roots);
  count_and_log(request, report);
}

void SlidingHeap::choose_workers(bool full, const GCRequest& request) {
  if (!_policy.is_worth_workers(full, young_used(), used())) return _workers.set_active_workers(1);
  _parallel_workers = WorkerPolicy::calc_active_workers(_flags, _workers.max_workers(), _parallel_workers,
                                                        request.running_threads, limit());
  _workers.set_active_workers(std::min(_parallel_workers, Tables::max_workers));
}

void SlidingHeap::mark_and_slide(const GCRequest& request, RootSet& roots, Report& report) {
  Outcome& outcome = report.outcome;
  const bool full = outcome.was_full;
  assert(full || _is_remembering);
  const bool thorough = request.effort != GCRequest::young || _flags.PoisonOldCopies;
  const bool clears_soft =
      request.effort == GCRequest::last_resort || (full && _policy.clears_soft_references());
  const Collection collection{_bottom,     full ? _bottom : _young_start,
                              _top,        full,
                              clears_soft, *_tables,
                              _fixed,      roots,
                              _workers,    pending_references};
  HeapWord* const destination = _flags.PoisonOldCopies ? commit_next_site() : collection.from;
  LiveMap& map = _tables->live_map;

  // A full collection traces every old object, so nothing need be remembered for it.
  if (full) AddressSet::Pass(_tables->remembered, _young_start).drain([](const oop*, std::uint64_t) {});
  _fixed.begin_collection(full);
  const MarkingResult marked = mark_live_objects(collection);
  outcome.root_slots = marked.root_slots;
  outcome.remembered_slots = marked.remembered_slots;
  outcome.finalizable = marked.finalizable_bytes;
  report.end_phase();

  const std::size_t room = limit() - std::min(limit(), used() - young_used());
  HeapWord* const top =
      map.summarize(collection.from, _top, destination, thorough ? 0 : room / 16 / HeapWordSize);
  HeapWord* const eden_survivors = map.forward_boundary(_eden_start);
  outcome.aged = bytes_between(_young_start, _eden_start);
  outcome.aged_survived = bytes_between(map.forward_boundary(_young_start), eden_survivors);
  outcome.allocated = bytes_between(_eden_start, _top);
  outcome.survived = bytes_between(eden_survivors, top);
  outcome.newest = bytes_between(_newest_start, _top);
  outcome.newest_survived = bytes_between(map.forward_boundary(_newest_start), top);
  outcome.older_survived =
      bytes_between(eden_survivors, map.forward_boundary(std::midpoint(_eden_start, _top)));
  outcome.allocated_fixed = _fixed.used() - _old_fixed;
  if (full) {
    outcome.promoted = bytes_between(_promoted_start, _young_start);
    outcome.promoted_survived =
        bytes_between(map.forward_boundary(_promoted_start), map.forward_boundary(_young_start));
  }

  // The oldest survivors become old.
  const std::size_t left =
      limit() - std::min(limit(), bytes_between(destination, top) + collection.old().size + _old_fixed);
  HeapWord* const young_start = thorough || !_flags.UseStoreBarrier    ? top
                                : _policy.ages(outcome.survived, left) ? eden_survivors
                                                                       : map.forward_boundary(_newest_start);
  report.end_phase();

  if (!full)
    std::tie(outcome.survived_fixed, outcome.older_survived_fixed) =
        _fixed.marked_bytes(outcome.allocated_fixed / 2);
  adjust_roots(collection, range_of(young_start, top));
  report.end_phase();

  compact_live_objects(collection, range_of(young_start, top));
  if (_flags.PoisonOldCopies) leave_site_for(destination);
  set_generations(young_start, top);
  if (full) _promoted_start = young_start;
  report.end_phase();
}

// Under PoisonOldCopies everything slides to fresh addresses, and the old ones are taken away.
HeapWord* SlidingHeap::commit_next_site() {
  HeapWord* site = _bottom + max_capacity() / HeapWordSize;
  if (!_reserved.contains(site)) site = reinterpret_cast<HeapWord*>(_reserved.base());
  if (!_reserved.commit(site, _capacity)) fatal("PoisonOldCopies could not commit a second copy of the heap");
  return site;
}

void SlidingHeap::leave_site_for(HeapWord* site) {
  if (!_reserved.uncommit(_bottom, _capacity)) fatal("PoisonOldCopies could not protect the old copies");
  _touched_end = _bottom = site;
  _tables->live_map.set_bottom(site);
  _tables->remembered.set_bottom(site);
  _tables->overflow.set_bottom(site);
}

// A collection's time starts when the program stopped, or when the one before it in the same pause ended.
void SlidingHeap::count_and_log(const GCRequest& request, const Report& report) {
  const std::chrono::nanoseconds time =
      count_pause(request.stopped_at != 0 ? request.stopped_at : report.times[0]);
  const bool full = report.outcome.was_full;
  const std::uint64_t id = _totals.collections++;
  if (full) {
    _totals.full_collections++;
    _totals.full_pause += time;
  }

  if (log_is_enabled(info, gc, phases)) {
    for (std::size_t i = 0; i < Report::phase_names.size(); i++) {
      log_info(gc, phases)("GC({}) {} {:.3f}ms", id, Report::phase_names[i],
                           in_ms(report.times[i + 1] - report.times[i]));
    }
  }
  log_info(gc, task)("GC({}) Using {} workers of {}", id, _workers.active_workers(), _workers.max_workers());
  if (log_is_enabled(info, gc, heap)) {
    log_info(gc, heap)("GC({}) Eden: {}K->0K({}K)", id, (report.young_before - report.outcome.aged) / K,
                       _eden_size / K);
    log_info(gc, heap)("GC({}) Survivor: {}K->{}K", id, report.outcome.aged / K, young_used() / K);
    log_info(gc, heap)("GC({}) Old: {}K->{}K, of which {}K fixed", id,
                       (report.used_before - report.young_before) / K, (used() - young_used()) / K,
                       _fixed.used() / K);
  }
  log_info(gc)("GC({}) Pause {} ({}) {}M->{}M({}M) {:.3f}ms", id, full ? "Full" : "Young", request.cause,
               report.used_before / M, used() / M, _capacity / M, in_ms(time.count()));
}

HeapLayout SlidingHeap::layout() const {
  return {{reinterpret_cast<std::uintptr_t>(_reserved.base()), _reserved.size()},
          _bottom,
          _young_start,
          _top,
          _is_remembering ? &_tables->remembered : nullptr,
          _fixed,
          _stores ? &*_stores : nullptr};
}

void SlidingHeap::verify(const char* when, RootSet* roots) {
  if (const std::optional<std::string> problem = find_heap_problem(layout(), roots)) {
    fatal(format("verification failed {} GC({}): {}", when, _totals.collections, *problem));
  }
}

// While stores are checked, buffers are zero from the start. So the heap can be walked although daemon
// threads have kept theirs.
void SlidingHeap::verify_before_exit() {
  if (_stores) verify("at the VM's end, before", nullptr);
}

// ---- Sizes ----

void SlidingHeap::open_eden(std::size_t needed) {
  assert(used() <= limit() && limit() <= _capacity);
  _eden_left = _eden_size = std::min(std::max(_policy.eden_size(), needed), free());
}

// After a collection, with an allocation of so many words waiting.
void SlidingHeap::resize(Outcome& outcome, std::size_t words) {
  // A request that can never fit is no reason to grow.
  const std::size_t bytes = words * HeapWordSize, left = max_capacity() - used();
  outcome.used = used();
  outcome.needed = words == 0 || bytes > left ? 0 : std::min(FixedSpace::worst_footprint(words), left);

  const std::size_t old_capacity = _capacity, old_limit = limit();
  _overdraft = 0;
  _is_overdrawn = false;
  if (outcome.was_full) {
    _fixed_after_full = _fixed.used();
    const std::size_t least = outcome.used + outcome.needed;
    if (!set_capacity(_policy.capacity_for(outcome, _capacity)) && least > _capacity) set_capacity(least);
  }
  HeapWord* const end = _bottom + _capacity / HeapWordSize;
  _touched_end = _flags.AlwaysPreTouch && _capacity > old_capacity ? end : std::min(_touched_end, end);

  _policy.record(outcome, _capacity);
  if (limit() + 4 * overdraft_step < old_limit) release_beyond_limit();
  open_eden(bytes);
}

void SlidingHeap::release_beyond_limit() {
  _fixed.release(SIZE_MAX);
  release_pages_above(_top + free() / HeapWordSize);
  _tables->live_map.shrink_to(limit(), _tables->live_map_memory);
  _tables->remembered.shrink_to(limit());
  _tables->overflow.shrink_to(0);
}

HeapUsage SlidingHeap::usage() const {
  const std::lock_guard lock(_lock);
  const std::size_t survivors = bytes_between(_young_start, _eden_start);
  const std::size_t eden = young_used() - survivors;
  const std::size_t eden_capacity = eden + std::min(_eden_left, free());
  return {{eden, eden_capacity},
          {survivors, survivors},
          {used() - young_used(), _capacity - eden_capacity - survivors}};
}

// ---- Looking at objects ----

void SlidingHeap::objects_do(const std::function<void(HeapWord*)>& closure) const {
  CollectedHeap::objects_do(closure);
  _fixed.objects_do(closure);
}

// The collection just before has made the fixed object old, so references to it need not be remembered.
void SlidingHeap::pin(HeapWord* object, HeapWord* fixed, RootSet& roots) {
  const std::size_t words = type_of(object).words();
  std::copy_n(object, words, fixed);
  slots_do(fixed, [&](const oop* slot) { _fixed.remembered().add(slot); });

  const auto redirect = [&](oop* slot) {
    if (referent(*slot) == object) *slot = Ref::from_bits(*slot).with_address(to_number(fixed)).bits();
    return true;
  };
  const auto redirect_slots = [&](HeapWord* holder) { slots_do(holder, redirect); };
  if (object >= _young_start) {
    objects_between_do(_young_start, _top, redirect_slots);
    AddressSet::Pass(_tables->remembered, _young_start).filter(redirect);
    _fixed.remembered_pass().filter(redirect);
  } else {
    objects_do(redirect_slots);
  }

  RootFunction forwarder([&](Ref root) { return to_address(root) == object ? to_ref(fixed) : root; });
  RootFunction reader([](Ref root) { return root; });
  strong_roots_do(roots, reader);
  roots.update(forwarder,
               {.destination = range_of(fixed, fixed + words), .young = range_of(_young_start, _top)},
               _workers);

  if (object < _young_start) _tables->remembered.remove_all({object, words});
  std::fill_n(object, words, 0);
  if (_stores) _stores->copy_all(layout());
}

bool SlidingHeap::is_in(const void* address) const {
  return _reserved.contains(address) || _fixed.contains(address);
}

void SlidingHeap::hide_objects_during(const std::function<void()>& function) {
  if (!_flags.PoisonOldCopies || mprotect(_bottom, _capacity, PROT_NONE) != 0) return;
  function();
  if (!_reserved.commit(_bottom, _capacity)) fatal("PoisonOldCopies could not make the heap usable again");
}

const char* SlidingHeap::explain_fault(const void* address) const {
  if (!_flags.PoisonOldCopies || !is_in(address)) return nullptr;
  if (_fixed.contains(address))
    return "#  A stale reference was used: its object is pinned, but had no root and has died.\n";
  if (address >= _bottom && address < _top) {
    return "#  An object was used during a collection: by the function of a RootSource, which must not look\n"
           "#  inside one, or by a thread that is in a BlockingScope or is not attached.\n";
  }
  return "#  A stale reference was used: its object has moved. Keep it in a Local, a Global, a RootRange or\n"
         "#  MINISPOT_ROOTS across each allocation and poll. A debugger stops at the use.\n";
}

}  // namespace minispot
