// Naming one JDK update, and sets of them.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace minispot {

// One update of one JDK, which is 25.0.2 unless another is named. It shows no numbers and has no order, so a
// rule cannot say "if at least 17". The tables that date things use version.hpp.
class Jdk {
 public:
  std::string name() const;          // "17.0.3"
  std::string feature_name() const;  // "17"
  bool operator==(const Jdk&) const = default;

 private:
  friend class Updates;
  friend struct Version;
  static constexpr int per_feature = 1000;
  int _place = 25 * per_feature + 2;
};

class Updates {
 public:
  // The places, in order, at which the set starts, stops, starts again, and so on.
  // 17.0.3 has the place 17003.
  constexpr Updates(std::initializer_list<int> edges = {}) {
    for (const int edge : edges) add_edge(edge);
  }

  // Every update of this one's feature release.
  static constexpr Updates line_of(Jdk jdk) {
    const int first = jdk._place - jdk._place % Jdk::per_feature;
    return {first, first + Jdk::per_feature};
  }

  constexpr bool empty() const { return _count == 0; }
  constexpr bool contains(Jdk jdk) const { return holds_at(jdk._place); }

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

}  // namespace minispot
