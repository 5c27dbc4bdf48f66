// What releases other than JDK 25 do differently for every collector.
#pragma once

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

template <typename Jdk25Rules>
class OtherGCArguments : public Jdk25Rules {
 public:
  using Jdk25Rules::Jdk25Rules;

 protected:
  // Where the minimum is no flag it has no origin, and every value counts as given.
  bool min_heap_size_was_given() const override {
    return Jdk25Rules::min_heap_size_was_given() || !this->_flags.exists(FlagId::MinHeapSize);
  }

  std::size_t smallest_max_heap_size() const override { return release.refuses_heap_below_2m ? 2 * M : 0; }

  const Release& release = this->_flags.release();
};

}  // namespace minispot
