#include "os/machine/described_machine.hpp"

#include <algorithm>
#include <cmath>

namespace minispot {

namespace {

using File = std::optional<std::string>;

constexpr std::uint64_t period = 100'000;

std::string quota(const MachineDescription& limits, const char* none) {
  return limits.millicpus ? std::to_string(*limits.millicpus * period / 1000) : none;
}

// The kernel keeps a memory limit in whole pages.
std::string memory(const MachineDescription& limits, std::string none) {
  return limits.memory ? std::to_string(align_down(*limits.memory, limits.page_size)) : std::move(none);
}

// Both formulas map shares, 2 to 262144, onto weights, 1 to 10000. The curve also takes 1024 to 100.
std::uint64_t weight(const MachineDescription& limits) {
  if (!limits.cpu_shares) return 100;
  const std::uint64_t shares = *limits.cpu_shares;
  if (limits.weight_formula == MachineDescription::WeightFormula::linear || shares == 2 || shares == 262144)
    return 1 + (shares - 2) * 9999 / 262142;
  const double bits = std::log2(static_cast<double>(shares));
  return static_cast<std::uint64_t>(std::ceil(std::pow(10, (bits * bits + 125 * bits) / 612.0 - 7.0 / 34.0)));
}

File read_v2(const MachineDescription& limits, std::string_view path) {
  if (path == "/proc/cgroups" && limits.lacks_v1_controllers) return "cpu 0 1 1\ncpuacct 0 1 1\n";
  if (path == "/proc/cgroups") return "cpuset 0 1 1\ncpu 0 1 1\ncpuacct 0 1 1\nmemory 0 1 1\n";
  if (path == "/proc/self/cgroup") return "0::/\n";
  if (path == "/proc/self/mountinfo") return "2 1 0:2 / /sys/fs/cgroup ro - cgroup2 cgroup2 rw\n";
  if (path == "/sys/fs/cgroup/cgroup.controllers") return "cpuset cpu memory\n";
  if (path == "/sys/fs/cgroup/memory.max") return memory(limits, "max");
  if (path == "/sys/fs/cgroup/cpu.max") return quota(limits, "max") + ' ' + std::to_string(period);
  if (path == "/sys/fs/cgroup/cpu.weight") return std::to_string(weight(limits));
  return std::nullopt;
}

File read_v1(const MachineDescription& limits, std::string_view path) {
  if (path == "/proc/cgroups") return "cpuset 1 1 1\ncpu 2 1 1\ncpuacct 2 1 1\nmemory 3 1 1\n";
  if (path == "/proc/self/cgroup") return "3:memory:/\n2:cpu,cpuacct:/\n1:cpuset:/\n";
  if (path == "/proc/self/mountinfo") {
    return "2 1 0:2 / /sys/fs/cgroup ro - tmpfs tmpfs ro\n"
           "3 2 0:3 / /sys/fs/cgroup/cpuset ro - cgroup cgroup rw,cpuset\n"
           "4 2 0:4 / /sys/fs/cgroup/cpu ro - cgroup cgroup rw,cpu,cpuacct\n"
           "5 2 0:5 / /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n";
  }
  if (path == "/sys/fs/cgroup/memory/memory.limit_in_bytes")
    return memory(limits, std::to_string(align_down(INT64_MAX, limits.page_size)));
  if (path == "/sys/fs/cgroup/cpu/cpu.cfs_quota_us") return quota(limits, "-1");
  if (path == "/sys/fs/cgroup/cpu/cpu.cfs_period_us") return std::to_string(period);
  if (path == "/sys/fs/cgroup/cpu/cpu.shares") return std::to_string(limits.cpu_shares.value_or(1024));
  return std::nullopt;
}

}  // namespace

Machine MachineDescription::machine() const {
  const int cpus_to_bind =
      std::max(static_cast<int>((millicpus.value_or(0) + 999) / 1000), cpuset_cpus.value_or(0));
  Machine machine{.architecture = architecture, .page_size = page_size};
  const int threads = threads_per_core.value_or(1);
  const int usual = std::max({default_host_cpus, cpus_to_bind, host_cores.value_or(0)});
  machine.configured_cpus = host_cpus.value_or(
      host_cores && threads_per_core ? *host_cores * threads : (usual + threads - 1) / threads * threads);
  machine.online_cpus = machine.configured_cpus;
  if (host_cores) machine.described_cores = std::min(*host_cores, machine.online_cpus);
  if (threads_per_core) machine.described_cores = std::max(machine.online_cpus / threads, 1);
  machine.allowed_cpus = std::min(cpuset_cpus.value_or(machine.online_cpus), machine.online_cpus);
  machine.physical_memory = align_down(
      host_memory.value_or(std::max(default_host_memory, 2 * memory.value_or(0))), machine.page_size);

  const bool in_container = millicpus || memory || cpu_shares || cpuset_cpus || cgroup_version;
  machine.read = [limits = *this, in_container](const std::string& path) -> File {
    if (!in_container) return std::nullopt;
    return limits.cgroup_version == 1 ? read_v1(limits, path) : read_v2(limits, path);
  };
  return machine;
}

}  // namespace minispot
