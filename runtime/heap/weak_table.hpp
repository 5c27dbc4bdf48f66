// The weak table: the slots behind Weak handles, and the cleanups and finalizers that wait for a death.
//
// A young collection looks only at what was registered for an object that may still be young. Whatever
// falls due moves between lists that already exist, so a collection allocates nothing.
// All but DueActions::run and WeakTable::clear need the registry lock.
#pragma once

#include <list>

#include "gc/root_set.hpp"

namespace minispot {

struct DeathAction {
  Ref object;  // Null for a cleanup.
  std::function<void(Ref)> function;
  std::uint64_t serial = next_serial++;  // Those that fall due together run in the order of their making.

  static inline std::atomic<std::uint64_t> next_serial = 0;
};

// What the collections of one pause have made due. It lives on the stack of the thread that caused them,
// so no other thread can run it.
class DueActions {
 public:
  DueActions() = default;
  ~DueActions() { run(); }
  DueActions(const DueActions&) = delete;
  DueActions& operator=(const DueActions&) = delete;

  // A collection point.
  void run() noexcept;

  void take(std::list<DeathAction>& from, std::list<DeathAction>::iterator action);

  // The objects of all the finalizers that are due, on any thread.
  static void roots_do(RootVisitor& visitor);

 private:
  friend struct WeakTable;
  static inline DueActions* _first = nullptr;

  std::list<DeathAction> _actions;
  DueActions* _next = nullptr;
  bool _is_listed = false;
};

struct WeakTable {
  // As for RootSet.
  static void keep_finalizable(bool young_only, RootVisitor& survivor, RootVisitor& marker, DueActions& due);
  static void update(bool young_only, RootVisitor& forwarder, AddressRange young, DueActions& due);
  static void slots_do(RootVisitor& visitor);

  // Every slot turns null, and every action is dropped.
  static void clear();
};

}  // namespace minispot
