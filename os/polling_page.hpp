// How a running thread learns that it has to stop for a safepoint: it polls, by reading one word.
#pragma once

#include <atomic>
#include <cstdint>

#include "flags/flags.hpp"

namespace minispot {

using PollWord = std::atomic<std::uintptr_t>;

// Each thread reads a word of its own and tests a bit, which asks nothing of the kernel.
// other_releases/page_trap.hpp has the older way, which overrides these.
class SafepointMechanism {
 public:
  virtual const PollWord* poll_address(const PollWord& own_word) const { return &own_word; }
  virtual std::atomic<int>* serialize_slot(std::int64_t /*thread_id*/) const { return nullptr; }
  virtual void arm() const {}
  virtual void disarm() const {}
  virtual bool retries_fault_at(const void* /*address*/) const { return false; }
  virtual void exit(bool /*threads_remain*/) const {}
};

namespace os {

extern const SafepointMechanism* safepoint_mechanism;
inline std::atomic<PollWord*> polling_page;

// Maps a page of zeros that a poll can be pointed at. Throws StartupError.
void polling_page_init(const Flags& flags);
inline const PollWord* get_polling_page() { return polling_page; }

}  // namespace os

}  // namespace minispot
