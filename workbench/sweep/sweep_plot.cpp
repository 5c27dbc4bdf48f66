// A sweep as a plot: one flag against the main axis, with a line for each release and each other value.
#include <algorithm>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "workbench/sweep/changes.hpp"
#include "workbench/sweep/cliffs.hpp"
#include "workbench/sweep/plot.hpp"
#include "workbench/sweep/sweep.hpp"
#include "workbench/text_file.hpp"

namespace minispot {

namespace {

constexpr std::uint64_t max_points_in_a_curve = 100'000;

// A switch plots as 0 or 1.
std::optional<double> height_of(const std::optional<FlagValue>& value) {
  if (!value) return std::nullopt;
  return parse_number<double>(to_string(*value)).value_or(*value == FlagValue(true));
}

double x_of(const Axis& axis, std::uint64_t point) { return *as_number(axis.as_value(point)); }

void shade_changes(const Sweep& sweep, std::size_t axis, const Point& start, Plot& plot) {
  const Axis& values = sweep.grid.axes()[axis];
  bool is_open = false;
  for (const ChangeEdge& edge : find_change_edges(sweep, axis, start)) {
    if (is_open == !edge.names.empty()) continue;
    is_open = !is_open;
    if (is_open) plot.shaded.push_back({x_of(values, edge.at), x_of(values, values.at(values.size() - 1))});
    if (!is_open) plot.shaded.back().to = x_of(values, edge.at);
  }
}

Plot::Series series_of(const Sweep& sweep, const WhatIf& what_if, Point point, std::size_t axis,
                       std::string_view flag) {
  const Axis& values = sweep.grid.axes()[axis];
  const std::string others = sweep.grid.describe_others(point, axis);
  Plot::Series line{.label =
                        format("JDK {}{}{}", what_if.release().name, others.empty() ? "" : ", ", others)};
  std::vector<Cliff> cliffs;
  find_cliffs(sweep.grid, axis, point, what_if, sweep.choices(),
              [&](const Cliff& cliff) { cliffs.push_back(cliff); });
  drop_regular_steps(cliffs);
  for (const Cliff& cliff : cliffs) {
    line.marks.push_back(
        {x_of(values, cliff.at), format("{} at {}", cliff.description, values.quantity().display(cliff.at))});
  }
  for (std::uint64_t index = 0; index < values.size(); index++) {
    point[axis] = values.at(index);
    if (!sweep.grid.can_exist(point)) continue;
    const Prediction prediction = what_if.on(sweep.grid.machine(point));
    line.points.emplace_back(x_of(values, point[axis]), height_of(outcome(prediction, flag)));
  }
  std::ranges::sort(line.points);
  return line;
}

std::string fixed_options(const Sweep& sweep) {
  std::vector<std::string> parts;
  for (const Axis& axis : sweep.grid.axes()) {
    if (axis.size() == 1)
      parts.push_back(format("--{} {}", axis.quantity().name, axis.quantity().display(axis.at(0))));
  }
  return join(parts, " ");
}

}  // namespace

void write_plot(const Sweep& sweep, const std::string& path) {
  const std::size_t axis = sweep.main_axis("--svg");
  const Axis& values = sweep.grid.axes()[axis];
  if (sweep.grid.size() / values.size() * sweep.what_ifs.size() > Plot::max_series ||
      values.size() > max_points_in_a_curve) {
    throw UsageError(format("a plot has room for {} lines of {} points. Give one range, and short lists.",
                            Plot::max_series, max_points_in_a_curve));
  }
  const std::string_view flag = sweep.flags.empty() ? "MaxHeapSize" : sweep.flags[0];
  const bool edited =
      std::ranges::any_of(sweep.what_ifs, [](const WhatIf& it) { return it.release().is_edited; });
  Plot plot{.title = format("{} by {}{}", flag, values.quantity().name,
                            sweep.request.has("changed") ? ", shaded where an outcome changes" : ""),
            .subtitle = std::string(trim(format("{} {} {}", fixed_options(sweep),
                                                join(sweep.request.java_words, " ").substr(0, 80),
                                                edited ? "(edits are not checked against a JDK)" : ""))),
            .x = {format("--{}", values.quantity().name), values.quantity().unit == Quantity::Unit::bytes},
            .y = {std::string(flag), is_size(table_line(*flag_id(flag)))}};
  sweep.grid.for_each_line(axis, [&](const Point& start) {
    for (const WhatIf& what_if : sweep.what_ifs)
      plot.series.push_back(series_of(sweep, what_if, start, axis, flag));
    if (sweep.request.has("changed")) shade_changes(sweep, axis, start, plot);
  });
  replace_file(path, plot.svg());
}

}  // namespace minispot
