#include <random>

#include "tests/workbench/commands.hpp"
#include "workbench/rules/expression.hpp"

namespace minispot::testing {
namespace {

class RulesFile : public ::testing::Test {
 protected:
  std::string with(const std::string& rules) const {
    return " --rules " + _folder.write("my.rules", rules) + ' ';
  }

  json flag(const std::string& rules, const char* name,
            const std::string& rest = "--cpus 2 --memory 4g") const {
    return answer("flags --json" + with(rules) + rest)["flags"][name]["value"];
  }

  TempDir _folder;
};

const std::string by_size = "# A comment.\nMaxRAMPercentage = memory > 1g ? 75 : 50\n";

TEST_F(RulesFile, ReadsTheMachineTheReleaseAndOtherFlags) {
  EXPECT_EQ(flag(by_size, "MaxHeapSize"), 3 * G);
  EXPECT_EQ(
      flag("\xEF\xBB\xBF\r\n maxrampercentage=Memory>1 GiB?75:50 # why\r\n", "MaxHeapSize", "--memory 1g"),
      512 * M);
  EXPECT_EQ(
      flag("let n = jdk - processors * 10 + 1\nParallelGCThreads = clamp(n, 1, 99)", "ParallelGCThreads"), 6);
  EXPECT_EQ(flag(by_size + "InitialHeapSize = MaxHeapSize / 2", "InitialHeapSize"), 1536 * M);
  EXPECT_EQ(flag("collector = collector == G1 && container ? Parallel : default", "UseParallelGC"), true);
  EXPECT_EQ(flag("UseZGC = true\nUseSerialGC = true", "UseZGC"), false);
}

TEST_F(RulesFile, ReadsTheCoresOfADescriptionOrSaysThatItHasNone) {
  const std::string by_cores = "ParallelGCThreads = host_cores";
  EXPECT_EQ(flag(by_cores, "ParallelGCThreads", "--host-cpus 32 --host-cores 16 --host-memory 64g"), 16);
  EXPECT_EQ(flag(by_cores, "ParallelGCThreads", "--host-cores 96"), 96);
  EXPECT_THAT(run("sweep --csv --flags ParallelGCThreads --host-cores 3,5" + with(by_cores)).out,
              HasSubstr("25+rules,5,64,G1,5"));
  expect_usage_error("flags --host-cpus 32" + with(by_cores), "needs --host-cores");
  expect_usage_error("flags --host-cpus 4 --host-cores 8", "--host-cpus is only 4");
}

TEST_F(RulesFile, ReadsTheCoresOfASysrootAndOfThisMachine) {
  const std::string by_cores = "ParallelGCThreads = host_cores";
  const std::string sysroot = _folder.path() / "old";
  std::filesystem::copy(source_root() / "tests/workbench/capture-format-1", sysroot,
                        std::filesystem::copy_options::recursive);
  expect_usage_error("flags --sysroot " + sysroot + with(by_cores), "this sysroot has no cores");

  // Two cores with two CPUs each, and one with a single CPU. CPU 2 is offline.
  const std::string cpus = "old/sys/devices/system/cpu/";
  _folder.write(cpus + "possible", "0-5\n");
  _folder.write(cpus + "online", "0-1,3-5\n");
  for (const auto& [cpu, list] : {std::pair{0, "0,4"}, {1, "1,5"}, {3, "3"}, {4, "0,4"}, {5, "1,5"}})
    _folder.write(format("{}cpu{}/topology/thread_siblings_list", cpus, cpu), format("{}\n", list));
  EXPECT_EQ(flag(by_cores, "ParallelGCThreads", "--sysroot " + sysroot), 3);

  if (!std::filesystem::exists("/sys/devices/system/cpu/cpu0/topology")) GTEST_SKIP() << "no topology here";
  const std::string fresh = _folder.path() / "fresh";
  ASSERT_EQ(run("capture " + fresh).status, 0);
  EXPECT_EQ(flag(by_cores, "ParallelGCThreads", "--sysroot " + fresh),
            flag(by_cores, "ParallelGCThreads", ""));
}

TEST_F(RulesFile, TheUsersOptionsWin) {
  const std::string machine = "--cpus 2 --memory 4g -- ";
  EXPECT_EQ(flag(by_size, "MaxHeapSize", machine + "-XX:MaxRAMPercentage=50"), 2 * G);
  EXPECT_EQ(flag(by_size, "MaxHeapSize", machine + "-Xmx1g"), G);
  EXPECT_EQ(flag("MaxHeapSize = 1g", "MaxHeapSize", machine + "-XX:MaxRAMPercentage=50"), 2 * G);
  EXPECT_EQ(flag("MaxHeapSize = 1g", "InitialHeapSize", machine + "-Xms2g"), 2 * G);
  EXPECT_EQ(flag("InitialHeapSize = 2g", "MaxHeapSize", machine + "-Xmx1g"), G);
  EXPECT_EQ(flag("collector = Parallel", "UseSerialGC", machine + "-XX:+UseSerialGC"), true);
}

TEST_F(RulesFile, WorksAtBootAndWithEveryCommand) {
  EXPECT_THAT(run(with("MaxHeapSize = 64m") + "--jdk 17 -XX:+PrintCommandLineFlags -version").out,
              HasSubstr("MaxHeapSize=67108864"));
  EXPECT_THAT(run("explain MaxHeapSize --memory 4g" + with(by_size)).out, HasSubstr("my.rules:2"));
  EXPECT_THAT(ids_in(answer("check --json --cpus 1 --memory 1g" + with("MaxRAMPercentage = 98"))),
              ElementsAre("process-exceeds-memory"));
  EXPECT_EQ(answer("memory --json --memory 4g" + with(by_size))["parts"]["heap"]["at_most"], 3 * G);
  const json difference = answer("diff --json --memory 4g" + with(by_size))["differences"][0];
  EXPECT_THAT(difference["rules"][0].get<std::string>(), HasSubstr("my.rules:2"));
}

TEST_F(RulesFile, AMistakeIsNamedWithItsLineAndColumn) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\nMaxRAMPercentage = memroy > 1g ? 75 : 50", ":2:20: unknown name 'memroy'. Did you mean 'memory'?"},
      {"MaxRAMPercentage = memory > 1g ? 75", ":1:36: expected ':'"},
      {"MaxRAMPercentage = 75%", ":1:22: leave out the percent sign"},
      {"MaxRAMPercentage = 175", ":1:20: MaxRAMPercentage cannot be 175"},
      {"MaxHeapSize = memory - 8g", "cannot be -"},
      {"MaxHeapSize = 1 / (processors - 2)", ":1:17: division by zero"},
      {"UseG1GC = 1", "takes true or false, not a number"},
      {"memory = 1g", ":1:1: memory can be read"},
      {"-Xmx1g", "NAME = VALUE"},
      {"OnError = 'ls'", "no rule sets it"},
      {"NewRatio = " + repeated("(", 5000), "limit of 64 levels"},
      {"NewRatio = 1" + repeated("+1", 5000), "limit of 64 levels"},
      {repeated("NewRatio = 1\n", 1001), "limit of 1000 rules"},
  };
  for (const auto& [rules, message] : cases)
    expect_usage_error("flags --cpus 2 --memory 4g" + with(rules), message);
}

TEST(RuleExpression, AnyTextGivesAValueOrAMistakeInsideIt) {
  struct Twos : Expression::Scope {
    RuleValue value_of(const Expression&) override { return 2.0; }
    bool is_given(const Expression&) override { return true; }
  } scope;
  EXPECT_EQ(Expression::parse("10 - 3 - x * -2 % 3 == 8 || 1 / 0 > 0", 0).evaluate(scope), RuleValue(true));

  const std::vector<std::string> pieces =
      words_of("1 1g x ( ) min( , ? : + / % ! - == < && ' . true default # given( \xff");
  std::mt19937 random(1);
  int values = 0;
  for (int round = 0; round < 5000; round++) {
    std::string text;
    for (auto count = random() % 7; count > 0; count--) text += pieces[random() % pieces.size()];
    try {
      Expression::parse(text, 0).evaluate(scope);
      values++;
    } catch (const RuleMistake& mistake) {
      EXPECT_LE(mistake.column - 1, text.size()) << text;
    }
  }
  EXPECT_GT(values, 100);
}

const std::string middle_band =
    "MaxRAMPercentage = memory >= 1500m && memory < 3g ? 50 : memory == 4g ? 10 : default";

TEST_F(RulesFile, ASweepSumsUpWhoIsAffected) {
  const json summary =
      answer("sweep --json --summary --cpus 2 --memory 1g,1500m,2g,3g,4g" + with(middle_band))[0];
  EXPECT_EQ(summary["share"], 0.6);
  EXPECT_EQ(summary["ranges"]["memory"], json({{1500 * M, 2 * G}, {4 * G, 4 * G}}));
  EXPECT_EQ(summary["values"]["MaxHeapSize"]["largest_gain"]["machine"]["memory"], 2 * G);
  EXPECT_EQ(summary["values"]["MaxHeapSize"]["largest_loss"]["before"], G);
}

TEST_F(RulesFile, ASweepFindsAndShadesTheEdgesOfAChange) {
  const std::string svg = _folder.path() / "plot.svg";
  const json edges = answer("sweep --json --changed --cliffs --steps 9 --cpus 2 --memory 1g..3500m --svg " +
                            svg + with(middle_band));
  ASSERT_EQ(edges.size(), 2U);
  EXPECT_EQ(edges[0]["memory"], 1500 * M);
  EXPECT_EQ(edges[0]["after"], "MaxHeapSize");
  EXPECT_EQ(edges[1]["memory"], 3 * G);
  EXPECT_THAT(read_whole_file(svg), HasSubstr("<rect class='changed'"));
}

TEST_F(RulesFile, ALongSweepKeepsItsRowsInOrder) {
  const std::string csv = run("sweep --csv --cpus 2 --memory 1g..64g --steps 8300").out;
  std::uint64_t last = 0;
  std::size_t rows = 0;
  for (const std::string_view row : split(std::string_view(csv).substr(csv.find('\n') + 1), '\n')) {
    const std::uint64_t memory = *parse_number<std::uint64_t>(split(row, ',')[2]);
    ASSERT_GT(memory, std::exchange(last, memory));
    rows++;
  }
  EXPECT_EQ(rows, 8300U);
}

}  // namespace
}  // namespace minispot::testing
