#include <gmock/gmock.h>

#include "os/log/log_configuration.hpp"
#include "tests/support/process.hpp"

namespace minispot::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;

class LogToFile : public ::testing::Test {
 protected:
  void configure(const std::string& selections, const std::string& rest) {
    ASSERT_TRUE(settings.parse(format(":{}:file={}:{}", selections, file, rest), flags, Messages(flags)));
    LogConfiguration::initialize(settings);
  }

  void TearDown() override { LogConfiguration::finalize(); }

  TempDir folder;
  std::string file = folder.path() / "vm.log";
  Flags flags{Release()};
  LogSettings settings;
};

TEST_F(LogToFile, TheLastMatchingSelectionDecides) {
  configure("gc*=debug,gc+heap=off,os", "none");
  log_debug(gc, init)("one");
  log_trace(gc)("too fine");
  log_info(gc, heap)("turned off");
  log_info(os, container)("not exactly os");
  log_info(os)("{}", "{two}");
  EXPECT_EQ(read_whole_file(file), "one\n{two}\n");
}

TEST_F(LogToFile, ColumnsHaveAFixedOrderAndOnlyWiden) {
  configure("gc*", "tags,l");
  log_info(gc)("a");
  log_info(gc, init)("b");
  log_info(gc)("c");
  EXPECT_EQ(read_whole_file(file), "[info][gc] a\n[info][gc,init] b\n[info][gc     ] c\n");
}

TEST_F(LogToFile, TimesHaveHotSpotsShape) {
  configure("gc", "utctime,uptime,uptimemillis,pid");
  log_info(gc)("a");
  EXPECT_THAT(
      read_whole_file(file),
      MatchesRegex(
          R"(\[[-0-9]{10}T[:0-9]{8}\.[0-9]{3}\+0000\]\[[0-9]+\.[0-9]{3}s\]\[[0-9]+ms\]\[[0-9]+\] a.)"));
}

TEST_F(LogToFile, RotatesAndKeepsAnEarlierRun) {
  folder.write("vm.log", "earlier run\n");
  configure("gc", "none:filecount=2,filesize=1k");
  EXPECT_EQ(read_whole_file(file + ".0"), "earlier run\n");
  for (int i = 0; i < 300; i++) log_info(gc)("line {}", i);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
  EXPECT_THAT(read_whole_file(file + ".1"), ::testing::StartsWith("line 0\n"));
  EXPECT_THAT(read_whole_file(file + ".0"), HasSubstr("line 200\n"));
  EXPECT_THAT(read_whole_file(file), HasSubstr("line 299\n"));
}

TEST_F(LogToFile, ArchiveNumbersAreAsWideAsTheLastAndFillTheFirstGap) {
  for (const char* name : {"vm.log", "vm.log.00", "vm.log.02"}) folder.write(name, name);
  configure("gc", "none:filecount=12");
  EXPECT_EQ(read_whole_file(file + ".01"), "vm.log");
}

TEST(LogOption, AFileDoesNotTakeThePlaceOfAClosedStdout) {
  const TempDir folder;
  const std::string file = folder.path() / "gc.log";
  Process({"sh", "-c", R"(exec "$0" -Xlog:gc:"$1" -XX:+PrintFlagsFinal -version >&-)", launcher_path(), file})
      .wait();
  EXPECT_THAT(read_whole_file(file), HasSubstr("Using"));
  EXPECT_THAT(read_whole_file(file), ::testing::Not(HasSubstr("MaxHeapSize")));
}

TEST(LogOption, AMissingFolderStopsTheBootAndIsNotCreated) {
  const TempDir folder;
  const Finished run = run_minispot({format("-Xlog:gc:{}/logs/gc.log", folder.path().string()), "-version"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("Error opening log file"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(LogOption, BootTellsEachStepWithWhatItReadDecidedAndAsked) {
  const Finished run = run_minispot({"-Xlog:boot::none", "-version"});
  std::size_t at = 0;
  for (const char* line : {"ms  Threads::create_vm", "ms    os::init\n", "ms    Arguments::parse",
                           "read /proc/self/mountinfo", "ms      Arguments::set_heap_size",
                           "decided MaxHeapSize = ", "os::init_2", "asked mmap", "Threads::destroy_vm"}) {
    at = run.out.find(line, at);
    ASSERT_NE(at, std::string::npos) << line << " is missing or out of order in\n" << run.out;
  }
}

}  // namespace
}  // namespace minispot::testing
