#include "workbench/sweep/in_parallel.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace minispot {

void in_parallel_blocks(std::uint64_t count, std::uint64_t block_size, const BlockWork& work) {
  const std::size_t most_running = std::clamp(std::thread::hardware_concurrency(), 1U, 16U) + 1;
  const std::launch policy =
      count > block_size ? std::launch::async | std::launch::deferred : std::launch::deferred;

  std::deque<std::future<std::function<void()>>> running;
  for (std::uint64_t next = 0; next < count || !running.empty();) {
    for (; next < count && running.size() < most_running; next += block_size)
      running.push_back(std::async(policy, std::cref(work), next, std::min(next + block_size, count)));
    running.front().get()();
    running.pop_front();
  }
}

}  // namespace minispot
