// `diff --java PATH`
#include "flags/print_flags.hpp"
#include "launcher/terminal.hpp"
#include "launcher/workbench/json.hpp"
#include "launcher/workbench/real_java.hpp"

namespace minispot {

namespace {

Release release_of(const std::string& java, const JavaAnswer& identity) {
  for (Release& release : Release::all()) {
    if (release.name == identity.feature_version()) return release;
  }
  throw UsageError(
      format("{} is JDK {}, which is not modelled. Name the release to compare it with: --jdk 25", java,
             identity.version));
}

}  // namespace

int diff_with_java(const Request& request) {
  const ChosenMachine machine = choose_machine(request);
  if (machine.kind != ChosenMachine::Kind::live)
    throw UsageError("--java runs on this machine, so it cannot go with another MACHINE");
  const std::string java = *request.get("java");
  const JavaAnswer identity = ask_java(java);
  const WhatIf what_if(request.has("jdk") ? requested_release(request) : release_of(java, identity), request);
  const Prediction prediction = what_if.on(machine.machine);
  const JavaAnswer answer = ask_java(java, what_if);

  std::vector<std::vector<std::string>> rows{{"Flag", "minispot", "java"}};
  std::size_t compared = 0;
  if (answer.started == prediction.error.has_value()) {
    rows.push_back({"starts", to_string(!prediction.error), to_string(answer.started)});
  } else if (answer.started) {
    for (const FlagSpec* spec : listed_flags(prediction.flags)) {
      const auto theirs = answer.flags.find(std::string(spec->name));
      if (theirs == answer.flags.end() || spec->name == "PrintFlagsFinal") continue;
      compared++;
      const std::string ours = to_string(prediction.flags.value(spec->name));
      if (ours != theirs->second) rows.push_back({theirs->first, ours, theirs->second});
    }
  }

  if (request.has("json")) {
    Json differences = Json::array();
    for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
      differences.add(
          Json::object().set("name", (*row)[0]).set("minispot", (*row)[1]).set("java", (*row)[2]));
    }
    print(Json::object()
              .set("jdk", what_if.release().name)
              .set("java_version", identity.version)
              .set("java_starts", answer.started)
              .set("compared", compared)
              .set("differences", differences)
              .indented());
  } else {
    print(wrap("", format("java {} against JDK {} as modelled ({})", identity.version, what_if.release().name,
                          what_if.release().build)));
    print(rows.size() > 1  ? '\n' + table(rows)
          : answer.started ? format("All {} flags agree.\n", compared)
                           : "Both refuse to start.\n");
    if (!answer.started) print(wrap("java says: ", answer.output));
    if (prediction.error) print(wrap("minispot says: ", refusal_text(prediction)));
  }
  return rows.size() > 1 || !answer.started ? 1 : 0;
}

}  // namespace minispot
