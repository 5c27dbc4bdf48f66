// What minispot adds to java's own behaviour, which tests/conformance holds.
#include <gmock/gmock.h>

#include "launcher/java_command_line.hpp"
#include "os/machine/described_machine.hpp"
#include "runtime/arguments/prediction.hpp"
#include "tests/support/process.hpp"

namespace minispot::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

Prediction on_machine(const MachineDescription& machine, const std::vector<std::string>& words,
                      const char* release = "25", Environment environment = {}) {
  JavaVMInitArgs args{.release = Release::named(release), .environment = std::move(environment)};
  Flags flags(args.release);
  try {
    args.options = parse_java_command_line(words, args.environment, flags, Messages(flags)).vm_options;
  } catch (const StartupError& error) {
    return {flags, error};
  }
  return predict(flags, args, machine.machine());
}

Prediction with(const std::vector<std::string>& words, const char* release = "25",
                Environment environment = {}) {
  return on_machine({.memory = 4 * G}, words, release, std::move(environment));
}

std::string cause(const Prediction& prediction) {
  return prediction.error ? prediction.error->cause() : "it starts";
}

TEST(Causes, NameWhatJavasMessageHides) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"-Xmx64m\r", "carriage return"},
      {"-Xmx512Mi", "write 512m, not 512Mi"},
      {"-XX:MaxMetaspaceSize=256MB", "write 256m, not 256MB"},
      {"-Xmx1.5g", "whole number"},
      {"-Xms1g -Xmx1g", "several options quoted as one"},
      {"-XX:MaxRAMPercentage=75%", "percent sign"},
      {"-XX:UseG1GC=true", "-XX:+UseG1GC"},
      {"-XX:MaxRamPercentage=75", "Did you mean 'MaxRAMPercentage'?"},
      {"-XX:+UseConcMarkSweepGC", "It is a flag of JDK 8 to 11."},
      {"-XX:MaxPermSize=1m", "nothing since JDK 8"},
      {"-d64", "It is an option of JDK 8 and 9."},
      {"-Xss1k", "set by -Xss1k from the command line"},
  };
  for (const auto& [option, expected] : cases) EXPECT_THAT(cause(with({option})), HasSubstr(expected));
  EXPECT_THAT(cause(with({"-XX:MaxRAMPercentage=75"}, "8")), HasSubstr("write 75.0"));
}

TEST(Reasons, NameTheCodeCacheWhereItBoundsTheCompilerCount) {
  const Prediction prediction = on_machine({.millicpus = 64'000, .memory = 8 * G},
                                           {"-XX:ReservedCodeCacheSize=2600k", "-XX:TieredStopAtLevel=1"});
  EXPECT_EQ(prediction.flags.CICompilerCount, 3);
  std::string last_reason;
  for (const Decision& decision : prediction.flags.decisions()) {
    if (decision.subject == "CICompilerCount") last_reason = decision.reason.str();
  }
  EXPECT_THAT(last_reason, HasSubstr("ReservedCodeCacheSize"));
}

TEST(Causes, NameTheArchitectureThatHasAFlag) {
  const auto on = [](Architecture architecture, const char* option) {
    return cause(on_machine({.architecture = architecture}, {option}));
  };
  EXPECT_THAT(on(Architecture::arm64, "-XX:UseAVX=2"),
              HasSubstr("a flag of x86-64, and this machine is arm64"));
  EXPECT_THAT(on(Architecture::x86_64, "-XX:UseSVE=0"),
              HasSubstr("a flag of arm64, and this machine is x86-64"));
}

TEST(Causes, NameBothSourcesOfTwoCollectors) {
  for (const char* release : {"8", "25"}) {
    EXPECT_THAT(cause(with({"-XX:+UseG1GC"}, release, {{{"JAVA_TOOL_OPTIONS", "-XX:+UseSerialGC"}}})),
                AllOf(HasSubstr("-XX:+UseSerialGC from JAVA_TOOL_OPTIONS"),
                      HasSubstr("-XX:+UseG1GC from the command line")));
  }
}

TEST(OptionFiles, EachKindRemembersItsLines) {
  const TempDir folder;
  const std::string arguments = folder.write("a", "# heap\r\n\r\n\"-Xmx\\\r\n   1g\" # enough\r\n-Xss2m");
  const std::string options = folder.write("b", "\n\n'-Xms64m'\n");
  const std::string flags = folder.write("c", "# ratio\nNewRatio=3\n");
  const Prediction prediction = with({"@" + arguments, "-XX:VMOptionsFile=" + options, "-XX:Flags=" + flags});

  ASSERT_FALSE(prediction.error) << prediction.error->what();
  EXPECT_EQ(prediction.flags.how_set("MaxHeapSize"), "set by -Xmx1g from " + arguments + ":3");
  EXPECT_EQ(prediction.flags.last_option("ThreadStackSize")->source, arguments + ":5");
  EXPECT_EQ(prediction.flags.last_option("InitialHeapSize")->source, options + ":3");
  EXPECT_EQ(prediction.flags.last_option("NewRatio")->source, flags + ":2");
}

TEST(OptionFiles, AByteOrderMarkIsRefusedAndNamed) {
  const TempDir folder;
  const std::string file = folder.write("options", "\xEF\xBB\xBF-Xmx1g\n");
  for (const char* prefix : {"-XX:VMOptionsFile=", "-XX:Flags="}) {
    EXPECT_THAT(cause(with({prefix + file})), AllOf(HasSubstr("byte order mark"), HasSubstr(file + ":1")))
        << prefix;
  }
}

TEST(OptionFiles, AnEndlessOneIsRefused) {
  for (const std::string prefix : {"@", "-XX:VMOptionsFile=", "-XX:Flags="}) {
    EXPECT_THAT(with({prefix + "/dev/zero"}).error.value().what(), HasSubstr("larger than 16 MiB"));
  }
}

TEST(Options, TheLastOfTenThousandWins) {
  std::vector<std::string> words;
  for (int i = 1; i <= 10'000; i++) words.push_back(format("-XX:NewRatio={}", i));
  EXPECT_EQ(with(words).flags.NewRatio, 10'000U);
}

TEST(Options, ParsingStopsAtTheMainClassOrJar) {
  for (const std::vector<std::string>& main :
       {std::vector<std::string>{"Main"}, {"-jar", "app.jar"}, {"-m", "app/Main"}}) {
    std::vector<std::string> words{"-Xmx1g", "-javaagent:agent.jar"};
    words.insert(words.end(), main.begin(), main.end());
    words.insert(words.end(), {"-Xmx2g", "-bad", "@missing"});
    const Prediction prediction = with(words);
    EXPECT_FALSE(prediction.error);
    EXPECT_EQ(prediction.flags.MaxHeapSize, G);
  }
}

}  // namespace
}  // namespace minispot::testing
