// A machine given by its limits, as `docker run` takes them. It never depends on the live one.
#pragma once

#include <cstdint>
#include <optional>

#include "os/machine/machine.hpp"

namespace minispot {

struct MachineDescription {
  // The host where none is given. It grows where a limit would not bind on it.
  static constexpr int default_host_cpus = 64;
  static constexpr std::uint64_t default_host_memory = 256 * G;

  std::optional<std::uint64_t> millicpus;
  std::optional<std::uint64_t> memory;
  std::optional<std::uint64_t> cpu_shares;
  std::optional<int> cpuset_cpus;  // How many.
  std::optional<int> cgroup_version;
  bool lacks_v1_controllers = false;  // Linux builds those for memory and cpusets only on request, from 6.12.
  std::optional<int> host_cpus;
  std::optional<int> host_cores;  // There is no default, since hosts differ in their CPUs to a core.
  std::optional<int> threads_per_core;
  std::optional<std::uint64_t> host_memory;
  Architecture architecture = Architecture::x86_64;
  size_t page_size = 4 * K;

  // How the runtime turns shares into cgroup v2's cpu.weight. runc 1.3.2 and crun 1.23 changed to the curve.
  enum class WeightFormula { linear, quadratic };
  WeightFormula weight_formula = WeightFormula::linear;

  // Lays out the files that a container runtime would leave. With only a host given, there is no container.
  Machine machine() const;
};

}  // namespace minispot
