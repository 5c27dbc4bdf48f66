#include "workbench/sweep/changes.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"

namespace minispot {

namespace {

constexpr std::uint64_t buckets_in_an_axis = 4096;
constexpr std::size_t most_ranges_shown = 8;

struct EdgeFinder {
  const Sweep& sweep;
  std::size_t axis;
  Point point;
  std::vector<ChangeEdge> edges;
  std::uint64_t grain = sweep.grid.axes()[axis].quantity().grain();

  ChangeEdge sample(std::uint64_t value) {
    point[axis] = value / grain * grain;
    std::vector<Outcome> outcomes;
    sweep.evaluate(point, outcomes);
    ChangeEdge found{point[axis]};
    for (std::size_t name = 0; name < sweep.names.size(); name++) {
      if (sweep.differ(outcomes, name)) found.names.push_back(sweep.names[name]);
    }
    return found;
  }

  void search(const ChangeEdge& low, const ChangeEdge& high) {
    if (high.at <= low.at || low.names == high.names) return;
    if (high.at - low.at <= grain) {
      edges.push_back(high);
      return;
    }
    const ChangeEdge middle = sample(low.at + (high.at - low.at) / 2);
    search(low, middle);
    search(middle, high);
  }
};

}  // namespace

std::string share_of(std::uint64_t count, std::uint64_t total) {
  return format("{:.4g}%", 100 * static_cast<double>(count) / static_cast<double>(total));
}

std::vector<ChangeEdge> find_change_edges(const Sweep& sweep, std::size_t axis, const Point& start) {
  EdgeFinder finder{sweep, axis, start};
  const Axis& values = sweep.grid.axes()[axis];
  ChangeEdge low = finder.sample(values.at(0));
  finder.edges.push_back(low);
  for (std::uint64_t index = 1; index < values.size(); index++) {
    ChangeEdge high = finder.sample(values.at(index));
    finder.search(low, high);
    low = std::move(high);
  }
  return finder.edges;
}

ChangeSummary::ChangeSummary(const Sweep& sweep, std::size_t contender)
    : _sweep(&sweep),
      _contender(contender),
      _names(sweep.names.size()),
      _positions(sweep.grid.axes().size()) {}

void ChangeSummary::mark(std::size_t axis, std::uint64_t bucket, Span positions) {
  Span& span = _positions[axis].try_emplace(bucket, positions).first->second;
  span = {std::min(span.first, positions.first), std::max(span.second, positions.second)};
}

void ChangeSummary::add(std::uint64_t index, std::span<const Outcome> before,
                        std::span<const Outcome> after) {
  _machines++;
  bool has_changed = false;
  for (std::size_t name = 0; name < _names.size(); name++) {
    if (is_same_outcome(before[name], after[name])) continue;
    has_changed = true;
    NameChanges& changes = _names[name];
    changes.machines++;
    const std::optional<double> from = as_number(before[name]);
    const std::optional<double> to = as_number(after[name]);
    if (!from || !to) {
      if (before[name] && after[name])
        changes.switches[to_string(*before[name]) + " to " + to_string(*after[name])]++;
    } else if (Step& step = *to > *from ? changes.gain : changes.loss; std::abs(*to - *from) > step.size) {
      step = {std::abs(*to - *from), index, before[name], after[name]};
    }
  }
  if (!has_changed) return;
  _changed++;
  for (std::size_t axis = _positions.size(); axis-- > 0;) {
    const std::uint64_t size = _sweep->grid.axes()[axis].size();
    mark(axis, index % size * std::min(size, buckets_in_an_axis) / size, {index % size, index % size});
    index /= size;
  }
}

void ChangeSummary::merge(const ChangeSummary& later) {
  _machines += later._machines;
  _changed += later._changed;
  for (std::size_t name = 0; name < _names.size(); name++) {
    const NameChanges& theirs = later._names[name];
    _names[name].machines += theirs.machines;
    if (theirs.gain.size > _names[name].gain.size) _names[name].gain = theirs.gain;
    if (theirs.loss.size > _names[name].loss.size) _names[name].loss = theirs.loss;
    for (const auto& [text, count] : theirs.switches) _names[name].switches[text] += count;
  }
  for (std::size_t axis = 0; axis < _positions.size(); axis++) {
    for (const auto& [bucket, span] : later._positions[axis]) mark(axis, bucket, span);
  }
}

std::vector<ChangeSummary::Span> ChangeSummary::ranges(std::size_t axis) const {
  std::vector<Span> runs;
  for (const auto& [bucket, span] : _positions[axis]) {
    if (runs.empty() || runs.back().second + 1 != span.first) runs.push_back(span);
    runs.back().second = span.second;
  }
  const Axis& values = _sweep->grid.axes()[axis];
  for (Span& run : runs) run = {values.at(run.first), values.at(run.second)};
  return runs;
}

std::string ChangeSummary::describe_step(std::string_view name, const Step& step) const {
  const Grid& grid = _sweep->grid;
  const std::string where = grid.describe_others(grid.at(step.index), grid.axes().size());
  return format("{} to {}{}{}", display_outcome(name, step.before), display_outcome(name, step.after),
                where.empty() ? "" : ", at ", where);
}

std::string ChangeSummary::text() const {
  const Grid& grid = _sweep->grid;
  std::string text =
      wrap("", format("From JDK {} to {}, {} of {} machines change ({}).", _sweep->what_ifs[0].release().name,
                      _sweep->what_ifs[_contender].release().name, _changed, _machines,
                      share_of(_changed, _machines)));
  for (std::size_t axis = 0; axis < _positions.size() && _changed > 0; axis++) {
    const Quantity& quantity = grid.axes()[axis].quantity();
    if (grid.axes()[axis].size() == 1) continue;
    std::vector<std::string> parts;
    for (const auto& [first, last] : ranges(axis))
      parts.push_back(first == last ? quantity.display(first)
                                    : quantity.display(first) + " to " + quantity.display(last));
    if (parts.size() > most_ranges_shown) {
      parts[most_ranges_shown - 2] = format("{} more ranges", parts.size() - most_ranges_shown + 1);
      parts.erase(parts.begin() + most_ranges_shown - 1, parts.end() - 1);
    }
    text += wrap(format("  with {}: ", quantity.name), join(parts, ", "));
  }
  for (std::size_t index = 0; index < _names.size(); index++) {
    const NameChanges& changes = _names[index];
    const std::string_view name = _sweep->names[index];
    if (changes.machines == 0) continue;
    text +=
        format("  {} changes on {} ({})\n", name, changes.machines, share_of(changes.machines, _machines));
    for (const auto& [change, count] : changes.switches)
      text += wrap("    ", format("{} on {}", change, count));
    if (changes.gain.size > 0) text += wrap("    largest gain: ", describe_step(name, changes.gain));
    if (changes.loss.size > 0) text += wrap("    largest loss: ", describe_step(name, changes.loss));
  }
  return text;
}

Json ChangeSummary::step_json(const Step& step) const {
  if (step.size == 0) return {};
  Json machine = Json::object();
  const Point point = _sweep->grid.at(step.index);
  for (std::size_t axis = 0; axis < point.size(); axis++) {
    const Axis& values = _sweep->grid.axes()[axis];
    machine.set(values.quantity().name, values.as_value(point[axis]));
  }
  return Json::object().set("before", step.before).set("after", step.after).set("machine", machine);
}

Json ChangeSummary::json() const {
  Json all_ranges = Json::object();
  for (std::size_t axis = 0; axis < _positions.size(); axis++) {
    const Axis& values = _sweep->grid.axes()[axis];
    Json list = Json::array();
    for (const auto& [first, last] : ranges(axis))
      list.add(Json::array().add(values.as_value(first)).add(values.as_value(last)));
    all_ranges.set(values.quantity().name, list);
  }
  Json values = Json::object();
  for (std::size_t index = 0; index < _names.size(); index++) {
    const NameChanges& changes = _names[index];
    if (changes.machines == 0) continue;
    Json switches = Json::object();
    for (const auto& [change, count] : changes.switches) switches.set(change, count);
    values.set(_sweep->names[index], Json::object()
                                         .set("changed", changes.machines)
                                         .set("largest_gain", step_json(changes.gain))
                                         .set("largest_loss", step_json(changes.loss))
                                         .set("switches", switches));
  }
  return Json::object()
      .set("from", _sweep->what_ifs[0].release().name)
      .set("to", _sweep->what_ifs[_contender].release().name)
      .set("machines", _machines)
      .set("changed", _changed)
      .set("share", static_cast<double>(_changed) / static_cast<double>(_machines))
      .set("ranges", all_ranges)
      .set("values", values);
}

}  // namespace minispot
