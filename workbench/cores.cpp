#include "workbench/cores.hpp"

#include <set>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "os/machine/proc_files.hpp"

namespace minispot {

std::string thread_siblings_file(int cpu) {
  return format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", cpu);
}

// All the CPUs of one core give the same list, so there are as many cores as there are different lists.
std::optional<int> host_cores(const Machine& machine) {
  if (machine.described_cores) return machine.described_cores;
  std::set<std::string> lists;
  int cpus_with_a_list = 0;
  for (int cpu = 0; cpu < machine.configured_cpus; cpu++) {
    const std::string list = machine.read(thread_siblings_file(cpu)).value_or("");
    if (!count_in_list(list)) continue;
    lists.emplace(trim(list));
    cpus_with_a_list++;
  }
  if (cpus_with_a_list < machine.online_cpus) return std::nullopt;
  return static_cast<int>(lists.size());
}

}  // namespace minispot
