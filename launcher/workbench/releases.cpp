#include "flags/releases/release.hpp"
#include "launcher/terminal.hpp"
#include "launcher/workbench/command.hpp"
#include "launcher/workbench/json.hpp"

namespace minispot {

namespace {

JdkSet releases_with(const Behaviour& behaviour) {
  JdkSet jdks;
  for (const Release& release : Release::all()) {
    if (release.*behaviour.field) jdks = jdks | JdkSet(release.jdk);
  }
  return jdks;
}

Json as_json() {
  Json releases = Json::array();
  for (const Release& release : Release::all())
    releases.add(Json::object().set("jdk", release.name).set("build", release.build));
  Json edits = Json::array();
  for (const Experiment& experiment : experiments()) {
    edits.add(Json::object().set("name", experiment.name).set("meaning", experiment.meaning));
  }
  Json switches = Json::array();
  for (const Behaviour& behaviour : behaviours()) {
    Json on_in = Json::array();
    for (const Release& release : Release::all()) {
      if (release.*behaviour.field) on_in.add(release.name);
    }
    switches.add(Json::object()
                     .set("name", behaviour.name)
                     .set("meaning", behaviour.meaning)
                     .set("bug", behaviour.bug_id.empty() ? Json() : format("JDK-{}", behaviour.bug_id))
                     .set("on_in", on_in));
  }
  return Json::object().set("releases", releases).set("experiments", edits).set("behaviours", switches);
}

int run_releases(const Request& request) {
  if (request.has("json")) {
    print(as_json().indented());
    return 0;
  }
  print(bold("Releases") + ", and the builds that they are checked against\n");
  for (const Release& release : Release::all()) print(format("  {:<3} {}\n", release.name, release.build));

  print('\n' + bold("Experiments") + ", as in --jdk 25+NAME. None is checked against a JDK.\n");
  for (const Experiment& experiment : experiments())
    print(wrap(format("  {:<19} ", experiment.name), experiment.meaning));

  print('\n' + bold("Behaviours") + ", as in --jdk 21+NAME or --jdk 21-NAME\n");
  for (const Behaviour& behaviour : behaviours()) {
    const JdkSet jdks = releases_with(behaviour);
    print(format("  {}: on in {}\n", bold(std::string(behaviour.name)),
                 jdks.empty() ? "no JDK" : describe(jdks)));
    print(wrap("      ", format("{}{}", behaviour.meaning,
                                behaviour.bug_id.empty() ? "" : format(" (JDK-{})", behaviour.bug_id))));
  }
  return 0;
}

constexpr CommandOption releases_options[] = {json_option};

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
