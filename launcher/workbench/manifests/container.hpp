// A container as a Kubernetes manifest or a Compose file describes it.
#pragma once

#include <deque>
#include <vector>

#include "flags/decision.hpp"
#include "flags/diagnostics.hpp"
#include "launcher/workbench/manifests/variables.hpp"
#include "launcher/workbench/manifests/yaml.hpp"

namespace minispot {

struct Container {
  // A mistake in the file that is no matter of java's.
  struct Fault {
    std::string place;
    std::string cause;
    std::string remedy;
  };

  // Linux starts no program with more than 2 MiB of these by default.
  static constexpr std::size_t max_environment_size = 4 * M;

  std::string title() const;  // "deploy.yaml: Deployment/shop, container app"

  // The line of the file on which an option was written.
  std::string place_of(const JavaOption& option) const;

  // Throws UsageError past the limit.
  void set_variable(const std::string& variable, PlacedText value);

  std::string file;
  std::string workload;
  std::string name;
  std::string place;
  std::string image;

  std::optional<std::uint64_t> millicpus;
  std::optional<std::uint64_t> memory;
  std::optional<std::uint64_t> cpu_shares;
  std::optional<std::string> cpuset;
  bool has_least_shares = false;  // Kubernetes' way with a container that asks for no CPU.

  Variables variables;
  std::size_t environment_size = 0;
  std::vector<PlacedText> entrypoint;  // Empty where the image's own applies.
  std::vector<PlacedText> arguments;

  std::vector<std::string> notes;  // What was assumed, or could not be known.
  std::vector<Fault> faults;
};

using ContainerVisitor = std::function<void(Container)>;

// In kubernetes.cpp. A ConfigMap or LimitRange in any of the files counts for all.
bool is_kubernetes_document(const YamlNode& document);
void read_kubernetes(const std::deque<YamlFile>& files, const ContainerVisitor& visit);

// In compose.cpp. `given` are the variables of --env, which outrank the shell's and those of .env.
bool is_compose_document(const YamlNode& document);
void read_compose(const YamlFile& file, const YamlNode& document, const Variables& given,
                  const ContainerVisitor& visit);

// Runs `action`, and adds the place to a UsageError that it throws.
auto at_place(const std::string& place, auto action) try {
  return action();
} catch (const UsageError& error) {
  throw UsageError(place + ": " + error.what());
}

}  // namespace minispot
