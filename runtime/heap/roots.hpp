// The roots that an embedder holds, as the RootSet of one pause: those on each thread's stack, the RootRanges
// (a Global is one), the RootSources, and the weak table.
#pragma once

#include <mutex>

#include "gc/root_set.hpp"
#include "runtime/heap/weak_table.hpp"

namespace minispot {

// One lock guards the lists of roots, the weak table and the table of classes. A collection holds it
// throughout, so even a thread that the VM cannot stop may destroy a root. Nobody holds it across a
// collection point.
class RegistryLock {
 public:
  RegistryLock();

 private:
  std::unique_lock<std::mutex> _lock;
};

class [[gnu::visibility("hidden")]] Roots final : public RootSet {
 public:
  // The world must be stopped, and `mutators` must be all that there are. It holds the registry lock.
  Roots(std::span<detail::Mutator* const> mutators, DueActions& due);

  ~Roots();

  std::size_t begin(bool young_only) override;
  std::size_t strong_do(std::size_t part, RootVisitor& visitor) override;
  void weak_do(RootVisitor& visitor) override;
  void keep_finalizable(RootVisitor& survivor, RootVisitor& marker) override;
  void update(RootVisitor& forwarder, const Move& move, WorkerThreads& workers) override;

  // Calls each source's function, to no effect.
  static void call_sources();
  static bool has_sources();

  // Shows each strong root, with the kind of its holder.
  void named_do(const std::function<void(const char* holder, Ref object)>& closure);

  // The heap is going away. Roots may outlive it, so they turn null. No cleanup runs.
  static void clear();

 private:
  friend class RootRange;
  friend class RootSource;

  template <typename Holder>
  static void add(std::vector<Holder*>& holders, Holder* holder);
  template <typename Holder>
  static void remove(std::vector<Holder*>& holders, const Holder* holder);
  static std::span<Ref> slots_of(const RootRange& range);

  static void call(const RootSource& source, RootVisitor& visitor);
  static void frozen_do(const auto& closure);

  void part_do(std::size_t part, const auto& for_variable, const auto& for_range,
               const auto& for_source) const;
  std::size_t scan(RootRange& range, RootVisitor& visitor) const;

  const RegistryLock _lock;
  const std::span<detail::Mutator* const> _mutators;
  DueActions& _due;
  bool _young_only = false;
  std::size_t _parts = 0;
};

}  // namespace minispot
