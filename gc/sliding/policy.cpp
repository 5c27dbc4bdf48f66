#include "gc/sliding/policy.hpp"

#include <algorithm>

namespace minispot {

namespace {

// An eden of this size stays in a core's own cache.
constexpr std::size_t smallest_eden = 512 * K;

// What a young collection costs, in nanoseconds. -Xlog:gc+phases shows the real figures.
constexpr double cost_of_pause = 4'000;
constexpr double cost_of_stopping_a_thread = 40'000;
constexpr double cost_of_root_slot = 1;
constexpr double cost_of_surviving_byte = 0.3;

// Eden grows until collecting costs less than this for each byte that is allocated.
constexpr double tolerated_cost_of_byte = 0.01;

// A full collection grows the heap to this many times the live data, as far as the free ratios allow.
constexpr double growth_factor = 3;

double real(std::size_t amount) { return static_cast<double>(amount); }

}  // namespace

Policy::Policy(const Flags& flags, const HeapSizes& sizes)
    : _flags(flags), _sizes(sizes), _eden(smallest_eden) {}

bool Policy::prefers_full(std::size_t young, std::size_t used, std::size_t capacity) const {
  // Young collections come ever sooner as survivors fill the heap.
  const std::size_t room_after_full = capacity - std::min(_live_after_full, capacity);
  if (capacity - (used - young) < room_after_full / 3) return true;

  // A heap that could shrink is looked at now and then, even if nothing fills it.
  if (used - young > _sizes.minimum && _allocated_since_full / 32 > capacity) return true;

  // In a heap that is full, take the kind that marks less for each byte that it frees.
  const bool is_full = capacity - used < capacity / 64;
  const std::size_t live = _live_after_full > 0 ? _live_after_full : used - young;
  return is_full && _survival > 0.25 &&
         _survival * real(capacity - std::min(live, capacity)) > (1 - _survival) * real(live);
}

// Waking a worker takes as long as marking some hundred KiB, and it finds none of them in its cache.
bool Policy::is_worth_workers(bool full, std::size_t young, std::size_t used) const {
  const double bytes = full ? real(used) : _survival * real(young) + real(young) / 64;
  return bytes * cost_of_surviving_byte + real(_root_slots) * cost_of_root_slot > 150'000;
}

bool Policy::clears_soft_references() const { return _live_after_full > _sizes.maximum / 10 * 9; }

// Whatever is kept young is marked twice. That pays if it is little, or if a fair part of it dies meanwhile.
bool Policy::ages(const Outcome& so_far, std::size_t free) const {
  return so_far.survived < free / 4 &&
         (_aging_pays || so_far.was_full || so_far.survived < so_far.allocated / 64);
}

void Policy::record(const Outcome& outcome, std::size_t capacity) {
  // The newest objects have had the least time to die. If far fewer of them survive, the program has changed
  // its ways, and they are the better guide.
  if (outcome.allocated > 0) _survival = real(outcome.survived) / real(outcome.allocated);
  if (outcome.newest > 0)
    _survival = std::min(_survival, 4 * real(outcome.newest_survived) / real(outcome.newest));
  if (outcome.aged > 0) _aging_pays = outcome.aged_survived < outcome.aged / 4 * 3;
  _root_slots = outcome.root_slots;
  _allocated_since_full += outcome.allocated + outcome.allocated_fixed;
  if (outcome.was_full) {
    _live_after_full = outcome.used;
    _allocated_since_full = 0;
  }
  resize_eden(outcome, capacity);
}

void Policy::resize_eden(const Outcome& outcome, std::size_t capacity) {
  // A collection on request says little about what a whole eden would have left.
  if (outcome.allocated + outcome.allocated_fixed < _eden / 8 && capacity - outcome.used > _eden) return;

  // A fixed survivor is not copied, but it is old at once, and so brings a full collection nearer.
  const double cost =
      cost_of_pause + cost_of_stopping_a_thread * (outcome.running_threads - 1) +
      cost_of_root_slot * real(outcome.root_slots) +
      cost_of_surviving_byte * (_survival * real(outcome.allocated) + real(outcome.survived_fixed) / 4);
  const double wanted = std::clamp(cost / tolerated_cost_of_byte, real(_eden) * 0.75, real(_eden) * 4);
  _eden = std::max(static_cast<std::size_t>(std::min(wanted, real(capacity))), smallest_eden);
}

std::size_t Policy::capacity_for(std::size_t needed, std::size_t capacity, bool was_requested) const {
  const auto with_free = [&](uintx percent) {
    return percent >= 100 ? real(_sizes.maximum) : real(needed) * 100 / real(100 - percent);
  };
  const double least = with_free(_flags.MinHeapFreeRatio);
  const double most = std::max(with_free(_flags.MaxHeapFreeRatio), least);
  double wanted = std::max(real(capacity), std::clamp(real(needed) * growth_factor, least, most));

  // Live data often comes back. So unless the program asked, the heap shrinks only halfway each time.
  if (wanted > most) wanted = was_requested ? most : (wanted + most) / 2;
  const auto bytes = static_cast<std::size_t>(std::min(wanted, real(_sizes.maximum)));
  return std::max({bytes, needed + std::min(needed / 16, smallest_eden), _sizes.minimum});
}

bool Policy::is_nearly_full(std::size_t used) const {
  return real(_sizes.maximum - used) * 100 < real(_sizes.maximum) * _flags.GCHeapFreeLimit;
}

bool Policy::exceeds_overhead_limit(std::int64_t pause_start, std::int64_t pause_end, std::size_t used) {
  constexpr unsigned patience = 5;
  if (!_flags.UseGCOverheadLimit || !is_nearly_full(used)) {
    _struggle = {};
    return false;
  }
  if (_struggle.count++ == 0) _struggle.start = pause_start;
  _struggle.paused += pause_end - pause_start;
  if (_struggle.count < patience || _struggle.paused < 20'000'000) return false;
  const auto struggle = std::exchange(_struggle, {});
  return struggle.paused * 100 >= (pause_end - struggle.start) * _flags.GCTimeLimit;
}

}  // namespace minispot
