#include "workbench/deploy/manifests/container.hpp"

#include "flags/support/similarity.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

// What an option sets, without the value. The ways to size the heap count as one.
static std::string_view subject_of(std::string_view option) {
  if (option.starts_with("-Xmx") || contains(option, "MaxRAM") || contains(option, "MaxHeapSize"))
    return "heap";
  if (option.starts_with("-XX:+Use") && option.ends_with("GC")) return "collector";
  if (option.starts_with("-XX:+") || option.starts_with("-XX:-")) return option.substr(5);
  return option.substr(0, option.starts_with("-Xm") || option.starts_with("-Xss") ? 4 : option.find('='));
}

std::string Container::title() const {
  return workload.empty() ? file : format("{}: {}, container {}", file, workload, name);
}

std::string Container::place_of(const JavaOption& option) const {
  if (const auto variable = variables.find(option.source); variable != variables.end())
    return variable->second.place;
  if (option.source != JavaOption().source) return option.source;

  // The words of the command have had Kubernetes' variables put in, so a variable is the truer place.
  for (const auto& [variable, value] : variables) {
    if (!variable.ends_with("JAVA_OPTIONS") && variable != "JAVA_TOOL_OPTIONS" &&
        contains(value.text, option.text))
      return format("{}, in {}", value.place, variable);
  }
  if (marks.contains("options")) return marks.at("options").place;
  for (const std::vector<PlacedText>& words : {entrypoint.value_or(arguments), arguments}) {
    for (const PlacedText& word : words) {
      if (contains(word.text, option.text)) return word.place;
    }
  }
  return place;
}

void Container::set_variable(const std::string& variable, PlacedText value) {
  environment_size += variable.size() + value.text.size() + 1;
  if (environment_size > max_environment_size) {
    throw UsageError(format("{}: the container's variables are past the limit of {}", value.place,
                            Bytes{max_environment_size}));
  }
  variables[variable] = std::move(value);
}

void Container::note_hidden(const std::string& variable, const PlacedText& hidden) {
  const PlacedText& winner = variables.at(variable);
  if (!is_read_by_java(variable) && !is_for_a_start_script(variable, hidden.text)) return;
  if (has_unknown_part(winner.text) || has_unknown_part(hidden.text)) return;
  std::set<std::string_view> kept;
  for (std::string_view rest = winner.text; !trim(rest).empty();) kept.insert(subject_of(take_word(rest)));
  std::vector<std::string> lost;
  for (std::string_view rest = hidden.text; !trim(rest).empty();) {
    const std::string_view option = take_word(rest);
    if (option.starts_with('-') && !kept.contains(subject_of(option))) lost.emplace_back(option);
  }
  if (lost.empty()) return;
  faults.push_back({"overridden-option", winner.place,
                    format("This {} hides the one from {}, so java never gets {}.", variable, hidden.place,
                           join(lost, " ")),
                    "Put all the options in one of the two, and remove the other."});
}

void Container::set_architecture(const PlacedText& named) {
  const std::string_view text = named.text;
  if (text.starts_with("arm64") || text.starts_with("aarch64")) {
    architecture = "arm64";
  } else if (text.starts_with("amd64") || text.starts_with("x86_64")) {
    architecture = "x86-64";
  } else if (!text.empty()) {
    lacks(
        named.place,
        format("The architecture {} is not modelled, so x86-64 stands in for it.", without_marks(named.text)),
        "Ask a java of that architecture, with -XX:+PrintFlagsFinal.");
  }
}

void Container::set_mark(std::string_view key, PlacedText value) {
  if (!take_prefix(key, "minispot/")) return;
  const std::string mark(take_until(key, '.'));
  if (!is_listed(mark, "java jdk options"))
    throw UsageError(
        format("{}: minispot/{} is none of minispot/java, /jdk and /options", value.place, mark));
  if (mark == "java") value.text = lowercase(trim(value.text));
  if (mark == "java" && !is_listed(value.text, "true false"))
    throw UsageError(format("{}: minispot/java is true or false, not '{}'", value.place, value.text));
  if (key.empty() || key == name) marks[mark] = std::move(value);
}

void Container::check_fields(const YamlNode& map, const char* id, const char* parent,
                             std::string_view fields) {
  for (const auto& [key, value] : map.entries()) {
    // These are Compose's extensions, and Kubernetes' other resources and patch directives.
    if (is_listed(key, fields) || key.starts_with("x-") || key.starts_with("hugepages-") ||
        key.find_first_of("/$") != std::string_view::npos)
      continue;
    ClosestName closest(key, 0.4);
    for (const std::string_view field : split(fields, ' ')) closest.consider(field);
    faults.push_back({id, map.place_of_key(key),
                      format("'{}' is no field of {}, so it is refused or dropped.", key, parent),
                      "Correct its spelling or its indentation." + closest.suggestion()});
  }
}

}  // namespace minispot
