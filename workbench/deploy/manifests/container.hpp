// A container as a Kubernetes manifest or a Compose file describes it.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "flags/decision.hpp"
#include "flags/diagnostics.hpp"
#include "workbench/deploy/command_line/variables.hpp"
#include "workbench/deploy/manifests/yaml.hpp"

namespace minispot {

struct Container {
  // What is wrong with the file, or missing from it. `check` makes a finding of each.
  struct Remark {
    const char* id;
    std::string place;
    std::string cause;
    std::string remedy;
    bool is_narrow = false;  // As in a Gap.
  };

  // Linux starts no program with more than 2 MiB of these by default.
  static constexpr std::size_t max_environment_size = 4 * M;

  std::string title() const;  // "deploy.yaml: Deployment/shop, container app"

  // No size is stated of a java whose command or release is not known.
  bool has_figures() const { return is_jdk_known && why_command_is_hidden.empty(); }

  // The line of the file on which an option was written.
  std::string place_of(const JavaOption& option) const;

  // Throws UsageError past the limit.
  void set_variable(const std::string& variable, PlacedText value);

  // Remarks on the options of `hidden` that are lost because the variable has been given another value.
  void note_hidden(const std::string& variable, const PlacedText& hidden);

  // Keeps an annotation or a label if it is one of minispot's, and is meant for this container.
  void set_mark(std::string_view key, PlacedText value);

  // Remarks on each key of the map that is not among `fields`.
  void check_fields(const YamlNode& map, const char* id, const char* parent, std::string_view fields);

  // For what Docker or Kubernetes would refuse.
  void refuse(const char* id, const std::string& where, const std::string& cause, const std::string& remedy) {
    faults.push_back({id, where, cause, remedy});
  }

  // Keeps an architecture that the file names, in the spelling of Go or of uname.
  void set_architecture(const PlacedText& named);

  void lacks(const std::string& where, const std::string& cause, const std::string& remedy) {
    gaps.push_back({"not-checked", where, cause, remedy});
  }

  std::string file;
  std::string workload;
  std::string name;
  std::string place;
  std::string image;
  bool is_built_here = false;  // Then the image's name says nothing of what is in it.

  std::optional<std::uint64_t> millicpus;
  std::optional<std::uint64_t> memory;
  std::optional<std::uint64_t> memory_request;
  std::optional<std::uint64_t> cpu_shares;
  std::optional<std::string> cpuset;
  std::optional<std::string> architecture;
  bool has_least_shares = false;  // Kubernetes' way with a container that asks for no CPU.

  Variables variables;
  Variables marks;  // By "java", "jdk" and "options".
  std::size_t environment_size = 0;
  std::vector<Remark> unseen_variables;  // Their sources, which are gaps unless a mark fills them.
  std::optional<std::vector<PlacedText>> entrypoint;  // Nothing where the image's own applies.
  std::vector<PlacedText> arguments;

  std::vector<std::string> notes;
  std::vector<Remark> faults;
  std::vector<Remark> gaps;
  std::set<std::string> variables_with_faults;  // Nothing more need be said of these.

  // What find_java learns.
  std::string why_command_is_hidden;  // Empty if java's command line is in sight.
  Variables loose_options;            // Those that a hidden command may or may not pass on, by their holder.
  bool is_jdk_known = true;
  bool is_image_inspected = false;
};

// What both readers are handed.
struct ManifestInput {
  std::deque<YamlFile> files;
  std::set<std::string> found_in_folders;  // Those of them that the user did not name.
  Variables given;                         // By --env.
  std::function<void(Container)> visit;
};

// In kubernetes.cpp. A ConfigMap or LimitRange in any of the files counts for all.
bool is_kubernetes_document(const YamlNode& document);
void read_kubernetes(const ManifestInput& input);

// In compose.cpp.
bool is_compose_document(const YamlNode& document);
void read_compose(const ManifestInput& input);

// Runs `action`, and adds the place to a UsageError that it throws.
auto at_place(const std::string& place, auto action) try {
  return action();
} catch (const UsageError& error) {
  throw UsageError(place + ": " + error.what());
}

}  // namespace minispot
