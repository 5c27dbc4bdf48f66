// Finding the folders that hold this process's cgroup limits, the way one release does.
#pragma once

#include <optional>
#include <string>

#include "flags/flag_scope.hpp"
#include "os/machine/machine.hpp"
#include "os/machine/proc_files.hpp"

namespace minispot {

struct CgroupController {
  std::string mount_point;
  std::string root;         // The cgroup that shows at the mount point.
  std::string cgroup_path;  // The process's cgroup.
  bool read_only = false;
  std::string folder;  // Where the limits are read. Empty if the release cannot work it out.
};

struct CgroupLayout {
  bool is_v2 = false;
  CgroupController cpu;
  CgroupController memory;
};

class CgroupSubsystemFactory : FlagScope {
 public:
  CgroupSubsystemFactory(Flags& flags, const Machine& machine) : FlagScope(flags), _machine(machine) {}

  // Nothing if the release finds no usable cgroups. The record says why.
  std::optional<CgroupLayout> create();

  // The folder for one cgroup of a controller.
  std::string subsystem_path(bool is_v2, const CgroupController& controller,
                             std::string_view cgroup_path) const;

 private:
  enum class Type { invalid, v1, v2 };

  Type determine_type();
  Type type_from_cgroup_controllers();
  Type type_from_proc_cgroups();
  std::optional<CgroupController> find_controller(Type type, std::string_view name) const;
  const Mount* find_mount(Type type, std::string_view name) const;

  const Machine& _machine;
  std::vector<Mount> _mounts;
  std::vector<Membership> _memberships;
};

}  // namespace minispot
