// The C++ half of the page. tests/web runs the whole of it in a browser.
#include <sys/resource.h>

#include <algorithm>

#include "tests/workbench/commands.hpp"
#include "workbench/machine_files.hpp"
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

json page_step(const json& answer, const char* name) {
  for (const json& step : answer.at("steps")) {
    if (step["name"] == name) return step;
  }
  ADD_FAILURE() << "no step " << name;
  return {{"outcome", ""}};
}

// A call to the kernel as the lines that both tellings of it share: one for each signal or thread, and
// otherwise its name and its first size.
std::vector<std::string> gist_of_call(std::string_view call) {
  if (call.starts_with("a page fault")) return {};
  const std::string name(call.substr(0, call.find_first_of(":(")));
  const std::vector<std::string> words = words_of(call.substr(name.size() + 1));
  std::string size;
  for (std::size_t i = words.size(); i-- > 1;) {
    if (words[i].substr(1).starts_with("iB")) size = words[i - 1] + words[i].substr(0, 3);
  }
  std::vector<std::string> lines;
  if (name == "sigaction") {
    for (const std::string& word : words) {
      if (word.starts_with("SIG")) lines.push_back("sigaction " + word.substr(0, word.find(',')));
    }
  } else if (name == "pthread_create") {
    const std::vector<std::string_view> quoted = split(call, '"');
    lines.push_back(format("thread {} {}", quoted[1], size));
    const auto number = [](std::string_view worker) { return std::stoi(std::string(split(worker, '#')[1])); };
    for (int next = quoted.size() > 3 ? number(quoted[1]) + 1 : 0; next > 0 && next <= number(quoted[3]);
         next++)
      lines.push_back(format("thread GC Thread#{} {}", next, size));
  } else if (name != "sched_getaffinity") {
    lines.push_back(format("{} {}", name, name == "mmap" || name == "mprotect" ? size : ""));
  }
  return lines;
}

// The story of a real boot: each step, and each decision and call with the depth at which it happens.
std::vector<std::string> story_in_log(const std::string& log) {
  std::vector<std::string> story;
  std::vector<std::string> open;
  for (const std::string_view line : split(log, '\n')) {
    if (line.ends_with("Threads::destroy_vm")) break;
    const bool is_step = line.size() > 13 && line.substr(8, 5) == " ms  ";
    if (!is_step && !line.starts_with("             ")) continue;
    const std::size_t start = line.find_first_not_of(' ', 13);
    std::string_view text = line.substr(start);
    open.resize((start - 13) / 2);
    const std::size_t depth = open.size();
    if (is_step) {
      story.push_back(format("{} step {}", depth, open.emplace_back(text)));
    } else if (take_prefix(text, "decided ")) {
      story.push_back(format("{} decided {}", depth, text.substr(0, text.find_first_of(" :"))));
    } else if (take_prefix(text, "asked ") ||
               (open.back() == "os::Linux::capture_initial_stack" && take_prefix(text, "read "))) {
      if (open.back() == "universe_init")
        continue;  // These calls are for the tables of minispot's collector.
      // Where the heap lies, and so how often it is tried and with how much slack, depends on the process.
      const bool places_heap =
          open.back() == "Universe::reserve_heap" && (text.starts_with("mmap") || text.starts_with("munmap"));
      for (const std::string& gist : gist_of_call(places_heap ? "mmap: 32 MiB" : text)) {
        if (const std::string entry = format("{} {}", depth, gist); !places_heap || story.back() != entry)
          story.push_back(entry);
      }
    }
  }
  return story;
}

std::vector<std::string> story_in_page(const json& answer) {
  std::vector<std::string> story;
  std::size_t index = 0;
  for (const json& step : answer.at("steps")) {
    const int depth = step["depth"].get<int>() + (step["resumes"] ? 0 : 1);
    if (!step["resumes"]) story.push_back(format("{} step {}", depth - 1, step["name"].get<std::string>()));
    for (const json& decision : answer["decisions"]) {
      if (decision.contains("step") && decision["step"] == index)
        story.push_back(format("{} decided {}", depth, decision["subject"].get<std::string>()));
    }
    for (const json& call : step["calls"]) {
      for (const std::string& gist : gist_of_call(call.get<std::string>()))
        story.push_back(format("{} {}", depth, gist));
    }
    index++;
  }
  return story;
}

void expect_story_of_real_boot(const std::string& jdk, const std::string& options) {
  const std::string all = "-Xmx32m -XX:ParallelGCThreads=3 " + options;
  SCOPED_TRACE(format("--jdk {} {}", jdk, all));
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit fewer{files.rlim_max - 1, files.rlim_max};  // The boot must find a limit to raise.
  setrlimit(RLIMIT_NOFILE, &fewer);
  const Finished boot = run(format("--jdk {} -Xlog:boot::none {} -version", jdk, all));
  setrlimit(RLIMIT_NOFILE, &files);
  ASSERT_EQ(boot.status, 0) << boot.out << boot.err;

  static const MachineFiles this_machine = files_of(Machine::live());
  const json question{{"form", {{"fields", {{"jdk", jdk}, {"options", all}}}, {"capture", this_machine}}}};
  const json answer = json::parse(web::ask(question.dump()));
  EXPECT_EQ(join(story_in_page(answer), "\n"), join(story_in_log(boot.out), "\n"));

  // The picture has each thread that a call starts, at the step of that call.
  for (const json& part : answer["process"]) {
    const std::string name = part["name"];
    if (part["kind"] != "thread" || name == "main") continue;
    EXPECT_THAT(answer["steps"][part["step"].get<std::size_t>()]["calls"].dump(),
                HasSubstr(name.substr(0, std::min(name.find(" to "), name.find(" (")))));
  }
}

// The page only works a boot out, so a real boot judges its steps, its decisions and its calls, in order.
TEST(Page, TellsTheStoryOfARealBootInEachRelease) {
  for (const Release& release : Release::features()) expect_story_of_real_boot(release.name, "-XX:+UseG1GC");
}

TEST(Page, TellsTheStoryOfARealBootWhoseOptionsTurnStepsOffAndOn) {
  for (const char* jdk : {"8", "17", "27"}) {
    for (const char* options :
         {"-XX:-MaxFDLimit -XX:-UsePerfData -Xrs", "-XX:+UseSerialGC -XX:+PerfDisableSharedMem -Xss2m",
          "-XX:+UseParallelGC -Xms32m -XX:+AlwaysPreTouch -XX:+DisableAttachMechanism -Xint",
          "-XX:+UseG1GC -XX:-UseDynamicNumberOfGCThreads -XX:+StartAttachListener -XX:VMThreadStackSize=2048",
          "-XX:-UseCompressedOops -XX:-UseContainerSupport -XX:PerfDataMemorySize=70000"})
      expect_story_of_real_boot(jdk, options);
  }
  expect_story_of_real_boot("8", "-XX:+UseMembar -XX:-UseLinuxPosixThreadCPUClocks");
  expect_story_of_real_boot("25", "-XX:+UseShenandoahGC");
  expect_story_of_real_boot("25", "-XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC");
}

TEST(Page, SaysWhatAStepCameToInThisBoot) {
  const auto outcome = [](const char* jdk, const char* cpus, const char* memory, const char* step) {
    return page_step(ask_page({{"jdk", jdk}, {"cpus", cpus}, {"memory", memory}}), step)["outcome"].dump();
  };
  EXPECT_THAT(outcome("8", "2", "4g", "GCConfig::initialize"), HasSubstr("the Parallel collector"));
  EXPECT_THAT(outcome("27", "1", "1g", "GCConfig::initialize"), HasSubstr("the G1 collector"));
  EXPECT_THAT(outcome("25", "2", "4g", "Arguments::set_heap_size"), HasSubstr("1 GiB. It starts at 64 MiB."));
  EXPECT_THAT(outcome("25", "2", "400m", "Arguments::set_heap_size"), HasSubstr("126 MiB"));
  const std::string minimal = outcome("27", "2", "4g", "Arguments::set_heap_size");
  EXPECT_THAT(minimal, HasSubstr("8 MiB"));
  EXPECT_THAT(minimal, HasSubstr("InitialRAMPercentage is 0"));
  const std::string workers = outcome("25", "72", "4g", "WorkerThreads::initialize_workers");
  EXPECT_THAT(workers, HasSubstr("1 of 48 workers"));
  EXPECT_THAT(workers, HasSubstr("8 + (72 - 8) * 5/8"));
  EXPECT_THAT(outcome("8", "72", "4g", "WorkerThreads::initialize_workers"), HasSubstr("48 of 48 workers."));
}

TEST(Page, ShowsNoDecisionBeforeAnEarlierOne) {
  const json answer = ask_page({{"cpus", "2"}, {"memory", "4g"}});
  std::vector<int> steps;
  for (const json& decision : answer.at("decisions")) steps.push_back(decision.at("step"));
  EXPECT_GT(steps.size(), 20U);
  EXPECT_TRUE(std::ranges::is_sorted(steps));
}

TEST(Page, KeepsWhatWasDecidedBeforeARefusal) {
  const json late = ask_page({{"cpus", "2"}, {"memory", "4g"}, {"options", "-Xss100k"}});
  EXPECT_EQ(value_of(late, "memory"), "4 GiB");
  EXPECT_EQ(value_of(late, "processors"), "2");
  EXPECT_EQ(value_of(late, "collector"), "G1");
  EXPECT_THAT(late["process"].dump(), Not(HasSubstr("thread")));
  const json early = ask_page({{"cpus", "2"}, {"memory", "4g"}, {"options", "-Xfoo"}});
  for (const char* fact : {"memory", "processors", "collector"}) EXPECT_EQ(value_of(early, fact), "") << fact;
}

TEST(Page, ShowsNoLimitInPlaceOfTheLargestNumber) {
  EXPECT_EQ(value_of(ask_page({{"options", "-XX:+UseParallelGC"}}), "MaxGCPauseMillis"), "no limit");
}

TEST(Page, ReadsOptionsAsPeoplePasteThem) {
  for (const char* options :
       {"-Xmx300m", "java -Xmx300m -jar a.jar", "$ /usr/bin/java \\\r\n  -Xmx300m \\\r\n  Main $ARG",
        "# a java service\n-ea\n\n-Xmx300m\n", "JAVA_TOOL_OPTIONS=\"-ea -Xmx300m\" java Main",
        "export O='-ea -Xmx300m'\nexec java $O -Dpw=$SECRET Main > log 2>&1",
        "docker run -m 1g shop java -Xmx300m Main", "-Djava.home=/opt/java '-Da=b c' -Xmx300m",
        "java\n-Xmx300m\n-jar a.jar", "nohup java -Xmx300m -jar a.jar &", "JAVA_TOOL_OPTIONS=-Xmx300m",
        "$JAVA_HOME/bin/java -Xmx300m Main | tee log", "ExecStart=/usr/bin/java $OPTS -Xmx300m -jar a.jar",
        "ENTRYPOINT [\"java\", \"-Xmx300m\"]\nCMD [\"-jar\", \"a.jar\"]", "CMD java -Xmx300m Main",
        "C:\\jdk\\bin\\java.exe %OPTS% ^\r\n -Xmx300m -cp a;b Main"}) {
    EXPECT_EQ(value_of(ask_page({{"options", options}}), "MaxHeapSize"), "300 MiB") << options;
  }
  for (const auto& [options, cause] :
       {std::pair{"./start.sh -Xmx1g", "unclear which word is java"},
        {"Environment=JAVA_TOOL_OPTIONS=-Xmx1g\nExecStart=java Main", "Environment="},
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
  EXPECT_EQ(findings.at(0).at("mended"), "java -Xmx333m '-Da=b c' -jar a.jar");
}

TEST(Page, ARemedyChangesOnlyTheOptionThatItNames) {
  const OptionEdit swap{{"-Xmx4g"}, {"-Xmx1g"}};
  const OptionEdit add{{}, {"-ea"}};
  const OptionEdit remove{{"-Xmx4g"}};
  const std::vector<std::tuple<std::string, OptionEdit, std::optional<std::string>>> cases{
      {R"(exec $JAVA_HOME/bin/java $OPTS -Xmx4g -Da="$B c" Main "$@" >log 2>&1 &)", swap,
       R"(exec $JAVA_HOME/bin/java $OPTS -Xmx1g -Da="$B c" Main "$@" >log 2>&1 &)"},
      {"# note\r\njava \\\r\n  '-Xmx4g' \\\r\n  Main | tee log", swap,
       "# note\r\njava \\\r\n  -Xmx1g \\\r\n  Main | tee log"},
      {"JAVA_TOOL_OPTIONS='-ea -Xmx4g' java Main", swap, "JAVA_TOOL_OPTIONS='-ea -Xmx1g' java Main"},
      {"sh -c 'nohup java -Xmx4g Main'", swap, "sh -c 'nohup java -Xmx1g Main'"},
      {R"(CMD ["java", "-Xmx4g", "Main"])", swap, R"(CMD ["java", "-Xmx1g", "Main"])"},
      {R"(CMD ["sh", "-c", "java -Xmx4g Main"])", swap, R"(CMD ["sh", "-c", "java -Xmx1g Main"])"},
      {"H=4g; java -Xmx$H Main", swap, std::nullopt},
      {"java Main -Xmx4g", {{"-Xmx4g"}, {"-Xmx4g"}}, "java -Xmx4g Main"},
      {"ExecStart=/bin/java $OPTS -jar a.jar", add, "ExecStart=/bin/java $OPTS -ea -jar a.jar"},
      {R"(java -Xmx4g "$@")", add, R"(java -Xmx4g -ea "$@")"},
      {R"(["java","Main"])", add, R"(["java", "-ea","Main"])"},
      {"-Xmx4g", add, "-Xmx4g -ea"},
      {"", add, "-ea"},
      {"JAVA_TOOL_OPTIONS=-Xmx4g", add, "JAVA_TOOL_OPTIONS=-Xmx4g java -ea"},
      {"java -Xmx4g -ea -Xmx4g", remove, "java -ea"},
      {"JAVA_TOOL_OPTIONS=-Xmx4g java Main", remove, "JAVA_TOOL_OPTIONS= java Main"},
      {R"(["java", "-Xmx4g", "Main"])", remove, R"(["java", "Main"])"},
  };
  for (const auto& [text, edit, expected] : cases)
    EXPECT_EQ(web::Setup({{{"options", text}}}).options_after(edit), expected) << text;
}

// tests/web checks the very line, since the page holds the source.
TEST(Page, NamesTheStepAndTheFileThatRefuse) {
  for (const auto& [options, name, file] :
       {std::tuple{"-Xmx333Mi", "Arguments::parse", "runtime/arguments/option_parser.cpp"},
        {"-Xss64k", "os::set_minimum_stack_sizes", "os/machine/process_plan.cpp"},
        {"-XX:+UseG1GC -XX:+UseSerialGC", "GCConfig::initialize", "gc/sizing/gc_config.cpp"},
        {"-XX:+UseG1GC -XX:ParallelGCThreads=0", "Arguments::apply_ergo", "gc/sizing/g1_arguments.cpp"},
        {"-Xms2g -Xmx1g", "GCArguments::initialize_heap_sizes", "gc/sizing/gc_arguments.cpp"},
        {"-cp", "JLI_Launch", "launcher/"}}) {
    const json answer = ask_page({{"options", options}});
    const json& steps = answer.at("steps");
    EXPECT_EQ(std::ranges::count_if(steps, [](const json& step) { return step["refuses"] == true; }), 1);
    EXPECT_EQ(steps.back()["refuses"], true) << options;
    EXPECT_EQ(steps.back()["name"], name) << options;
    EXPECT_THAT(answer["refusal"]["where"].get<std::string>(), ::testing::StartsWith(file)) << options;
  }
}

TEST(Page, SeesAChangeThatARuleMakesOnFewMachines) {
  const auto changes = [](const char* rule) {
    return ask_page({{"cpus", "2"}},
                    {{"kind", "plot"}, {"rule", rule}, {"flag", "MaxHeapSize"}, {"over", "memory"}})
        .at("changes");
  };
  EXPECT_THAT(changes("MaxRAMPercentage = memory > 1100m && memory < 1200m ? 70 : default"),
              Contains("MaxHeapSize"));
  EXPECT_THAT(changes("MaxRAMPercentage = default"), IsEmpty());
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

json page_comparison(const json& one, const json& other) {
  return ask_page(one, {{"kind", "comparison"}, {"other", form(other)}});
}

TEST(Page, BlamesADifferenceOnEachFactorThatMakesIt) {
  const auto heap_row = [](const json& one, const json& other) {
    const json compared = page_comparison(one, other);
    for (const json& row : compared.at("rows")) {
      if (row["name"] == "MaxHeapSize") return row;
    }
    return json::object();
  };
  const json base{{"jdk", "17"}, {"memory", "4g"}};
  const json by_machine = heap_row(base, {{"jdk", "21"}, {"memory", "2g"}});
  EXPECT_THAT(by_machine.at("factors"), ElementsAre("machine"));
  EXPECT_THAT(by_machine.at("causes"), IsEmpty());
  EXPECT_THAT(heap_row(base, {{"jdk", "21"}, {"memory", "4g"}, {"options", "-Xmx2g"}}).at("factors"),
              ElementsAre("options"));
  const json by_release = heap_row(base, {{"jdk", "8u332"}, {"memory", "4g"}, {"cpus", "3"}});
  EXPECT_THAT(by_release.at("factors"), ElementsAre("release"));
  EXPECT_THAT(by_release.at("causes").dump(), HasSubstr("cgroup v2"));

  // Here the releases differ only on the second machine.
  const json by_both =
      heap_row({{"jdk", "17"}, {"memory", "4g"}, {"cgroup", "v1"}}, {{"jdk", "8u332"}, {"memory", "4g"}});
  EXPECT_THAT(by_both.at("factors"), ElementsAre("release", "machine"));
  EXPECT_THAT(by_both.at("causes").dump(), HasSubstr("cgroup v2"));
}

TEST(Page, TellsOfDifferencesThatNoValueShows) {
  const auto compared = [](const char* one, const char* other) {
    return page_comparison({{"cpus", "2"}, {"options", one}}, {{"cpus", "2"}, {"options", other}});
  };
  EXPECT_THAT(compared("", "-XX:-Inline").at("unseen").dump(), HasSubstr("Inline"));
  EXPECT_THAT(compared("-Xfoo", "-Xbar").at("unseen").dump(), HasSubstr("not the same"));
  EXPECT_THAT(compared("", "-XX:ParallelGCThreads=2").at("unseen").dump(), HasSubstr("Only B gives"));
  EXPECT_THAT(compared("", "-Xverify:none").at("sides")[1]["notes"].dump(), HasSubstr("Java warns"));
  EXPECT_THAT(compared("", "").at("unseen"), IsEmpty());
}

TEST(Page, DescribesACaptureSoThatNothingDiffers) {
  MachineDescription small;
  small.host_cpus = 6;
  small.host_memory = 8 * G;
  MachineDescription limited = small;
  limited.millicpus = 1500;
  limited.memory = 1300 * M;
  limited.cpuset_cpus = 4;
  limited.cgroup_version = 1;
  limited.cpu_shares = 512;
  for (const MachineDescription& description : {small, limited}) {
    for (const char* jdk : {"11.0.16", "25"}) {
      json question{{"kind", "fields"},
                    {"form", {{"fields", {{"jdk", jdk}}}, {"capture", files_of(description.machine())}}}};
      json fields = json::parse(web::ask(question.dump()));
      EXPECT_EQ(fields.at("host-cpus"), "6");
      fields["jdk"] = jdk;
      question.update({{"kind", "comparison"}, {"other", form(fields)}});
      EXPECT_THAT(json::parse(web::ask(question.dump())).at("rows"), IsEmpty()) << fields;
    }
  }
}

}  // namespace
}  // namespace minispot::testing
