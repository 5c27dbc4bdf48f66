// Ephemerons: those that marking has reached, and whose values are marked only if their keys are.
//
// Parallel marking only lists them. Then one worker takes each in turn. If its key is not marked yet it waits
// on a list at the key, and marking the key makes it ready. So a chain of any length takes linear time.
// The lists run through two words of each ephemeron, which are zero between collections.
//
// References (see Layout::reference) are listed in the same way. They have no value to mark, so none waits.
#pragma once

#include "gc/sliding/collection.hpp"

namespace minispot {

class Ephemerons {
 public:
  enum Word { key = 1, value, next_found, next_waiting };  // From the header.

  explicit Ephemerons(const Collection& collection) : _collection(collection) {}

  // Whether marking must leave the object's key alone. A reference that only a finalizer can reach holds its
  // key strongly until the next collection, as in Java.
  bool holds_weakly(HeapWord* object) const {
    using enum Layout::Strength;
    const Layout::Strength strength = strength_of(object);
    if (strength == strong) return false;
    if ((strength == soft || strength == soft_reference) && !_collection.clears_soft_references) return false;
    return !is_reference(object) || (!_has_judged_references && object[key] != 0 &&
                                     std::atomic_ref(object[next_found]).load() != retired);
  }
  static bool is_reference(const HeapWord* object) {
    return strength_of(object) >= Layout::Strength::soft_reference;
  }

  // Workers may call this at once, and twice for one ephemeron.
  void discover(HeapWord* ephemeron) {
    const std::atomic_ref link(ephemeron[next_found]);
    if (HeapWord unlisted = 0; !link.compare_exchange_strong(unlisted, end_of_list)) return;
    link = _found.exchange(to_number(ephemeron));
  }

  // The rest is for one worker, whose marks are all in the map. Returns one whose key is live, or null.
  HeapWord* next_ready() {
    while (_ready == nullptr && _found != end_of_list) {
      HeapWord* const ephemeron = to_address(_found.load());
      _found.store(std::exchange(ephemeron[next_found], std::exchange(_seen, to_number(ephemeron))),
                   std::memory_order_relaxed);
      if (is_reference(ephemeron)) continue;
      if (_collection.is_live(referent(ephemeron[key]))) return ephemeron;
      push(waiting_for(referent(ephemeron[key])), ephemeron);
      _waiting++;
    }
    return _ready != nullptr ? pop(_ready) : nullptr;
  }

  bool any_wait() const { return _waiting > 0; }

  void wake(HeapWord* marked) {
    for (HeapWord** list = &waiting_for(marked); *list != nullptr;) {
      if (referent((*list)[key]) == marked) {
        push(_ready, pop(*list));
        _waiting--;
      } else {
        list = &link_of(*list);
      }
    }
  }

  // All that the roots lead to is marked. Makes the references pending whose keys are not, but for phantoms.
  void judge_references() {
    _has_judged_references = true;
    seen_do([&](HeapWord* object) {
      const Layout::Strength strength = strength_of(object);
      if (!is_reference(object) || strength == Layout::Strength::phantom_reference) return;
      if (_collection.is_live(referent(object[key]))) return;
      make_pending(object);
      if (strength == Layout::Strength::final_reference) {
        object[next_waiting] = retired;
      } else {
        object[key] = 0;
      }
    });
  }

  // Shows the key of each final reference that has just become pending, for marking.
  void kept_keys_do(const auto& closure) const {
    seen_do([&](const HeapWord* object) {
      if (object[next_waiting] == retired) closure(object + key);
    });
  }

  // Marking is over, so those that still wait have dead keys.
  void clear_dead() {
    assert(_found == end_of_list && _ready == nullptr);
    while (_seen != end_of_list) {
      HeapWord* const ephemeron = to_address(_seen);
      _seen = std::exchange(ephemeron[next_found], ephemeron[next_waiting] == retired ? retired : 0);
      link_of(ephemeron) = nullptr;
      if (_collection.is_live(referent(ephemeron[key]))) continue;
      waiting_for(referent(ephemeron[key])) = nullptr;
      ephemeron[key] = ephemeron[value] = 0;
      if (is_reference(ephemeron)) make_pending(ephemeron);
    }
  }

 private:
  static constexpr HeapWord end_of_list = 1;
  static constexpr HeapWord retired =
      2;  // It stays in `next_found` of a final reference that has been pending.

  void seen_do(const auto& closure) const {
    for (HeapWord next = _seen; next != end_of_list; next = to_address(next)[next_found])
      closure(to_address(next));
  }

  void make_pending(HeapWord* reference) const {
    reference[value] = std::exchange(_collection.pending_references, to_ref(reference)).bits();
  }

  static HeapWord*& link_of(HeapWord* ephemeron) {
    return *reinterpret_cast<HeapWord**>(ephemeron + next_waiting);
  }
  static void push(HeapWord*& list, HeapWord* ephemeron) {
    link_of(ephemeron) = std::exchange(list, ephemeron);
  }
  static HeapWord* pop(HeapWord*& list) { return std::exchange(list, link_of(list)); }

  // The keys in one block of the live map share a list.
  HeapWord*& waiting_for(HeapWord* object) const {
    if (!_collection.collected().holds(object)) return FixedSpace::prefix_of(object).waiting;
    return _collection.tables.live_map.waiting_at(object);
  }

  const Collection& _collection;
  std::atomic<HeapWord> _found = end_of_list;
  HeapWord _seen = end_of_list;
  HeapWord* _ready = nullptr;
  std::size_t _waiting = 0;
  bool _has_judged_references = false;
};

}  // namespace minispot
