// Finding the folders that hold this process's cgroup limits. Each resource has a "controller".
// Under cgroup v1 each controller has a tree of its own, and under v2 they share one.
#include <algorithm>
#include <ranges>

#include "flags/support/strings.hpp"
#include "os/machine/os_container.hpp"

namespace minispot {

bool OSContainer::find_cgroups() {
  const std::string mountinfo = _machine.read("/proc/self/mountinfo").value_or("");
  const std::string self_cgroup = _machine.read("/proc/self/cgroup").value_or("");
  _mounts = parse_cgroup_mounts(mountinfo);
  _memberships = parse_memberships(self_cgroup);
  if (!determine_type()) return false;

  for (const char* name : {"memory", "cpu", "cpuacct", "cpuset"}) {
    if (find_mount(name) != nullptr) continue;
    FACT_NOTE(container, "/proc/self/mountinfo has no {} mount, so no limit is read",
              _is_v2 ? "cgroup2" : name);
    return false;
  }
  if (!find_controller("cpu", _cpu) || !find_controller("memory", _memory)) {
    FACT_NOTE(container, "/proc/self/cgroup names no cgroup for this process, so no limit is read");
    return false;
  }
  FACT_NOTE(container, "the process is in the {} cgroup {}", _is_v2 ? "v2" : "v1", _memory.cgroup_path);
  return true;
}

bool OSContainer::determine_type() {
  // The last mount on a folder is the one that shows there.
  const auto last_first = _mounts | std::views::reverse;
  const auto top = std::ranges::find(last_first, "/sys/fs/cgroup", &Mount::mount_point);
  _is_v2 = top != last_first.end() && top->type == "cgroup2";

  const std::string text =
      _machine.read(_is_v2 ? "/sys/fs/cgroup/cgroup.controllers" : "/proc/cgroups").value_or("");
  if (!_is_v2) {
    return std::ranges::all_of(std::array{"memory", "cpu", "cpuacct", "cpuset"},
                               [&](const char* name) { return is_enabled_in_proc_cgroups(text, name); });
  }
  for (const char* name : {"cpu", "memory"}) {
    if (list_has(trim(text), name, ' ')) continue;
    FACT_NOTE(container, "/sys/fs/cgroup/cgroup.controllers lacks \"{}\", so no limit is read", name);
    return false;
  }
  return true;
}

bool OSContainer::is_enabled_in_proc_cgroups(std::string_view proc_cgroups, const char* controller) const {
  if (find_controller_row(proc_cgroups, controller).enabled) return true;
  FACT_NOTE(container, "/proc/cgroups has no enabled \"{}\" row, so no limit is read", controller);
  return false;
}

// A container may see a controller twice, when the host's tree is mounted in it as well.
const Mount* OSContainer::find_mount(std::string_view controller) const {
  const Mount* chosen = nullptr;
  for (const Mount& mount : _mounts) {
    if (!mount.holds(controller, _is_v2)) continue;
    if (chosen == nullptr || !chosen->mount_point.starts_with("/sys/fs/cgroup")) chosen = &mount;
  }
  return chosen;
}

bool OSContainer::find_controller(const char* name, CgroupController& controller) const {
  const auto last_first = _memberships | std::views::reverse;
  const auto line = std::ranges::find_if(last_first, [&](const Membership& it) {
    return _is_v2 ? it.hierarchy == "0" : list_has(it.controllers, name);
  });
  if (line == last_first.end()) return false;

  const Mount& mount = *find_mount(name);
  controller = {std::string(mount.mount_point), std::string(mount.root), std::string(cgroup_path_in(*line)),
                list_has(mount.options, "ro")};
  controller.folder = subsystem_path(controller, controller.cgroup_path);
  return true;
}

// The folder of one cgroup.
std::string OSContainer::subsystem_path(const CgroupController& controller, std::string_view path) const {
  auto below_mount = [&](std::string_view tail) {
    return controller.mount_point + std::string(tail == "/" ? "" : tail);
  };
  if (_is_v2 || controller.root == "/") return below_mount(path);
  if (path == controller.root) return controller.mount_point;

  // The mount shows a part of the tree, and the process is not at the top of that part.
  for (std::size_t at = 0; at != std::string_view::npos; at = path.find('/', at + 1)) {
    if (_machine.read(below_mount(path.substr(at)))) return below_mount(path.substr(at));
  }
  return controller.mount_point;
}

}  // namespace minispot
