// What is known of an image: by its name and tag, or by `docker image inspect`.
#pragma once

#include <optional>

#include "workbench/deploy/command_line/variables.hpp"
#include "workbench/deploy/manifests/yaml.hpp"

namespace minispot {

// "17.0.3_7-jre" gives "17.0.3", and "1.8.0_332" gives "8u332". Empty if it starts with no JDK's version.
std::string version_at(std::string_view text);

struct Image {
  static Image named(std::string_view reference);

  // A bare JDK has no start script and no options of its own.
  enum class Holds { unknown, bare_jdk, java_program, another_vm, no_java };
  Holds holds = Holds::unknown;
  std::string version;       // "17", "17.0.3" or "8u332". Empty if nothing says.
  bool is_frozen = false;    // Its maker stopped updating it, and `version` is the latest that it may hold.
  std::string architecture;  // Empty if nothing says.

  // The rest is known only of an image that was inspected.
  const YamlNode* config = nullptr;
  Variables variables;
};

// The files of --images.
class InspectedImages {
 public:
  void read(const std::string& path);  // Throws UsageError.
  std::optional<Image> find(const std::string& reference) const;

 private:
  std::deque<YamlFile> _files;
  std::map<std::string, const YamlNode*> _images;
};

}  // namespace minispot
