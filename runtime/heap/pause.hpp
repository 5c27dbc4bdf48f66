// Pause: the world stopped for the heap's sake, with no thread holding a buffer.
#pragma once

#include "gc/collected_heap.hpp"
#include "runtime/heap/roots.hpp"

namespace minispot {

class Pause {
 public:
  // Runs `work` at a safepoint, on the calling thread, and then `before_actions`, and then the cleanups
  // and finalizers that fell due. A collection point.
  static void run(const char* name, const std::function<void(Pause&)>& work,
                  const std::function<void()>& before_actions = nullptr);

  // False if the heap says that collecting has ceased to be worth its time.
  bool collect(const char* cause, GCRequest::Effort effort, std::size_t words = 0);

  // Puts the rest of the pause, since its start or its last collection, into the log and the statistics.
  void count(const char* name) const;

  // No root may be made or destroyed while this exists.
  Roots roots() const { return {_mutators, _due}; }

 private:
  explicit Pause(DueActions& due);

  const std::vector<detail::Mutator*> _mutators;
  DueActions& _due;
  unsigned _running_threads = 0;
  std::int64_t _stopped_at;
};

// Collects if the memory that the program has declared outside the heap has grown enough. A collection point.
void collect_for_external_memory();

}  // namespace minispot
