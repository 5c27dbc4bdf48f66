// What ThreadMXBean wants to know of threads. A thread is named by its Thread.getId().
// All are collection points.
#pragma once

#include "oops/oop.hpp"

namespace jvm::ThreadService {

// What minispot knows the thread by, or zero if it is not alive. The id zero stands for the calling thread.
int64_t native_id_of(int64_t java_id);

std::vector<int64_t> all_ids();

// Fills an array with a ThreadInfo for each thread that is alive, all from one moment.
// A negative depth is no limit.
void describe(const std::vector<int64_t>& ids, int32_t max_depth, bool with_monitors, bool with_synchronizers,
              const Ref& infos);

// The threads that wait for each other in a ring, or null.
// A *synchronizer* is a lock of java.util.concurrent.
Local find_deadlocks(bool with_synchronizers);

}  // namespace jvm::ThreadService
