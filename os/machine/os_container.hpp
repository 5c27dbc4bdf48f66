// OSContainer: the cgroup limits, as one release reads them.
// It keeps no limit, only where to look, so every query is current and any thread may make one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "os/machine/cgroup_layout.hpp"
#include "os/machine/os.hpp"

namespace minispot {

// The limit files of one cgroup. A missing or malformed file reads as no limit.
class CgroupFolder {
 public:
  CgroupFolder(const Machine& machine, bool is_v2, const std::string& path)
      : _machine(machine), _is_v2(is_v2), _path(path) {}

  CpuLimits cpu_limits(bool with_shares) const;
  std::optional<std::uint64_t> memory_limit() const;

  // In v1 the kernel also reports the tightest limit of the cgroup and all its parents.
  std::optional<std::uint64_t> hierarchical_memory_limit() const;

  std::string text(const char* name) const;
  const char* quota_file() const { return _is_v2 ? "cpu.max" : "cpu.cfs_quota_us"; }
  const char* shares_file() const { return _is_v2 ? "cpu.weight" : "cpu.shares"; }
  const char* memory_file() const { return _is_v2 ? "memory.max" : "memory.limit_in_bytes"; }

 private:
  std::int64_t shares() const;

  const Machine& _machine;
  bool _is_v2;
  const std::string& _path;
};

class OSContainer {
 public:
  struct MemoryLimit {
    std::uint64_t bytes;
    const char* file;
  };

  // Nothing where the release finds no cgroups, or UseContainerSupport is off.
  static std::optional<OSContainer> init(Flags& flags, const Machine& machine);

  const CgroupLayout& layout() const { return _layout; }
  CgroupFolder cpu_folder(const Machine& machine) const {
    return {machine, _layout.is_v2, _layout.cpu.folder};
  }
  CgroupFolder memory_folder(const Machine& machine) const {
    return {machine, _layout.is_v2, _layout.memory.folder};
  }

  // Nothing where the release finds no limit.
  std::optional<int> processor_limit(const CpuLimits& limits) const;
  std::optional<MemoryLimit> memory_limit(const Machine& machine) const;

  bool counts_shares() const { return _counts_shares; }

 private:
  OSContainer(const Flags& flags, CgroupLayout layout);

  void adjust_controller(Flags& flags, const Machine& machine, CgroupController& controller);
  std::optional<MemoryLimit> read_memory_limit(const Machine& machine) const;

  CgroupLayout _layout;
  bool _counts_shares;
  bool _prefers_quota;
  bool _reads_hierarchical_limit;
  bool _takes_v2_limit_above_host;
};

}  // namespace minispot
