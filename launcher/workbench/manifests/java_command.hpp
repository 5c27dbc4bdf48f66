// Finds how a container starts java, if it does.
#pragma once

#include "launcher/workbench/manifests/container.hpp"

namespace minispot {

// The words after "java", with `extra` after the container's own options. Nothing for a container that is not
// Java's. It leaves the container's variables as java finds them, and notes what it assumed.
std::optional<std::vector<std::string>> find_java_command(Container& container,
                                                          const std::vector<std::string>& extra);

// One of the three that java itself reads.
bool is_read_by_java(std::string_view variable);

// One such as JAVA_OPTS or KAFKA_HEAP_OPTS, which only a start script passes on.
bool is_for_a_start_script(std::string_view variable, std::string_view value);

// The index of the word that ends java's own options: -jar, -m or the main class.
std::size_t end_of_java_options(const std::vector<std::string>& words);

}  // namespace minispot
