// Real JDKs wrote the files in crash-logs/, most of them on a machine that the oracle showed them. The parts
// about registers, libraries and events were then cut out.
#include "tests/workbench/commands.hpp"

namespace minispot::testing {
namespace {

std::string log_path(const std::string& name) { return source_root() / "tests/workbench/crash-logs" / name; }

// The log of JDK 25 with one text in place of another.
std::string edited_log(const TempDir& folder, const std::string& from, const std::string& to) {
  std::string text = read_whole_file(log_path("25-secrets.log"));
  EXPECT_THAT(text, HasSubstr(from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return folder.write("edited.log", text);
}

TEST(CrashLog, GivesTheReleaseTheMachineAndTheFlagsOfThatJava) {
  for (const auto& [name, jdk, processors, mebibytes] : {std::tuple{"8-v1.log", "8u472", 2, 768},
                                                         {"11-v2.log", "11.0.30", 3, 2048},
                                                         {"17-shares.log", "17.0.3", 2, 768},
                                                         {"21-vm-info.txt", "21.0.10", 3, 2048},
                                                         {"27-v2.log", "27.0.1", 3, 2048}}) {
    SCOPED_TRACE(name);
    const json report = answer("check --json --file " + log_path(name));
    const json& java = report["containers"].at(0);
    EXPECT_EQ(java["jdk"], jdk);
    EXPECT_EQ(java["processors"], processors);
    EXPECT_EQ(java["memory"], mebibytes * M);
    EXPECT_THAT(java["notes"].dump(), HasSubstr("as predicted"));
    EXPECT_THAT(ids_in(report), Not(Contains("differs-from-log")));
  }
  const json flags = answer("flags --json --file " + log_path("25-secrets.log"))["flags"];
  EXPECT_EQ(flags["MaxHeapSize"]["value"], 2529165312);  // Not the -Xmx9g within a property's value.
  EXPECT_EQ(flags["NewRatio"]["origin"], "environment");
  EXPECT_EQ(answer("memory --json --memory 4g --file " + log_path("11-v2.log"))["limit"], 4 * G);
}

TEST(CrashLog, ReportsAFlagThatIsNotAsPredicted) {
  const TempDir folder;
  const json report = answer("check --json --file " + edited_log(folder, "= 396361728", "= 396361729"));
  ASSERT_THAT(ids_in(report), ElementsAre("differs-from-log"));
  EXPECT_THAT(report["findings"][0]["cause"].dump(), HasSubstr("InitialHeapSize = 396361729"));
  EXPECT_THAT(ids_in(answer("check --json --file " + edited_log(folder, "\n", "\r\n"))), IsEmpty());
  EXPECT_THAT(ids_in(answer("check --json --file " +
                            edited_log(folder, "-XX:+UseG1GC", "-XX:+UseG1GC -XX:+OwnFlag"))),
              ElementsAre("not-checked"));
}

TEST(CrashLog, NeverPrintsTheValueOfAPropertyOrOfAVariable) {
  const TempDir folder;
  const std::string log =
      edited_log(folder, "-Xmx9g x", "-SECRET4 SECRET5\n-XSECRET6 -Dpw=SECRET7 -XX:OnError=a SECRET8");
  for (const char* command :
       {"flags", "explain", "memory", "check", "check --json --jdk 8", "check --target 27"}) {
    const Finished done = run(format("{} --file {}", command, log));
    EXPECT_LT(done.status, 2) << command << done.err;
    EXPECT_THAT(done.out + done.err, Not(HasSubstr("SECRET"))) << command;
  }
}

TEST(CrashLog, SaysWhatItCannotRead) {
  const TempDir folder;
  expect_usage_error("check --file " + edited_log(folder, "linux-amd64", "windows-amd64"),
                     "from windows-amd64");
  expect_usage_error("check --file " + edited_log(folder, "\nMemory: ", "\n"), "cut short");
}

}  // namespace
}  // namespace minispot::testing
