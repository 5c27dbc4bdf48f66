#include <algorithm>

#include "flags/support/similarity.hpp"
#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "os/log/log_configuration.hpp"
#include "workbench/deploy/check/findings.hpp"
#include "workbench/deploy/manifests/container.hpp"
#include "workbench/deploy/manifests/manifests.hpp"
#include "workbench/deploy/memory/footprint.hpp"
#include "workbench/prediction_json.hpp"

namespace minispot {

namespace {

// Which findings are shown, and which of those fail the check.
class Gate {
 public:
  explicit Gate(const Request& request) {
    const std::string level = lowercase(request.get("fail-on").value_or("info"));
    _least = std::ranges::find(severity_names, level == "none" ? "never" : level) - severity_names;
    if (_least == std::ssize(severity_names))
      throw UsageError(format("--fail-on takes info, warning, error or never, not '{}'", level));
    for (const std::string& list : request.all("ignore")) {
      for (const std::string_view id : split(list, ',')) _ignored.push_back(known_id(lowercase(trim(id))));
    }
  }

  std::vector<Finding> shown(std::vector<Finding> findings) const {
    std::erase_if(findings, [&](const Finding& it) { return std::ranges::count(_ignored, it.id) != 0; });
    return findings;
  }

  bool fails_on(const std::vector<Finding>& findings) const {
    return std::ranges::any_of(
        findings, [&](const Finding& it) { return static_cast<std::ptrdiff_t>(it.severity) >= _least; });
  }

 private:
  static std::string known_id(const std::string& id) {
    if (std::ranges::count(finding_ids, id) != 0) return id;
    ClosestName closest(id, 0.5);
    for (const std::string_view known : finding_ids) closest.consider(known);
    throw UsageError(format("--ignore takes a finding's id, and '{}' is none.{}", id, closest.suggestion()));
  }

  std::ptrdiff_t _least;
  std::vector<std::string> _ignored;
};

struct CheckResult {
  std::string heading;
  Prediction prediction;
  std::vector<Finding> findings;
};

CheckResult examine(const Request& request, const Gate& gate, bool shows_log) {
  const WhatIf what_if(requested_release(request), request);
  const ChosenMachine machine = choose_machine(request);
  Prediction prediction = shows_log ? what_if.on(machine) : what_if.on(machine.machine);
  LogConfiguration::finalize();  // The checks try many other settings.
  std::vector<Finding> findings =
      gate.shown(minispot::examine(request, what_if, machine.machine, prediction));
  return {heading(what_if.release(), machine), std::move(prediction), std::move(findings)};
}

std::optional<std::string> place_of(const Finding& finding, const Container* container) {
  if (container != nullptr) return finding.option ? container->place_of(*finding.option) : container->place;
  return finding.option ? std::optional(finding.option->source) : std::nullopt;
}

Json container_json(Json json, const Container& container) {
  return json.set("file", container.file)
      .set("workload", container.workload)
      .set("container", container.name);
}

Json add_findings(Json list, const std::vector<Finding>& findings, const Container* container) {
  for (const Finding& finding : findings) {
    const bool has_option = finding.option && !finding.option->text.empty();
    const Json json = Json::object()
                          .set("id", finding.id)
                          .set("cause", finding.cause)
                          .set("remedy", finding.remedy)
                          .set("severity", name_of(finding.severity))
                          .set("option", has_option ? finding.option->text : Json())
                          .set("where", place_of(finding, container))
                          .set("fix", finding.fix.empty() ? Json()
                                                          : Json::object()
                                                                .set("remove", Json::list(finding.fix.remove))
                                                                .set("add", Json::list(finding.fix.add)));
    list.add(container != nullptr ? container_json(json, *container) : json);
  }
  return list;
}

Json result_json(const Prediction& prediction, const std::vector<Finding>& findings,
                 const Container* container) {
  return prediction_json(prediction).set("findings", add_findings(Json::array(), findings, container));
}

std::string counted(std::size_t count, const char* noun) {
  return count == 0 ? format("no {}s", noun) : format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void print_findings(const std::vector<Finding>& findings, const Container* container) {
  for (const Finding& finding : findings) {
    print('\n' +
          bold(container != nullptr ? format("{}: {}", on_one_line(container->title()), finding.id)
                                    : finding.id) +
          '\n');
    print(wrap("  Level:  ", name_of(finding.severity)));
    if (container != nullptr) print(wrap("  Where:  ", *place_of(finding, container)));
    print(wrap("  Cause:  ", finding.cause) + wrap("  Remedy: ", finding.remedy));
  }
}

// No size is stated of a java whose command or release is not known.
std::string settings_of(const Prediction& prediction, const Container& container) {
  std::string jdk = container.is_jdk_known ? "JDK " + prediction.flags.release().name : "An unknown JDK";
  if (!container.why_command_is_hidden.empty()) return jdk + ", with a command that is out of sight";
  if (prediction.error || !container.is_jdk_known) return jdk;
  return format("{}, {}, {}, {}, a heap of {}{}", jdk,
                counted(static_cast<std::size_t>(prediction.processors), "processor"),
                Bytes{prediction.memory}, prediction.heap.collector, Bytes{prediction.heap.maximum},
                container.gaps.empty() ? "" : " but for what is not checked");
}

int check_files(const Request& request, const Gate& gate) {
  const Manifests manifests = Manifests::read(request);
  const bool is_json = request.has("json");
  Json containers = Json::array();
  const Json all_findings = Json::array();
  std::size_t count = 0;
  bool has_failed = manifests.requests.empty();
  const auto report = [&](const Container& container, const std::string& settings,
                          const std::vector<Finding>& findings) {
    count += findings.size();
    has_failed |= gate.fails_on(findings);
    add_findings(all_findings, findings, &container);
    if (is_json) return;
    print(container_heading(container) +
          wrap("  ", format("{}: {}", settings, counted(findings.size(), "finding"))));
    print_findings(findings, &container);
    print("\n");
  };

  std::size_t in_part = 0;
  for (const Request& each : manifests.requests) {
    const Container& container = *each.container;
    const Examination result = at_place(container.place, [&] { return examine_container(each); });
    const std::vector<Finding> findings = gate.shown(result.findings);
    report(container, settings_of(result.prediction, container), findings);
    in_part += container.gaps.empty() ? 0 : 1;
    if (!is_json) continue;
    containers.add(container_json(result_json(result.prediction, findings, &container), container)
                       .set("notes", Json::list(container.notes))
                       .set("fully_checked", container.gaps.empty()));
  }
  Json skipped = Json::array();
  for (const Container& container : manifests.unchecked) {
    report(container, "Not checked", gate.shown(findings_about_file(container)));
    skipped.add(Json::object().set("container", container.title()).set("why", "not checked"));
  }
  for (const auto& [title, why] : manifests.skipped) {
    skipped.add(Json::object().set("container", title).set("why", why));
    if (!is_json) print(wrap("Skipped ", format("{}: {}", on_one_line(title), why)));
  }
  print(is_json
            ? Json::object()
                  .set("findings", all_findings)
                  .set("containers", containers)
                  .set("skipped", skipped)
                  .indented()
            : format("Checked {}{}: {}\n", counted(manifests.requests.size(), "Java container"),
                     in_part == 0 ? "" : format(" ({} only in part)", in_part), counted(count, "finding")));
  if (manifests.requests.empty())
    print_error("minispot: the check fails, because it found no Java container.\n");
  return has_failed ? 1 : 0;
}

int run_check(const Request& request) {
  const Gate gate(request);
  ProgramSize::of(request);  // A mistake in these options is named whether or not they come to be used.
  if (request.has("target")) Release::named(*request.get("target"));
  if (request.has("file")) return check_files(request, gate);

  const CheckResult result = examine(request, gate, true);
  if (request.has("json")) {
    print(result_json(result.prediction, result.findings, nullptr).indented());
  } else {
    print(wrap("", format("{}: {}", result.heading, counted(result.findings.size(), "finding"))));
    print_findings(result.findings, nullptr);
    print_error(not_modelled_note(result.prediction.flags));
  }
  print_error(wrap("minispot: ", decimal_unit_note(request, [&](const Request& reading) {
                     const CheckResult other = examine(reading, gate, false);
                     std::vector<std::string> ids;
                     ids.reserve(other.findings.size());
                     for (const Finding& finding : other.findings) ids.emplace_back(finding.id);
                     return format("{} collects, and check finds {}",
                                   other.prediction.error ? "nothing" : other.prediction.heap.collector,
                                   ids.empty() ? "nothing" : join(ids, ", "));
                   })));
  return gate.fails_on(result.findings) ? 1 : 0;
}

constexpr CommandOption check_options[] = {
    {"fail-on", "LEVEL", "info (the default), warning, error or never"},
    {"ignore", "ID", "leave out findings with this id", true},
    {"target", "RELEASE", "the JDK that you plan to move to"},
    pid_option,
    threads_option,
    classes_option,
    direct_option,
    native_option,
    json_option};

}  // namespace

const Command check_command{
    .name = "check",
    .summary = "what will hurt, with an exit status to gate a deployment",
    .operands = "",
    .description =
        "Reports limits that the JDK misses, a process that does not fit, too many GC threads, sizes just "
        "past "
        "a cliff, and options that are refused, misread, lose or do nothing. Each finding has a stable id, a "
        "level, "
        "a cause and a remedy. The exit status is 1 if any is at the level of --fail-on or above.",
    .example = "minispot check --cpus 2 --memory 1g -- -Xmx2g -jar app.jar",
    .takes_machine = true,
    .options = check_options,
    .run = run_check,
    .reads_files_itself = true,
};

}  // namespace minispot
