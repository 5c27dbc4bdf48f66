#include "os/machine/cgroup_layout.hpp"

#include <algorithm>
#include <ranges>

#include "flags/support/strings.hpp"

namespace minispot {

namespace {

constexpr std::string_view usual_mount_point = "/sys/fs/cgroup";

struct ProcCgroupsRow {
  bool enabled = false;
  bool has_v1_hierarchy = false;
};

// NAME HIERARCHY NUM_CGROUPS ENABLED
ProcCgroupsRow find_row(std::string_view proc_cgroups, std::string_view name) {
  while (!proc_cgroups.empty()) {
    std::string_view line = take_until(proc_cgroups, '\n');
    if (take_word(line) != name) continue;
    const bool has_v1_hierarchy = take_word(line) != "0";
    take_word(line);
    return {.enabled = take_word(line) == "1", .has_v1_hierarchy = has_v1_hierarchy};
  }
  return {};
}

}  // namespace

std::optional<CgroupLayout> CgroupSubsystemFactory::create() {
  if (!UseContainerSupport) {
    FACT_NOTE(container, "UseContainerSupport is off, so no limit is read");
    return std::nullopt;
  }
  const std::string mountinfo = _machine.read("/proc/self/mountinfo").value_or("");
  const std::string self_cgroup = _machine.read("/proc/self/cgroup").value_or("");
  _mounts = parse_cgroup_mounts(mountinfo);
  _memberships = parse_memberships(self_cgroup);

  const Type type = determine_type();
  if (type == Type::invalid) return std::nullopt;

  for (const char* name : {"memory", "cpu", "cpuacct", "cpuset"}) {
    if (find_mount(type, name) == nullptr) {
      FACT_NOTE(container, "/proc/self/mountinfo has no {} mount, so no limit is read",
                type == Type::v2 ? "cgroup2" : name);
      return std::nullopt;
    }
  }
  const auto cpu = find_controller(type, "cpu");
  const auto memory = find_controller(type, "memory");
  if (!cpu || !memory) {
    FACT_NOTE(container, "/proc/self/cgroup names no cgroup for this process, so no limit is read");
    return std::nullopt;
  }
  FACT_NOTE(container, "the process is in the {} cgroup {}", type == Type::v2 ? "v2" : "v1",
            memory->cgroup_path);
  return CgroupLayout{type == Type::v2, *cpu, *memory};
}

CgroupSubsystemFactory::Type CgroupSubsystemFactory::determine_type() {
  if (release.detects_cgroup_v2_by_statfs) {
    // The last mount on a folder is the one that shows there.
    const auto last_first = _mounts | std::views::reverse;
    const auto top = std::ranges::find(last_first, usual_mount_point, &Mount::mount_point);
    if (top != last_first.end() && top->type == "cgroup2") return type_from_cgroup_controllers();
    return type_from_proc_cgroups() == Type::invalid ? Type::invalid : Type::v1;
  }
  return type_from_proc_cgroups();
}

CgroupSubsystemFactory::Type CgroupSubsystemFactory::type_from_cgroup_controllers() {
  const std::string text = _machine.read("/sys/fs/cgroup/cgroup.controllers").value_or("");
  for (const char* name : {"cpu", "memory"}) {
    if (!list_has(trim(text), name, ' ')) {
      FACT_NOTE(container, "/sys/fs/cgroup/cgroup.controllers lacks \"{}\", so no limit is read", name);
      return Type::invalid;
    }
  }
  return Type::v2;
}

// /proc/cgroups describes v1. It shows v2 only by having no controller in a v1 hierarchy.
CgroupSubsystemFactory::Type CgroupSubsystemFactory::type_from_proc_cgroups() {
  const std::string text = _machine.read("/proc/cgroups").value_or("");
  Type type = Type::v2;
  for (const std::string_view name : {"memory", "cpu", "cpuacct", "cpuset"}) {
    const ProcCgroupsRow row = find_row(text, name);
    if (name == "cpuset" && !release.needs_cpuset_row) continue;
    if (!row.enabled) {
      FACT_NOTE(container, "/proc/cgroups has no enabled \"{}\" row, so no limit is read", name);
      return Type::invalid;
    }
    if (row.has_v1_hierarchy) type = Type::v1;
  }
  return type;
}

// A container may see a controller twice, when the host's tree is mounted in it as well.
const Mount* CgroupSubsystemFactory::find_mount(Type type, std::string_view name) const {
  const Mount* chosen = nullptr;
  for (const Mount& mount : _mounts) {
    const bool has_controller = type == Type::v2
                                    ? mount.type == "cgroup2"
                                    : mount.type == "cgroup" && list_has(mount.super_options, name);
    if (!has_controller) continue;
    const bool is_settled = chosen != nullptr && (release.prefers_mount_under_sys_fs_cgroup
                                                      ? chosen->mount_point.starts_with(usual_mount_point)
                                                      : type == Type::v2);
    if (!is_settled) chosen = &mount;
  }
  return chosen;
}

std::optional<CgroupController> CgroupSubsystemFactory::find_controller(Type type,
                                                                        std::string_view name) const {
  const auto last_first = _memberships | std::views::reverse;
  const auto membership = std::ranges::find_if(last_first, [&](const Membership& line) {
    return type == Type::v2 ? line.hierarchy == "0" : list_has(line.controllers, name);
  });
  if (membership == last_first.end()) return std::nullopt;

  std::string_view path = membership->path;
  if (!release.allows_colons_in_cgroup_path) path = path.substr(0, path.find(':'));
  const Mount& mount = *find_mount(type, name);
  CgroupController controller{std::string(mount.mount_point), std::string(mount.root), std::string(path),
                              list_has(mount.options, "ro")};
  controller.folder = subsystem_path(type == Type::v2, controller, path);
  return controller;
}

std::string CgroupSubsystemFactory::subsystem_path(bool is_v2, const CgroupController& controller,
                                                   std::string_view cgroup_path) const {
  auto below_mount = [&](std::string_view path) {
    return path == "/" ? controller.mount_point : controller.mount_point + std::string(path);
  };
  if (is_v2 || controller.root == "/") return below_mount(cgroup_path);
  if (cgroup_path == controller.root) return controller.mount_point;

  // The mount shows a part of the tree, and the process is not at the top of that part.
  if (!release.searches_for_cgroup_v1_folder) return "";
  for (std::size_t at = 0; at != std::string_view::npos; at = cgroup_path.find('/', at + 1)) {
    std::string folder = below_mount(cgroup_path.substr(at));
    if (_machine.read(folder)) return folder;
  }
  return controller.mount_point;
}

}  // namespace minispot
