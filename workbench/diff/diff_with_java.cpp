// `diff --java PATH`
#include <algorithm>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "runtime/arguments/option_sources.hpp"
#include "workbench/collectors.hpp"
#include "workbench/diff/harmless_options.hpp"
#include "workbench/diff/real_java.hpp"
#include "workbench/json.hpp"

namespace minispot {

namespace {

Release release_of(const std::string& java, const JavaAnswer& identity) {
  for (const std::string& name : {identity.version, identity.feature_version()}) {
    try {
      // A version with no update, such as "21", is that release's first and not its newest.
      return Release::named(name == identity.version && !contains(name, ".") ? name + ".0.0" : name);
    } catch (const UsageError&) {
      continue;
    }
  }
  throw UsageError(
      format("{} is JDK {}, which is not modelled. Name the release to compare it with: --jdk 25", java,
             identity.version));
}

// What is asked of java, and what could not be.
struct JavaQuestion {
  explicit JavaQuestion(const WhatIf& asked) : what_if(asked.with_options({})) {
    Flags flags(asked.release());
    const std::vector<OptionGroup> groups = gather_options(asked.args(), flags, Messages(flags));
    for (std::size_t i = 0; i < groups.size(); i++) {
      // A variable stands in for the -XX:Flags file, whose flags do not count as "command line" either.
      std::vector<std::string>& kept = i < 2    ? options.tool_options
                                       : i == 2 ? options.command_line
                                                : options.last_options;
      for (const JavaOption& option : groups[i].options())
        (is_harmless(option.text) ? kept : not_passed).push_back(option.text);
    }
    what_if = with_those_options();
  }

  WhatIf with_those_options() const {
    return {what_if.release(),
            options.command_line,
            {{{"JAVA_TOOL_OPTIONS", join(options.tool_options, " ")},
              {"_JAVA_OPTIONS", join(options.last_options, " ")}}}};
  }

  // java runs on this machine, so options stand in for the other one's processors, memory and collector.
  Prediction imitate(const Prediction& there) {
    const auto stand_in = [&](const std::string& option) {
      stand_ins.push_back(option);
      options.command_line.push_back(option);
    };
    if (there.flags.last_option("ActiveProcessorCount") == nullptr)
      stand_in(format("-XX:ActiveProcessorCount={}", there.processors));
    if (there.flags.last_option("MaxRAM") == nullptr && there.flags.find("MaxRAM") != nullptr)
      stand_in(format("-XX:MaxRAM={}", std::min<std::uint64_t>(there.memory, there.flags.MaxRAM)));
    const Prediction here = with_those_options().on(Machine::live());
    if (!there.error && !here.error && here.heap.collector != there.heap.collector)
      stand_in(
          format("-XX:+{}", std::ranges::find(collectors, there.heap.collector, &Collector::name)->flag));
    return with_those_options().on(Machine::live());
  }

  WhatIf what_if;  // With only the options that are passed, and no stand-in.
  PassedOptions options;
  std::vector<std::string> not_passed;
  std::vector<std::string> stand_ins;
};

struct JavaComparison {
  std::vector<std::vector<std::string>> rows{{"Flag", "minispot", "java"}};
  std::size_t compared = 0;
  std::vector<std::string> not_compared;
};

// `here` is the prediction for what java was really given. Where it is not the same, the stand-ins fell
// short.
JavaComparison compare(const Prediction& prediction, const Prediction& here, const JavaAnswer& answer) {
  JavaComparison result;
  if (prediction.error.has_value() != here.error.has_value()) {
    result.not_compared.emplace_back("whether java starts");
  } else if (answer.started == prediction.error.has_value()) {
    result.rows.push_back({"starts", to_string(!prediction.error), to_string(answer.started)});
  } else if (answer.started) {
    for (const FlagSpec* spec : listed_flags(prediction.flags)) {
      const auto theirs = answer.flags.find(std::string(spec->name));
      if (theirs == answer.flags.end() || spec->name == "PrintFlagsFinal" ||
          spec->name == "PerfDisableSharedMem")
        continue;
      const std::string ours = to_string(prediction.flags.value(spec->name));
      const bool is_stand_in = here.flags.last_option(spec->name) != nullptr &&
                               prediction.flags.last_option(spec->name) == nullptr;
      if (is_stand_in || ours != to_string(here.flags.value(spec->name))) {
        result.not_compared.push_back(theirs->first);
        continue;
      }
      result.compared++;
      if (ours != theirs->second) result.rows.push_back({theirs->first, ours, theirs->second});
    }
  }
  return result;
}

void print_list(const char* label, std::vector<std::string> items) {
  if (items.size() > 50) items.resize(51), items.back() = "and more";
  if (!items.empty()) print(wrap(label, join(items, " ")));
}

}  // namespace

int diff_with_java(const Request& request) {
  if (request.rules) throw UsageError("java cannot read --rules, so that cannot go with --java");
  const ChosenMachine machine = choose_machine(request);
  const std::string java = *request.get("java");
  const JavaAnswer identity = ask_java(java);
  const WhatIf asked(request.has("jdk") ? requested_release(request) : release_of(java, identity), request);
  asked.throw_if_launcher_refuses();
  JavaQuestion question(asked);
  const Prediction prediction = question.what_if.on(machine.machine);
  const bool is_here = machine.kind == ChosenMachine::Kind::live;
  const Prediction here = is_here || prediction.processors == 0 ? prediction : question.imitate(prediction);
  const JavaAnswer answer = ask_java(java, question.options);
  const auto [rows, compared, not_compared] = compare(prediction, here, answer);

  const Release& release = asked.release();
  if (request.has("json")) {
    Json differences = Json::array();
    for (auto row = rows.begin() + 1; row != rows.end(); ++row)
      differences.add(
          Json::object().set("name", (*row)[0]).set("minispot", (*row)[1]).set("java", (*row)[2]));
    print(Json::object()
              .set("jdk", request.has("jdk") ? release.name : identity.feature_version())
              .set("modelled_update", release.jdk.name())
              .set("java_version", identity.version)
              .set("java_starts", answer.started)
              .set("compared", compared)
              .set("differences", differences)
              .set("not_passed", Json::list(question.not_passed))
              .set("stand_ins", Json::list(question.stand_ins))
              .set("not_compared", Json::list(not_compared))
              .indented());
  } else {
    print(wrap("", format("java {} against {}", identity.version, heading(release, machine))));
    print(rows.size() > 1                       ? '\n' + table(rows) + '\n'
          : compared > 0                        ? format("All {} flags agree.\n", compared)
          : prediction.error && !answer.started ? "Both refuse to start.\n"
                                                : "Nothing could be compared.\n");
    if (!answer.started) print(wrap("java says: ", answer.output));
    if (prediction.error) print(wrap("minispot says: ", refusal_text(prediction)));
    print_list("Not known to be harmless, so left out: ", question.not_passed);
    print_list("Passed in place of the machine: ", question.stand_ins);
    print_list("Not compared: ", not_compared);
    if (!is_here)
      print(wrap("", "java runs here, so how it would read that machine's cgroup files is not compared."));
  }
  return rows.size() > 1 || !answer.started ? 1 : 0;
}

}  // namespace minispot
