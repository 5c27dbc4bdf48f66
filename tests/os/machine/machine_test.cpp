#include <gmock/gmock.h>
#include <sched.h>
#include <sys/stat.h>

#include <fstream>

#include "os/machine/described_machine.hpp"
#include "os/machine/enforced_limits.hpp"
#include "os/machine/system_view.hpp"
#include "tests/support/process.hpp"

namespace minispot::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

// 16 CPUs and 8 GiB, with the process two levels down a cgroup v2 tree.
class Sysroot : public ::testing::Test {
 protected:
  Sysroot() {
    write("sys/devices/system/cpu/possible", "0-15\n");
    write("sys/devices/system/cpu/online", "0-15\n");
    write("proc/self/status", "Cpus_allowed_list:\t0-15\n");
    write("proc/meminfo", "MemTotal: 8388608 kB\n");
    write("proc/self/limits", "Max address space unlimited unlimited bytes\n");
    write("proc/self/mountinfo", mount);
    write("proc/self/cgroup", "0::/pod/app\n");
    write("sys/fs/cgroup/cgroup.controllers", "cpuset cpu memory\n");
    write("sys/fs/cgroup/pod/app/cpu.max", "250000 100000\n");
    write("sys/fs/cgroup/pod/memory.max", "1073741824\n");
  }

  void write(const std::string& name, const std::string& text) const { folder.write("root/" + name, text); }
  Machine machine() const { return Machine::from_sysroot(root); }

  std::pair<int, std::uint64_t> seen() const {
    Flags flags{Release()};
    const Machine sysroot = machine();
    const SystemView system(flags, sysroot, OSContainer::init(flags, sysroot));
    return {system.initial_active_processor_count(), system.physical_memory()};
  }

  const std::string mount = "30 22 0:30 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n";
  TempDir folder;
  std::filesystem::path root = folder.path() / "root";
};

TEST_F(Sysroot, GivesTheQuotaAndAParentsLimit) { EXPECT_EQ(seen(), std::pair(3, G)); }

TEST_F(Sysroot, ReadsTheSameAfterAWindowsEditor) {
  write("proc/self/cgroup",
        "\xEF\xBB\xBF"
        "0::/pod/app\r\n\r\n");
  write("proc/meminfo", "\r\nMemTotal:\t8388608 KB\r\n");
  EXPECT_EQ(seen(), std::pair(3, G));
}

TEST_F(Sysroot, MalformedLimitsFallBackToTheHost) {
  write("sys/fs/cgroup/pod/app/cpu.max", "250000 0\n");
  write("sys/fs/cgroup/pod/memory.max", "lots\n");
  EXPECT_EQ(seen(), std::pair(16, 8 * G));
}

TEST_F(Sysroot, NamesAMissingOrMalformedFile) {
  write("proc/meminfo", "MemTotal: lots\n");
  EXPECT_THAT([&] { machine(); }, ThrowsMessage<UsageError>(HasSubstr("proc/meminfo is malformed")));
  remove(root / "sys/devices/system/cpu/online");
  EXPECT_THAT([&] { machine(); },
              ThrowsMessage<UsageError>(HasSubstr("has no sys/devices/system/cpu/online")));
}

TEST_F(Sysroot, NoPathLeadsOutOfIt) {
  const std::string outside = folder.write("outside", "outside");
  write("inside", "inside");
  create_symlink(std::filesystem::path(outside), root / "absolute");
  create_symlink(std::filesystem::path("../outside"), root / "relative");
  create_symlink(std::filesystem::path("/inside"), root / "proc/rooted");
  create_symlink(std::filesystem::path("loop"), root / "loop");

  for (const char* path : {"/../outside", "/proc/../../outside", "/absolute", "/relative", "/loop"}) {
    EXPECT_EQ(machine().read(path), std::nullopt) << path;
  }
  EXPECT_EQ(machine().read("/proc/rooted"), "inside");
}

TEST_F(Sysroot, RefusesAHugeFileAndAPipe) {
  resize_file(root / "proc/self/mountinfo", G);
  EXPECT_THAT([&] { machine(); }, ThrowsMessage<UsageError>(HasSubstr("larger than 64 MiB")));
  remove(root / "proc/self/mountinfo");
  ASSERT_EQ(mkfifo((root / "proc/self/mountinfo").c_str(), 0600), 0);
  EXPECT_THAT([&] { machine(); }, ThrowsMessage<UsageError>(HasSubstr("not a regular file")));
}

TEST_F(Sysroot, FindsItsMountAmongFiftyThousand) {
  std::string mountinfo;
  for (int i = 0; i < 50'000; i++)
    mountinfo += "40 1 0:5 / /volumes/" + std::to_string(i) + " rw - tmpfs tmpfs rw\n";
  write("proc/self/mountinfo", mountinfo + mount);
  EXPECT_EQ(seen(), std::pair(3, G));
}

TEST_F(Sysroot, TheContainerFollowsAChangeOfLimits) {
  Flags flags{Release()};
  const Machine sysroot = machine();
  const OSContainer container = OSContainer::init(flags, sysroot).value();
  write("sys/fs/cgroup/pod/app/cpu.max", "500000 100000\n");
  write("sys/fs/cgroup/pod/memory.max", "2147483648\n");
  EXPECT_EQ(container.processor_limit(container.cpu_folder(sysroot).cpu_limits(false)), 5);
  EXPECT_EQ(container.memory_limit(sysroot)->bytes, 2 * G);
}

TEST_F(Sysroot, TheKernelEnforcesWhatAReleaseMisses) {
  remove(root / "sys/fs/cgroup/cgroup.controllers");
  EXPECT_EQ(seen(), std::pair(16, 8 * G));
  const EnforcedLimits limits = EnforcedLimits::of(machine());
  EXPECT_EQ(limits.cpu_quota.value().amount, 2.5);
  EXPECT_EQ(limits.memory.value().file, "/sys/fs/cgroup/pod/memory.max");
}

TEST(DescribedMachine, ItsLimitsBindUnderEveryReleaseAndCgroupVersion) {
  for (const Release& release : Release::all()) {
    for (const int version : {1, 2}) {
      Flags flags(release);
      const Machine machine =
          MachineDescription{.millicpus = 99'500, .memory = 512 * G, .cgroup_version = version}.machine();
      const SystemView system(flags, machine, OSContainer::init(flags, machine));
      EXPECT_EQ(system.initial_active_processor_count(), 100);
      EXPECT_EQ(system.physical_memory(), 512 * G);
    }
  }
}

TEST(LiveMachine, TheActiveCountFollowsAffinityAndTheInitialOneDoesNot) {
  Flags flags{Release()};
  flags.UseContainerSupport = false;
  os::init();
  os::init_container_support(flags);
  os::init_before_ergo(flags);
  cpu_set_t all;
  ASSERT_EQ(sched_getaffinity(0, sizeof all, &all), 0);
  EXPECT_EQ(live_allowed_cpus(os::processor_count(), /*use_cpu_alloc_path=*/true), CPU_COUNT(&all));

  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
  ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
  EXPECT_EQ(os::active_processor_count(), 1);
  EXPECT_EQ(os::initial_active_processor_count(), CPU_COUNT(&all));
  sched_setaffinity(0, sizeof all, &all);
}

}  // namespace
}  // namespace minispot::testing
