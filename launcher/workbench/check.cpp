#include "launcher/terminal.hpp"
#include "launcher/workbench/findings.hpp"
#include "launcher/workbench/prediction_json.hpp"

namespace minispot {

namespace {

Json as_json(const std::vector<Finding>& findings) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    list.add(Json::object().set("id", finding.id).set("cause", finding.cause).set("remedy", finding.remedy));
  }
  return list;
}

int run_check(const Request& request) {
  const WhatIf what_if(requested_release(request), request);
  const ChosenMachine machine = choose_machine(request);
  const Prediction prediction = what_if.on(machine);

  Checkup checkup{request, what_if, machine.machine, prediction};
  if (prediction.error) {
    checkup.findings.push_back({"refuses-to-start",
                                format("{}\n{}", refusal_text(prediction), prediction.error->cause()),
                                "Correct the options. `minispot explain` shows how far java gets."});
  } else {
    check_resources(checkup);
    check_java_options(checkup);
  }

  const std::vector<Finding>& findings = checkup.findings;
  if (request.has("json")) {
    print(prediction_json(prediction).set("findings", as_json(findings)).indented());
  } else {
    const std::string count = findings.empty()
                                  ? "no findings"
                                  : format("{} finding{}", findings.size(), findings.size() == 1 ? "" : "s");
    print(wrap("", format("{}: {}", heading(what_if.release(), machine), count)));
    for (const Finding& finding : findings) {
      print('\n' + bold(finding.id) + '\n' + wrap("  Cause:  ", finding.cause) +
            wrap("  Remedy: ", finding.remedy));
    }
    print_error(not_modelled_note(prediction.flags));
  }
  return findings.empty() ? 0 : 1;
}

constexpr CommandOption check_options[] = {json_option};

}  // namespace

const Command check_command{
    .name = "check",
    .summary = "what will hurt, with an exit status to gate a deployment",
    .operands = "",
    .description =
        "Reports limits that the JDK misses, a heap that does not fit, too many GC threads, sizes just past "
        "a cliff, and options that lose, do nothing or will be refused later. Each finding has a stable id, "
        "a cause and a remedy. The exit status is 1 if there is any.",
    .example = "minispot check --cpus 2 --memory 1g -- -Xmx2g -jar app.jar",
    .takes_machine = true,
    .options = check_options,
    .run = run_check,
};

}  // namespace minispot
