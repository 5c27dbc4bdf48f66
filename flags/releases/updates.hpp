// Naming one JDK update, and sets of them.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace minispot {

// 17.0.3 is update 3 of feature release 17. It has no ordering, so no rule can say "if at least 17".
struct Jdk {
  int feature = 25;
  int update = 2;

  // For the tables, which write "8u372", "17.0.3", or "17" for 17.0.0.
  static constexpr Jdk of(std::string_view name) {
    Jdk jdk{0, 0};
    int* number = &jdk.feature;
    for (const char c : name) {
      const bool is_digit = c >= '0' && c <= '9';
      if (!is_digit) number = &jdk.update;
      *number = is_digit ? *number * 10 + (c - '0') : 0;
    }
    return jdk;
  }

  std::string name() const;
  bool operator==(const Jdk&) const = default;
};

class Updates {
 public:
  static constexpr int per_feature = 1000;
  static constexpr int place(Jdk jdk) { return jdk.feature * per_feature + jdk.update; }

  // The places, in order, at which the set starts, stops, starts again, and so on.
  constexpr Updates(std::initializer_list<int> edges = {}) {
    for (const int edge : edges) add_edge(edge);
  }

  // Every update of this one's feature release.
  static constexpr Updates line_of(Jdk jdk) {
    return {jdk.feature * per_feature, (jdk.feature + 1) * per_feature};
  }

  constexpr bool empty() const { return _count == 0; }
  constexpr bool contains(Jdk jdk) const { return holds_at(place(jdk)); }

  constexpr Updates operator!() const {
    return combined(*this, [](bool ours, bool) { return !ours; });
  }
  constexpr Updates operator|(const Updates& other) const {
    return combined(other, [](bool ours, bool theirs) { return ours || theirs; });
  }
  constexpr Updates operator&(const Updates& other) const { return !((!*this) | (!other)); }

  friend std::string describe(const Updates& updates);

 private:
  constexpr void add_edge(int edge) { _edges.at(_count++) = static_cast<std::uint16_t>(edge); }

  constexpr bool holds_at(int at) const {
    std::size_t passed = 0;
    while (passed < _count && _edges[passed] <= at) passed++;
    return passed % 2 == 1;
  }

  constexpr int edge_after(int at) const {
    for (std::size_t i = 0; i < _count; i++) {
      if (_edges[i] > at) return _edges[i];
    }
    return UINT16_MAX;
  }

  constexpr Updates combined(const Updates& other, bool (*holds)(bool, bool)) const {
    Updates result;
    for (int at = 0; at < UINT16_MAX;) {
      if (holds(holds_at(at), other.holds_at(at)) != (result._count % 2 == 1)) result.add_edge(at);
      at = edge_after(at) < other.edge_after(at) ? edge_after(at) : other.edge_after(at);
    }
    return result;
  }

  std::array<std::uint16_t, 23> _edges{};
  std::uint16_t _count = 0;
};

// "JDK 8u382 and later updates, 11 to 17 and 25"
std::string describe(const Updates& updates);

// A change is made in one feature release, and may be carried back into updates of older ones.
// from("8u372", "11.0.16", "15") is 8 from update 372, 11 from update 16, and everything from 15 on.
template <typename... Later>
constexpr Updates from(std::string_view first, Later... later) {
  const Updates onwards{Updates::place(Jdk::of(first))};
  if constexpr (sizeof...(later) == 0) {
    return onwards;
  } else {
    return (onwards & Updates::line_of(Jdk::of(first))) | from(later...);
  }
}

template <typename... Names>
constexpr Updates before(Names... names) {
  return !from(names...);
}

}  // namespace minispot
