#pragma once

#include <chrono>
#include <thread>

namespace minispot {

// Waits for another worker. That mostly takes microseconds, whereas a busy machine that is given the
// processor keeps it for milliseconds. So it spins first, and then yields, and only then sleeps.
void spin_until(const auto& condition) {
  constexpr unsigned spins = 20'000, yields = 200;
  for (unsigned tries = 0; !condition(); tries++) {
    if (tries < spins) continue;
    tries < spins + yields ? std::this_thread::yield()
                           : std::this_thread::sleep_for(std::chrono::microseconds(50));
  }
}

}  // namespace minispot
