// What a what-if adds to a prediction: the refusals of java's later boot, and of its main class.
#include "workbench/what_if.hpp"

#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace minispot::testing {
namespace {

using ::testing::HasSubstr;

std::string cause_of(const std::vector<std::string>& words, const char* release = "25") {
  const Prediction prediction =
      WhatIf(Release::named(release), words, {}).on(MachineDescription{.memory = 4 * G}.machine());
  return prediction.error ? prediction.error->cause() : "it starts";
}

TEST(MainClass, ThatCanBeNoClassGetsItsCause) {
  EXPECT_THAT(cause_of({"\u2013Xmx1g"}), HasSubstr("typographic dash"));
  EXPECT_THAT(cause_of({"@jvm.args"}, "8"), HasSubstr("no @files"));
  const TempDir folder;
  const std::string file = folder.write("options", "\xEF\xBB\xBF-Xmx1g\n");
  EXPECT_THAT(cause_of({"@" + file}), ::testing::AllOf(HasSubstr("byte order mark"), HasSubstr(file + ":1")));
}

TEST(Refusals, OfJavasLaterBootAreForetold) {
  struct Case {
    const char* release;
    std::vector<std::string> words;
    const char* diagnostic;
  };
  const char* const debugger = "-agentlib:jdwp=transport=dt_socket,server=y";
  const Case cases[] = {
      {"11", {"-Djava.security.manager=allow"}, "ClassNotFoundException: allow"},
      {"25", {"-Djava.security.manager=allow"}, "Security Manager is not supported"},
      {"25", {"-XX:+UseShenandoahGC", "-XX:ShenandoahGCMode=iu"}, "Unknown -XX:ShenandoahGCMode option"},
      {"17", {"-Xshare:on", "-XX:SharedArchiveFile=absent.jsa"}, "Unable to use shared archive."},
      {"8", {"-Xloggc:\"a.log\""}, "Invalid file name for use with -Xloggc"},
      {"17",
       {"-XX:TieredStopAtLevel=1", "-XX:InitialCodeCacheSize=64m"},
       "Must be at least InitialCodeCacheSize"},
      {"17", {"-XX:MaxMetaspaceSize=256"}, "OutOfMemoryError: Metaspace"},
      {"17", {"-javaagent:absent.jar=x"}, "agent library failed to init: instrument"},
      {"25", {debugger, debugger}, "agent library failed Agent_OnLoad: jdwp"},
      {"25", {"-XX:+CollectAtEveryAllocation"}, "Unrecognized VM option"},
  };
  Machine machine = MachineDescription{.memory = 4 * G}.machine();
  machine.kind = Machine::Kind::live;
  for (const auto& [release, words, diagnostic] : cases) {
    const Prediction prediction = WhatIf(Release::named(release), words, {}).on(machine);
    EXPECT_THAT(prediction.error ? prediction.error->what() : "it starts", HasSubstr(diagnostic)) << words[0];
  }
  EXPECT_EQ(cause_of({"-Djava.security.manager=allow"}, "17"), "it starts");
  EXPECT_EQ(cause_of({"-javaagent:absent.jar"}), "it starts")
      << "a described machine has no files to look at";

  machine.address_space_limit = 1'500'000 * K;
  EXPECT_THAT(WhatIf(Release::named("17"), {}, {}).on(machine).error.value().what(),
              HasSubstr("compressed class space"));
}

}  // namespace
}  // namespace minispot::testing
