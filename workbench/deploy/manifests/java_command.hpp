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

// One of the three that java itself reads.
bool is_read_by_java(std::string_view variable);

// One such as JAVA_OPTS or KAFKA_HEAP_OPTS, which only a start script passes on.
bool is_for_a_start_script(std::string_view variable, std::string_view value);

// The index of the word that ends java's own options: -jar, -m or the main class.
std::size_t end_of_java_options(const std::vector<std::string>& words);

}  // namespace minispot
