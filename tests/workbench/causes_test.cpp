// A cause names the option at fault, and a remedy gives what would work.
#include "tests/workbench/commands.hpp"

namespace minispot::testing {
namespace {

json first_finding(const std::string& question) {
  return answer("check --json --cpus 2 --memory 8g " + question)["findings"].at(0);
}

TEST(Causes, NameTheOptionThatSetAnotherFlag) {
  for (const char* jdk : {"8", "25"}) {
    EXPECT_THAT(first_finding(format("--jdk {} -- -XX:+AggressiveHeap -XX:+UseG1GC", jdk))["cause"].dump(),
                HasSubstr("UseParallelGC was set by -XX:+AggressiveHeap"));
  }
}

TEST(Causes, ARemedyGivesTheValueAndKeepsTheIntent) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"-- -Xss6553M", "Replace -Xss6553M with -Xss1g."},
      {"--jdk 8u504 -- -Xss100k", "Replace -Xss100k with -Xss228k."},
      {"-- -XX:MaxTenuringThreshold=31", "with -XX:MaxTenuringThreshold=16."},
      {"-- -XX:ObjectAlignmentInBytes=500", "with -XX:ObjectAlignmentInBytes=256."},
      {"-- -XX:AOTMode=record -XX:AOTCache=a.aot",
       "Replace -XX:AOTCache=a.aot with -XX:AOTCacheOutput=a.aot."},
      {"-- -XX:+UseConcMarkSweepGC -XX:+UseG1GC", "Remove -XX:+UseConcMarkSweepGC"},
      {"-- -XX:MetaspaceSize=1g -XX:PermSize=64m", "-XX:MetaspaceSize=1g is given already"},
      {"-- -XX:+PrintGCDateStamps -Xlog:gc*::time", "is given already"},
      {"-- -XX:+UseZGC -XX:ConcGCThreads=14", "Replace -XX:ConcGCThreads=14 with -XX:ConcGCThreads=2."},
      {"--threads 30 --classes 3000 -- -Xmx8g", "34 MiB short"},
  };
  for (const auto& [question, remedy] : cases)
    EXPECT_THAT(first_finding(question)["remedy"].get<std::string>(), HasSubstr(remedy)) << question;

  const TempDir folder;
  const std::string file = folder.write("jvm.options", "-Xmx1g\n");
  expect_usage_error("check --jdk 11 --file " + file, "-- @");
  EXPECT_THAT(run("check --jdk 8 --file " + file).err, Not(HasSubstr("@")));
}

// The values are those of Debian's builds for arm64, under an emulator.
TEST(Causes, LimitsFollowThePageSize) {
  const auto starts = [](const char* jdk, int page, const std::string& option) {
    return answer(format("flags --json --arch arm64 --page-size {} --jdk {} -- {}", page, jdk,
                         option))["starts"] == true;
  };
  for (const auto& [jdk, page, least] :
       {std::tuple{"8", 4, 228}, {"8", 16, 328}, {"8", 64, 456}, {"17", 64, 448}}) {
    EXPECT_TRUE(starts(jdk, page, format("-Xss{}k", least))) << jdk << ' ' << page;
    EXPECT_FALSE(starts(jdk, page, format("-Xss{}k", least - 4))) << jdk << ' ' << page;
  }
  const json flags = answer("flags --json --arch arm64 --page-size 64 --jdk 8")["flags"];
  EXPECT_EQ(flags["StackShadowPages"]["value"], 3);
  EXPECT_EQ(flags["ReservedCodeCacheSize"]["value"], 128 * M);
  for (const char* flag : {"InitialCodeCacheSize", "HeapSizePerGCThread", "NUMAInterleaveGranularity"}) {
    EXPECT_TRUE(starts("17", 4, format("-XX:{}=4096", flag))) << flag;
    EXPECT_FALSE(starts("17", 64, format("-XX:{}=4096", flag))) << flag;
    EXPECT_TRUE(starts("17", 64, format("-XX:{}=65536", flag))) << flag;
  }
}

TEST(Causes, AnUncertainBehaviourIsNamedOnlyWhereItBearsOnTheAnswer) {
  const std::string note = run("check --jdk 11.0.17 --kernel 6.1 --cpus 2 --memory 1g").err;
  EXPECT_THAT(note, HasSubstr("reads_cgroup_v2 is on"));
  EXPECT_EQ(std::ranges::count(note, '\n'), 1);
  EXPECT_EQ(run("check --jdk 11.0.17 --host-cpus 2 --host-memory 4g").err, "");
}

}  // namespace
}  // namespace minispot::testing
