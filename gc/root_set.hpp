// RootSet: the references outside the heap, as one collection sees them. The runtime implements it.
//
// A visitor passes over the range that it was made with, which is what the collection leaves alone.
// No call here allocates or throws, so a collection that has begun always ends.
#pragma once

#include "gc/api/minispot/root_visitor.hpp"
#include "gc/oop.hpp"
#include "gc/worker_threads.hpp"

namespace minispot {

class RootSet {
 public:
  // Begins a collection. A young one may skip the roots that are known to refer to no young object.
  // Returns the number of parts that the strong roots come in.
  virtual std::size_t begin(bool young_only) = 0;

  // Shows the strong roots of one part, and returns how many slots it read. Workers may each take a part.
  virtual std::size_t strong_do(std::size_t part, RootVisitor& visitor) = 0;
  virtual void weak_do(RootVisitor& visitor) = 0;

  // After marking. `survivor` turns a dead object into null.
  // Those whose finalizers are yet to run go to `marker`.
  virtual void keep_finalizable(RootVisitor& survivor, RootVisitor& marker) = 0;

  struct Move {
    AddressRange unmoved;      // Strong roots into this may be left out.
    AddressRange destination;  // Every object that moves ends up here.
    AddressRange young;        // Where the young objects will be.
  };

  // After strong_do on every part: gives each root, strong or weak, the value that `forwarder` has for it.
  // Workers may share the forwarder, which must leave an address outside the heap as it is.
  virtual void update(RootVisitor& forwarder, const Move& move, WorkerThreads& workers) = 0;

 protected:
  ~RootSet() = default;
};

// A RootVisitor from a function that takes an object and returns what the root should hold.
template <typename Function>
class RootFunction final : public RootVisitor {
 public:
  explicit RootFunction(Function function, AddressRange skipped = {})
      : RootVisitor(skipped), _function(std::move(function)) {}

 private:
  Ref visit_object(Ref object) override { return _function(object); }
  Function _function;
};

// Shows every strong root, on the calling thread.
inline void strong_roots_do(RootSet& roots, RootVisitor& visitor) {
  for (std::size_t part = 0, parts = roots.begin(false); part < parts; part++) roots.strong_do(part, visitor);
}

}  // namespace minispot
