// The limit files of one cgroup, under cgroup v1 or v2. A missing or malformed file reads as no limit.
#pragma once

#include "os/machine/machine.hpp"

namespace minispot {

// A cgroup's CPU settings as they are now. -1 stands for none.
struct CpuLimits {
  std::int64_t quota = -1;   // Microseconds in each period.
  std::int64_t period = -1;  // Microseconds.
  std::int64_t shares = -1;  // 1024 to a processor.
};

struct CgroupFolder {
  struct MemoryLimit {
    std::uint64_t bytes;
    const char* file;
  };

  CpuLimits cpu_limits(bool with_shares) const;
  std::optional<std::uint64_t> memory_limit() const;

  // In v1 the kernel also reports the tightest limit of the cgroup and all its parents.
  std::optional<std::uint64_t> hierarchical_memory_limit() const;

  std::string text(const char* name) const;
  const char* quota_file() const { return is_v2 ? "cpu.max" : "cpu.cfs_quota_us"; }
  const char* shares_file() const { return is_v2 ? "cpu.weight" : "cpu.shares"; }
  const char* memory_file() const { return is_v2 ? "memory.max" : "memory.limit_in_bytes"; }

  const Machine& machine;
  bool is_v2;
  const std::string& path;
};

}  // namespace minispot
