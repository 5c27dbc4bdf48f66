// Under `--file`, each Java container of the files becomes the request that its settings would make
// on the command line.
#pragma once

#include "workbench/command.hpp"
#include "workbench/deploy/manifests/container.hpp"

namespace minispot {

struct Manifests {
  struct Skipped {
    std::string title;
    std::string why;
  };

  static constexpr std::size_t max_containers = 20'000;

  // What the command line itself gives, such as --jdk or --memory, outranks the files. Throws UsageError.
  static Manifests read(const Request& request);

  std::vector<Request> requests;
  std::vector<Container> unchecked;  // What may or may not run java, and files that could not be read.
  std::vector<Skipped> skipped;
};

// The release that `version` names, or else one with the same view of a container, for which it adds a gap.
std::string release_for(const std::string& version, Container& container);

// For a command that knows nothing of files. Returns the worst exit status.
int run_for_each_container(const Command& command, const Request& request);

// The container's title, and a line for each thing that was assumed about it.
std::string container_heading(const Container& container);

}  // namespace minispot
