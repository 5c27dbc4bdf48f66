// The story of a boot in JSON: its stops, its decisions, and the parts of its process.
#include <set>

#include "flags/print_flags.hpp"
#include "workbench/web/answers.hpp"
#include "workbench/web/boot_story.hpp"

namespace minispot::web {

namespace {

const char* origin_name(const Decision& decision) {
  if (decision.option) return "option";
  return decision.write->origin == Origin::ERGONOMIC ? "ergonomic" : "new default";
}

Json sized(std::string_view name, std::uint64_t bytes) {
  return Json::object().set("name", name).set("bytes", bytes).set("text", to_string(Bytes{bytes}));
}

Json steps_json(const std::vector<Stop>& stops) {
  Json list = Json::array();
  for (const Stop& stop : stops) {
    list.add(Json::object()
                 .set("name", stop.name)
                 .set("depth", stop.depth)
                 .set("resumes", stop.resumes)
                 .set("refuses", stop.refuses)
                 .set("outcome", stop.outcome)
                 .set("reads", Json::list(stop.reads))
                 .set("calls", Json::list(stop.calls)));
  }
  return list;
}

Json process_json(const std::vector<Stop>& stops, const Prediction& prediction) {
  Json list = Json::array();
  std::set<std::string_view> sized_by;
  for (std::size_t step = 0; step < stops.size(); step++) {
    for (const Part& part : stops[step].parts) {
      Json pieces = Json::array();
      for (const Part::Piece& piece : part.pieces) pieces.add(sized(piece.name, piece.bytes));
      Json json = sized(part.name, part.bytes).set("kind", part.kind).set("step", step).set("pieces", pieces);
      list.add(part.flag == nullptr ? json : json.set("flag", *sized_by.insert(part.flag).first));
    }
  }

  // A boot that is refused may have planned a space that it never comes to reserve.
  for (const auto& [name, flag] :
       {std::pair{"Code cache", "ReservedCodeCacheSize"}, {"Heap", "MaxHeapSize"}}) {
    if (prediction.error && !sized_by.contains(flag)) {
      list.add(sized(name, std::get<std::uint64_t>(prediction.flags.value(flag)))
                   .set("kind", "space")
                   .set("pieces", Json::array())
                   .set("flag", flag));
    }
  }
  return list;
}

Json decisions_json(const std::vector<Stop>& stops, const Prediction& prediction) {
  std::map<std::size_t, std::size_t> places;
  for (std::size_t step = 0; step < stops.size(); step++) {
    for (const std::size_t decision : stops[step].decisions) places[decision] = step;
  }

  const Explanation explanation(prediction);
  Json list = Json::array();
  std::size_t index = 0;
  for (const Decision& decision : prediction.flags.decisions()) {
    const auto place = places.find(index++);
    Json json = Json::object()
                    .set("subject", decision.subject)
                    .set("reason", decision.reason.str())
                    .set("where", Explanation::location(decision));
    if (place != places.end()) json.set("step", place->second);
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

}  // namespace

Json boot_json(const Prediction& prediction, const Machine& machine) {
  const std::vector<Stop> stops = whole_boot(prediction, machine);
  return Json::object()
      .set("steps", steps_json(stops))
      .set("decisions", decisions_json(stops, prediction))
      .set("process", process_json(stops, prediction));
}

}  // namespace minispot::web
