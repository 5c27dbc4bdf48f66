// The weak table: the slots behind Weak handles, and the cleanups and finalizers that wait for a death.
//
// A young collection looks only at what was registered for an object that may still be young. Whatever
// falls due moves between lists that already exist, so a collection allocates nothing.
// What a collection calls needs the registry lock.
#pragma once

#include <chrono>
#include <list>
#include <vector>

#include "gc/root_set.hpp"
#include "runtime/api/minispot/roots.hpp"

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
  void run();

  // How many actions have run to their end, on any thread.
  static std::uint64_t finished();

  // For a thread that has found the heap full: sees to it that all that is due has run. A collection point.
  static void catch_up();

  // For a thread that is about to allocate: waits if the actions that are due on other threads are falling
  // behind, since what they hold cannot be freed until they have run. A collection point.
  static void keep_pace();

  void take(std::list<DeathAction>& from, std::list<DeathAction>::iterator action);

  // The objects of all the finalizers that are due, on any thread.
  static void roots_do(RootVisitor& visitor);

 private:
  void run_remaining();
  static void wait_for_other_threads(std::chrono::milliseconds patience);

  // Of those that this thread is running.
  static inline constinit thread_local DueActions* _innermost = nullptr;

  std::list<DeathAction> _actions;
  DueActions* _next = nullptr;
  DueActions* _outer = nullptr;
  bool _is_listed = false;
};

// Weak references with no handles, at a word each. A collection turns each whose object has died into null.
// Only a thread that is running in the VM may touch `objects`, and may only add to its end.
class WeakList {
 public:
  WeakList();
  ~WeakList();
  WeakList(const WeakList&) = delete;
  WeakList& operator=(const WeakList&) = delete;

  // Closes the gaps, and keeps the order.
  void drop_dead();

  std::vector<Ref> objects;

 private:
  friend struct WeakTable;
  std::size_t _old = 0;  // So many at the start refer to no young object.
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
