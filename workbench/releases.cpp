#include "flags/releases/release.hpp"
#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/command.hpp"
#include "workbench/json.hpp"

namespace minispot {

namespace {

Json as_json() {
  Json releases = Json::array();
  for (const Release& release : Release::all())
    releases.add(Json::object().set("jdk", release.name).set("build", release.build));
  Json builds = Json::array();
  for (const Release& build : Release::builds()) {
    Json on = Json::array();
    for (const Behaviour& behaviour : behaviours()) {
      if (build.*behaviour.field) on.add(behaviour.name);
    }
    builds.add(Json::object().set("jdk", build.name).set("vendor", build.vendor).set("behaviours", on));
  }
  Json edits = Json::array();
  for (const Experiment& experiment : experiments())
    edits.add(Json::object().set("name", experiment.name).set("meaning", experiment.meaning));

  Json switches = Json::array();
  for (const Behaviour& behaviour : behaviours()) {
    Json on_in = Json::array();
    for (const Release& release : Release::all()) {
      if (release.*behaviour.field) on_in.add(release.name);
    }
    switches.add(Json::object()
                     .set("name", behaviour.name)
                     .set("meaning", behaviour.meaning)
                     .set("bug", behaviour.source.starts_with("JDK-") ? behaviour.source : Json())
                     .set("source", behaviour.source)
                     .set("on_in", on_in)
                     .set("updates", describe(behaviour.updates)));
  }
  return Json::object()
      .set("releases", releases)
      .set("builds", builds)
      .set("experiments", edits)
      .set("behaviours", switches);
}

// What changed within each feature release, and from the last build of one to the first of the next.
std::string changes() {
  std::string text =
      "| First seen in | Last seen otherwise in | Behaviour | Becomes | Source |\n|---|---|---|---|---|\n";
  const std::vector<Release> builds = Release::builds();
  for (std::size_t i = 1; i < builds.size(); i++) {
    for (const Behaviour& it : behaviours()) {
      if (builds[i].*it.field == builds[i - 1].*it.field) continue;
      text += format("| {} | {} | `{}` | {} | {} |\n", builds[i].name, builds[i - 1].name, it.name,
                     builds[i].*it.field ? "on" : "off", it.source);
    }
  }
  return text;
}

void print_builds() {
  print(bold("Releases") + ", and the builds that were run. A number alone means the build marked *.\n");
  const std::vector<Release> builds = Release::builds();
  for (const Release& feature : Release::features()) {
    std::vector<std::string> names;
    for (const Release& build : builds) {
      if (Updates::line_of(feature.jdk).contains(build.jdk))
        names.push_back(build.name + (build.jdk == feature.jdk ? "*" : ""));
    }
    print(wrap(format("  {:<3} ", feature.name), join(names, " ")));
  }
}

int run_releases(const Request& request) {
  if (request.has("json") || request.has("changes")) {
    print(request.has("json") ? as_json().indented() : changes());
    return 0;
  }
  print_builds();

  print('\n' + bold("Experiments") + ", as in --jdk 25+NAME. None is checked against a JDK.\n");
  for (const Experiment& experiment : experiments())
    print(wrap(format("  {:<19} ", experiment.name), experiment.meaning));

  print('\n' + bold("Behaviours") + ", as in --jdk 21+NAME or --jdk 21-NAME\n");
  for (const Behaviour& behaviour : behaviours()) {
    print(format("  {}: on in {}\n", bold(std::string(behaviour.name)), describe(behaviour.updates)));
    print(wrap("      ", format("{} ({})", behaviour.meaning, behaviour.source)));
  }
  return 0;
}

constexpr CommandOption releases_options[] = {
    json_option, {"changes", nullptr, "what changed in which update, as a Markdown table"}};

}  // namespace

const Command releases_command{
    .name = "releases",
    .summary = "the releases, experiments and behaviours that --jdk takes",
    .operands = "",
    .description =
        "Lists the JDKs, the experiments that can be added to one, and every behaviour in which they differ.",
    .example = "minispot releases",
    .takes_machine = false,
    .options = releases_options,
    .run = run_releases,
};

}  // namespace minispot
