// Spreads a long run of machines over the processors, and keeps the results in order.
#pragma once

#include <cstdint>
#include <functional>

namespace minispot {

// `work` runs on any thread, for the indexes from `first` up to `end`, and returns what is to be done with
// its result. Those functions run on this thread, in order. An exception from either ends the run, and is
// thrown here.
using BlockWork = std::function<std::function<void()>(std::uint64_t first, std::uint64_t end)>;
void in_parallel_blocks(std::uint64_t count, std::uint64_t block_size, const BlockWork& work);

}  // namespace minispot
