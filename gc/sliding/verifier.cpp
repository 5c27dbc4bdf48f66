#include "gc/sliding/verifier.hpp"

#include <vector>

namespace minispot {

namespace {

constexpr const char* stale_advice =
    "which is no object. Most likely a reference was kept across an allocation or a poll without a root, "
    "and stored afterwards.";

std::string describe(const HeapWord* object) {
  return format("the object at {} with tag {}", object, ObjectHeader{*object}.tag());
}

class Verifier {
 public:
  explicit Verifier(const HeapLayout& heap) : _heap(heap), _starts(index_of(heap.top)) {}

  std::optional<std::string> find_objects() {
    const HeapWord* previous = nullptr;
    for (const HeapWord* word = _heap.bottom; word < _heap.top;) {
      const ObjectHeader header{*word};
      if (header.word == 0) {
        word++;
        continue;
      }
      if (((header.word & 7) == 0 && header.length() / 2 >= detail::max_classes) ||
          header.size_in_words() > _starts.size() - index_of(word)) {
        return format("the word at {} holds {:#x}, which is no header. Was there a write past the end of {}?",
                      word, header.word, previous != nullptr ? describe(previous) : "an object");
      }
      _starts[index_of(word)] = true;
      previous = word;
      word += header.size_in_words();
    }
    return std::nullopt;
  }

  std::optional<std::string> check_roots(const RootSet& roots) const {
    std::optional<std::string> problem;
    const OopClosure check = [&](const oop* slot) {
      if (!is_valid(*slot)) problem = format("the root at {} holds {:#x}, {}", slot, *slot, stale_advice);
    };
    roots.strong_do(check);
    roots.weak_do(check);
    return problem;
  }

  // Dead objects too: whatever they refer to has not been collected either.
  std::optional<std::string> check_slots() const {
    for (HeapWord* object = _heap.bottom; object < _heap.top; object++) {
      if (!_starts[index_of(object)]) continue;
      for (const oop& slot : slots_of(object)) {
        if (!ObjectHeader{*object}.is_reference_slot(static_cast<std::size_t>(&slot - object - 1))) continue;
        const auto name = [&] { return format("slot {} of {}", &slot - object - 1, describe(object)); };
        if (!is_valid(slot)) return format("{} holds {:#x}, {}", name(), slot, stale_advice);
        if (object < _heap.young_start && refers_above(slot, _heap.young_start) &&
            !_heap.remembered.contains(&slot)) {
          return format("{} got a young reference without the store barrier.", name());
        }
      }
    }
    return std::nullopt;
  }

 private:
  std::size_t index_of(const HeapWord* word) const { return static_cast<std::size_t>(word - _heap.bottom); }

  bool is_valid(oop value) const {
    if (!is_reference(value)) return true;
    const HeapWord* const address = to_address(value);
    return value % HeapWordSize == 0 && address >= _heap.bottom && address < _heap.top &&
           _starts[index_of(address)];
  }

  const HeapLayout& _heap;
  std::vector<bool> _starts;  // For each word, whether it is a header.
};

}  // namespace

std::optional<std::string> find_heap_problem(const HeapLayout& heap, const RootSet& roots) {
  Verifier verifier(heap);
  if (auto problem = verifier.find_objects()) return problem;
  if (auto problem = verifier.check_roots(roots)) return problem;
  return verifier.check_slots();
}

}  // namespace minispot
