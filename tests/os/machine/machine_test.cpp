#include <gmock/gmock.h>
#include <sched.h>
#include <sys/stat.h>

#include <fstream>

#include "os/machine/described_machine.hpp"
#include "os/machine/sysroot.hpp"
#include "os/machine/system_view.hpp"
#include "tests/support/process.hpp"

namespace minispot::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

SystemView view_of(Flags& flags, const Machine& machine) {
  SystemView system{flags, machine};
  os::init_container_support(system);
  os::init_before_ergo(system);
  return system;
}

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
  Machine machine() const { return machine_from_sysroot(root); }

  std::pair<int, std::uint64_t> seen() const {
    Flags flags{Release()};
    const Machine sysroot = machine();
    const SystemView system = view_of(flags, sysroot);
    return {system.initial_active_processor_count, system.physical_memory};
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
  EXPECT_THAT([&] { machine(); }, ThrowsMessage<UsageError>(HasSubstr("proc/meminfo:1 is malformed")));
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
  const SystemView system = view_of(flags, sysroot);
  write("sys/fs/cgroup/pod/app/cpu.max", "500000 100000\n");
  write("sys/fs/cgroup/pod/memory.max", "2147483648\n");
  EXPECT_EQ(os::active_processor_count(system), 5);
  EXPECT_EQ(os::physical_memory(system), 2 * G);
}

TEST_F(Sysroot, NoLimitIsSeenWithoutTheListOfControllers) {
  remove(root / "sys/fs/cgroup/cgroup.controllers");
  EXPECT_EQ(seen(), std::pair(16, 8 * G));
}

TEST_F(Sysroot, ASpaceInAMountPointHidesALimit) {
  write("proc/self/mountinfo", "30 22 0:30 / /my\\040cgroups rw - cgroup2 cgroup2 rw\n");
  write("my cgroups/pod/memory.max", "536870912\n");
  EXPECT_EQ(seen().second, 8 * G);
}

TEST_F(Sysroot, AMalformedFileIsNamedOnceWithItsLine) {
  write("sys/fs/cgroup/pod/memory.max", "\n1 GiB\n");
  write("proc/self/mountinfo", mount + "31 22 /cut/short\n");
  std::vector<std::string> complaints;
  const Machine sysroot =
      machine_from_sysroot(root, [&](const std::string& text) { complaints.push_back(text); });
  Flags flags{Release()};
  view_of(flags, sysroot);
  view_of(flags, sysroot);
  EXPECT_THAT(complaints, ::testing::ElementsAre(::testing::HasSubstr("proc/self/mountinfo:2 is malformed"),
                                                 ::testing::HasSubstr("pod/memory.max:2 is malformed")));
}

TEST_F(Sysroot, CarriesTheArchitectureAndThePageSize) {
  write("proc/sys/kernel/arch", "aarch64\n");
  write("proc/self/smaps", "Size: 64 kB\nKernelPageSize:       64 kB\n");
  EXPECT_EQ(machine().architecture, Architecture::arm64);
  EXPECT_EQ(machine().page_size, 64 * K);
  write("proc/self/smaps", "Size: 64 kB\nKernelPageSize: 5 kB\n");
  EXPECT_THAT([&] { machine(); }, ::testing::ThrowsMessage<UsageError>(::testing::HasSubstr("smaps:2")));
}

TEST(CpuList, ACpuThatIsNamedTwiceCountsOnce) {
  EXPECT_EQ(count_in_list("0-3,2-5"), 6);
  EXPECT_EQ(count_in_list("8,0-9,8,3-4"), 10);
}

TEST(DescribedMachine, SharesBecomeAWeightByEitherFormula) {
  const auto weight = [](std::uint64_t shares, MachineDescription::WeightFormula formula) {
    return *MachineDescription{.cpu_shares = shares, .weight_formula = formula}.machine().read(
        "/sys/fs/cgroup/cpu.weight");
  };
  using enum MachineDescription::WeightFormula;
  EXPECT_EQ(weight(1024, linear), "39");
  EXPECT_EQ(weight(1024, quadratic), "100");
  EXPECT_EQ(weight(2048, quadratic), "174");
  EXPECT_EQ(weight(2, quadratic), "1");
  EXPECT_EQ(weight(262144, quadratic), "10000");
}

TEST(DescribedMachine, ItsLimitsBindUnderEveryReleaseAndCgroupVersion) {
  for (const Release& release : Release::all()) {
    for (const int version : {1, 2}) {
      Flags flags(release);
      const Machine machine =
          MachineDescription{.millicpus = 99'500, .memory = 512 * G, .cgroup_version = version}.machine();
      const SystemView system = view_of(flags, machine);
      EXPECT_EQ(system.initial_active_processor_count, 100);
      EXPECT_EQ(system.physical_memory, 512 * G);
    }
  }
}

TEST(LiveMachine, TheActiveCountFollowsAffinityAndTheInitialOneDoesNot) {
  Flags flags{Release()};
  const Machine machine = Machine::live();
  SystemView system{flags, machine};
  os::init_before_ergo(system);
  cpu_set_t all;
  ASSERT_EQ(sched_getaffinity(0, sizeof all, &all), 0);
  EXPECT_EQ(live_allowed_cpus(machine.configured_cpus, /*use_cpu_alloc_path=*/true), CPU_COUNT(&all));

  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
  ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
  EXPECT_EQ(os::active_processor_count(system), 1);
  EXPECT_EQ(system.initial_active_processor_count, CPU_COUNT(&all));
  sched_setaffinity(0, sizeof all, &all);
}

}  // namespace
}  // namespace minispot::testing
