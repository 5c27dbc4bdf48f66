#include "runtime/vm_state.hpp"

#include <cassert>

namespace minispot {

// The owner has no static destructor, since threads may still run while exit() calls those.
static auto& owner_of_state = *new std::shared_ptr<VMState>;
static std::mutex owner_lock;
static std::atomic<VMState*> running_state;  // The same, for those who need no lock.

VMState::VMState(const Release& release, Messages::Listener listener)
    : flags(release), system{flags, machine, Messages(flags, std::move(listener))} {}

VMState& VMState::create(const Release& release, Messages::Listener listener) {
  const std::lock_guard locker(owner_lock);
  assert(owner_of_state == nullptr);
  owner_of_state = std::make_shared<VMState>(release, std::move(listener));
  os::Process::current = &owner_of_state->process;
  running_state = owner_of_state.get();
  return *owner_of_state;
}

void VMState::destroy() {
  std::shared_ptr<VMState> ended;  // It is let go of outside the lock.
  const std::lock_guard locker(owner_lock);
  running_state = nullptr;
  os::Process::current = nullptr;
  ended.swap(owner_of_state);
}

std::shared_ptr<VMState> VMState::hold() {
  const std::lock_guard locker(owner_lock);
  return owner_of_state;
}

void VMState::forget_lock_after_fork() { std::construct_at(&owner_lock); }

VMState& vm() {
  if (VMState* const state = running_state) return *state;
  static VMState& untouched = *new VMState(Release(), {});
  return untouched;
}

}  // namespace minispot
