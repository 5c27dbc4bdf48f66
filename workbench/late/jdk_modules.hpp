// The modules of a whole JDK. The data is in jdk_modules.inc, which scripts/oracle/generate_modules.py writes
// from one build of each feature release.
// A JRE has fewer modules, and an image that jlink made may have others.
#pragma once

#include <string_view>
#include <vector>

#include "flags/releases/updates.hpp"

namespace minispot {

struct JdkModule {
  static const JdkModule* find(std::string_view name, Jdk jdk);  // Null if that release has none.
  static std::vector<const JdkModule*> all(Jdk jdk);
  static Updates releases_with(std::string_view name);

  std::string_view name;
  bool is_resolved_by_default = false;  // For a program on the class path.
  std::vector<std::string_view> requirements;
  std::vector<std::string_view> packages;
};

}  // namespace minispot
