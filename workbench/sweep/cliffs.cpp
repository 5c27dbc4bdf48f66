#include "workbench/sweep/cliffs.hpp"

#include <algorithm>
#include <map>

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
  std::optional<Sample> low;
  Point point = start;
  for (std::uint64_t index = 0; index < values.size(); index++) {
    point[axis] = values.at(index);
    if (!grid.can_exist(point)) continue;
    Sample high = finder.sample(point[axis]);
    if (low) finder.search(*low, high);
    low = std::move(high);
  }
}

// A count such as ParallelGCThreads climbs by one at a time, and G1's regions double. Such steps make a
// regular staircase, as do many steps of much the same height.
void drop_regular_steps(std::vector<Cliff>& cliffs) {
  constexpr std::size_t many = 7;
  const auto is_step = [](const Cliff& it) { return as_number(it.before) && as_number(it.after); };
  const auto rise = [](const Cliff& it) { return *as_number(it.after) - *as_number(it.before); };

  std::map<std::string_view, std::vector<double>> rises;
  for (const Cliff& cliff : cliffs) {
    if (is_step(cliff)) rises[cliff.name].push_back(rise(cliff));
  }
  for (auto& [name, of_name] : rises) std::ranges::sort(of_name);
  std::erase_if(cliffs, [&](const Cliff& cliff) {
    if (!is_step(cliff)) return false;
    const std::vector<double>& all = rises[cliff.name];
    const double to_usual = rise(cliff) / all[all.size() / 2];
    const bool doubles = all.size() > 2 && rise(cliff) == *as_number(cliff.before);
    return rise(cliff) == 1 || doubles || (all.size() >= many && to_usual > 0 && to_usual <= 2);
  });
}

}  // namespace minispot
