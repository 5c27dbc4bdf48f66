// How releases before JDK 25 find and read cgroups.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "os/machine/os_container.hpp"

namespace minispot {

// /proc/cgroups describes v1. It shows v2 only by having no controller in a v1 hierarchy.
bool OSContainer::determine_type_by_proc_cgroups() {
  if (!release.reads_cgroup_limits) {
    FACT_NOTE(container, "this release knows nothing of containers, so no limit is read");
    return false;
  }
  if (!release.reads_cgroup_v2) {
    FACT_NOTE(container, "this release knows only cgroup v1");
    return true;
  }
  const std::string text = _machine.read("/proc/cgroups").value_or("");
  _is_v2 = true;
  for (const char* name : {"memory", "cpu", "cpuacct", "cpuset"}) {
    if (std::string_view(name) == "cpuset" && !release.needs_cpuset_row) continue;
    if (!is_enabled_in_proc_cgroups(text, name)) return false;
    if (find_controller_row(text, name).has_v1_hierarchy) _is_v2 = false;
  }
  return true;
}

// Of several mounts, the first counts under v2 and the last under v1, wherever they are.
const Mount* OSContainer::find_mount_by_order(std::string_view controller) const {
  const Mount* chosen = nullptr;
  for (const Mount& mount : _mounts) {
    if (mount.holds(controller, _is_v2) && (chosen == nullptr || !_is_v2)) chosen = &mount;
  }
  return chosen;
}

// Kubernetes gives 1024 shares for each CPU that a container requests,
// so these releases count them as a limit.
std::optional<int> OSContainer::limit_by_shares(std::optional<int> by_quota, bool explain) const {
  const std::int64_t shares = cpu_folder().cpu_limits(/*with_shares=*/true).shares;
  if (shares <= 0) return by_quota;
  if (explain) {
    FACT_NOTE(processors, "{}/{} amounts to {} shares, and this release counts 1024 as one CPU", _cpu.folder,
              cpu_folder().shares_file(), shares);
  }
  const auto by_shares = static_cast<int>((shares + 1023) / 1024);
  if (!by_quota) return by_shares;
  if (release.shares_cap_quota) return std::min(*by_quota, by_shares);
  if (explain) {
    FACT_NOTE(processors, "PreferContainerQuotaForCPUCount is {}",
              flags.PreferContainerQuotaForCPUCount ? "on, so the quota counts" : "off, so the lower counts");
  }
  return flags.PreferContainerQuotaForCPUCount ? by_quota : std::min(*by_quota, by_shares);
}

// A v1 cgroup with no limit of its own reports the tightest of its parents' in memory.stat.
std::optional<CgroupFolder::MemoryLimit> OSContainer::inherited_memory_limit(std::uint64_t none) const {
  const CgroupFolder folder = memory_folder();
  if (_is_v2 || trim(folder.text("memory.use_hierarchy")) != "1") return std::nullopt;
  const std::uint64_t inherited = folder.hierarchical_memory_limit().value_or(0);
  if (inherited == 0 || inherited >= none) return std::nullopt;
  return CgroupFolder::MemoryLimit{inherited, "memory.stat"};
}

}  // namespace minispot
