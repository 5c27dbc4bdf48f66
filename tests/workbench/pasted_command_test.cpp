// What follows "--" may be a whole command, as people paste it.
#include "tests/workbench/commands.hpp"

namespace minispot::testing {
namespace {

const std::string check_command = "check --json --cpus 2 --memory 1g -- ";

json checked_whole(const std::string& command) {
  std::vector<std::string> words = words_of(check_command);
  words.push_back(command);
  return json::parse(run_minispot(words).out);
}

TEST(PastedCommand, FindsJavaBehindWhatPeopleWrite) {
  for (const char* command :
       {"nohup java -Xmx2g -jar a.jar", "JAVA_TOOL_OPTIONS=-Xmx2g java -jar a.jar",
        "env A=b _JAVA_OPTIONS=-Xmx2g /usr/bin/java Main", "exec time nice -n 5 java -Xmx2g Main",
        "sudo -u java java -Xmx2g Main", "timeout -k 5 1h stdbuf -oL java -Xmx2g Outer$Inner",
        "ExecStart=/usr/bin/java -Xmx2g -jar a.jar", "ExecStart=-${JAVA_HOME}/bin/java -Xmx2g Main",
        R"(ENTRYPOINT ["java", "-Xmx2g", "-jar", "a.jar"])", "ENTRYPOINT [java, -Xmx2g, -jar, a.jar]",
        "CMD [java,-Xmx2g,Main]", "java -Djavawrap=1 -Xlog:gc:file=%Y%m -Xmx2g Main",
        "java -Xmx2g -Da=${UNSET} -javaagent:$UNSET/a.jar -jar $UNSET"}) {
    for (const json& report : {answer(check_command + command), checked_whole(command)}) {
      ASSERT_THAT(ids_in(report), ElementsAre("heap-exceeds-memory")) << command;
      EXPECT_EQ(report["findings"][0]["severity"], "error") << command;
    }
  }
}

TEST(PastedCommand, WhatIsNotReadIsNotChecked) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"java -Xss$UNSET -Xmx2g Main", "error"},
      {"java --add-opens $UNSET -Xmx2g Main", "error"},
      {"java.exe -Xmx2g Main", "error"},
      {"java -Xmx2g $UNSET -jar a.jar", "warning"},
      {"docker run -m 4g shop java -Xmx2g Main", "warning"}};
  for (const auto& [command, severity] : cases) {
    const json report = answer(check_command + command);
    ASSERT_THAT(ids_in(report), ElementsAre("heap-exceeds-memory", "not-checked")) << command;
    EXPECT_EQ(report["findings"][0]["severity"], severity) << command;
  }
  EXPECT_THAT(run("memory --memory 1g -- java -Xmx$UNSET Main").err, HasSubstr("not checked"));
  EXPECT_THAT(ids_in(answer("check --json --memory 1g --cpus 2 --env H=2g -- java -Xmx$H Main")),
              ElementsAre("heap-exceeds-memory"));
}

TEST(PastedCommand, GivesNoFindingThatRestsOnAGuess) {
  for (const char* command : {"./start.sh -Xmx2g", "mvn spring-boot:run", "run --as java java -Xmx2g Main"})
    expect_usage_error(check_command + command, "unclear which word is java");
  expect_usage_error(check_command + "$JAVA -Xmx2g Main", "holds `$JAVA`");

  const TempDir folder;
  for (const char* text : {"FROM shop\nCMD java -Xmx2g Main\n", "nohup java -Xmx2g Main\n"}) {
    const json report = answer(check_command + '@' + folder.write("file", text));
    EXPECT_THAT(ids_in(report), ElementsAre("refuses-to-start")) << text;
  }
  EXPECT_THAT(answer(check_command + "java a.jar -Xmx2g").dump(), HasSubstr("put -jar before it"));
  EXPECT_THAT(ids_in(answer(check_command + "com.shop.Main java -Xmx2g")), ElementsAre("no-effect"));
}

}  // namespace
}  // namespace minispot::testing
