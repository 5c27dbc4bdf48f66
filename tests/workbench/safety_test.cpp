#include "tests/workbench/commands.hpp"
#include "workbench/diff/harmless_options.hpp"

namespace minispot::testing {
namespace {

TEST(Safety, OnlyListedOptionsAreHarmless) {
  for (const char* option : {"-Xmx1g", "-XX:+UseG1GC", "-XX:MaxRAMPercentage=75.0", "-Xint"})
    EXPECT_TRUE(is_harmless(option)) << option;
  for (const char* option :
       {"-XX:OnError=ls", "-XX:+PerfDataSaveToFile", "-XX:StartFlightRecording=filename=a",
        "-XX:AOTMode=record", "-XX:+SomeFutureFlag", "-XX:+PrintAssembly", "-Xmx1g -javaagent:a",
        "-Xmanagement", "-Xshare:dump", "-XX:MaxRAM=1g' '-Xloggc:a", "-XX:", "-XX:+AlwaysPreTouch",
        "-Djava.library.path=a"}) {
    EXPECT_FALSE(is_harmless(option)) << option;
  }
}

TEST(Safety, DiffWithJavaPassesNoHarmfulOptionAndSaysWhatItLeftOut) {
  const TempDir folder;
  const std::string java = folder.write(
      "java",
      "#!/bin/sh\necho \"$JAVA_TOOL_OPTIONS $*\" >\"$0.args\"\necho 'openjdk version \"21.0.10\"'\n"
      "echo ' size_t MaxHeapSize = 268435456 {product}'\necho ' int ActiveProcessorCount = 1 {product}'\n");
  std::filesystem::permissions(java, std::filesystem::perms::owner_all);
  const json report =
      answer("diff --json --cpus 1 --memory 1g --env JAVA_TOOL_OPTIONS=-XX:OnError=ls --java " + java +
             " -- -Xss1m");
  EXPECT_EQ(report["not_passed"], json::array({"-XX:OnError=ls"}));
  EXPECT_THAT(read_whole_file(java + ".args"), ::testing::StartsWith(" -Xss1m -XX:+"));
}

TEST(Safety, ControlCharactersAreSpeltOut) {
  const std::string hostile = "\x1b]0;x\x07\x7f\xc2\x9b";
  for (const char* command :
       {"-X{}", "-Xlog:{}", "-Xloggc:/absent/{}", "{}", "flags -- -XX:{}", "flags --json -- -X{}",
        "explain {}", "check --env _JAVA_OPTIONS=-Xm{}", "flags --env JAVA_TOOL_OPTIONS=-D{}",
        "diff --jdk 8,11 -- -X{}", "memory -- @{}", "check --file {}", "flags --jdk {}"}) {
    const Finished done = run(format_operands(command, {as_operand(hostile)}));
    const std::string all = done.out + done.err;
    EXPECT_EQ(all.find_first_of("\x1b\x07\x7f\x9b"), std::string::npos) << command;
    EXPECT_THAT(all, HasSubstr("1b]0;x")) << command;
  }
  EXPECT_EQ(printable("gr\u00fc\u00df \u2013 \u4e00\n"), "gr\u00fc\u00df \u2013 \u4e00\n");
}

TEST(Safety, ACellOfTextIsNoFormula) {
  for (const std::string text : {"=1", "@A", "+1", "-1+2"}) {
    EXPECT_THAT(
        run("sweep --csv --cpus 1..2 --memory 1g --flags SharedArchiveFile -- -XX:SharedArchiveFile=" + text)
            .out,
        HasSubstr(",\"'" + text + '"'));
  }
}

TEST(Safety, APlotThatCannotBeWrittenLeavesTheOldFile) {
  const TempDir folder;
  const std::string file = folder.write("plot.svg", "old");
  const std::string sweep = format("exec {} sweep --cpus 2 --memory 1g..4g --svg {}", launcher_path(), file);
  EXPECT_EQ(Process({"/bin/sh", "-c", "ulimit -f 1; " + sweep}).wait().status, 2);
  EXPECT_EQ(read_whole_file(file), "old");
  EXPECT_EQ(Process({"/bin/sh", "-c", sweep}).wait().status, 0);
  EXPECT_THAT(read_whole_file(file), ::testing::EndsWith("</svg>\n"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace minispot::testing
