#include "gc/sliding/verifier.hpp"

#include <unordered_set>

#include "gc/api/minispot/classes.hpp"

namespace minispot {

namespace {

constexpr const char* stale_advice =
    "which is no object. Most likely a reference was kept across an allocation or a poll without a root, "
    "and stored afterwards.";

std::string describe(const HeapWord* object) {
  const Type type = Type::from_header(*object);
  const Class* const owner = to_ref(object).class_of();
  return format("the object at {} with tag {}{}", object, unsigned{type.tag()},
                owner != nullptr ? format(" and class {}", owner->name()) : "");
}

bool is_header(HeapWord word, std::size_t words_left) {
  const Type type = Type::from_header(word);
  const bool has_no_class = type.is_instance() && ((word & 0xffffffff) >> 3 >= detail::max_classes ||
                                                   class_entry(word).references == nullptr);
  return !has_no_class && type.words() <= words_left;
}

class Verifier {
 public:
  explicit Verifier(const HeapLayout& heap) : _heap(heap), _starts(index_of(heap.top)) {
    heap.fixed.objects_do([&](const HeapWord* object) { _fixed.insert(to_number(object)); });
  }

  std::optional<std::string> find_objects() {
    const HeapWord* previous = nullptr;
    for (const HeapWord* word = _heap.bottom; word < _heap.top;) {
      if (*word == 0) {
        word++;
        continue;
      }
      if (!is_header(*word, _starts.size() - index_of(word))) {
        return format("the word at {} holds {:#x}, which is no header. Was there a write past the end of {}?",
                      word, *word, previous != nullptr ? describe(previous) : "an object");
      }
      _starts[index_of(word)] = true;
      previous = word;
      word += type_of(word).words();
    }
    return std::nullopt;
  }

  std::optional<std::string> check_roots(RootSet& roots) const {
    std::optional<std::string> problem;
    RootFunction check([&](Ref root) {
      if (!is_valid(root.bits())) problem = format("a root holds {:#x}, {}", root.bits(), stale_advice);
      return root;
    });
    strong_roots_do(roots, check);
    roots.weak_do(check);
    return problem;
  }

  // Dead objects too: whatever they refer to has not been collected either.
  std::optional<std::string> check_slots() const {
    std::optional<std::string> problem;
    const auto check = [&](HeapWord* object) {
      slots_do(object, [&](const oop* slot) {
        if (!problem) problem = check_slot(object, slot);
      });
      if (!problem && _heap.stores != nullptr) problem = check_raw_words(object);
    };
    objects_between_do(_heap.bottom, _heap.top, check);
    _heap.fixed.objects_do(check);
    return problem;
  }

 private:
  std::size_t index_of(const HeapWord* word) const { return static_cast<std::size_t>(word - _heap.bottom); }
  bool moves(const HeapWord* word) const {
    return range_of(_heap.bottom, _heap.top).contains(to_number(word));
  }

  // The collector leaves alone an address outside the heap, such as that of a static object.
  bool is_in_heap(const HeapWord* word) const {
    return _heap.reserved.contains(to_number(word)) || _heap.fixed.contains(word);
  }

  bool is_valid(oop value) const {
    const HeapWord* const object = referent(value);
    if (!is_in_heap(object)) return true;
    if (!moves(object)) return _fixed.contains(to_number(object));
    return to_number(object) % HeapWordSize == 0 && _starts[index_of(object)];
  }
  bool is_young(HeapWord* object) const {
    return moves(object) ? object >= _heap.young_start : !FixedSpace::prefix_of(object).is_marked;
  }
  bool is_remembered(const oop* slot) const {
    return _heap.remembered == nullptr ||
           (moves(slot) ? *_heap.remembered : _heap.fixed.remembered()).contains(slot);
  }

  bool lacks_barrier(HeapWord* object, const oop* slot) const {
    HeapWord* const target = referent(*slot);
    if (!is_in_heap(target)) return false;
    return (_heap.stores != nullptr && _heap.stores->last_noted(slot) != *slot) ||
           (is_young(target) && !is_young(object) && !is_remembered(slot));
  }

  std::optional<std::string> check_slot(HeapWord* object, const oop* slot) const {
    const auto name = [&] { return format("slot {} of {}", slot - object - 1, describe(object)); };
    if (!is_valid(*slot)) return format("{} holds {:#x}, {}", name(), *slot, stale_advice);
    if (!lacks_barrier(object, slot)) return std::nullopt;
    return format("{} got a reference to {} without the store barrier, since the last collection.", name(),
                  describe(referent(*slot)));
  }

  // A barrier on raw bytes shows that the program takes them for a slot.
  std::optional<std::string> check_raw_words(const HeapWord* object) const {
    const Type type = type_of(object);
    for (const oop* word = object + 1 + type.slots(); word < object + type.words(); word++) {
      if (!moves(referent(*word)) || _heap.stores->last_noted(word) != *word) continue;
      return format(
          "word {} of {} got a reference, but the object has {} slots, so the collector does not see it.",
          word - object - 1, describe(object), type.slots());
    }
    return std::nullopt;
  }

  const HeapLayout& _heap;
  std::vector<bool> _starts;  // For each word, whether it is a header.
  std::unordered_set<oop> _fixed;
};

}  // namespace

std::size_t StoreLog::index_of(const oop* slot) const {
  return (to_number(slot) - (is_fixed(slot) ? _fixed_space->range().start : to_number(_bottom))) /
         HeapWordSize;
}

void StoreLog::copy_all(const HeapLayout& heap) {
  _fixed_space = &heap.fixed;
  _bottom = heap.bottom;
  _moving.clear();
  _fixed.clear();
  const auto copy = [&](HeapWord* object) { slots_do(object, [&](const oop* slot) { note_store(slot); }); };
  objects_between_do(heap.bottom, heap.top, copy);
  heap.fixed.objects_do(copy);
}

// Other threads may be storing to the slot. Each calls this afterwards, so the last call sees the last value.
void StoreLog::note_store(const oop* slot) {
  std::vector<oop>& copies = is_fixed(slot) ? _fixed : _moving;
  const std::size_t index = index_of(slot);
  if (index >= copies.size()) copies.resize(index + 1024);
  copies[index] =
      std::atomic_ref(*to_address(align_down(to_number(slot), HeapWordSize))).load(std::memory_order_relaxed);
}

oop StoreLog::last_noted(const oop* slot) const {
  const std::vector<oop>& copies = is_fixed(slot) ? _fixed : _moving;
  return index_of(slot) < copies.size() ? copies[index_of(slot)] : 0;
}

std::optional<std::string> find_heap_problem(const HeapLayout& heap, RootSet* roots) {
  Verifier verifier(heap);
  if (auto problem = verifier.find_objects()) return problem;
  if (auto problem = roots != nullptr ? verifier.check_roots(*roots) : std::nullopt) return problem;
  return verifier.check_slots();
}

}  // namespace minispot
