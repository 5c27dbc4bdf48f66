// The judge of these cases is `docker-compose config`. record_compose.py made the record.
#include "tests/workbench/commands.hpp"
#include "workbench/deploy/manifests/container.hpp"

namespace minispot::testing {
namespace {

json texts_of(const std::vector<PlacedText>& words) {
  json texts = json::array();
  for (const PlacedText& word : words) texts.push_back(word.text);
  return texts;
}

// Null where Compose would refuse the project.
json services_in(const json& project) try {
  const TempDir folder;
  for (const auto& [name, text] : project["files"].items()) folder.write(name, text);
  ManifestInput input;
  input.files.emplace_back(folder.path() / "compose.yaml",
                           project["files"]["compose.yaml"].get<std::string>());
  for (const auto& [name, value] : project["shell"].items()) input.given[name] = {value};
  json services = json::object();
  bool has_fault = false;
  input.visit = [&](const Container& container) {
    EXPECT_THAT(container.gaps, IsEmpty());
    has_fault |= !container.faults.empty();
    json& service = services[container.name] = {
        {"image", container.image},
        {"entrypoint", container.entrypoint ? texts_of(*container.entrypoint) : json()},
        {"command", container.arguments.empty() ? json() : texts_of(container.arguments)},
        {"environment", nullptr},
        {"memory", container.memory.value_or(0)},
        {"millicpus", container.millicpus.value_or(0)}};
    for (const auto& [name, value] : container.variables) service["environment"][name] = value.text;
  };
  read_compose(input);
  return has_fault ? json() : services;
} catch (const UsageError&) {
  return nullptr;
}

TEST(Compose, AgreesWithTheRecordOfDockerCompose) {
  const std::string record = read_whole_file(source_root() / "tests/workbench/compose_answers.jsonl");
  int accepted = 0;
  for (const std::string_view line : split(record, '\n')) {
    const json project = json::parse(line);
    EXPECT_EQ(json::diff(project["services"], services_in(project)), json::array()) << line;
    accepted += project["services"].is_null() ? 0 : 1;
  }
  EXPECT_GT(accepted, 150);
}

}  // namespace
}  // namespace minispot::testing
