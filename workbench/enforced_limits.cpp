#include "workbench/enforced_limits.hpp"

#include <algorithm>
#include <set>

#include "flags/support/strings.hpp"
#include "os/machine/cgroup_folder.hpp"
#include "os/machine/proc_files.hpp"

namespace minispot {

namespace {

using Limit = EnforcedLimits::Limit;

void tighten(std::optional<Limit>& limit, double amount, double host_amount, const std::string& file) {
  if (amount > 0 && amount < (limit ? limit->amount : host_amount)) limit = {amount, file};
}

bool is_mount_of(const Mount& mount, const Membership& membership) {
  if (mount.type == "cgroup2") return membership.hierarchy == "0";
  const bool has_limits =
      list_has(membership.controllers, "cpu") || list_has(membership.controllers, "memory");
  return mount.type == "cgroup" && has_limits &&
         list_has(mount.super_options, membership.controllers.substr(0, membership.controllers.find(',')));
}

// The process's cgroup as a path below the mount point. One that was moved out of sight is taken to be
// still under the limits at the top, which are those that it was started with.
std::string_view path_below(const Mount& mount, std::string_view path) {
  if (contains(path, "/..") || std::ranges::count(path, '/') > max_cgroup_depth) return "";
  if (mount.root != "/" && !take_prefix(path, unescape_mount_path(mount.root))) return "";
  return path.starts_with('/') && path != "/" ? path : "";
}

void read_folder(const Machine& machine, bool is_v2, const std::string& path, bool is_own,
                 EnforcedLimits& limits) {
  const CgroupFolder folder{machine, is_v2, path};
  const auto host_memory = static_cast<double>(machine.physical_memory);
  tighten(limits.memory, static_cast<double>(folder.memory_limit().value_or(0)), host_memory,
          path + '/' + folder.memory_file());
  if (!is_v2) {
    tighten(limits.memory, static_cast<double>(folder.hierarchical_memory_limit().value_or(0)), host_memory,
            path + "/memory.stat");
  }

  const CpuLimits cpu = folder.cpu_limits(is_own);
  if (cpu.period > 0) {
    tighten(limits.cpu_quota, static_cast<double>(cpu.quota) / static_cast<double>(cpu.period),
            machine.allowed_cpus, path + '/' + folder.quota_file());
  }
  tighten(limits.cpu_request, static_cast<double>(cpu.shares) / 1024, machine.allowed_cpus,
          path + '/' + folder.shares_file());
}

}  // namespace

EnforcedLimits EnforcedLimits::of(const Machine& machine) {
  const std::string mountinfo = machine.read("/proc/self/mountinfo").value_or("");
  const std::string self_cgroup = machine.read("/proc/self/cgroup").value_or("");
  std::vector<Membership> memberships = parse_memberships(self_cgroup);
  memberships.resize(std::min<std::size_t>(memberships.size(), 64));  // The kernel has under 20 controllers.

  EnforcedLimits limits;
  std::set<std::string> seen;
  for (const Mount& mount : parse_cgroup_mounts(mountinfo)) {
    const auto membership =
        std::ranges::find_if(memberships, [&](const Membership& it) { return is_mount_of(mount, it); });
    if (membership == memberships.end()) continue;

    const std::string_view own = path_below(mount, membership->path);
    for (std::string_view path = own;; path = path.substr(0, path.rfind('/'))) {
      const std::string folder = unescape_mount_path(mount.mount_point) + std::string(path);
      if (seen.insert(folder).second)
        read_folder(machine, mount.type == "cgroup2", folder, path == own, limits);
      if (path.empty()) break;
    }
  }
  return limits;
}

}  // namespace minispot
