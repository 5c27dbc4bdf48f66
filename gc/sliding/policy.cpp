#include "gc/sliding/policy.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace minispot {

namespace {

// An eden of this size stays in a core's own cache.
constexpr std::size_t smallest_eden = 512 * K;

// What a young collection costs, in nanoseconds. -Xlog:gc+phases shows the real figures.
constexpr double cost_of_pause = 4'000;
constexpr double cost_of_stopping_a_thread = 40'000;
constexpr double cost_of_root_slot = 1;
constexpr double cost_of_remembered_slot = 20;
constexpr double cost_of_surviving_byte = 0.3;

// Eden grows until collecting costs less than this for each byte that is allocated.
constexpr double tolerated_cost_of_byte = 0.01;

// A full collection grows the capacity to this many times the live data, as far as the free ratios allow.
constexpr double growth_factor = 3;

// The limit leaves this much free, and more for each thread that has to be stopped.
constexpr std::size_t smallest_room = 4 * M;
constexpr std::size_t room_for_thread = M;

// The headroom is as small as keeps collecting to this share of the time, within these bounds.
constexpr double tolerated_share_of_time = 0.05;
constexpr double least_headroom = 0.5, most_headroom = 1.25;

constexpr unsigned least_patience = 4, most_patience = 64;

double real(std::size_t amount) { return static_cast<double>(amount); }
std::size_t whole(double amount) { return static_cast<std::size_t>(amount); }

bool is_sized_by_user(const Flags& flags, const HeapSizes& sizes) {
  const auto was_given = [&](FlagId flag) {
    return flags.is_command_line(flag) ||
           (flags.origin(flag) != Origin::DEFAULT && flags.origin(flag) != Origin::ERGONOMIC);
  };
  return sizes.young != 0 || flags.AlwaysPreTouch ||
         std::ranges::any_of(std::array{FlagId::InitialHeapSize, FlagId::MinHeapSize, FlagId::NewSize,
                                        FlagId::InitialRAMPercentage},
                             was_given);
}

}  // namespace

Policy::Policy(const Flags& flags, const HeapSizes& sizes)
    : _flags(flags),
      _sizes(sizes),
      _is_sized_by_user(is_sized_by_user(flags, sizes)),
      _limit(_is_sized_by_user ? sizes.initial : std::min(sizes.initial, smallest_room)),
      _eden(smallest_eden),
      _headroom(most_headroom),
      _patience(least_patience) {}

// Without the barrier every collection is a full one, so none comes before the limit is reached.
std::size_t Policy::eden_size() const {
  if (!_flags.UseStoreBarrier) return _limit;
  return _sizes.young != 0 ? _sizes.young : _eden;
}

// ---- Which collection ----

bool Policy::prefers_full(std::size_t young, std::size_t used) const {
  // Young collections come ever sooner as survivors fill the heap.
  const std::size_t room_after_full = _limit - std::min(_live_after_full, _limit);
  if (used - young + room_after_full / 3 > _limit || is_time_to_look()) return true;

  // In a heap that is full, take the kind that does less work for each byte that it frees.
  if (used < _limit - _limit / 64) return false;
  const std::size_t live = _live_after_full > 0 ? _live_after_full : used - young;
  const double work = _survival + _remembering;
  return work > 0.25 && work * real(_limit - std::min(live, _limit)) > (1 - _survival) * real(live);
}

// Only a full collection sees that old objects have died. So a heap that could shrink gets one now and then,
// even if nothing fills it.
bool Policy::is_time_to_look() const {
  const std::size_t least = _is_sized_by_user ? _sizes.minimum : 2 * smallest_room;
  return _limit > least && _allocated_since_full / _patience > _limit;
}

// Waking a worker takes as long as marking some hundred KiB, and it finds none of them in its cache.
bool Policy::is_worth_workers(bool full, std::size_t young, std::size_t used) const {
  const double bytes = full ? real(used) : (_survival + _remembering) * real(young) + real(young) / 64;
  return bytes * cost_of_surviving_byte + real(_root_slots) * cost_of_root_slot > 150'000;
}

bool Policy::clears_soft_references() const { return _live_after_full > _sizes.maximum / 10 * 9; }

// Whatever is kept young is marked twice. That pays if it is little, or if a fair part of it dies meanwhile.
bool Policy::ages(const Outcome& so_far, std::size_t free) const {
  return so_far.survived < free / 4 &&
         (_aging_pays || so_far.was_full || so_far.survived < so_far.allocated / 64);
}

// ---- How much room ----

void Policy::hold_reserve(std::size_t used) {
  _holds_reserve = true;
  _limit = std::min(_limit, std::max(used, highest_limit()));
}

// The reserve is half of the room that the live data leaves.
std::size_t Policy::highest_limit() const {
  return _holds_reserve ? std::midpoint(_live_after_full, _sizes.maximum) : _sizes.maximum;
}

std::size_t Policy::capacity_for(const Outcome& outcome, std::size_t capacity) const {
  const std::size_t needed = outcome.used + outcome.needed;
  const auto with_free = [&](uintx percent) {
    return percent >= 100 ? real(_sizes.maximum) : real(needed) * 100 / real(100 - percent);
  };
  const double least = with_free(_flags.MinHeapFreeRatio);
  const double most = std::max(with_free(_flags.MaxHeapFreeRatio), least);
  double wanted = std::max(real(capacity), std::clamp(real(needed) * growth_factor, least, most));

  // Live data often comes back. So while the program is filling the heap, that shrinks only halfway each
  // time.
  if (wanted > most) wanted = outcome.was_requested || is_time_to_look() ? most : (wanted + most) / 2;
  return std::max({whole(std::min(wanted, real(_sizes.maximum))),
                   needed + std::min(needed / 16, smallest_eden), _sizes.minimum});
}

void Policy::record(const Outcome& outcome, std::size_t capacity) {
  // The newest objects have had the least time to die. If far fewer of them survive, the program has changed
  // its ways, and they are the better guide.
  if (outcome.allocated > 0) _survival = real(outcome.survived) / real(outcome.allocated);
  if (outcome.newest > 0)
    _survival = std::min(_survival, 4 * real(outcome.newest_survived) / real(outcome.newest));
  if (outcome.aged > 0) _aging_pays = outcome.aged_survived < outcome.aged / 4 * 3;

  // A full collection reads no remembered slots. So the last figure fades, until a young one is tried again.
  _remembering = outcome.was_full ? _remembering * 0.75
                                  : real(outcome.remembered_slots) * cost_of_remembered_slot /
                                        cost_of_surviving_byte / real(std::max(outcome.allocated, _eden / 8));
  _root_slots = outcome.root_slots;
  _paused_since_full += outcome.end - outcome.start;

  if (outcome.was_full) {
    adjust_headroom(outcome);
    _live_after_full = outcome.used + outcome.needed - std::min(outcome.finalizable, outcome.used);
  }
  // An overdraft may have left more in use than the limit was.
  const std::size_t wanted = std::min(_is_sized_by_user ? capacity : limit_for(outcome), highest_limit());
  const std::size_t limit =
      std::min(std::max(wanted, outcome.used + (outcome.was_full ? outcome.needed : 0)), capacity);
  if (outcome.was_full) {
    // Each look that finds nothing to give back makes the next come later.
    if (limit < _limit - _limit / 4) {
      _patience = least_patience;
    } else if (is_time_to_look()) {
      _patience = std::min(4 * _patience, most_patience);
    }
    _allocated_since_full = 0;
    _paused_since_full = 0;
    _end_of_full = outcome.end;
  } else {
    _allocated_since_full += outcome.allocated + outcome.allocated_fixed;
  }
  _limit = limit;
  assert(outcome.used <= _limit && _limit <= capacity);
  resize_eden(outcome);
}

// Twice the room halves the number of collections. The time says nothing unless the room was used up.
void Policy::adjust_headroom(const Outcome& outcome) {
  if (_end_of_full == 0 || outcome.was_requested || is_time_to_look()) return;
  const double share =
      static_cast<double>(_paused_since_full) / static_cast<double>(outcome.end - _end_of_full + 1);
  _headroom = std::clamp(_headroom * share / tolerated_share_of_time, least_headroom, most_headroom);
}

// The room is in proportion to what a full collection has to read. So the time spent on those stays in
// proportion to what is allocated, however the program grows.
std::size_t Policy::limit_for(const Outcome& outcome) const {
  const double read = real(_live_after_full + outcome.root_slots * HeapWordSize);
  const std::size_t room =
      std::max(whole(_headroom * read), smallest_room) + room_for_thread * (outcome.running_threads - 1);
  if (!outcome.was_full) return std::max(_limit, _live_after_full + room);

  // A page that is given back costs as much to get again as a collection of it. So the limit falls only by a
  // fair step, and while the program is filling the heap only halfway.
  const std::size_t wanted = outcome.used + outcome.needed + room;
  if (wanted > _limit - _limit / 4) return std::max(wanted, _limit);
  return outcome.was_requested || is_time_to_look() ? wanted : (wanted + _limit) / 2;
}

void Policy::resize_eden(const Outcome& outcome) {
  // A collection on request says little about what a whole eden would have left.
  if (outcome.allocated + outcome.allocated_fixed < _eden / 8 && _limit - outcome.used > _eden) return;

  // A larger eden is sure to spread the cost of the pause and of the roots.
  const double sure = cost_of_pause + cost_of_stopping_a_thread * (outcome.running_threads - 1) +
                      cost_of_root_slot * real(outcome.root_slots);

  // It spares the rest only if objects die meanwhile, and makes the pause longer if they do not. So for their
  // sake it grows more slowly. A fixed survivor is not moved, but it brings a full collection nearer.
  const double unsure = cost_of_surviving_byte * ((_survival + _remembering) * real(outcome.allocated) +
                                                  real(outcome.survived_fixed) / 4);
  const double most = std::clamp(sure / tolerated_cost_of_byte, real(_eden) * 2, real(_eden) * 4);
  const double wanted = std::clamp((sure + unsure) / tolerated_cost_of_byte, real(_eden) * 0.75, most);
  _eden = std::max(whole(std::min(wanted, real(_limit))), smallest_eden);

  // An eden that would leave too little for the next one takes that too, which spares a collection.
  if (wanted >= most && _eden > (_limit - outcome.used) / 5 * 2)
    _eden = std::max(_eden, _limit - outcome.used);
}

// ---- When to give up ----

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
