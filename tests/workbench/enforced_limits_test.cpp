// The limits that the kernel enforces, on machines where a JDK misses them.
#include "workbench/enforced_limits.hpp"

#include <gtest/gtest.h>

#include <map>

namespace minispot::testing {
namespace {

// The process is two levels down a cgroup v2 tree that has no list of controllers.
EnforcedLimits limits_below(const std::string& escaped_mount, const std::string& mount) {
  const std::map<std::string, std::string> files{
      {"/proc/self/mountinfo", format("30 22 0:30 / {} rw - cgroup2 cgroup2 rw\n", escaped_mount)},
      {"/proc/self/cgroup", "0::/pod/app\n"},
      {mount + "/pod/app/cpu.max", "250000 100000\n"},
      {mount + "/pod/memory.max", "1073741824\n"}};
  const auto read = [&](const std::string& path) {
    return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
  };
  return EnforcedLimits::of({.allowed_cpus = 16, .physical_memory = 8 * G, .read = read});
}

TEST(EnforcedLimits, HoldWithoutTheListOfControllers) {
  const EnforcedLimits limits = limits_below("/sys/fs/cgroup", "/sys/fs/cgroup");
  EXPECT_EQ(limits.cpu_quota.value().amount, 2.5);
  EXPECT_EQ(limits.memory.value().file, "/sys/fs/cgroup/pod/memory.max");
}

TEST(EnforcedLimits, HoldBelowAMountPointWithASpace) {
  EXPECT_EQ(limits_below("/my\\040cgroups", "/my cgroups").memory.value().file, "/my cgroups/pod/memory.max");
}

}  // namespace
}  // namespace minispot::testing
