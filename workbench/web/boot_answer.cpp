// The timeline of a what-if, as a list of steps and a list of decisions.
#include <algorithm>

#include "flags/print_flags.hpp"
#include "workbench/explanation.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::web {

namespace {

// Calls back with each event and the index of its step. `latest` is the step that began last, which is a
// later one where a step goes on after its children.
void for_each_event(
    const Prediction& prediction,
    const std::function<void(const Timeline::Event&, std::size_t step, std::size_t latest)>& visit) {
  std::vector<std::size_t> open;
  std::size_t count = 0;
  for (const Timeline::Event& event : prediction.timeline) {
    open.resize(static_cast<std::size_t>(event.depth));
    if (event.verb == nullptr) open.push_back(count++);
    if (!open.empty()) visit(event, open.back(), count - 1);
  }
}

const char* origin_name(const Decision& decision) {
  if (decision.option) return "option";
  return decision.write->origin == Origin::ERGONOMIC ? "ergonomic" : "new default";
}

}  // namespace

Json steps_json(const Prediction& prediction) {
  std::vector<const Timeline::Event*> steps;
  std::vector<std::vector<std::string>> reads;
  const Timeline::Event* refusing = nullptr;
  for_each_event(prediction, [&](const Timeline::Event& event, std::size_t step, std::size_t /*latest*/) {
    if (event.verb == nullptr) {
      steps.push_back(&event);
      reads.emplace_back();
      if (event.has_thrown) refusing = &event;  // The steps around it threw as well, but they began earlier.
    } else if (std::string_view(event.verb) == "read" &&
               std::ranges::count(reads[step], event.what.str()) == 0) {
      reads[step].push_back(event.what.str());
    }
  });

  Json list = Json::array();
  const auto add = [&](const std::string& name, int depth, const std::vector<std::string>& read,
                       bool refuses) {
    list.add(Json::object()
                 .set("name", name)
                 .set("depth", depth)
                 .set("reads", Json::list(read))
                 .set("refuses", refuses));
  };
  for (std::size_t i = 0; i < steps.size(); i++)
    add(steps[i]->what.str(), steps[i]->depth, reads[i], prediction.error && steps[i] == refusing);
  // What no step of the VM refused, the launcher did: an option of its own, or the main class.
  if (prediction.error && refusing == nullptr) add("JLI_Launch", 0, {}, true);
  return list;
}

Json decisions_json(const Prediction& prediction) {
  std::map<std::size_t, std::pair<std::size_t, std::size_t>> places;
  for_each_event(prediction, [&](const Timeline::Event& event, std::size_t step, std::size_t latest) {
    if (event.decision) places[*event.decision] = {step, latest};
  });

  const Explanation explanation(prediction);
  Json list = Json::array();
  std::size_t index = 0;
  for (const Decision& decision : prediction.flags.decisions()) {
    const auto place = places.find(index++);
    Json json = Json::object()
                    .set("subject", decision.subject)
                    .set("reason", decision.reason.str())
                    .set("where", Explanation::location(decision));
    if (place != places.end()) json.set("step", place->second.first).set("during", place->second.second);
    if (decision.write) {
      const FlagSpec& spec = explanation.spec(decision.subject);
      json.set("write", Json::object()
                            .set("from", display_value(spec, decision.write->old_value))
                            .set("to", display_value(spec, decision.write->new_value))
                            .set("origin", origin_name(decision))
                            .set("overridden", explanation.lost(decision)));
    }
    if (decision.option)
      json.set("option",
               Json::object().set("text", decision.option->text).set("source", decision.option->source));
    list.add(json);
  }
  return list;
}

}  // namespace minispot::web
