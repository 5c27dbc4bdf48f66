// The lines of /proc/self/mountinfo and /proc/self/cgroup. The fields are views into the files' text.
#pragma once

#include <string_view>
#include <vector>

namespace minispot {

struct Mount {
  std::string_view line;
  std::string_view root;  // The cgroup that shows at the mount point.
  std::string_view mount_point;
  std::string_view options;
  std::string_view type;
  std::string_view super_options;  // For cgroup v1, the controllers are among these.
};

// Only the mounts that bear on cgroups: theirs, and whatever is at /sys/fs/cgroup. Skips malformed lines.
std::vector<Mount> parse_cgroup_mounts(std::string_view mountinfo);

struct Membership {
  std::string_view hierarchy;  // "0" for cgroup v2.
  std::string_view controllers;
  std::string_view path;
};

std::vector<Membership> parse_memberships(std::string_view self_cgroup);

// Whether a list such as "rw,cpu,cpuacct" has this very item.
bool list_has(std::string_view list, std::string_view item, char separator = ',');

}  // namespace minispot
