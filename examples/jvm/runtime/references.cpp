#include "runtime/references.hpp"

#include <condition_variable>
#include <minispot/threads.hpp>
#include <mutex>

#include "runtime/arguments.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {

// The lock is never held across a collection point, so a collection may take it.
static std::mutex pending_lock;
static auto& pending_list_grown = *new std::condition_variable;
static bool is_any_pending = false;

void register_finalizer(const Ref& object) {
  if (!arguments().runs_finalizers) return;
  call_static<void>(boot_class("java/lang/ref/Finalizer"), "register", "(Ljava/lang/Object;)V", object);
}

void note_pending_references() {
  const std::lock_guard locked(pending_lock);
  is_any_pending = true;
  pending_list_grown.notify_all();
}

bool has_pending_references() {
  const std::lock_guard locked(pending_lock);
  return is_any_pending;
}

void wait_for_pending_references() {
  const minispot::BlockingScope blocked;
  std::unique_lock locked(pending_lock);
  pending_list_grown.wait(locked, [] { return is_any_pending; });
}

Local take_pending_references() {
  const std::lock_guard locked(pending_lock);
  is_any_pending = false;
  return minispot::take_pending_references();
}

}  // namespace jvm
