#include "os/machine/proc_files.hpp"

#include "flags/support/strings.hpp"

namespace minispot {

// ID PARENT MAJOR:MINOR ROOT MOUNT_POINT OPTIONS [TAG...] - TYPE SOURCE SUPER_OPTIONS
std::vector<Mount> parse_cgroup_mounts(std::string_view mountinfo) {
  std::vector<Mount> mounts;
  while (!mountinfo.empty()) {
    Mount mount{.line = take_until(mountinfo, '\n')};
    std::string_view rest = mount.line;
    for (int skipped = 0; skipped < 3; skipped++) take_word(rest);
    mount.root = take_word(rest);
    mount.mount_point = take_word(rest);
    mount.options = take_word(rest);
    while (!rest.empty() && take_word(rest) != "-") continue;
    mount.type = take_word(rest);
    take_word(rest);
    mount.super_options = take_word(rest);

    const bool wanted =
        mount.type == "cgroup" || mount.type == "cgroup2" || mount.mount_point == "/sys/fs/cgroup";
    if (wanted && !mount.type.empty()) mounts.push_back(mount);
  }
  return mounts;
}

// HIERARCHY:CONTROLLERS:PATH, where the path may hold colons of its own.
std::vector<Membership> parse_memberships(std::string_view self_cgroup) {
  std::vector<Membership> memberships;
  while (!self_cgroup.empty()) {
    std::string_view line = take_until(self_cgroup, '\n');
    const std::string_view hierarchy = take_until(line, ':');
    const std::string_view controllers = take_until(line, ':');
    if (!line.empty()) memberships.push_back({hierarchy, controllers, line});
  }
  return memberships;
}

bool list_has(std::string_view list, std::string_view item, char separator) {
  while (!list.empty()) {
    if (take_until(list, separator) == item) return true;
  }
  return false;
}

}  // namespace minispot
