// From a rule to its effect: changed defaults, honest differences, and sweeps that count what they show.
#include "flags/print_flags.hpp"
#include "tests/workbench/commands.hpp"
#include "workbench/rules/rules.hpp"
#include "workbench/what_if.hpp"

namespace minispot::testing {
namespace {

class Prototype : public ::testing::Test {
 protected:
  std::string with(const std::string& rules) const {
    return " --rules " + _folder.write("my.rules", rules) + ' ';
  }

  json flags_under(const std::string& rules, const std::string& rest) const {
    return answer("flags --json" + with(rules) + rest)["flags"];
  }

  std::string plot(const std::string& words) const {
    const std::string file = _folder.path() / "plot.svg";
    EXPECT_EQ(run(format("sweep {} --svg {}", words, file)).status, 0);
    return read_whole_file(file);
  }

  TempDir _folder;
};

TEST_F(Prototype, EachShippedRulesFileEqualsTheExperimentOfItsName) {
  for (const Experiment& experiment : experiments()) {
    Request ruled;
    ruled.rules = Rules::read(source_root() / format("workbench/share/rules/{}.rules", experiment.name));
    for (const char* jdk : {"17", "25", "27"}) {
      const WhatIf by_rules(Release::named(jdk), ruled);
      const WhatIf by_edit(Release::named(format("{}+{}", jdk, experiment.name)), {}, {});
      for (std::uint64_t memory = 100 * M; memory < 600 * G; memory *= 3) {
        for (const MachineDescription& machine : {MachineDescription{.millicpus = 1000, .memory = memory},
                                                  {.millicpus = 4000, .memory = memory},
                                                  {.host_memory = memory}}) {
          EXPECT_EQ(flags_listing(by_rules.on(machine.machine()).flags),
                    flags_listing(by_edit.on(machine.machine()).flags))
              << jdk << '+' << experiment.name << " with " << memory;
        }
      }
    }
  }
}

TEST_F(Prototype, ADefaultIsNoOptionAndGivesWayToOne) {
  const char* const large = "--cpus 4 --memory 64g";
  EXPECT_EQ(flags_under("MaxRAMPercentage = 75", large)["MaxHeapSize"]["value"], 48 * G);
  const json changed = flags_under("\xEF\xBB\xBF Default\tmaxrampercentage=75\r\n", large);
  EXPECT_EQ(changed["MaxHeapSize"]["value"], 30688 * M);
  EXPECT_EQ(changed["MaxRAMPercentage"]["origin"], "default");
  EXPECT_EQ(flags_under("default MaxRAMPercentage = 75",
                        "--memory 4g -- -XX:MaxRAMPercentage=50")["MaxHeapSize"]["value"],
            2 * G);
  expect_usage_error("flags" + with("default collector = G1"), "is a default already");
  expect_usage_error("flags" + with("default MaxRAMPercentage = 101"), "cannot be 101");
}

TEST_F(Prototype, ARuleReadsTheRawQuotaUnlessItsOwnNameHidesThat) {
  const auto threads = [&](const char* rules, const char* machine) {
    return flags_under(rules, machine)["ParallelGCThreads"]["value"];
  };
  EXPECT_EQ(threads("ParallelGCThreads = cpu_quota * 10", "--cpus 2.5"), 25);
  EXPECT_EQ(threads("ParallelGCThreads = cpu_quota + 1", "--host-cpus 8"), 1);
  EXPECT_EQ(threads("let cpu_quota = 7\nParallelGCThreads = cpu_quota", "--cpus 2.5"), 7);
}

TEST_F(Prototype, DiffSaysWhatNoValueShows) {
  const auto said = [](const std::string& words) { return unwrapped(run("diff --cpus 8" + words).out); };
  EXPECT_THAT(said(with("ParallelGCThreads = min(processors, 32)")),
              ::testing::AllOf(HasSubstr("every collection uses all of those workers"),
                               Not(HasSubstr("No difference"))));
  EXPECT_THAT(said(with("UseTLAB = false")),
              ::testing::AllOf(HasSubstr("UseTLAB true false"), HasSubstr("not known: UseTLAB")));
  EXPECT_THAT(said(with("default ParallelGCThreads = 3")), HasSubstr("then make it 8 again"));
  EXPECT_THAT(said(" --jdk 17,25 -- -Xss1k"), HasSubstr("refuses"));
  EXPECT_THAT(said(" --jdk 11,25 -- -XX:+UseConcMarkSweepGC -Xmx1m"),
              HasSubstr("refusals to start are not the same"));
  EXPECT_THAT(said(with("ParallelGCThreads = default")), HasSubstr("No difference."));
}

TEST_F(Prototype, RowsAndSummaryCountTheSameMachines) {
  const std::string words = "sweep --cpus 1..16" + with("ParallelGCThreads = min(ParallelGCThreads, 4)");
  EXPECT_THAT(run(words + "--summary").out, HasSubstr("12 of 16 machines change (75%)"));
  EXPECT_EQ(trim(run(words).err), trim(run(words + "--summary").out));
}

TEST_F(Prototype, ASweepCountsOnlyHostsThatCanExist) {
  const std::string by_cores = with("ParallelGCThreads = host_cores");
  EXPECT_EQ(answer("sweep --json --summary --host-cpus 8,32,64 --host-cores 8,32" + by_cores)[0]["machines"],
            5);
  EXPECT_EQ(answer("sweep --json --summary --host-cpus 2..8 --threads-per-core 2" + by_cores)[0]["machines"],
            4);
  EXPECT_EQ(answer("flags --json --host-cpus 32 --threads-per-core 2" +
                   by_cores)["flags"]["ParallelGCThreads"]["value"],
            16);
  EXPECT_EQ(answer("flags --json --host-cores 6 --threads-per-core 2")["processors"], 12);
  expect_usage_error("flags --host-cpus 8 --host-cores 8 --threads-per-core 2",
                     "is not 8 cores of 2 CPUs each");
  expect_usage_error("sweep --host-cpus 2,4 --host-cores 8", "none of those machines can exist");
}

TEST_F(Prototype, ASummaryOfAFolderIsForTheWholeFleet) {
  for (const auto& [name, option] : {std::pair{"a", "-ea"}, {"b", "-ea"}, {"c", "-Xmx1g"}, {"d", "-Xmx1g"}}) {
    _folder.write(
        format("fleet/{}.yaml", name),
        format("apiVersion: v1\nkind: Pod\nmetadata: {{name: {}}}\nspec:\n  containers:\n  - name: app\n"
               "    image: eclipse-temurin:21\n    command: [java, {}, -jar, a.jar]\n"
               "    resources: {{limits: {{cpu: 2, memory: 4Gi}}}}\n",
               name, option));
  }
  const std::string words = format("sweep --summary --file {}/fleet{}", _folder.path().string(),
                                   with("default MaxRAMPercentage = 75"));
  EXPECT_THAT(unwrapped(run(words).out),
              ::testing::AllOf(HasSubstr("2 of 4 containers change (50%)"), Not(HasSubstr("1 of 1"))));
  EXPECT_EQ(answer(words + "--json")[0]["changed"], 2);
}

TEST_F(Prototype, ARegularStaircaseHasNoCliffs) {
  EXPECT_THAT(plot("--cpus 1..128 --flags ParallelGCThreads"),
              ::testing::AllOf(HasSubstr("1. Serial to G1"), Not(HasSubstr(">2. "))));
  EXPECT_THAT(
      plot("--cpus 2..128 --flags ParallelGCThreads" +
           with("ParallelGCThreads = processors > 100 ? 8 : processors")),
      ::testing::AllOf(HasSubstr("1. ParallelGCThreads 100 to 8 at 100.001"), Not(HasSubstr(">2. "))));
}

TEST_F(Prototype, AReleaseAfterTheNewestStartsFromThatAndSaysSo) {
  const Finished next =
      run(format("flags --jdk {} --memory 4g", *parse_number<int>(Release::features().back().name) + 1));
  EXPECT_EQ(next.out, run("flags --memory 4g --jdk " + Release::features().back().name).out);
  EXPECT_THAT(unwrapped(next.err), HasSubstr("newer than any release that minispot knows"));
}

}  // namespace
}  // namespace minispot::testing
