#include "os/machine/proc_files.hpp"

#include <algorithm>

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

bool Mount::holds(std::string_view controller, bool is_v2) const {
  return is_v2 ? type == "cgroup2" : type == "cgroup" && list_has(super_options, controller);
}

std::string unescape_mount_path(std::string_view path) {
  std::string plain;
  for (std::size_t at = 0; at < path.size(); at++) {
    const std::string_view digits = path.substr(at + 1, 3);
    unsigned char code = 0;
    const bool is_escape = path[at] == '\\' && digits.size() == 3 &&
                           std::from_chars(digits.begin(), digits.end(), code, 8).ptr == digits.end();
    plain += is_escape ? static_cast<char>(code) : path[at];
    if (is_escape) at += 3;
  }
  return plain;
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

// NAME HIERARCHY NUM_CGROUPS ENABLED
ControllerRow find_controller_row(std::string_view proc_cgroups, std::string_view name) {
  while (!proc_cgroups.empty()) {
    std::string_view line = take_until(proc_cgroups, '\n');
    if (take_word(line) != name) continue;
    const bool has_v1_hierarchy = take_word(line) != "0";
    take_word(line);
    return {.enabled = take_word(line) == "1", .has_v1_hierarchy = has_v1_hierarchy};
  }
  return {};
}

std::optional<int> count_in_list(std::string_view list) {
  constexpr int max_cpus = 1 << 16;  // Eight times what Linux can be built for.
  std::vector<std::pair<int, int>> ranges;
  for (std::string_view range : split(trim(list), ',')) {
    const bool single = !contains(range, "-");
    const std::optional<int> first = parse_number<int>(trim(take_until(range, '-')));
    const std::optional<int> last = single ? first : parse_number<int>(trim(range));
    if (!first || !last || *first > *last || *last >= max_cpus) return std::nullopt;
    ranges.emplace_back(*first, *last + 1);
  }
  std::ranges::sort(ranges);
  int count = 0;
  int counted_up_to = 0;
  for (const auto& [first, end] : ranges) {
    count += std::max(end - std::max(first, counted_up_to), 0);
    counted_up_to = std::max(counted_up_to, end);
  }
  return count > 0 ? std::optional(count) : std::nullopt;
}

std::optional<std::string_view> value_after(std::string_view text, std::string_view key) {
  while (!text.empty()) {
    std::string_view line = trim(take_until(text, '\n'));
    if (take_prefix(line, key)) return trim(line);
  }
  return std::nullopt;
}

bool list_has(std::string_view list, std::string_view item, char separator) {
  while (!list.empty()) {
    if (take_until(list, separator) == item) return true;
  }
  return false;
}

}  // namespace minispot
