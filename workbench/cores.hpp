// A core may run several hardware threads, and Linux counts each of those as a CPU. No JDK asks how many
// cores there are, so a boot never reads this. A rule that is being tried out may.
#pragma once

#include "os/machine/machine.hpp"

namespace minispot {

// The file that lists the CPUs which share a core with this one. Only an online CPU has it.
std::string thread_siblings_file(int cpu);

// The cores of the host's online CPUs. Nothing where the machine does not say.
std::optional<int> host_cores(const Machine& machine);

}  // namespace minispot
