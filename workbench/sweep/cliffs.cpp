#include "workbench/sweep/cliffs.hpp"

#include <algorithm>

#include "workbench/outcome.hpp"

namespace minispot {

namespace {

struct Sample {
  std::uint64_t at;
  Prediction prediction;
};

struct CliffFinder {
  const Grid& grid;
  std::size_t axis;
  Point point;
  const WhatIf& what_if;
  const std::vector<std::string_view>& choices;
  const std::function<void(const Cliff&)>& found;

  std::uint64_t grain() const { return grid.axes()[axis].quantity().grain(); }

  Sample sample(std::uint64_t value) {
    point[axis] = value / grain() * grain();
    return {point[axis], what_if.on(grid.machine(point))};
  }

  void search(const Sample& low, const Sample& high) {
    auto differs = [&](std::string_view name) {
      return outcome(low.prediction, name) != outcome(high.prediction, name);
    };
    if (high.at <= low.at || std::ranges::none_of(choices, differs)) return;
    if (high.at - low.at > grain()) {
      const Sample middle = sample(low.at + (high.at - low.at) / 2);
      search(low, middle);
      search(middle, high);
      return;
    }
    for (const std::string_view name : choices) {
      if (!differs(name)) continue;
      const std::string change =
          format("{} to {}", display_outcome(low.prediction, name), display_outcome(high.prediction, name));
      found({high.at, name, outcome(low.prediction, name), outcome(high.prediction, name),
             name == fact::collector ? change : format("{} {}", name, change)});
      if (name == fact::collector) return;  // Whatever else flips here follows from that.
    }
  }
};

}  // namespace

void find_cliffs(const Grid& grid, std::size_t axis, const Point& start, const WhatIf& what_if,
                 const std::vector<std::string_view>& choices,
                 const std::function<void(const Cliff&)>& found) {
  CliffFinder finder{grid, axis, start, what_if, choices, found};
  const Axis& values = grid.axes()[axis];
  Sample low = finder.sample(values.at(0));
  for (std::uint64_t index = 1; index < values.size(); index++) {
    Sample high = finder.sample(values.at(index));
    finder.search(low, high);
    low = std::move(high);
  }
}

}  // namespace minispot
