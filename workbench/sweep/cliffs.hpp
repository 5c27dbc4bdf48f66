// The exact points along an axis at which a choice flips.
#pragma once

#include "workbench/sweep/grid.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

struct Cliff {
  std::uint64_t at;       // The first value of the axis with the new choice.
  std::string_view name;  // A flag or a fact.
  std::optional<FlagValue> before;
  std::optional<FlagValue> after;
  std::string description;  // "Serial to G1"
};

// Bisects between neighbouring points of the line that starts at `start`, so it misses only a choice
// that flips and flips back between two of them.
void find_cliffs(const Grid& grid, std::size_t axis, const Point& start, const WhatIf& what_if,
                 const std::vector<std::string_view>& choices,
                 const std::function<void(const Cliff&)>& found);

// For a picture, in which a regular staircase has no cliffs.
void drop_regular_steps(std::vector<Cliff>& cliffs);

}  // namespace minispot
