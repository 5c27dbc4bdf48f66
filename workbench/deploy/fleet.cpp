#include "workbench/deploy/fleet.hpp"

#include <map>
#include <set>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/sweep/changes.hpp"

namespace minispot {

namespace {

// How one contender differs from the first, over all the containers.
class FleetChanges {
 public:
  // The sweep is this container's, whose image may give it a release of its own.
  void add(const std::string& title, const Sweep& sweep, std::size_t contender) {
    _from.insert(sweep.what_ifs[0].release().name);
    _to.insert(sweep.what_ifs[contender].release().name);
    std::map<std::string, std::string> changes;
    std::vector<Outcome> outcomes;
    for (std::uint64_t index = 0; index < sweep.grid.size(); index++) {
      if (!sweep.grid.can_exist(sweep.grid.at(index))) continue;
      sweep.evaluate(sweep.grid.at(index), outcomes);
      const auto before = sweep.of_contender(outcomes, 0), after = sweep.of_contender(outcomes, contender);
      for (std::size_t i = 0; i < sweep.names.size(); i++) {
        const std::string_view name = sweep.names[i];
        if (!is_same_outcome(before[i], after[i]))
          changes.emplace(
              name, format("{} to {}", display_outcome(name, before[i]), display_outcome(name, after[i])));
      }
    }
    _containers++;
    for (const auto& [name, change] : changes) _by_name[name]++;
    if (!changes.empty()) _changed.emplace_back(title, std::move(changes));
  }

  std::string text() const {
    std::string text =
        wrap("", format("From JDK {} to {}, {} of {} containers change ({}).", listed(_from), listed(_to),
                        _changed.size(), _containers, share_of(_changed.size(), _containers)));
    for (const auto& [name, count] : _by_name)
      text += format("  {} changes in {} ({})\n", name, count, share_of(count, _containers));
    for (const auto& [title, changes] : _changed) {
      std::vector<std::string> parts;
      parts.reserve(changes.size());
      for (const auto& [name, change] : changes) parts.push_back(format("{} {}", name, change));
      text += wrap("    ", format("{}: {}", title, join(parts, "; ")));
    }
    return text;
  }

  Json json() const {
    Json values = Json::object();
    for (const auto& [name, count] : _by_name) values.set(name, Json::object().set("changed", count));
    Json containers = Json::array();
    for (const auto& [title, changes] : _changed) containers.add(title);
    return Json::object()
        .set("from", listed(_from))
        .set("to", listed(_to))
        .set("containers", _containers)
        .set("changed", _changed.size())
        .set("share", static_cast<double>(_changed.size()) / static_cast<double>(_containers))
        .set("values", values)
        .set("changed_containers", containers);
  }

 private:
  static std::string listed(const std::set<std::string>& names) {
    return names.size() > 3 ? format("{} and {} others", *names.begin(), names.size() - 1)
                            : join({names.begin(), names.end()}, ", ");
  }

  std::set<std::string> _from, _to;
  std::uint64_t _containers = 0;
  std::map<std::string, std::uint64_t> _by_name;
  std::vector<std::pair<std::string, std::map<std::string, std::string>>> _changed;
};

}  // namespace

int print_fleet_summary(const Request& request, const Manifests& manifests) {
  std::vector<FleetChanges> contenders;
  std::size_t left_out = manifests.unchecked.size();
  for (const Request& each : manifests.requests) {
    if (!each.container->gaps.empty()) {
      left_out++;
      continue;
    }
    const Sweep sweep(each, Sweep::Use::count);
    contenders.resize(sweep.what_ifs.size() - 1);
    for (std::size_t i = 0; i < contenders.size(); i++)
      contenders[i].add(each.container->title(), sweep, i + 1);
  }
  if (contenders.empty())
    throw UsageError("no container of the input shows all of java's options. `check` says what is missing.");

  Json list = Json::array();
  for (const FleetChanges& changes : contenders) {
    list.add(changes.json().set("not_checked", left_out));
    if (!request.has("json")) print((&changes == contenders.data() ? "" : "\n") + changes.text());
  }
  if (request.has("json")) print(list.indented());
  if (left_out > 0)
    print_error(wrap(
        "minispot: ",
        format("not checked: {} more, whose options the input does not show. `check` says why.", left_out)));
  return 0;
}

}  // namespace minispot
