// What the kernel really enforces, as far as a machine's files show it, whether or not a JDK notices.
#pragma once

#include <optional>
#include <string>

#include "os/machine/machine.hpp"

namespace minispot {

struct EnforcedLimits {
  struct Limit {
    double amount;
    std::string file;
  };

  // The tightest of the process's cgroup and its parents, through every mount that shows them.
  static EnforcedLimits of(const Machine& machine);

  std::optional<Limit> memory;       // Bytes. Only a limit below the host's memory.
  std::optional<Limit> cpu_quota;    // CPUs. Only a quota below the affinity mask.
  std::optional<Limit> cpu_request;  // CPUs, from the process's own shares or weight. It limits nothing.
};

}  // namespace minispot
