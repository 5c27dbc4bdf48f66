// How releases other than JDK 25 find and read cgroups.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "os/machine/os_container.hpp"

namespace minispot {

namespace {

class OtherContainer : public OSContainer {
 public:
  using OSContainer::OSContainer;

 private:
  bool determine_type() override {
    if (!release.reads_cgroup_limits) {
      FACT_NOTE(container, "this release knows nothing of containers, so no limit is read");
      return false;
    }
    if (!release.reads_cgroup_v2) {
      FACT_NOTE(container, "this release knows only cgroup v1");
      return true;
    }
    if (!release.detects_cgroup_v2_by_statfs) return type_from_proc_cgroups();
    if (release.needs_cpuset_row) return OSContainer::determine_type();

    const bool is_usable = OSContainer::determine_type();
    if (is_usable || _is_v2) return is_usable;
    const bool has_other_rows = type_from_proc_cgroups();
    _is_v2 = false;
    return has_other_rows;
  }

  // /proc/cgroups describes v1. It shows v2 only by having no controller in a v1 hierarchy.
  bool type_from_proc_cgroups() {
    const std::string text = _machine.read("/proc/cgroups").value_or("");
    _is_v2 = true;
    for (const char* name : {"memory", "cpu", "cpuacct", "cpuset"}) {
      if (std::string_view(name) == "cpuset" && !release.needs_cpuset_row) continue;
      if (!is_enabled_in_proc_cgroups(text, name)) return false;
      if (find_controller_row(text, name).has_v1_hierarchy) _is_v2 = false;
    }
    return true;
  }

  const Mount* find_mount(std::string_view controller) const override {
    if (release.prefers_mount_under_sys_fs_cgroup) return OSContainer::find_mount(controller);
    const Mount* chosen = nullptr;  // The first for v2, and the last for v1.
    for (const Mount& mount : _mounts) {
      if (mount.holds(controller, _is_v2) && (chosen == nullptr || !_is_v2)) chosen = &mount;
    }
    return chosen;
  }

  std::string_view cgroup_path_in(const Membership& line) const override {
    return release.allows_colons_in_cgroup_path ? line.path : line.path.substr(0, line.path.find(':'));
  }

  std::string subsystem_path(const CgroupController& controller, std::string_view path) const override {
    const bool needs_search = !_is_v2 && controller.root != "/" && path != controller.root;
    if (needs_search && !release.searches_for_cgroup_v1_folder) return "";
    return OSContainer::subsystem_path(controller, path);
  }

  void adjust_controller(CgroupController& controller) override {
    if (!release.walks_up_cgroup_hierarchy) return;
    if (release.notices_moved_cgroup) return OSContainer::adjust_controller(controller);
    move_to_tightest_parent(controller);
  }

  bool reads_below_top(const CgroupController& controller) const override {
    return release.loses_cpu_limit_at_top && OSContainer::reads_below_top(controller);
  }

  std::uint64_t limit_to_beat(const CgroupController& controller, std::uint64_t own) const override {
    if (&controller == &_memory && release.forgets_own_memory_limit) return _machine.physical_memory;
    if (&controller == &_memory && release.searches_only_below_host_memory)
      return std::min(own, _machine.physical_memory);
    return release.forgets_own_cpu_limit && &controller == &_cpu
               ? static_cast<std::uint64_t>(_machine.allowed_cpus)
               : own;
  }

  std::optional<int> processor_limit(bool explain) const override {
    const std::optional<int> by_quota = OSContainer::processor_limit(explain);
    if (!release.cpu_shares_limit_processors && !_flags.UseContainerCpuShares) return by_quota;
    const std::int64_t shares = cpu_folder().cpu_limits(/*with_shares=*/true).shares;
    if (shares <= 0) return by_quota;
    if (explain) {
      FACT_NOTE(processors, "{}/{} amounts to {} shares, and this release counts 1024 as one CPU",
                _cpu.folder, cpu_folder().shares_file(), shares);
    }
    const auto by_shares = static_cast<int>((shares + 1023) / 1024);
    if (!by_quota) return by_shares;
    if (release.shares_cap_quota) return std::min(*by_quota, by_shares);
    if (explain) {
      FACT_NOTE(
          processors, "PreferContainerQuotaForCPUCount is {}",
          _flags.PreferContainerQuotaForCPUCount ? "on, so the quota counts" : "off, so the lower counts");
    }
    return _flags.PreferContainerQuotaForCPUCount ? by_quota : std::min(*by_quota, by_shares);
  }

  std::optional<CgroupFolder::MemoryLimit> read_memory_limit() const override {
    const CgroupFolder folder = memory_folder();
    const std::uint64_t huge = align_down(INT64_MAX, _machine.page_size);
    const bool takes_any =
        _is_v2 ? release.takes_v2_limit_above_host_memory : release.takes_v1_limit_above_host_memory;
    const std::uint64_t none = !takes_any ? _machine.physical_memory : _is_v2 ? max_uintx : huge;

    const std::optional<std::uint64_t> own = folder.memory_limit();
    if (!own) return std::nullopt;
    if (*own < none) return CgroupFolder::MemoryLimit{*own, folder.memory_file()};

    if (_is_v2 || !release.reads_hierarchical_memory_limit ||
        trim(folder.text("memory.use_hierarchy")) != "1")
      return std::nullopt;
    const std::uint64_t inherited = folder.hierarchical_memory_limit().value_or(0);
    if (inherited == 0 || inherited >= none) return std::nullopt;
    return CgroupFolder::MemoryLimit{inherited, "memory.stat"};
  }

  std::uint64_t smallest_memory_limit() const override { return release.takes_memory_limit_of_zero ? 0 : 1; }

  const Release& release = _flags.release();
};

}  // namespace

std::unique_ptr<OSContainer> OSContainer::for_other_release(Flags& flags, const Machine& machine) {
  return std::make_unique<OtherContainer>(flags, machine);
}

}  // namespace minispot
