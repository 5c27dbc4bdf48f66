// OSContainer: the limits of the process's cgroups. A cgroup is a folder of the kernel's whose files limit
// the processes in it. This keeps no limit, only where to look, so every answer is current.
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

class OSContainer : protected FlagScope {
 public:
  OSContainer(Flags& flags, const Machine& machine) : FlagScope(flags), _machine(machine) {}
  virtual ~OSContainer() = default;
  static std::unique_ptr<OSContainer> for_other_release(Flags& flags, const Machine& machine);

  // False if there are no usable cgroups. The record says why.
  bool init();

  int active_processor_count(int allowed_cpus) const;
  std::optional<std::uint64_t> memory_limit_in_bytes() const;

  bool is_v2() const { return _is_v2; }
  bool is_read_only() const { return _cpu.read_only && _memory.read_only; }
  bool limits_processors() const { return processors_within_limit() < _machine.allowed_cpus; }
  CgroupFolder cpu_folder() const { return {_machine, _is_v2, _cpu.folder}; }
  CgroupFolder memory_folder() const { return {_machine, _is_v2, _memory.folder}; }

 protected:
  // In cgroup_layout.cpp: finding the folders.
  bool find_cgroups();
  virtual bool determine_type();
  bool is_enabled_in_proc_cgroups(std::string_view proc_cgroups, const char* controller) const;
  virtual const Mount* find_mount(std::string_view controller) const;
  bool find_controller(const char* name, CgroupController& controller) const;
  virtual std::string_view cgroup_path_in(const Membership& line) const { return line.path; }
  virtual std::string subsystem_path(const CgroupController& controller, std::string_view path) const;

  // In os_container.cpp: reading them.
  virtual void adjust_controller(CgroupController& controller);
  void move_to_tightest_parent(CgroupController& controller);
  virtual bool reads_below_top(const CgroupController& controller) const { return &controller == &_cpu; }
  virtual std::uint64_t limit_to_beat(const CgroupController&, std::uint64_t own) const { return own; }
  int processors_within_limit() const;
  virtual std::optional<int> processor_limit(bool explain) const;
  virtual std::optional<CgroupFolder::MemoryLimit> read_memory_limit() const;
  virtual std::uint64_t smallest_memory_limit() const { return 1; }

  const Machine& _machine;
  bool _is_v2 = false;
  CgroupController _cpu;
  CgroupController _memory;
  std::vector<Mount> _mounts;  // Valid only within find_cgroups.
  std::vector<Membership> _memberships;
};

}  // namespace minispot
