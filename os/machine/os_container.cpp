#include "os/machine/os_container.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "flags/releases/wordings.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

bool OSContainer::init() {
  const Step step("OSContainer::init");
  log_trace(os, container)("OSContainer::init: Initializing Container Support");
  if (!flags.UseContainerSupport) FACT_NOTE(container, "UseContainerSupport is off, so no limit is read");
  if (!flags.UseContainerSupport || !find_cgroups()) {
    if (!flags.UseContainerSupport) log_trace(os, container)("Container Support not enabled");
    return false;
  }
  log_debug(os, container)(
      "Detected cgroups {}",
      _is_v2 ? "v2 unified hierarchy" : "hybrid or legacy hierarchy, using cgroups v1 controllers");
  adjust_controller(_memory);
  adjust_controller(_cpu);
  return true;
}

// ---- Finding the folders ----

// /proc/self/cgroup names the process's cgroup, and /proc/self/mountinfo says where that is mounted.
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

// Tells v2 from v1 by the kind of file system at /sys/fs/cgroup, and checks that the controllers are there.
bool OSContainer::determine_type() {
  if (!release.reads_cgroup_limits || !release.reads_cgroup_v2 || !release.detects_cgroup_v2_by_statfs)
    return determine_type_by_proc_cgroups();

  // Of several mounts on one folder, the last is the one that shows there.
  const auto last_first = _mounts | std::views::reverse;
  const auto top = std::ranges::find(last_first, "/sys/fs/cgroup", &Mount::mount_point);
  _is_v2 = top != last_first.end() && top->type == "cgroup2";

  const std::string text =
      _machine.read(_is_v2 ? "/sys/fs/cgroup/cgroup.controllers" : "/proc/cgroups").value_or("");
  if (!_is_v2) {
    for (const char* name : {"memory", "cpu", "cpuacct"}) {
      if (!is_enabled_in_proc_cgroups(text, name)) return false;
    }
    return !release.needs_cpuset_row || is_enabled_in_proc_cgroups(text, "cpuset");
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
  if (!release.prefers_mount_under_sys_fs_cgroup) return find_mount_by_order(controller);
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

  std::string_view path = line->path;
  if (!release.allows_colons_in_cgroup_path) path = path.substr(0, path.find(':'));
  const Mount& mount = *find_mount(name);
  controller = {std::string(mount.mount_point), std::string(mount.root), std::string(path),
                list_has(mount.options, "ro")};
  controller.folder = subsystem_path(controller, controller.cgroup_path);
  return true;
}

// Turns the path of a cgroup into the folder that holds its files.
std::string OSContainer::subsystem_path(const CgroupController& controller, std::string_view path) const {
  auto below_mount = [&](std::string_view tail) {
    return controller.mount_point + std::string(tail == "/" ? "" : tail);
  };
  if (_is_v2 || controller.root == "/") return below_mount(path);
  if (path == controller.root) return controller.mount_point;

  // The mount shows a part of the tree, and the process is not at the top of that part.
  if (!release.searches_for_cgroup_v1_folder) return "";
  for (size_t at = 0; at != std::string_view::npos; at = path.find('/', at + 1)) {
    if (_machine.read(below_mount(path.substr(at)))) return below_mount(path.substr(at));
  }
  return controller.mount_point;
}

// A path with ".." means that the process was moved to a cgroup that it cannot see from inside its container.
void OSContainer::adjust_controller(CgroupController& controller) {
  if (!release.walks_up_cgroup_hierarchy) return;
  if (!release.notices_moved_cgroup || !contains(controller.cgroup_path, "../"))
    return move_to_tightest_parent(controller);
  messages.logged_warning(
      "os,container",
      wording::moved_cgroup(
          release,
          "Cgroup {} controller path at '{}' seems to have moved to '{}', detected limits won't be accurate",
          &controller == &_cpu ? "cpu" : "memory", controller.mount_point, controller.cgroup_path));
  controller.folder = controller.mount_point;
}

// The kernel also enforces the limits of every parent cgroup, so the one with the tightest is read.
void OSContainer::move_to_tightest_parent(CgroupController& controller) {
  if (controller.cgroup_path == (_is_v2 ? "/" : controller.root)) return;
  if (std::ranges::count(controller.cgroup_path, '/') > max_cgroup_depth) return;

  const char* const name = &controller == &_cpu ? "cpu" : "memory";
  log_trace(os, container)("Adjusting controller path for {}: {}", name, controller.folder);
  std::uint64_t lowest = limit_to_beat(controller);
  const std::string own = controller.folder;
  std::string tightest = own;
  for (std::string_view path = controller.cgroup_path; path.size() > 1 && contains(path, "/");) {
    path = path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
    const std::string child = std::exchange(controller.folder, subsystem_path(controller, path));
    if (const std::uint64_t limit = limit_in(controller).value_or(lowest); limit < lowest) {
      lowest = limit;
      // The JDKs have a fault here: they find a CPU limit at the very top, and then read the cgroup below it.
      const bool is_lost = release.loses_cpu_limit_at_top && path == "/" && &controller == &_cpu;
      tightest = is_lost ? child : controller.folder;
    }
  }
  controller.folder = tightest;
  if (tightest != own)
    log_trace(os, container)("Adjusted controller path for {} to: {}. Lowest limit was: {}", name, tightest,
                             lowest);
}

// The processors or the bytes that the controller's present folder allows.
std::optional<std::uint64_t> OSContainer::limit_in(const CgroupController& controller) const {
  if (&controller == &_cpu) return processors_within_limit();
  const auto limit = read_memory_limit();
  return limit ? std::optional(limit->bytes) : std::nullopt;
}

// A parent's limit counts only if it is below this, which should be the limit of the process's own cgroup.
std::uint64_t OSContainer::limit_to_beat(const CgroupController& controller) const {
  const std::uint64_t own = limit_in(controller).value_or(_machine.physical_memory);
  const bool is_cpu = &controller == &_cpu;
  if (release.forgets_own_cpu_limit && is_cpu) return static_cast<std::uint64_t>(_machine.allowed_cpus);
  if (release.forgets_own_memory_limit && !is_cpu) return _machine.physical_memory;
  if (release.searches_only_below_host_memory && !is_cpu) return std::min(own, _machine.physical_memory);
  return own;
}

// ---- Reading the limits ----

int OSContainer::active_processor_count(int allowed_cpus) const {
  const std::optional<int> limit = processor_limit(/*explain=*/true);
  const int count = std::min(limit.value_or(allowed_cpus), allowed_cpus);
  FACT_NOTE(processors, limit ? Text("rounded up, the container allows {0}; min({1}, {0}) = {2}", *limit,
                                     allowed_cpus, count)
                              : Text("no CPU limit is found for the container"));
  log_trace(os, container)("OSContainer::active_processor_count: {}", count);
  return count;
}

int OSContainer::processors_within_limit() const {
  return std::min(processor_limit(/*explain=*/false).value_or(INT32_MAX), _machine.allowed_cpus);
}

// A quota is CPU time in each period, so 150 ms in every 100 ms counts as two processors. CPU shares are only
// a weight against other containers when the host is busy, so they do not count.
std::optional<int> OSContainer::processor_limit(bool explain) const {
  const CpuLimits limits = cpu_folder().cpu_limits(/*with_shares=*/false);
  log_trace(os, container)("CPU Quota is: {}", limits.quota);
  log_trace(os, container)("CPU Period is: {}", limits.period);
  std::optional<int> by_quota;
  if (limits.quota > 0 && limits.period > 0) {
    if (explain) {
      FACT_NOTE(processors, "{}/{} gives {} us of CPU time in every {} us", _cpu.folder,
                cpu_folder().quota_file(), limits.quota, limits.period);
    }
    // HotSpot divides in single precision, which shows in the answer for a very large quota.
    const float cpus = std::ceil(static_cast<float>(limits.quota) / static_cast<float>(limits.period));
    by_quota = static_cast<int>(std::min(double{cpus}, double{INT32_MAX}));
    log_trace(os, container)("CPU Quota count based on quota/period: {}", *by_quota);
  }
  if (release.cpu_shares_limit_processors || flags.UseContainerCpuShares)
    return limit_by_shares(by_quota, explain);
  return by_quota;
}

std::optional<std::uint64_t> OSContainer::memory_limit_in_bytes() const {
  // A limit of 0 wins the search for the tightest cgroup, and only here counts as none.
  const auto limit = read_memory_limit();
  if (!limit || (limit->bytes == 0 && !release.takes_memory_limit_of_zero)) {
    FACT_NOTE(memory, "no lower limit is found for the container");
    log_trace(os, container)("Memory Limit is: Unlimited");
    return std::nullopt;
  }
  FACT_NOTE(memory, "{}/{} limits the container to {} bytes, which is {}", _memory.folder, limit->file,
            limit->bytes, Bytes{limit->bytes});
  if (limit->bytes > _machine.physical_memory)
    FACT_NOTE(memory, "this release takes that, though the host has less");
  log_trace(os, container)("Memory Limit is: {}", limit->bytes);
  return limit->bytes;
}

// For no limit, v2 writes "max". v1 has only a huge number, so there anything past the host's memory is none.
std::optional<CgroupFolder::MemoryLimit> OSContainer::read_memory_limit() const {
  std::uint64_t none = _is_v2 ? max_uintx : _machine.physical_memory;
  if (_is_v2 && !release.takes_v2_limit_above_host_memory) none = _machine.physical_memory;
  if (!_is_v2 && release.takes_v1_limit_above_host_memory) none = align_down(INT64_MAX, _machine.page_size);

  const std::optional<std::uint64_t> bytes = memory_folder().memory_limit();
  if (bytes && *bytes < none) return CgroupFolder::MemoryLimit{*bytes, memory_folder().memory_file()};
  if (bytes && release.reads_hierarchical_memory_limit) return inherited_memory_limit(none);
  return std::nullopt;
}

}  // namespace minispot
