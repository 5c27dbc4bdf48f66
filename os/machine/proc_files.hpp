// The formats of the kernel's files. The fields are views into the files' text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minispot {

// The parents of a deeper cgroup are not searched. Real ones are under ten deep.
inline constexpr int max_cgroup_depth = 64;

// A line of /proc/self/mountinfo.
struct Mount {
  bool holds(std::string_view controller, bool is_v2) const;

  std::string_view line;
  std::string_view root;  // The cgroup that shows at the mount point.
  std::string_view mount_point;
  std::string_view options;
  std::string_view type;
  std::string_view super_options;  // For cgroup v1, the controllers are among these.
};

// Only the mounts that bear on cgroups: theirs, and whatever is at /sys/fs/cgroup. Skips malformed lines.
std::vector<Mount> parse_cgroup_mounts(std::string_view mountinfo);

// The kernel writes a space in a mount's paths as \040. The JDKs do not undo that, and so miss the limit.
std::string unescape_mount_path(std::string_view path);

// A line of /proc/self/cgroup.
struct Membership {
  std::string_view hierarchy;  // "0" for cgroup v2.
  std::string_view controllers;
  std::string_view path;
};

std::vector<Membership> parse_memberships(std::string_view self_cgroup);

// A line of /proc/cgroups.
struct ControllerRow {
  bool enabled = false;
  bool has_v1_hierarchy = false;
};

ControllerRow find_controller_row(std::string_view proc_cgroups, std::string_view name);

// How many different CPUs or nodes a list such as "0-3,8" names. Nothing if it is malformed.
std::optional<int> count_in_list(std::string_view list);

// What follows `key` on the first line that starts with it.
std::optional<std::string_view> value_after(std::string_view text, std::string_view key);

// Whether a list such as "rw,cpu,cpuacct" has this very item.
bool list_has(std::string_view list, std::string_view item, char separator = ',');

}  // namespace minispot
