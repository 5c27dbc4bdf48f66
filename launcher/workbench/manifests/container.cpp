#include "launcher/workbench/manifests/container.hpp"

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

std::string Container::title() const { return format("{}: {}, container {}", file, workload, name); }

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
  for (const std::vector<PlacedText>* words : {&entrypoint, &arguments}) {
    for (const PlacedText& word : *words) {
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

}  // namespace minispot
