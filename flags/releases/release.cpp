// Releases, from the tables of builds and behaviours.
#include "flags/releases/release.hpp"

#include <algorithm>

#include "flags/releases/builds.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

using enum Build::Role;
constexpr Build all_builds[] = {
#include "flags/releases/builds.inc"
};

constexpr Updates never;
constexpr Updates always = !never;
constexpr std::string_view measured = "measured on the builds";

#define MINISPOT_BEHAVIOUR_ROW(name, updates, source, meaning) \
  {#name, &Behaviours::name, updates, source, meaning},
#define MINISPOT_TRIVIAL_ROW(name, updates, source, meaning) \
  {#name, &Behaviours::name, updates, source, meaning, /*is_trivial=*/true},
constexpr Behaviour all_behaviours[] = {MINISPOT_BEHAVIOURS(MINISPOT_BEHAVIOUR_ROW)
                                            MINISPOT_TRIVIA(MINISPOT_TRIVIAL_ROW)};

constexpr Behaviours behaviours_of(Jdk jdk) {
  Behaviours found;
  for (const Behaviour& behaviour : all_behaviours) found.*behaviour.field = behaviour.updates.contains(jdk);
  return found;
}

constexpr Behaviours behaviours_of_jdk25 = behaviours_of(Jdk{});

std::vector<Release> releases_from(Build::Role least) {
  std::vector<Release> releases;
  for (const Build& build : all_builds) {
    if (build.role < least) continue;
    const Jdk jdk = build.version();
    releases.emplace_back(jdk, least == one_update ? jdk.name() : jdk.feature_name());
  }
  return releases;
}

}  // namespace

std::span<const Build> known_builds() { return all_builds; }
std::span<const Behaviour> behaviours() { return all_behaviours; }

Neighbours neighbours_of(Jdk jdk) {
  const Version wanted = Version::of(jdk);
  Neighbours found;
  for (const Build& build : all_builds) {
    if (build.version().feature != wanted.feature) continue;
    if (build.version() <= wanted) found.older = &build;
    if (build.version() >= wanted && found.newer == nullptr) found.newer = &build;
  }
  return found;
}

Release::Release() : Release(Jdk{}, "25") {}

Release::Release(Jdk update, std::string title)
    : Behaviours(update == Jdk{} ? behaviours_of_jdk25 : behaviours_of(update)),
      name(std::move(title)),
      jdk(update) {
  const auto [older, newer] = neighbours_of(jdk);
  if (const Build* nearest = older != nullptr ? older : newer) {
    build = nearest->name;
    vendor = nearest->vendor;
  }
}

std::vector<Release> Release::all() { return releases_from(long_term); }
std::vector<Release> Release::features() { return releases_from(feature); }
std::vector<Release> Release::builds() { return releases_from(one_update); }

}  // namespace minispot
