// Finds how a container starts java, as far as that is in plain sight.
#pragma once

#include "workbench/deploy/manifests/container.hpp"
#include "workbench/deploy/manifests/image.hpp"

namespace minispot {

struct JavaStart {
  enum class Runs { no_java, perhaps_java, java };
  Runs runs;
  std::vector<std::string> words;  // Those after "java" that are known.
};

// Leaves the container's variables as java finds them, and records in it what the input does not show.
JavaStart find_java(Container& container, const Image& image);

}  // namespace minispot
