// OSContainer: the limits of the container that the process runs in.
//
// To the kernel a container is a cgroup: a folder, as a rule under /sys/fs/cgroup, whose files limit the
// processes in it. Each resource, such as CPU time or memory, has a "controller". Under cgroup v1 each
// controller has a tree of folders of its own, and under v2 they share one.
//
// A container's limits can change while it runs. So this class keeps only where to look, and reads the files
// again at every question. After init, any thread may ask.
#pragma once

#include <memory>

#include "flags/flag_scope.hpp"
#include "os/machine/cgroup_folder.hpp"
#include "os/machine/proc_files.hpp"

namespace minispot {

struct CgroupController {
  std::string mount_point;
  std::string root;         // The cgroup that shows at the mount point.
  std::string cgroup_path;  // The process's cgroup.
  bool read_only = false;
  std::string folder;  // Where the limits are read.
};

class OSContainer {
 public:
  OSContainer(Flags& values, const Messages& sink, const Machine& machine)
      : flags(values), messages(sink), _machine(machine) {}

  // Finds the folders. Returns false if there are no usable cgroups, and the record then says why.
  bool init();

  int active_processor_count(int allowed_cpus) const;
  std::optional<std::uint64_t> memory_limit_in_bytes() const;

  bool is_v2() const { return _is_v2; }
  bool is_read_only() const { return _cpu.read_only && _memory.read_only; }
  bool limits_processors() const { return processors_within_limit() < _machine.allowed_cpus; }
  CgroupFolder cpu_folder() const { return {_machine, _is_v2, _cpu.folder}; }
  CgroupFolder memory_folder() const { return {_machine, _is_v2, _memory.folder}; }

 private:
  bool find_cgroups();
  bool determine_type();
  bool is_enabled_in_proc_cgroups(std::string_view proc_cgroups, const char* controller) const;
  const Mount* find_mount(std::string_view controller) const;
  bool find_controller(const char* name, CgroupController& controller) const;
  std::string subsystem_path(const CgroupController& controller, std::string_view path) const;
  void adjust_controller(CgroupController& controller);
  void move_to_tightest_parent(CgroupController& controller);
  std::optional<std::uint64_t> limit_in(const CgroupController& controller) const;
  std::uint64_t limit_to_beat(const CgroupController& controller) const;

  int processors_within_limit() const;
  std::optional<int> processor_limit(bool explain) const;
  std::optional<CgroupFolder::MemoryLimit> read_memory_limit() const;

  // In older_os_container.cpp.
  bool determine_type_by_proc_cgroups();
  const Mount* find_mount_by_order(std::string_view controller) const;
  std::optional<int> limit_by_shares(std::optional<int> by_quota, bool explain) const;
  std::optional<CgroupFolder::MemoryLimit> inherited_memory_limit(std::uint64_t none) const;

  Flags& flags;
  const Messages& messages;
  const Release& release = flags.release();
  const Machine& _machine;
  bool _is_v2 = false;
  CgroupController _cpu;
  CgroupController _memory;
  std::vector<Mount> _mounts;  // These two point into text that lasts only as long as find_cgroups runs.
  std::vector<Membership> _memberships;
};

}  // namespace minispot
