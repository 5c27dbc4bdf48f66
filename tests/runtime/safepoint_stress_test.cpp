// Safepoints against 64 threads that start, exit, attach, block and are sampled.
// MINISPOT_STRESS_SAFEPOINTS sets how many each mechanism gets.
#include <array>
#include <cstdlib>
#include <iostream>
#include <random>

#include "runtime/services/management.hpp"
#include "runtime/services/thread_sampler.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "tests/runtime/booted_vm.hpp"

namespace minispot {
namespace {

class SafepointStress : public ::testing::TestWithParam<const char*> {
 protected:
  static constexpr std::size_t thread_count = 64;
  static constexpr std::size_t foreign_count = 4;

  // Stands for the heap: threads and operations both write it with no lock, so TSan checks the ordering too.
  struct alignas(64) Slot {
    volatile bool half_written = false;
    volatile long steps = 0;
    std::atomic<std::int64_t> thread_id = 1;
  };

  void touch_heap(Slot& slot) {
    slot.half_written = true;
    for (int i = 0; i < 20; i++) {
      slot.steps = slot.steps + 1;
      if (_in_operation.load(std::memory_order_relaxed)) _violations++;
    }
    slot.half_written = false;
  }

  void live_one_life(Slot& slot) {
    JavaThread& self = *JavaThread::current();
    slot.thread_id = self.id();
    std::minstd_rand random(static_cast<unsigned>(self.id()));
    for (auto rounds = 1 + random() % 100; rounds > 0 && !_done; rounds--) {
      touch_heap(slot);
      switch (random() % 5) {
        case 0: {
          const ThreadBlockInVM blocked;
          _turns.wait();
          break;
        }
        case 1: {
          const ThreadToNative in_native;
          _turns.wait();
          break;
        }
        case 2:  // Races each way of the transition against the arming.
          for (int i = 0; i < 20; i++) {
            {
              const ThreadToNative in_native;
            }
            touch_heap(slot);
          }
          break;
        case 3:  // Loses its CPU in the middle of a write, so that a safepoint has to wait.
          slot.half_written = true;
          std::this_thread::yield();
          [[fallthrough]];
        default:
          for (int i = 0; i < 20; i++) {
            touch_heap(slot);
            self.poll();
          }
      }
    }
    _lives++;
  }

  void start_worker(Slot& slot) {
    JavaThread::start("worker", [this, &slot] {
      live_one_life(slot);
      if (!_done) start_worker(slot);
    });
  }

  void attach_again_and_again(Slot& slot) {
    while (!_done) {
      JavaThread::attach_current_thread("foreign");
      live_one_life(slot);
      JavaThread::detach_current_thread();
    }
  }

  void sample_in_turn() {
    for (std::size_t turn = 0; !_done; turn++) {
      const std::int64_t id = _slots[turn % thread_count].thread_id;
      if (sample_thread(id)) _samples++;
      EXPECT_GE(Management::thread_cpu_time(id), -1);
      _sampler_turns.wait();
    }
  }

  void inspect_world(bool linger) {
    _in_operation = true;
    _turns.signal();  // So that a thread tries to come back during each safepoint.
    for (Slot& slot : _slots) slot.steps = 0;
    if (linger) std::this_thread::yield();
    for (const auto& thread : Threads::list()) {
      if (thread->state() > _thread_in_trans) _violations++;
      if (thread->is_parked()) _parked++;
    }
    for (const Slot& slot : _slots) {
      if (slot.half_written || slot.steps != 0) _violations++;
    }
    _in_operation = false;
  }

  void print_counts(long safepoints) const {
    std::cout << format("{} safepoints, {} parked threads, {} exits, {} samples, {} violations\n", safepoints,
                        _parked, _lives.load(), _samples.load(), _violations.load())
              << std::flush;
  }

  std::array<Slot, thread_count> _slots;
  // The safepoints set the pace, and no clock does, so that a slow machine does the same work.
  Semaphore _turns;
  Semaphore _sampler_turns;
  std::atomic<bool> _done = false;
  std::atomic<bool> _in_operation = false;
  std::atomic<long> _violations = 0;
  std::atomic<long> _lives = 0;
  std::atomic<long> _samples = 0;
  long _parked = 0;
};

TEST_P(SafepointStress, NoThreadRunsInsideASafepoint) {
  const char* asked = std::getenv("MINISPOT_STRESS_SAFEPOINTS");
  const long wanted = asked != nullptr ? std::stol(asked) : 500;
  long safepoints = 0;
  {
    const testing::BootedVM vm({}, GetParam());
    const ThreadToNative in_native;
    std::vector<std::jthread> outsiders;
    outsiders.reserve(foreign_count + 1);
    for (std::size_t i = 0; i < foreign_count; i++)
      outsiders.emplace_back([this, i] { attach_again_and_again(_slots[i]); });
    for (std::size_t i = foreign_count; i < thread_count; i++) start_worker(_slots[i]);
    outsiders.emplace_back([this] { sample_in_turn(); });

    // However the threads are scheduled, the run lasts until each kind of event has happened.
    for (; safepoints < wanted || _lives < 64 || _samples == 0 || _parked == 0; safepoints++) {
      _turns.signal(safepoints % 100 == 0 ? thread_count : 1);
      if (safepoints % 10 == 0) _sampler_turns.signal();
      VMThread::execute("Stress", [&] { inspect_world(safepoints % 16 == 0); });
      if (asked != nullptr && safepoints % 500 == 499) print_counts(safepoints + 1);
    }
    _done = true;
    _turns.signal(thread_count);
    _sampler_turns.signal();
  }
  EXPECT_EQ(_violations, 0);
  print_counts(safepoints);
}

INSTANTIATE_TEST_SUITE_P(PollWord, SafepointStress, ::testing::Values("25"));
INSTANTIATE_TEST_SUITE_P(PageTrap, SafepointStress, ::testing::Values("8"));

}  // namespace
}  // namespace minispot
