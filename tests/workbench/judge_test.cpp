// A java as the judge of a prototype. Some tests need a real one on the PATH, and the others make one up.
#include "tests/workbench/commands.hpp"

namespace minispot::testing {
namespace {

class Judge : public ::testing::Test {
 protected:
  // A java of this version that decides as `minispot flags` does with these words,
  // on the machine that it is shown.
  std::string patched_java(const char* version, const std::string& words, const char* more_flags = "") const {
    const std::string java = _folder.write(
        "java",
        format(
            "#!/bin/sh\necho 'openjdk version \"{}\"'\necho '{}'\nunset LD_PRELOAD\n"
            "exec {} flags {} ${{MINISPOT_SYSROOT:+--sysroot \"$MINISPOT_SYSROOT\"}} -- \"$@\" 2>/dev/null\n",
            version, more_flags, launcher_path(), words));
    std::filesystem::permissions(java, std::filesystem::perms::owner_all);
    return " --java " + java + ' ';
  }

  std::string with(const std::string& rules) const {
    return " --rules " + _folder.write("my.rules", rules) + ' ';
  }

  TempDir _folder;
};

TEST_F(Judge, APatchThatDoesWhatItsPrototypeDoesAgreesOnAGrid) {
  const std::string java = patched_java("25.0.2", "--jdk 25+container-heap-75");
  const std::string grid = "--cpus 1,4 --memory 128m,4g,64g";
  EXPECT_EQ(run("diff" + java + grid + with("default MaxRAMPercentage = 75")).status, 0);

  // As an option, the same percentage lifts the limit of compressed oops, but only on the largest machines.
  const json report = answer("diff --json" + java + grid + with("MaxRAMPercentage = 75"));
  std::vector<json> where;
  for (const json& it : report["differences"]) {
    if (it["name"] == "MaxHeapSize") where.push_back(it["machine"]["memory"]);
  }
  EXPECT_THAT(where, ElementsAre(64 * G, 64 * G));
  EXPECT_EQ(report["machines"], 6);
}

TEST_F(Judge, AFlagThatOnlyOneSideSetsByErgonomicsIsADifference) {
  const Finished theirs =
      run("diff" + patched_java("25.0.2", "", " uintx NewKnob = 3 {product} {ergonomic}"));
  EXPECT_EQ(theirs.status, 1);
  EXPECT_THAT(unwrapped(theirs.out), HasSubstr("NewKnob no such flag 3 {ergonomic}"));

  const Finished ours = run("diff" + patched_java("25.0.2", "") + "--cpus 8" + with("ParallelGCThreads = 8"));
  EXPECT_EQ(ours.status, 1);
  EXPECT_THAT(unwrapped(ours.out), HasSubstr("ParallelGCThreads 8 {ergonomic} 8"));
}

TEST_F(Judge, NamesTheEditsThatMatchABuildThatWasNotMeasured) {
  const std::string java = patched_java("25.0.4", "--jdk 25.0.4-code_segments_round_up+g1-everywhere");
  const json report = answer("diff --json" + java + "--cpus 1,2 --memory 4g");
  EXPECT_THAT(report["matches"].get<std::string>(),
              ::testing::AllOf(HasSubstr("25.0.4"), HasSubstr("-code_segments_round_up"),
                               HasSubstr("+g1_on_every_machine")));

  const Finished mainline = run("diff" + patched_java("40-internal", "--jdk 40") + "--memory 1g");
  EXPECT_EQ(mainline.status, 0);
  EXPECT_THAT(unwrapped(mainline.err), HasSubstr("JDK 40 is newer than any release"));
}

TEST_F(Judge, AnImageThatCannotBeReadIsSaidToBeLeftOut) {
  _folder.write("jdk/release", "JAVA_VERSION=\"21.0.10\"\n");
  for (const std::string& image : {std::string(), std::string(4096, 'x'),
                                   std::string("\xda\xda\xfe\xca\0\0\1\0", 8) + std::string(64, '\x7f')}) {
    _folder.write("jdk/lib/modules", image);
    const Finished done = run(format("flags --memory 1g --jdk {}/jdk", _folder.path().string()));
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(unwrapped(done.err), HasSubstr("cannot be read as an image"));
  }
}

// ---- With a real java ----

Finished shell(const std::string& command) { return Process({"/bin/sh", "-c", command}).wait(); }

class RealJudge : public Judge {
 protected:
  void SetUp() override {
    _home = trim(shell("j=$(readlink -f \"$(command -v java)\") && echo \"${j%/bin/java}\"").out);
    if (_home.empty() || run("flags --jdk " + _home).status != 0)
      GTEST_SKIP() << "there is no java that is modelled";
  }

  std::string _home;
};

TEST_F(RealJudge, IsShownEachMachineOfAGrid) {
  for (const char* cgroup : {"v1", "v2"}) {
    // The rules make minispot wrong, so that the differences show what java saw.
    const json report = answer(format("diff --json --java {}/bin/java --cgroup {} --cpus 3,20 --memory 6g {}",
                                      _home, cgroup, with("MaxHeapSize = 1g\nParallelGCThreads = 1")));
    std::vector<std::string> seen;
    for (const json& it : report["differences"]) {
      if (it["name"] == "MaxHeapSize" || it["name"] == "ParallelGCThreads") seen.push_back(it["java"]);
    }
    EXPECT_THAT(seen, ElementsAre("1610612736", "3", "1610612736", "15")) << cgroup;
  }
}

TEST_F(RealJudge, TakesThePrototypesValuesFromItsOptions) {
  const std::filesystem::path shipped = source_root() / "workbench/share/rules";
  for (const auto& [rules, machine] : {std::pair{"container-heap-75", "--cpus 4 --memory 64g"},
                                       {"headroom", "--cpus 2 --memory 1g"},
                                       {"no-max-ram", "--cpus 4 --memory 200g"},
                                       {"small-initial-heap", "--cpus 2 --memory 4g"}}) {
    const std::string prototype =
        format("--jdk {} {} --rules {}/{}.rules", _home, machine, shipped.string(), rules);
    const json found = answer("flags --json --as-options " + prototype);
    EXPECT_THAT(found["not_reproduced"], IsEmpty()) << rules;
    const std::string options = join(found["options"].get<std::vector<std::string>>(), " ");

    // The stock release has the prototype's values with these options,
    // and the real java has the stock release's.
    const json stock = answer(format("flags --json --jdk {} {} -- {}", _home, machine, options))["flags"];
    const json wanted = answer("flags --json " + prototype)["flags"];
    for (const auto& [name, flag] : wanted.items())
      EXPECT_EQ(stock[name]["value"], flag["value"]) << rules << ' ' << name;
    const json judged = answer(format("diff --json --java {}/bin/java {} -- {}", _home, machine, options));
    EXPECT_TRUE(judged["differences"].empty() || judged["matches"].is_string()) << rules << judged.dump();
    EXPECT_THAT(judged["not_passed"], IsEmpty());
  }
}

TEST_F(RealJudge, HasItsImagesOptionsRead) {
  const std::string image = _folder.path() / "image";
  if (shell(
          format("'{}/bin/jlink' --add-modules java.base --add-options='-Xmx3g -XX:NewRatio=5' --output '{}'",
                 _home, image))
          .status != 0)
    GTEST_SKIP() << "this JDK cannot link an image with options";
  const json flags = answer("flags --json --memory 8g --jdk " + image)["flags"];
  EXPECT_EQ(flags["MaxHeapSize"]["value"], 3 * G);
  EXPECT_EQ(flags["NewRatio"]["origin"], "jimage");
  EXPECT_EQ(answer("flags --json --memory 8g --jdk " + image + " -- -Xmx1g")["flags"]["MaxHeapSize"]["value"],
            G);
  EXPECT_THAT(shell(image + "/bin/java -XX:+PrintFlagsFinal -version").out,
              ::testing::ContainsRegex("NewRatio += 5 .*jimage"));

  _folder.write("Wait.java",
                "class Wait { public static void main(String[] a) throws Exception { "
                "System.out.println(\"up\"); Thread.sleep(60000); } }");
  ASSERT_EQ(shell(format("'{0}/bin/javac' -d '{1}' '{1}/Wait.java'", _home, _folder.path().string())).status,
            0);
  const Process java({image + "/bin/java", "-cp", _folder.path(), "Wait"});
  ASSERT_TRUE(java.wait_for_output("up"));
  EXPECT_EQ(answer(format("flags --json --pid {}", java.pid()))["flags"]["MaxHeapSize"]["value"], 3 * G);
}

TEST_F(Judge, OptionsNameWhatTheyCannotReproduce) {
  const json found = answer(
      "flags --json --as-options --cpus 8 --memory 4g --jdk "
      "25+polls_by_page_trap+g1_allows_less_collection_time");
  EXPECT_THAT(found["options"], ElementsAre("-XX:GCTimeRatio=24"));
  EXPECT_THAT(found["not_reproduced"].dump(), HasSubstr("No option switches polls_by_page_trap"));

  const Finished odd = run("flags --as-options --memory 4g" + with("SharedArchiveFile = \"$(x)\""));
  EXPECT_EQ(odd.out, "\n");
  EXPECT_THAT(odd.err, HasSubstr("SharedArchiveFile is"));
}

}  // namespace
}  // namespace minispot::testing
