// The commands as a user meets them. The outputs shown in the docs are held by tests/docs.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "tests/support/process.hpp"
#include "workbench/all_commands.hpp"

namespace minispot::testing {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// The words are split at spaces.
Finished minispot(const std::string& words, const std::vector<std::string>& environment = {}) {
  const std::vector<std::string_view> pieces = split(words, ' ');
  return run_minispot({pieces.begin(), pieces.end()}, environment);
}

const std::string stored_capture = "tests/workbench/capture-format-1";

std::vector<std::string> finding_ids(const std::string& words,
                                     const std::vector<std::string>& environment = {}) {
  const Finished run = minispot("check --json " + words, environment);
  const json report = json::parse(run.out);
  std::vector<std::string> ids;
  for (const json& finding : report["findings"]) ids.push_back(finding["id"]);
  EXPECT_EQ(run.status, ids.empty() ? 0 : 1);
  return ids;
}

TEST(Boot, PrintsWhatFlagsPredictsUnderEveryRelease) {
  for (const std::string release : {"8", "11", "17", "21", "25"}) {
    const Finished boot = minispot("--jdk " + release + " -Xmx101m -XX:+PrintFlagsFinal -version");
    EXPECT_EQ(boot.status, 0) << boot.err;
    EXPECT_THAT(boot.out, HasSubstr("= 106954752"));
    EXPECT_EQ(boot.out, minispot("flags --jdk " + release + " -- -Xmx101m -XX:+PrintFlagsFinal").out);
  }
}

TEST(Boot, TakesEveryShippedRulesFile) {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_root() / "workbench/share/rules")) {
    const std::string rules = "--rules " + file.path().string();
    const Finished boot = minispot(rules + " -XX:+PrintFlagsFinal -version");
    EXPECT_EQ(boot.status, 0) << rules << boot.err;
    EXPECT_EQ(boot.out, minispot("flags " + rules + " -- -XX:+PrintFlagsFinal").out) << rules;
    count++;
  }
  EXPECT_GE(count, 5);
}

TEST(Boot, GivesTheLateAnswersThatFlagsPredicts) {
  for (const std::string words :
       {"--jdk 25 -Xlog:gc:/absent/gc.log", "--jdk 8 -Xloggc:/absent/gc.log", "--jdk 17 --add-opens=x",
        "--jdk 25 -Xshare:on -XX:SharedArchiveFile=absent.jsa", "--jdk 11 -javaagent:absent.jar",
        "--jdk 21 -XX:StartFlightRecording=duration=soon", "--jdk 25 -Djava.security.manager"}) {
    const Finished boot = minispot(words + " --version");
    const std::size_t options = words.find(" -");
    const Finished predicted =
        minispot(format("flags {} --{}", words.substr(0, options), words.substr(options)));
    if (words.starts_with("--jdk 8")) {
      EXPECT_THAT(minispot(words + " -version").err,
                  ::testing::AllOf(HasSubstr("Cannot open file"), HasSubstr("minispot version")));
      EXPECT_EQ(predicted.status, 0);
    } else {
      EXPECT_EQ(boot.status, 1) << words;
      EXPECT_EQ(predicted.status, 1) << words;
      EXPECT_EQ(boot.out + boot.err, predicted.out + predicted.err) << words;
    }
  }
}

TEST(Commands, EachHasHelpWithAnExampleThatFitsTheScreen) {
  for (const Command* command : commands()) {
    const Finished help = minispot(std::string(command->name) + " --help");
    EXPECT_THAT(help.out, HasSubstr("Example:\n  minispot " + std::string(command->name)));
    for (const std::string_view line : split(help.out, '\n')) EXPECT_LE(line.size(), 80U) << line;
  }
}

TEST(Commands, AWrongUseIsNamedAndExitsWith2) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"flags --jdk 7", "unknown release"},
      {"flags --jdk 25+g1-everywere", "'g1-everywhere'?"},
      {"flags -Xmx1g", "go after"},
      {"flags --mem 1g", "--mem"},
      {"flags --memory 512", "bytes"},
      {"flags --cpus 1,5", "1500m"},
      {"flags --cpus 1 --cpus 2", "more than once"},
      {"flags --sysroot /nonexistent", "is not a sysroot"},
      {"explain MaxHeapSise", "'MaxHeapSize'?"},
      {"diff --jdk 17", "two or more"},
      {"diff --java /nonexistent", "cannot run"},
      {"sweep", "something to vary"},
      {"sweep --memory 4g..1g", "reversed"},
      {"sweep --memory 1g..1g", "empty"},
      {"sweep --memory 1g..", "takes a size"},
      {"sweep --memory 1g..9999999t", "must be from"},
      {"sweep --memory 1g..2g --steps 0", "--steps"},
      {"sweep --memory 1g..2g --cpus 1..999 --steps 999999", "more than"},
      {"sweep --memory 1g..2g --flags UseTLAB", "not modelled"},
      {"sweep --memory 1g --cliffs", "needs a range"},
      {"-jar app.jar", "no Java bytecode"},
      {"--cpus 2 -version", "The commands that do are flags"},
      {"-Xmx1g --jdk 17 -version", "must come before"},
  };
  for (const auto& [words, expected] : cases) {
    const Finished run = minispot(words);
    EXPECT_EQ(run.status, 2) << words;
    EXPECT_THAT(run.err, HasSubstr(expected)) << words;
  }
}

TEST(FlagsCommand, TakesAPastedCommandLineAndMakesNoFile) {
  const TempDir folder;
  const std::string log = folder.path() / "gc.log";
  const Finished run = minispot("flags --json --cpus 1500m --memory 2Gi -- /usr/bin/java -Xlog:gc:" + log +
                                " -XX:+UseTLAB -jar a.jar -Xmx1m");
  const json report = json::parse(run.out);
  EXPECT_EQ(report["processors"], 2);
  EXPECT_EQ(report["flags"]["MaxHeapSize"]["value"], 512 << 20);
  EXPECT_EQ(report["not_modelled"], json::array({"UseTLAB"}));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(FlagsCommand, KeepsAnyBytesAsTextInJson) {
  const Finished run = minispot("flags --json -- -X\"\\\xff");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(json::parse(run.out)["error"]["message"].get<std::string>(), HasSubstr("-X\"\\"));
}

TEST(ExplainCommand, NamesTheTrueSourceAndTheLoser) {
  const json report = json::parse(
      minispot("explain --json --memory 4g MaxHeapSize -- -Xmx1g", {"_JAVA_OPTIONS=-Xmx101m"}).out);
  const json steps = report["explanations"].back()["steps"];
  EXPECT_EQ(steps[0]["overridden"], true);
  EXPECT_EQ(steps[1]["source"], "_JAVA_OPTIONS");
  EXPECT_THAT(steps[2]["rule"].get<std::string>(), HasSubstr("gc/sizing/gc_arguments.cpp:"));
}

TEST(CheckCommand, FindsNothingInHealthySetUps) {
  for (const char* words :
       {"--cpus 2 --memory 4g", "--cpus 1 --memory 512m",
        "--cpus 8 --memory 16g -- -Xms8g -Xmx8g -XX:+UseG1GC",
        "--jdk 17 --cpus 4 --memory 8g -- -XX:MaxRAMPercentage=75.0 -XX:+ExitOnOutOfMemoryError -jar a.jar",
        "--host-cpus 96 --host-memory 512g", "--cpus 2 --memory 1700m -- -XX:+UseSerialGC"}) {
    EXPECT_THAT(finding_ids(words), IsEmpty()) << words;
  }
}

TEST(CheckCommand, FindsEachKindOfTrouble) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"--cpus 2 --memory 4g -- -Xmx4g", "heap-exceeds-memory"},
      {"--cpu-shares 512 --memory 4g", "too-many-gc-threads"},
      {"--cpus 2 --memory 1791m", "just-under-server-class"},
      {"--cpus 8 --memory 64g -- -Xmx32g", "just-past-compressed-oops"},
      {"--cpus 2 --memory 4g -- -Xms1g -Xms512m", "overridden-option"},
      {"--cpus 2 --memory 200m --ignore process-exceeds-memory -- -XX:MaxRAMPercentage=80", "no-effect"},
      {"--cpus 2 --memory 4g -- -XX:MaxRAMPercentage=80 -Xmx1g", "no-effect"},
      {"--cpus 1 --memory 4g -- -XX:G1HeapRegionSize=8m", "no-effect"},
      {"--cpus 2 --memory 4g -- -jar a.jar -Xmx1g", "no-effect"},
      {"--cpus 2 --memory 4g -- -XX:ThreadStackSize=512k", "thread-stack-size-unit"},
      {"--jdk 21 --cpus 2 --memory 4g -- -XX:MaxRAMFraction=2", "refused-by-later-release"},
      {"--cpus 2 --memory 4g -- -Xmx1.5g", "refuses-to-start"},
  };
  for (const auto& [words, id] : cases) EXPECT_THAT(finding_ids(words), ElementsAre(id)) << words;
}

TEST(CheckCommand, SaysWhichReleasesSeeAMissedLimit) {
  const std::string sysroot = " --sysroot " + (source_root() / stored_capture).string();
  const json findings = json::parse(minispot("check --json --jdk 17" + sysroot).out)["findings"];
  EXPECT_EQ(findings[0]["id"], "missed-memory-limit");
  EXPECT_THAT(findings[0]["remedy"].get<std::string>(), HasSubstr("JDK 21 and 25"));
  EXPECT_THAT(finding_ids("--jdk 17" + sysroot), ::testing::Contains("missed-cpu-limit"));
  EXPECT_THAT(finding_ids("--jdk 25" + sysroot), IsEmpty());
}

TEST(DiffCommand, BlamesTheRule) {
  const json differences =
      json::parse(minispot("diff --json --jdk 8,11 --cpu-shares 2048 --memory 1g").out)["differences"];
  EXPECT_EQ(differences[0],
            json::parse(R"({"name":"processors","values":[2,64],"rules":["cpu_shares_limit_processors"],
                            "fixes":["JDK-8281181"]})"));
}

TEST(DiffCommand, ComparesWithAJavaAndPassesItNothingThatWritesFiles) {
  const TempDir folder;
  const std::string java =
      folder.write("java",
                   "#!/bin/sh\necho \"$@\" >\"$0.args\"\necho 'openjdk version \"21.0.1\"'\n"
                   "echo ' size_t MaxHeapSize = 5 {product}'\necho ' uintx NewRatio = 2 {product}'\n");
  std::filesystem::permissions(java, std::filesystem::perms::owner_all);
  const Finished run = minispot("diff --json --java " + java +
                                " -- -Xmx1g -Xlog:gc:x.log -javaagent:a.jar -XX:ErrorFile=x Main");
  const json report = json::parse(run.out);
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(report["jdk"], "21");
  EXPECT_THAT(
      report["differences"],
      ::testing::Contains(json::parse(R"({"name":"MaxHeapSize","minispot":"1073741824","java":"5"})")));
  EXPECT_THAT(report["differences"].dump(), Not(HasSubstr("NewRatio")));
  EXPECT_EQ(
      read_whole_file(java + ".args"),
      "-Xmx1g -XX:+PerfDisableSharedMem -XX:+SuppressFatalErrorMessage -XX:+PrintFlagsFinal -version\n");
}

TEST(SweepCommand, FindsCliffsToThePageAndTheMillicpu) {
  EXPECT_EQ(minispot("sweep --cpus 2 --memory 1g..4g --cliffs --steps 2 --csv").out,
            "jdk,cpus,memory,choice,before,after\n25,2,1879048192,collector,Serial,G1\n");
  EXPECT_EQ(json::parse(minispot("sweep --cpus 0.5..4 --memory 4g --cliffs --json").out)[0]["cpus"], 1.001);
}

TEST(SweepCommand, GivesARowForEachMachineAndRelease) {
  const json rows =
      json::parse(minispot("sweep --json --jdk 8,25 --cpus 1,2,4 --memory 128m..64g --steps 7").out);
  EXPECT_EQ(rows.size(), 2U * 3 * 7);
  EXPECT_EQ(rows.back()["MaxHeapSize"], std::uint64_t{16} << 30);
  EXPECT_EQ(minispot("sweep --cpus 2 --memory 1g..4g -- -Xfoo").status, 1);
}

TEST(SweepCommand, ThePlotHasItsLabelsAndKeepsOptionsAsText) {
  const TempDir folder;
  const std::string file = folder.path() / "plot.svg";
  ASSERT_EQ(minispot("sweep --jdk 8,25 --cpus 2 --memory 128m..64g --svg " + file + " -- -Da=<b>&").status,
            0);
  for (const char* part :
       {">64 GiB<", ">JDK 8<", ">MaxHeapSize<", "Serial to G1 at 1792 MiB (JDK 25)", "-Da=&lt;b&gt;&amp;"}) {
    EXPECT_THAT(read_whole_file(file), HasSubstr(part));
  }
}

TEST(CaptureCommand, ReplaysToTheLiveAnswersAndHoldsNothingElse) {
  const TempDir folder;
  const std::string capture = folder.path() / "machine";
  ASSERT_EQ(minispot("capture " + capture, {"SECRET=swordfish"}).status, 0);
  for (const std::string release : {"8", "11", "17", "21", "25"}) {
    EXPECT_EQ(minispot(format("flags --jdk {} --sysroot {}", release, capture)).out,
              minispot("flags --jdk " + release).out);
  }
  for (const auto& entry : std::filesystem::recursive_directory_iterator(capture)) {
    if (!entry.is_regular_file()) continue;
    EXPECT_THAT(read_whole_file(entry.path()), Not(HasSubstr("swordfish")));
  }
  const std::string mounts = read_whole_file(capture + "/proc/self/mountinfo");
  for (const std::string_view line : split(trim(mounts), '\n'))
    EXPECT_THAT(std::string(line), HasSubstr("cgroup"));

  EXPECT_EQ(minispot("capture " + capture).status, 2);
  EXPECT_EQ(minispot("capture " + capture + "/missing/machine").status, 2);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

// Never re-record this capture: it stands for those that users have stored.
TEST(CaptureCommand, Format1StillOpens) {
  const json report =
      json::parse(minispot("flags --json --sysroot " + (source_root() / stored_capture).string()).out);
  EXPECT_EQ(report["processors"], 2);
  EXPECT_EQ(report["memory"], 600 << 20);
}

}  // namespace
}  // namespace minispot::testing
