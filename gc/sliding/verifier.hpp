// The checks behind VerifyBeforeGC and VerifyAfterGC. The world must be stopped.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gc/sliding/fixed_space.hpp"

namespace minispot {

class StoreLog;

struct HeapLayout {
  AddressRange reserved;  // Wherever the objects that move are, or have been.
  HeapWord* bottom;
  HeapWord* young_start;
  HeapWord* top;
  const AddressSet* remembered;  // Null while nothing is remembered.
  const FixedSpace& fixed;
  const StoreLog* stores = nullptr;  // Null unless stores are checked.
};

// A copy of every slot, as the last collection or the last store barrier left it. A slot that holds another
// reference than its copy got it without the barrier. That holds whatever the ages of the two objects are, so
// a mistake shows in the first run that passes through it.
class StoreLog {
 public:
  // After a collection.
  void copy_all(const HeapLayout& heap);

  // The slot is in the heap.
  void note_store(const oop* slot);
  oop last_noted(const oop* slot) const;

 private:
  bool is_fixed(const oop* slot) const { return _fixed_space->contains(slot); }
  std::size_t index_of(const oop* slot) const;

  const FixedSpace* _fixed_space = nullptr;
  const HeapWord* _bottom = nullptr;
  std::vector<oop> _moving, _fixed;  // By their distance from the start of the space. The rest are null.
};

// Describes the first bad header, root or slot, with its likely cause. `roots` may be null.
std::optional<std::string> find_heap_problem(const HeapLayout& heap, RootSet* roots);

}  // namespace minispot
