// A JDK's version as numbers, for the tables that say since when something holds. The build keeps this file
// from every rule.
#pragma once

#include <compare>

#include "flags/releases/updates.hpp"

namespace minispot {

// 17.0.3 is update 3 of feature release 17.
struct Version {
  static constexpr int last_update = Jdk::per_feature - 1;

  // The tables write "8u372", "17.0.3", or "17" for 17.0.0.
  static constexpr Version of(std::string_view name) {
    Version version;
    int* number = &version.feature;
    for (const char c : name) {
      const bool is_digit = c >= '0' && c <= '9';
      if (!is_digit) number = &version.update;
      *number = is_digit ? *number * 10 + (c - '0') : 0;
    }
    return version;
  }
  static constexpr Version at(int place) { return {place / Jdk::per_feature, place % Jdk::per_feature}; }
  static constexpr Version of(Jdk jdk) { return at(jdk._place); }

  constexpr int place() const { return feature * Jdk::per_feature + update; }
  constexpr operator Jdk() const {
    Jdk jdk;
    jdk._place = place();
    return jdk;
  }
  auto operator<=>(const Version&) const = default;

  int feature = 0;
  int update = 0;
};

// A change is made in one feature release, and may be carried back into updates of older ones.
// from("8u372", "11.0.16", "15") is 8 from update 372, 11 from update 16, and everything from 15 on.
template <typename... Later>
constexpr Updates from(std::string_view first, Later... later) {
  const Updates onwards{Version::of(first).place()};
  if constexpr (sizeof...(later) == 0) {
    return onwards;
  } else {
    return (onwards & Updates::line_of(Version::of(first))) | from(later...);
  }
}

template <typename... Names>
constexpr Updates before(Names... names) {
  return !from(names...);
}

}  // namespace minispot
