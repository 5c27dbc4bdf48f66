// The C++ half of the page. tests/web runs the whole of it in a browser.
#include <set>

#include "tests/workbench/commands.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::testing {
namespace {

json form(const json& fields) { return {{"fields", fields}, {"capture", json::object()}}; }

json ask_page(const json& fields, json question = json::object()) {
  question["form"] = form(fields);
  return json::parse(web::ask(question.dump()));
}

std::string value_of(const json& answer, const char* name) {
  for (const json& subject : answer["subjects"]) {
    if (subject["name"] == name) return subject["value"];
  }
  return answer.dump();
}

// The page's picture and its steps are worked out, so a real boot judges them.
TEST(Page, ShowsTheStepsAndTheThreadsOfARealBoot) {
  for (const char* jdk : {"8", "17", "25"}) {
    for (const char* options :
         {"-XX:+UseG1GC", "-XX:+UseSerialGC -XX:-UsePerfData", "-XX:+UseParallelGC -Xrs -XX:+AlwaysPreTouch",
          "-XX:+UseG1GC -XX:-UseDynamicNumberOfGCThreads -XX:+StartAttachListener"}) {
      const std::string all = format("-Xmx32m -XX:ParallelGCThreads=2 {}", options);
      SCOPED_TRACE(format("{} {}", jdk, all));
      const std::string log = run(format("--jdk {} -Xlog:boot::none {} -version", jdk, all)).out;
      std::set<std::string> steps;
      std::set<std::string> threads{"main"};
      for (const std::string_view line : split(log, '\n')) {
        if (line.ends_with("Threads::destroy_vm")) break;
        if (contains(line, " ms  ")) steps.insert(words_of(line).back());
        if (contains(line, "asked pthread_create")) threads.emplace(split(line, '"')[1]);
      }
      if (threads.erase("GC Thread#1") != 0 && threads.erase("GC Thread#0") != 0)
        threads.insert("GC Thread#0 to #1");

      const json answer = ask_page({{"jdk", jdk}, {"options", all}});
      std::set<std::string> shown_steps;
      std::set<std::string> shown_threads;
      for (const json& step : answer["steps"]) shown_steps.insert(step["name"].get<std::string>());
      for (const json& part : answer["process"]) {
        EXPECT_THAT(steps, Contains(part["step"].get<std::string>()));
        if (part["kind"] == "thread") shown_threads.insert(part["name"].get<std::string>());
      }
      EXPECT_EQ(shown_steps, steps);
      EXPECT_EQ(shown_threads, threads);
    }
  }
}

TEST(Page, ReadsOptionsAsPeoplePasteThem) {
  for (const char* options :
       {"-Xmx300m", "java -Xmx300m -jar a.jar", "$ /usr/bin/java \\\r\n  -Xmx300m \\\r\n  Main $ARG",
        "# a java service\n-ea\n\n-Xmx300m\n", "JAVA_TOOL_OPTIONS=\"-ea -Xmx300m\" java Main",
        "export O='-ea -Xmx300m'\nexec java $O -Dpw=$SECRET Main > log 2>&1",
        "docker run -m 1g shop java -Xmx300m Main", "-Djava.home=/opt/java '-Da=b c' -Xmx300m",
        "java\n-Xmx300m\n-jar a.jar", "nohup java -Xmx300m -jar a.jar &", "JAVA_TOOL_OPTIONS=-Xmx300m",
        "$JAVA_HOME/bin/java -Xmx300m Main | tee log"}) {
    EXPECT_EQ(value_of(ask_page({{"options", options}}), "MaxHeapSize"), "300 MiB") << options;
  }
  for (const auto& [options, cause] : {std::pair{"java $OPTS Main", "value of $OPTS"},
                                       {"@jvm.args", "reads no files"},
                                       {"-XX:Flags=.hotspotrc", "reads no files"},
                                       {"-XX:OnError=a;b", "more than one command"},
                                       {"-Da='b", "never closed"}}) {
    EXPECT_THAT(ask_page({{"options", options}}).value("error", ""), HasSubstr(cause)) << options;
  }
}

TEST(Page, WritesTheOptionsThatFollowARemedy) {
  const json findings =
      ask_page({{"options", "java -Xmx333Mi '-Da=b c' -jar a.jar"}}, {{"kind", "findings"}});
  EXPECT_EQ(findings.at(0).at("mended"), "java '-Da=b c' -Xmx333m -jar a.jar");
}

TEST(Page, NamesTheStepThatRefuses) {
  for (const auto& [options, name] : {std::pair{"-Xmx333Mi", "Arguments::parse"},
                                      {"-Xss64k", "os::set_minimum_stack_sizes"},
                                      {"-XX:+UseG1GC -XX:+UseSerialGC", "GCConfig::initialize"},
                                      {"-cp", "JLI_Launch"}}) {
    std::vector<std::string> refusing;
    const json answer = ask_page({{"options", options}});
    for (const json& step : answer["steps"]) {
      if (step["refuses"]) refusing.push_back(step["name"]);
    }
    EXPECT_THAT(refusing, ElementsAre(name)) << options;
  }
}

TEST(Page, FindsTheCliffsOfARuleAndNoneOnASlope) {
  const auto cliffs = [](const char* rule) {
    const json plot =
        ask_page({{"cpus", "1"}, {"options", "-XX:-UseCompressedOops"}},
                 {{"kind", "plot"}, {"rule", rule}, {"flag", "MaxHeapSize"}, {"over", "memory"}});
    std::vector<std::string> places;
    for (const json& cliff : plot.at("own").at("cliffs")) places.push_back(cliff["at"]);
    return places;
  };
  EXPECT_THAT(cliffs("MaxHeapSize = memory >= 3g ? memory / 2 : memory / 4"), ElementsAre("3 GiB"));
  EXPECT_THAT(cliffs("MaxHeapSize = memory * log2(memory) / 64"), IsEmpty());
}

TEST(Page, BlamesADifferenceOnAReleaseOnlyIfTheReleaseMakesIt) {
  const auto causes = [](const json& other) {
    return ask_page({{"jdk", "17"}, {"cpus", "2"}, {"memory", "4g"}},
                    {{"kind", "comparison"}, {"other", form(other)}})
        .at("rows")
        .at(0)
        .at("causes");
  };
  EXPECT_THAT(causes({{"jdk", "8"}, {"cpus", "2"}, {"memory", "4g"}}).dump(), HasSubstr("G1"));
  EXPECT_THAT(causes({{"jdk", "21"}, {"cpus", "1"}, {"memory", "4g"}}), IsEmpty());
}

}  // namespace
}  // namespace minispot::testing
