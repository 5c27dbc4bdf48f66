// The counters that jps, jstat and `jcmd PID PerfCounter.print` read, in HotSpot's hsperfdata format.
#pragma once

#include <cstdint>
#include <string>

#include "flags/flags.hpp"

namespace minispot {

void perfMemory_init(const Flags& flags);
void perfMemory_exit();

}  // namespace minispot
