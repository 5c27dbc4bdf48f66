#include "workbench/sweep/grid.hpp"

#include <algorithm>
#include <cmath>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

Axis::Axis(const Quantity& quantity, std::string_view text, std::optional<std::uint64_t> steps)
    : _quantity(&quantity) {
  for (const std::string_view item : split_fields(text, ',')) _ranges.push_back(parse_range(item, steps));
}

Axis::Range Axis::parse_range(std::string_view text, std::optional<std::uint64_t> steps) const {
  const std::size_t dots = text.find("..");
  const std::uint64_t first = _quantity->parse(text.substr(0, dots));
  if (dots == std::string_view::npos) return {first, first, 1};

  const std::uint64_t last = _quantity->parse(text.substr(dots + 2));
  if (first >= last) {
    throw UsageError(format("the range --{} {} is {}: its first value must be below its last",
                            _quantity->name, text, first == last ? "empty" : "reversed"));
  }
  if (!steps && _quantity->unit == Quantity::Unit::bytes) {
    steps = 1 + static_cast<std::uint64_t>(
                    std::ceil(std::log2(static_cast<double>(last) / static_cast<double>(first))));
  } else if (!steps) {
    const std::uint64_t one = _quantity->unit == Quantity::Unit::millicpus ? 1000 : 1;
    steps = 1 + std::min<std::uint64_t>((last - first + one - 1) / one, 256);
  }
  return {first, last, std::clamp<std::uint64_t>(*steps, 2, last - first + 1)};
}

bool Axis::has_range() const {
  return std::ranges::any_of(_ranges, [](const Range& range) { return range.points > 1; });
}

std::uint64_t Axis::size() const {
  std::uint64_t points = 0;
  for (const Range& range : _ranges) points += range.points;
  return points;
}

std::uint64_t Axis::at(std::uint64_t index) const {
  const Range* range = _ranges.data();
  for (; index >= range->points; range++) index -= range->points;
  return point_of(*range, index);
}

FlagValue Axis::as_value(std::uint64_t point) const {
  return _quantity->unit == Quantity::Unit::millicpus ? FlagValue(static_cast<double>(point) / 1000) : point;
}

// Sizes grow by a constant ratio, and counts by a constant step.
std::uint64_t Axis::point_of(const Range& range, std::uint64_t index) const {
  if (index == 0 || index == range.points - 1) return index == 0 ? range.first : range.last;
  const auto first = static_cast<double>(range.first);
  const auto last = static_cast<double>(range.last);
  const auto intervals = static_cast<double>(range.points - 1);
  const double along = static_cast<double>(index) / intervals;
  if (_quantity->unit != Quantity::Unit::bytes)
    return static_cast<std::uint64_t>(std::round(first + (last - first) * along));

  // Whole MiB read better, where the points are far enough apart.
  const double size = first * std::pow(last / first, along);
  const double grain = size * std::log(last / first) / intervals >= 4 * M ? M : 1;
  return static_cast<std::uint64_t>(std::round(size / grain) * grain);
}

Grid::Grid(const Request& request, std::optional<std::uint64_t> default_steps)
    : _layout(describe_layout(request)) {
  if (request.has("sysroot"))
    throw UsageError("`sweep` varies a described machine, so it takes no --sysroot");
  const std::optional<std::uint64_t> steps =
      request.has("steps") ? parse_number<std::uint64_t>(*request.get("steps")) : default_steps;
  for (const Quantity& quantity : quantities()) {
    if (!request.has(quantity.name)) continue;
    const Axis& axis = _axes.emplace_back(quantity, *request.get(quantity.name), steps);
    if (axis.size() > max_points / _size)
      throw UsageError(format("that is more than {} machines. Lower --steps.", max_points));
    _size *= axis.size();
  }
  if (_axes.empty() && !request.container)
    throw UsageError("`sweep` needs something to vary, such as --memory 128m..64g or --cpus 1,2,4");

  for (std::uint64_t index = 0; index < _size; index++) {
    if (can_exist(at(index))) return;
  }
  throw UsageError(format("none of those machines can exist: {}", why_impossible(description(at(0)))));
}

Point Grid::at(std::uint64_t index) const {
  Point point(_axes.size());
  for (std::size_t axis = _axes.size(); axis-- > 0;) {
    point[axis] = _axes[axis].at(index % _axes[axis].size());
    index /= _axes[axis].size();
  }
  return point;
}

MachineDescription Grid::description(const Point& point) const {
  MachineDescription described = _layout;
  for (std::size_t axis = 0; axis < _axes.size(); axis++)
    _axes[axis].quantity().apply(described, point[axis]);
  return described;
}

void Grid::for_each_line(std::size_t axis, const std::function<void(const Point&)>& visit) const {
  std::uint64_t stride = 1;
  for (std::size_t later = axis + 1; later < _axes.size(); later++) stride *= _axes[later].size();
  for (std::uint64_t block = 0; block < _size; block += stride * _axes[axis].size()) {
    for (std::uint64_t offset = 0; offset < stride; offset++) {
      bool has_a_machine = false;
      for (std::uint64_t i = 0; i < _axes[axis].size() && !has_a_machine; i++)
        has_a_machine = can_exist(at(block + offset + i * stride));
      if (has_a_machine) visit(at(block + offset));
    }
  }
}

std::string Grid::describe_others(const Point& point, std::size_t axis) const {
  std::vector<std::string> parts;
  for (std::size_t other = 0; other < _axes.size(); other++) {
    const Quantity& quantity = _axes[other].quantity();
    if (other != axis && _axes[other].size() > 1)
      parts.push_back(format("{} {}", quantity.name, quantity.display(point[other])));
  }
  return join(parts, ", ");
}

}  // namespace minispot
