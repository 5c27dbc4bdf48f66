// A rule of the user's against the shipped one, over a range of machines.
#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "workbench/diff/blame.hpp"
#include "workbench/explanation.hpp"
#include "workbench/outcome.hpp"
#include "workbench/rules/rules.hpp"
#include "workbench/sweep/cliffs.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::web {

namespace {

// One curve of a plot. The grid's axis number `axis` varies, and the others have one value.
class Curve {
 public:
  Curve(const Grid& grid, std::size_t axis, WhatIf what_if, std::string_view flag)
      : _grid(grid), _axis(axis), _values(grid.axes()[axis]), _what_if(std::move(what_if)), _flag(flag) {
    _what_if.stop_recording();
  }

  void find_all_cliffs() {
    find_cliffs(_grid, _axis, _grid.at(0), _what_if, {fact::collector, "UseCompressedOops"},
                [&](const Cliff& cliff) { _cliffs.emplace(cliff.at, cliff.description); });
    for (std::uint64_t index = 0; index < _values.size(); index++) {
      if (index > 0) find_jump(_values.at(index - 1), _values.at(index));
      sample(_values.at(index));
    }
  }

  // Both curves get a point on either side of each cliff, so that they stand upright there.
  void sample_cliffs_of(const Curve& other) {
    for (const auto& [at, description] : other._cliffs) {
      sample(at - grain());
      sample(at);
    }
  }

  // The machines that the curve has points for, those on either side of each cliff among them.
  std::vector<Machine> machines() const {
    std::vector<Machine> all;
    all.reserve(_samples.size());
    for (const auto& [at, value] : _samples) all.push_back(machine_at(at));
    return all;
  }

  Json json() {
    Json cliffs = Json::array();
    for (const auto& [at, description] : _cliffs) cliffs.add(point_json(at).set("change", description));
    Json points = Json::array();
    for (const auto& [at, value] : _samples) points.add(point_json(at));
    return Json::object().set("points", points).set("cliffs", cliffs);
  }

 private:
  bool is_over_memory() const { return _values.quantity().unit == Quantity::Unit::bytes; }
  std::uint64_t grain() const { return _values.quantity().grain(); }

  Machine machine_at(std::uint64_t at) const {
    Point point = _grid.at(0);
    point[_axis] = at;
    return _grid.machine(point);
  }

  Outcome value_at(std::uint64_t at) const { return outcome(_what_if.on(machine_at(at)), _flag); }

  const Outcome& sample(std::uint64_t at) {
    return _samples.contains(at) ? _samples.at(at) : _samples[at] = value_at(at);
  }

  // A switch is drawn as 0 or 1.
  static std::optional<double> height_of(const Outcome& value) {
    const bool* is_on = value ? std::get_if<bool>(&*value) : nullptr;
    return is_on != nullptr ? std::optional(*is_on ? 1.0 : 0.0) : as_number(value);
  }

  // A value jumps where it falls by an eighth, or grows by that much more than the machine does. The search
  // follows the half with the larger change, and a steep slope flattens out on the way.
  void find_jump(std::uint64_t low, std::uint64_t high) {
    Outcome before = sample(low);
    Outcome after = sample(high);
    const auto jumps = [&] {
      if (!height_of(before) || !height_of(after)) return false;
      const double growth = static_cast<double>(high) / static_cast<double>(low);
      return *height_of(after) < *height_of(before) * 7 / 8 ||
             *height_of(after) > *height_of(before) * growth * 8 / 7;
    };
    while (is_over_memory() && jumps() && high - low > grain()) {
      const std::uint64_t middle = align_up(low + (high - low) / 2, grain());
      const Outcome between = value_at(middle);
      if (!height_of(between) || middle >= high) return;
      const bool is_in_first = std::abs(*height_of(between) - *height_of(before)) >=
                               std::abs(*height_of(after) - *height_of(between));
      (is_in_first ? high : low) = middle;
      (is_in_first ? after : before) = between;
    }
    // A choice that flips within the same stretch already explains the jump.
    const auto flip = _cliffs.upper_bound(low);
    if (jumps() && (flip == _cliffs.end() || flip->first > high))
      _cliffs.emplace(
          high, format("{} {} to {}", _flag, display_outcome(_flag, before), display_outcome(_flag, after)));
  }

  Json point_json(std::uint64_t at) {
    const Outcome& value = sample(at);
    return Json::object()
        .set("x", _values.as_value(at))
        .set("y", height_of(value))
        .set("at", _values.quantity().display(at))
        .set("value", value ? display_outcome(_flag, value) : "java does not start");
  }

  const Grid& _grid;
  std::size_t _axis;
  const Axis& _values;
  WhatIf _what_if;
  std::string_view _flag;
  std::map<std::uint64_t, Outcome> _samples;
  std::map<std::uint64_t, std::string> _cliffs;
};

// So that one whose rule leaves the plotted flag alone can see what to plot instead.
// A rule that only makes java refuse changes no value, so that is counted apart.
void add_changes(Json& plot, const WhatIf& own, const WhatIf& shipped, const std::vector<Machine>& machines) {
  std::set<std::string> names;
  bool changes_start = false;
  for (const Machine& machine : machines) {
    const std::vector<Prediction> both{shipped.on(machine), own.on(machine)};
    changes_start = changes_start || both[0].error.has_value() != both[1].error.has_value();
    for (const std::string_view name : differing_names(both)) {
      if (!is_fact(name) && flag_id(name)) names.emplace(name);
    }
  }
  plot.set("changes", Json::list({names.begin(), names.end()})).set("changes_start", changes_start);
}

}  // namespace

Json plot(Setup setup, const std::string& rules, const std::string& flag, const std::string& over) {
  if (over != "memory" && over != "cpus")
    throw UsageError(format("--over takes memory or cpus, not '{}'", over));
  Request& request = setup.request;
  request.options[over] = over == "memory" ? "128m..128g" : "1..64";
  request.options["steps"] = over == "memory" ? "161" : "64";
  const Grid grid(request, std::nullopt);
  const auto axis =
      static_cast<std::size_t>(std::ranges::find_if(grid.axes(), &Axis::has_range) - grid.axes().begin());

  const WhatIf shipped = setup.what_if();
  const std::string_view name = flag_named(flag, {shipped.release()});
  if (!flag_id(name) || std::holds_alternative<std::string>(Flags(shipped.release()).value(name)))
    throw UsageError(format("{} is no modelled number or switch, so it cannot be plotted", name));
  request.rules = Rules::parse("rule", rules);
  std::array curves{Curve(grid, axis, shipped, name), Curve(grid, axis, setup.what_if(), name)};
  for (Curve& curve : curves) curve.find_all_cliffs();
  for (Curve& curve : curves) {
    for (const Curve& either : curves) curve.sample_cliffs_of(either);
  }
  Json json = Json::object();
  add_changes(json, setup.what_if(), shipped, curves[1].machines());
  return json.set("flag", name)
      .set("is_size", is_size(table_line(*flag_id(name))))
      .set("shipped", curves[0].json())
      .set("own", curves[1].json());
}

}  // namespace minispot::web
