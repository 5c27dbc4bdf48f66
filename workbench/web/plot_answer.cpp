// Two set-ups side by side, and a rule of the user's against the shipped one.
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

  Outcome value_at(std::uint64_t at) const {
    Point point = _grid.at(0);
    point[_axis] = at;
    return outcome(_what_if.on(_grid.machine(point)), _flag);
  }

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
std::vector<std::string> flags_changed_by(const WhatIf& own, const WhatIf& shipped, const Grid& grid) {
  std::set<std::string> names;
  for (std::uint64_t index = 0; index < grid.size(); index += grid.size() / 16) {
    const Machine machine = grid.machine(grid.at(index));
    for (const std::string_view name : differing_names({shipped.on(machine), own.on(machine)})) {
      if (!is_fact(name) && flag_id(name)) names.emplace(name);
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace

Json comparison(const Setup& one, const Setup& other) {
  const std::vector<WhatIf> what_ifs{one.what_if(), other.what_if()};
  const std::vector<Prediction> predictions{what_ifs[0].on(one.machine), what_ifs[1].on(other.machine)};

  // The blame is found by experiment on one machine with one command line, so it holds only for those.
  const std::vector<WhatIf> releases{what_ifs[0], WhatIf(what_ifs[1].release(), one.request)};
  const std::vector<Prediction> by_release{predictions[0], releases[1].on(one.machine)};
  const Blame blame(one.request, releases, one.machine, by_release);

  const std::vector<Explanation> explanations{Explanation(predictions[0]), Explanation(predictions[1])};
  const auto row = [&](std::string_view name) {
    Json sides = Json::array();
    for (std::size_t side = 0; side < 2; side++) {
      const bool has_value = !predictions[side].error && outcome(predictions[side], name);
      sides.add(Json::object()
                    .set("value", display_outcome(predictions[side], name))
                    .set("reason", has_value ? explanations[side].deciding_reasons(name) : ""));
    }
    std::vector<std::string> causes;
    if (is_same_outcome(outcome(by_release[1], name), outcome(predictions[1], name))) {
      for (const std::string& rule : blame.rules_for(name)) causes.push_back(meaning_of(rule, one.request));
    }
    return Json::object().set("name", name).set("sides", sides).set("causes", Json::list(causes));
  };
  Json headlines = Json::array();
  for (const std::string_view name :
       split("MaxHeapSize InitialHeapSize collector processors ParallelGCThreads CICompilerCount", ' '))
    headlines.add(row(name));
  Json rows = Json::array();
  for (const std::string_view name : differing_names(predictions)) rows.add(row(name));
  Json refusals = Json::array();
  for (const Prediction& prediction : predictions)
    refusals.add(prediction.error ? refusal_text(prediction) : "");
  return Json::object().set("headlines", headlines).set("rows", rows).set("refusals", refusals);
}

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
  return Json::object()
      .set("flag", name)
      .set("is_size", is_size(table_line(*flag_id(name))))
      .set("changes", Json::list(flags_changed_by(setup.what_if(), shipped, grid)))
      .set("shipped", curves[0].json())
      .set("own", curves[1].json());
}

}  // namespace minispot::web
