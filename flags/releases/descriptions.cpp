// Updates in words, and what is uncertain about one that was not run.
#include <algorithm>

#include "flags/releases/builds.hpp"
#include "flags/releases/catalog.hpp"
#include "flags/releases/release.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

std::string in_a_list(std::vector<std::string> items) {
  if (items.size() < 2) return join(items, "");
  const std::string last = items.back();
  items.pop_back();
  return format("{} and {}", join(items, ", "), last);
}

// Whether two builds differ in a behaviour or a flag.
bool builds_differ(Jdk one, Jdk other) {
  const auto tells_apart = [&](const Updates& updates) {
    return updates.contains(one) != updates.contains(other);
  };
  return std::ranges::any_of(behaviours(), tells_apart, &Behaviour::updates) ||
         std::ranges::any_of(Catalog::flags(), [&](const CatalogFlag& row) { return tells_apart(row.jdks); });
}

}  // namespace

std::string Jdk::name() const {
  const auto [feature, update] = Version::of(*this);
  return format("{}{}{}", feature, feature == 8 ? "u" : ".0.", update);
}

std::string Jdk::feature_name() const { return std::to_string(Version::of(*this).feature); }

std::string describe(const Updates& updates) {
  std::vector<std::string> pieces;
  std::vector<std::string> run;  // Whole feature releases, one after another.
  const auto end_run = [&] {
    if (run.size() > 2) run = {format("{} to {}", run.front(), run.back())};
    pieces.insert(pieces.end(), run.begin(), run.end());
    run.clear();
  };
  for (const Release& release : Release::features()) {
    const int feature = Version::of(release.jdk).feature;
    const Updates part = updates & Updates::line_of(release.jdk);
    for (std::size_t i = 0; i < part._count; i += 2) {
      const Version first = Version::at(part._edges[i]);
      const Version past = Version::at(part._edges[i + 1]);
      if (first.update == 0 && past.update == 0) {
        run.push_back(release.name);
        continue;
      }
      end_run();
      pieces.push_back(past.update == 0 ? format("{} from {}", feature, Jdk(first).name())
                       : first.update == 0
                           ? format("{} before {}", feature, Jdk(past).name())
                           : format("{} from {} until {}", feature, Jdk(first).name(), Jdk(past).name()));
    }
    if (!part.contains(Version{feature, Version::last_update})) end_run();
  }
  end_run();
  return pieces.empty() ? "no JDK" : "JDK " + in_a_list(pieces);
}

std::string Release::caution() const {
  if (unknown_feature != 0) {
    return format(
        "JDK {} is newer than any release that minispot knows. It starts from {}, so every change since is "
        "missing.",
        unknown_feature, build);
  }
  const auto [older, newer] = neighbours_of(jdk);
  if (older == newer) return "";
  if (newer == nullptr) {
    return format(
        "JDK {} is newer than any build that minispot knows. It is answered as {}, so any flag or "
        "container fix that came after that is missing.",
        jdk.name(), older->name);
  }
  if (older == nullptr) {
    return format(
        "JDK {} is older than any build of {} that was run. It is answered as {}, less the fixes "
        "that are known to have come between; others may have.",
        jdk.name(), jdk.feature_name(), newer->name);
  }
  if (!builds_differ(older->version(), newer->version())) return "";
  return format("JDK {} was not run. It lies between {} and {}, which differ.", jdk.name(), older->name,
                newer->name);
}

}  // namespace minispot
