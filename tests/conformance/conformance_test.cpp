// Replays what the real JDKs answered. scripts/oracle/recording.py describes the file.
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <deque>
#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "flags/print_flags.hpp"
#include "flags/releases/version.hpp"
#include "flags/support/strings.hpp"
#include "os/cpu_time.hpp"
#include "os/machine/sysroot.hpp"
#include "os/older_page_trap.hpp"
#include "runtime/threads/java_thread.hpp"
#include "runtime/threads/threads.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sanitizers.hpp"
#include "workbench/what_if.hpp"

namespace minispot::testing {
namespace {

using Texts = std::map<std::string, std::string>;

struct Case {
  std::string name;
  std::string jdk;
  std::vector<std::string> words;
  Environment environment;
  Texts machine;
  Texts files;
  bool starts;
  std::string shows;  // A behaviour, if the case was chosen to show one.
  std::vector<std::string> messages;
  std::vector<const std::string*> flag_lines;  // By name.
};

std::string name_in(std::string_view flag_line) {
  take_word(flag_line);
  return std::string(take_word(flag_line));
}

// The cases point into `texts`.
void load_cases(const char* file_name, std::deque<std::string>& texts, std::vector<Case>& cases) {
  std::map<int, std::map<std::string, const std::string*>> flags_by_feature;
  std::ifstream file(source_root() / "tests/conformance" / file_name);
  for (std::string line; std::getline(file, line);) {
    const nlohmann::json json = nlohmann::json::parse(line);
    if (json.contains("text")) {
      texts.push_back(json["text"]);
      continue;
    }
    Case entry{json["case"], json["jdk"], json["args"],        {json["env"].get<Texts>()},
               {},           {},          json["status"] == 0, json.value("shows", "")};
    for (const auto& pair : json["machine"]) entry.machine["/" + texts[pair[0]]] = texts[pair[1]];
    for (const auto& pair : json["files"]) entry.files[texts[pair[0]]] = texts[pair[1]];
    for (const auto& number : json["messages"]) entry.messages.push_back(texts[number]);
    if (entry.starts) {
      auto& flags = flags_by_feature[Version::of(entry.jdk).feature];
      for (const auto& number : json["gone"]) flags.erase(texts[number]);
      for (const auto& number : json["flags"]) flags[name_in(texts[number])] = &texts[number];
      for (const auto& [name, text] : flags) entry.flag_lines.push_back(text);
    }
    entry.words.insert(entry.words.end(), {"-XX:+PrintFlagsFinal", "-version"});
    cases.push_back(std::move(entry));
  }
}

const std::vector<Case>& recorded_cases() {
  static std::deque<std::string> texts, late_texts;
  static std::vector<Case> cases;
  if (cases.empty()) {
    load_cases("recorded.jsonl", texts, cases);
    load_cases("recorded-late.jsonl", late_texts, cases);
  }
  return cases;
}

Prediction replay(const Case& entry, const Release& release) {
  const Machine machine =
      machine_from_files("the case", [&](const std::string& path) -> std::optional<std::string> {
        const std::string plain = std::filesystem::path(path).lexically_normal();
        if (const auto file = entry.machine.find(plain); file != entry.machine.end()) return file->second;
        const auto inside = entry.machine.lower_bound(plain + '/');
        return inside != entry.machine.end() && inside->first.starts_with(plain + '/') ? std::optional("")
                                                                                       : std::nullopt;
      });
  static const TempDir folder;
  for (const auto& [name, text] : entry.files) folder.write(name, text);
  std::filesystem::current_path(folder.path());
  const WhatIf what_if(release, entry.words, entry.environment);
  return what_if.on(ChosenMachine{machine, ChosenMachine::Kind::sysroot});
}

// Empty where minispot agrees with the JDK.
std::string first_difference(const Case& entry, const Prediction& prediction) {
  std::string said =
      prediction.error ? prediction.error->what() : "Using " + std::string(prediction.heap.collector);
  for (const Message& message : prediction.messages) said += '\n' + message.text;
  if (entry.starts == prediction.error.has_value())
    return (entry.starts ? "java starts: " : "java refuses: ") + said;
  for (const std::string& message : entry.messages) {
    if (!contains(said, message)) return "missing message: " + message;
  }
  if (!entry.starts) return "";
  for (const Message& message : prediction.messages) {
    const bool is_warning =
        message.channel == Message::Channel::vm_warning || message.channel == Message::Channel::log_warning;
    const bool is_recorded =
        !contains(message.text, "CDS");  // See NOT_COMPARED in scripts/oracle/verdict.py.
    if (is_warning && is_recorded && !contains(join(entry.messages, "\n"), trim(message.text)))
      return "java does not say: " + message.text;
  }

  const std::string table = flags_listing(prediction.flags);
  const std::vector<std::string_view> lines = split(table, '\n');
  for (std::size_t i = 0; i < std::max(entry.flag_lines.size(), lines.size() - 1); i++) {
    const std::string_view theirs = i < entry.flag_lines.size() ? std::string_view(*entry.flag_lines[i]) : "";
    const std::string_view ours = i + 1 < lines.size() ? lines[i + 1] : "";
    if (theirs != ours) return format("java     {}\nminispot {}", theirs, ours);
  }
  return "";
}

void expect_a_reason_for_each_change(const Case& entry, const Flags& flags) {
  std::map<std::string_view, FlagValue> last_recorded;
  for (const Decision& decision : flags.decisions()) {
    EXPECT_FALSE(decision.reason.str().empty()) << entry.name << ": " << decision.subject;
    if (decision.write) last_recorded[decision.subject] = decision.write->new_value;
  }
  Flags defaults(flags.release());
  defaults.move_to(flags.architecture());
  for (const FlagSpec* spec : flags.modelled()) {
    const auto recorded = last_recorded.find(spec->name);
    const bool was_written = recorded != last_recorded.end();
    EXPECT_EQ(flags.value(spec->name), was_written ? recorded->second : defaults.value(spec->name))
        << entry.name << ": " << spec->name;
    EXPECT_TRUE(was_written || flags.origin(spec->name) == Origin::DEFAULT)
        << entry.name << ": " << spec->name;
  }
}

TEST(Conformance, EveryRecordedCaseAgreesAndEveryChangeHasItsReason) {
  ASSERT_GT(recorded_cases().size(), 1000U);
  for (int index = 0; const Case& entry : recorded_cases()) {
    if (!minispot::testing::is_in_sample(index++)) continue;
    const Prediction prediction = replay(entry, Release::named(entry.jdk));
    EXPECT_EQ(first_difference(entry, prediction), "") << entry.name;
    expect_a_reason_for_each_change(entry, prediction.flags);
  }
}

// A behaviour that no recorded answer can show, with a case of its own that JDK 8 passes.
struct UnrecordedCase {
  std::string_view behaviour;
  bool (*passes)(const std::string& release);
};

struct Boot {
  bool polls_the_page = false;
  bool needs_a_file_for_user_time = false;
  std::string story;

  bool has_in_order(const char* first, const char* second) const {
    return contains(story, second) && story.find(first) < story.find(second);
  }
};

bool needs_a_file_for_user_time() {
  rlimit usual{};
  getrlimit(RLIMIT_NOFILE, &usual);
  const rlimit no_files{0, usual.rlim_max};
  setrlimit(RLIMIT_NOFILE, &no_files);
  const std::int64_t time = os::current_thread_cpu_time(CpuTime::user);
  setrlimit(RLIMIT_NOFILE, &usual);
  return time == -1;
}

// As java does, on a thread that is not the first.
Boot boot(const std::string& release) {
  const TempDir folder;
  const std::string log = folder.path() / "log";
  Boot seen;
  std::thread([&] {
    Threads::boot({.release = Release::named(release),
                   .options = {{"-Xmx16m"}, {"-XX:+OwnsProcess"}, {"-Xlog:boot:" + log}}});
    seen.needs_a_file_for_user_time = needs_a_file_for_user_time();
    seen.polls_the_page = JavaThread::current()->poll_address() == os::get_polling_page();
    Threads::destroy_vm();
  }).join();
  seen.story = read_whole_file(log);
  return seen;
}

bool starts(const std::string& release, const char* option) {
  return !WhatIf(Release::named(release), {option}, {}).on(MachineDescription{.memory = G}.machine()).error;
}

const UnrecordedCase unrecorded_cases[] = {
    {"knows_security_manager_words",
     [](const std::string& release) { return starts(release, "-Djava.security.manager=allow"); }},
    {"refuses_security_manager",
     [](const std::string& release) { return starts(release, "-Djava.security.manager=default"); }},
    {"ships_shared_archive",
     [](const std::string& release) {
       const Machine machine = MachineDescription{.memory = G}.machine();
       return !WhatIf(Release::named(release), {"-Xshare:on"}, {}).on(machine).unchecked.empty();
     }},
    {"polls_by_page_trap", [](const std::string& release) { return boot(release).polls_the_page; }},
    {"always_captures_initial_stack",
     [](const std::string& release) { return contains(boot(release).story, "capture_initial_stack"); }},
    {"takes_sigquit_in_init_2",
     [](const std::string& release) { return boot(release).has_in_order("VMThread::create", "SIGQUIT"); }},
    {"starts_watcher_thread_early",
     [](const std::string& release) {
       return boot(release).has_in_order("VMThread::create", "WatcherThread::start");
     }},
    {"reads_user_time_from_clock",
     [](const std::string& release) { return boot(release).needs_a_file_for_user_time; }},
    {"priorities_need_root",
     [](const std::string& release) {
       Machine machine = MachineDescription{.memory = G}.machine();
       machine.is_root = false;
       return WhatIf(Release::named(release), {"-XX:ThreadPriorityPolicy=1"}, {})
                  .on(machine)
                  .flags.ThreadPriorityPolicy == 0;
     }},
};

TEST(Conformance, FlippingAnyOneBehaviourFailsSomeCase) {
  for (const Behaviour& behaviour : behaviours()) {
    if (std::ranges::count(unrecorded_cases, behaviour.name, &UnrecordedCase::behaviour) > 0) continue;
    EXPECT_GT(std::ranges::count(recorded_cases(), behaviour.name, &Case::shows), 0) << behaviour.name;
    for (const Case& entry : recorded_cases()) {
      if (entry.shows != behaviour.name) continue;
      Release flipped = Release::named(entry.jdk);
      flipped.*behaviour.field = !(flipped.*behaviour.field);
      flipped.is_edited = true;
      EXPECT_NE(first_difference(entry, replay(entry, flipped)), "")
          << behaviour.name << " in " << entry.name;
    }
  }
}

TEST(Conformance, FlippingAnUnrecordedBehaviourFailsItsOwnCase) {
  for (const auto& [behaviour, passes] : unrecorded_cases) {
    EXPECT_TRUE(passes("8")) << behaviour;
    const bool is_on =
        Release::named("8").*std::ranges::find(behaviours(), behaviour, &Behaviour::name)->field;
    EXPECT_FALSE(passes(format("8{}{}", is_on ? "-" : "+", behaviour))) << behaviour;
  }
}

}  // namespace
}  // namespace minispot::testing
