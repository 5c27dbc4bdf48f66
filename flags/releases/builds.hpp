// The JDK builds that minispot was compared with.
#pragma once

#include <span>
#include <string_view>

#include "flags/releases/version.hpp"

namespace minispot {

struct Build {
  enum Role { one_update, feature, long_term };  // A bare "22" or "17" means a build of the last two kinds.

  std::string_view name;
  std::string_view vendor;
  Role role = one_update;

  Version version() const { return Version::of(name); }
};

std::span<const Build> known_builds();

// The builds of the same feature release at or before an update, and at or after it. Null for none.
struct Neighbours {
  const Build* older = nullptr;
  const Build* newer = nullptr;
};

Neighbours neighbours_of(Jdk jdk);

}  // namespace minispot
