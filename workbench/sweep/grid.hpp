// The machines of a sweep: every combination of the values of its axes. No point is ever stored.
#pragma once

#include <vector>

#include "workbench/machine_options.hpp"

namespace minispot {

// One MACHINE option with a list of values and ranges: "512m,1g..8g".
class Axis {
 public:
  // `steps` is the number of points in each range. With none, sizes double and CPUs go up by one.
  Axis(const Quantity& quantity, std::string_view text, std::optional<std::uint64_t> steps);

  const Quantity& quantity() const { return *_quantity; }
  bool has_range() const;
  std::uint64_t size() const;
  std::uint64_t at(std::uint64_t index) const;
  FlagValue as_value(std::uint64_t point) const;  // For CSV and JSON: CPUs, not millicpus.

 private:
  struct Range {
    std::uint64_t first;
    std::uint64_t last;
    std::uint64_t points;
  };

  Range parse_range(std::string_view text, std::optional<std::uint64_t> steps) const;
  std::uint64_t point_of(const Range& range, std::uint64_t index) const;

  const Quantity* _quantity;
  std::vector<Range> _ranges;
};

// A value for each axis.
using Point = std::vector<std::uint64_t>;

class Grid {
 public:
  static constexpr std::uint64_t max_points = 1'000'000'000;

  // Throws UsageError.
  Grid(const Request& request, std::optional<std::uint64_t> default_steps);

  const std::vector<Axis>& axes() const { return _axes; }
  std::uint64_t size() const { return _size; }

  // The last axis changes fastest.
  Point at(std::uint64_t index) const;
  Machine machine(const Point& point) const { return description(point).machine(); }

  // Some combinations, such as 8 CPUs on 32 cores, are no machine. Nothing counts or shows those.
  bool can_exist(const Point& point) const { return why_impossible(description(point)).empty(); }

  // Calls back with the first point of each line of the grid that runs along one axis.
  void for_each_line(std::size_t axis, const std::function<void(const Point&)>& visit) const;

  // "cpus 2, host-memory 8 GiB": the point's other values that the sweep varies.
  std::string describe_others(const Point& point, std::size_t axis) const;

 private:
  MachineDescription description(const Point& point) const;

  MachineDescription _layout;
  std::vector<Axis> _axes;
  std::uint64_t _size = 1;
};

}  // namespace minispot
