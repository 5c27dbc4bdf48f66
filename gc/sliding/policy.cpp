#include "gc/sliding/policy.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace minispot {

namespace {

// ---- What a young collection costs, in nanoseconds. -Xlog:gc+phases shows the real figures. ----

constexpr double cost_of_pause = 4'000;
constexpr double cost_of_stopping_a_thread = 40'000;
constexpr double cost_of_root_slot = 1;
constexpr double cost_of_remembered_slot = 20;
constexpr double cost_of_surviving_byte = 0.3;
constexpr double cost_of_dead_byte = cost_of_surviving_byte / 64;

// A fixed survivor is not moved, but it brings a full collection nearer.
constexpr double cost_of_surviving_fixed_byte = cost_of_surviving_byte / 4;

// A worker takes long to wake, and finds nothing in its cache. So a collection that costs less runs on one.
constexpr double least_cost_for_workers = 150'000;

// ---- Eden ----

// An eden of this size stays in a core's own cache.
constexpr std::size_t smallest_eden = 512 * K;

// Eden grows until what its growth could spare costs less than this for each byte that is allocated. That is
// about what the program pays for a larger eden, in misses of the cache.
constexpr double tolerated_cost_of_byte = 0.01;

// At one collection, eden changes by at most these factors.
constexpr double eden_shrinking = 0.75, eden_growth = 2;

// A collection after less than this share of eden says little about what a whole one would have left.
constexpr double telling_share_of_eden = 1.0 / 8;

// An eden that is still growing takes all the free room once it would take this share,
// which spares a collection.
constexpr double greedy_share_of_room = 0.4;

// ---- Which collection, and which survivors ----

// A collection is full once old objects leave less than this share of the room that the last full one left,
// and less than two edens.
constexpr double least_room_for_young = 1.0 / 3;

// A heap counts as full with less than this share of its limit free.
constexpr double full_heaps_slack = 1.0 / 64;

// Below this share of survivors, a young collection is always taken for the cheaper kind.
constexpr double small_survival = 0.25;

// A full collection reads no remembered slots.
// So their last cost fades by this, until a young one is tried again.
constexpr double fading_of_remembering = 0.75;

// The newest objects have had the least time to die. If this many times fewer of them survive than of all,
// the program has changed its ways.
constexpr double change_of_ways = 4;

// Survivors stay young if they fit in this share of the free room, and if this share of the last ones died
// while they did.
constexpr double most_room_for_aging = 0.25, deaths_that_pay_for_aging = 0.25;

// Soft references are cleared once live data takes this share of MaxHeapSize.
constexpr double soft_references_limit = 0.9;

// ---- How much room ----

// A full collection grows the capacity to this many times the live data, as far as the free ratios allow.
// Whatever they say, it leaves this share free, up to the smallest eden.
constexpr double growth_factor = 3, least_free_capacity = 1.0 / 16;

// The limit leaves this much free, and more for each thread that has to be stopped.
constexpr std::size_t smallest_room = 4 * M;
constexpr std::size_t room_for_thread = M;

// The headroom is as small as keeps collecting to this share of the time, within these bounds.
constexpr double tolerated_share_of_time = 0.05;
constexpr double least_headroom = 0.5, most_headroom = 1.25;

// A page that is given back costs as much to get again as a collection of it. So the limit falls only if it
// can fall to this share.
constexpr double worthwhile_fall = 0.75;

// A heap that could shrink gets a full collection after so many times its limit has been allocated. Each that
// gives nothing back makes the next wait this many times as long.
constexpr unsigned least_patience = 4, most_patience = 64, growth_of_patience = 4;

// The overhead limit is judged over at least so many pauses, of so many nanoseconds in all.
constexpr unsigned least_struggle_pauses = 5;
constexpr std::int64_t least_struggle_time = 20'000'000;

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
  const double least_room =
      std::min(least_room_for_young * room_beside(_live_after_full), 2 * real(eden_size()));
  if (real(used - young) + least_room > real(_limit) || is_time_to_look()) return true;
  return real(used) >= (1 - full_heaps_slack) * real(_limit) &&
         is_full_cheaper(_live_after_full > 0 ? _live_after_full : used - young);
}

double Policy::room_beside(std::size_t live) const { return real(_limit - std::min(live, _limit)); }

// Whether a full collection would do less work than a young one, for each byte that it frees.
bool Policy::is_full_cheaper(std::size_t live) const {
  const double work = _survival + _remembering;
  return work > small_survival && work * room_beside(live) > (1 - _survival) * real(live);
}

// Only a full collection sees that old objects have died. So a heap that could shrink gets one now and then,
// even if nothing fills it.
bool Policy::is_time_to_look() const {
  const std::size_t least = _is_sized_by_user ? _sizes.minimum : 2 * smallest_room;
  return _limit > least && _allocated_since_full / _patience > _limit;
}

bool Policy::is_worth_workers(bool full, std::size_t young, std::size_t used) const {
  const double marked = full ? real(used) : (_survival + _remembering) * real(young);
  return marked * cost_of_surviving_byte + real(young) * cost_of_dead_byte +
             real(_root_slots) * cost_of_root_slot >
         least_cost_for_workers;
}

bool Policy::clears_soft_references() const {
  return real(_live_after_full) > soft_references_limit * real(_sizes.maximum);
}

// Whatever is kept young is marked twice. That pays if a fair part of it dies meanwhile.
bool Policy::ages(std::size_t survived, std::size_t free) const {
  return real(survived) < most_room_for_aging * real(free) && _aging_pays;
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

  // Live data often comes back. So while the program is filling the heap, it shrinks only halfway.
  if (wanted > most) wanted = outcome.was_requested || is_time_to_look() ? most : (wanted + most) / 2;
  return std::max({whole(std::min(wanted, real(_sizes.maximum))),
                   needed + std::min(whole(least_free_capacity * real(needed)), smallest_eden),
                   _sizes.minimum});
}

void Policy::record(const Outcome& outcome, std::size_t capacity) {
  if (outcome.allocated > 0) _survival = real(outcome.survived) / real(outcome.allocated);
  if (outcome.newest > 0)
    _survival = std::min(_survival, change_of_ways * real(outcome.newest_survived) / real(outcome.newest));
  if (outcome.aged > 0)
    _aging_pays = real(outcome.aged - outcome.aged_survived) > deaths_that_pay_for_aging * real(outcome.aged);

  _remembering = outcome.was_full
                     ? _remembering * fading_of_remembering
                     : real(outcome.remembered_slots) * cost_of_remembered_slot / cost_of_surviving_byte /
                           std::max(real(outcome.allocated), telling_share_of_eden * real(_eden));
  _root_slots = outcome.root_slots;
  _paused_since_full += outcome.end - outcome.start;

  if (outcome.was_full) {
    adjust_headroom(outcome);
    judge_promotion(outcome);
    _live_after_full = outcome.used + outcome.needed - std::min(outcome.finalizable, outcome.used);
  }
  // An overdraft may have left more in use than the limit was.
  const std::size_t wanted = std::min(_is_sized_by_user ? capacity : limit_for(outcome), highest_limit());
  const std::size_t limit =
      std::min(std::max(wanted, outcome.used + (outcome.was_full ? outcome.needed : 0)), capacity);
  if (outcome.was_full) {
    // Each look that finds nothing to give back makes the next come later.
    if (real(limit) < worthwhile_fall * real(_limit)) {
      _patience = least_patience;
    } else if (is_time_to_look()) {
      _patience = std::min(growth_of_patience * _patience, most_patience);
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

  // Like the capacity, the limit falls only halfway while the program is filling the heap.
  const std::size_t wanted = outcome.used + outcome.needed + room;
  if (real(wanted) > worthwhile_fall * real(_limit)) return std::max(wanted, _limit);
  return outcome.was_requested || is_time_to_look() ? wanted : (wanted + _limit) / 2;
}

// What young collections promoted since the last full one shows how long such objects live, in bytes of
// allocation. If the room could hold twice that, a larger eden would let most of them die young.
void Policy::judge_promotion(const Outcome& outcome) {
  if (outcome.promoted == 0) return;
  const double lifetime =
      real(_allocated_since_full) * real(outcome.promoted_survived) / real(outcome.promoted);
  _promoted_die_soon = 2 * lifetime < room_beside(outcome.used);
}

// A larger eden spares only the survivors that would have died in it. Those of its older half had half an
// eden's time to die, so they stand for the ones that last, and the newer half has as many of those.
double Policy::cost_that_growth_spares(const Outcome& outcome) const {
  const auto passing = [](std::size_t survived, std::size_t in_older_half) {
    return real(survived - std::min(survived, 2 * in_older_half));
  };
  const double fixed =
      cost_of_surviving_fixed_byte * passing(outcome.survived_fixed, outcome.older_survived_fixed);
  const double all = cost_of_surviving_byte * (_survival + _remembering) * real(outcome.allocated);
  if (_promoted_die_soon || is_full_cheaper(_live_after_full) || outcome.survived == 0) return fixed + all;
  return fixed + all * passing(outcome.survived, outcome.older_survived) / real(outcome.survived);
}

void Policy::resize_eden(const Outcome& outcome) {
  const std::size_t room = _limit - outcome.used;
  if (real(outcome.allocated + outcome.allocated_fixed) < telling_share_of_eden * real(_eden) && room > _eden)
    return;

  // A larger eden is sure to spread the cost of the pause and of the roots.
  const double sure = cost_of_pause + cost_of_stopping_a_thread * (outcome.running_threads - 1) +
                      cost_of_root_slot * real(outcome.root_slots);
  const double most = eden_growth * real(_eden);
  const double wanted = std::clamp((sure + cost_that_growth_spares(outcome)) / tolerated_cost_of_byte,
                                   eden_shrinking * real(_eden), most);
  _eden = std::max(whole(std::min(wanted, real(_limit))), smallest_eden);
  if (wanted >= most && real(_eden) > greedy_share_of_room * real(room)) _eden = std::max(_eden, room);
}

// ---- When to give up ----

bool Policy::is_nearly_full(std::size_t used) const {
  return real(_sizes.maximum - used) * 100 < real(_sizes.maximum) * _flags.GCHeapFreeLimit;
}

bool Policy::exceeds_overhead_limit(std::int64_t pause_start, std::int64_t pause_end, std::size_t used) {
  if (!_flags.UseGCOverheadLimit || !is_nearly_full(used)) {
    _struggle = {};
    return false;
  }
  if (_struggle.count++ == 0) _struggle.start = pause_start;
  _struggle.paused += pause_end - pause_start;
  if (_struggle.count < least_struggle_pauses || _struggle.paused < least_struggle_time) return false;
  const auto struggle = std::exchange(_struggle, {});
  return struggle.paused * 100 >= (pause_end - struggle.start) * _flags.GCTimeLimit;
}

}  // namespace minispot
