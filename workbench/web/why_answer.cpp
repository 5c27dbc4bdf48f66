// All that the page shows of one set-up: what `flags`, `explain`, `check` and `memory` would say.
#include <algorithm>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "workbench/caution.hpp"
#include "workbench/deploy/check/findings.hpp"
#include "workbench/deploy/memory/fitting.hpp"
#include "workbench/explanation.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::web {

namespace {

Json subject_json(const Prediction& prediction, const Explanation& explanation, std::string_view name) {
  const Flags& flags = prediction.flags;
  Json json = Json::object().set("name", name);
  if (is_fact(name)) {
    // Java may have refused before it came to the fact.
    const bool is_known = name == fact::processors ? prediction.processors > 0 : prediction.memory > 0;
    return json.set("value", is_known ? explanation.value_text(name) : "");
  }
  if (!flags.is_modelled(name)) return json.set("value", "not modelled");
  json.set("value", explanation.value_text(name)).set("meaning", table_line(*flag_id(name)).description);
  if (flags.find(name) == nullptr) return json;
  return json.set("exact", to_string(flags.value(name))).set("origin", origin_text(flags, name));
}

// The facts, every modelled flag, and whatever else a decision is about.
Json subjects_json(const Prediction& prediction, const Explanation& explanation) {
  std::set<std::string_view> names(std::begin(facts), std::end(facts));
  for (const FlagSpec* spec : listed_flags(prediction.flags)) names.insert(spec->name);
  for (const Decision& decision : prediction.flags.decisions()) names.insert(decision.subject);
  names.erase(fact::ignored);
  Json list = Json::array();
  for (const std::string_view name : names) list.add(subject_json(prediction, explanation, name));
  return list;
}

// What the reasons for `asked` name, in the order of the boot, and then `asked` itself.
Json chain_json(const Prediction& prediction, const Explanation& explanation, const std::string& asked) {
  std::vector<std::string_view> subjects;
  if (!asked.empty()) {
    subjects = {subject_named(asked, prediction.flags.release())};
  } else {
    subjects = prediction.error ? explanation.named_in(prediction.error->cause())
                                : std::vector<std::string_view>{"MaxHeapSize"};
  }
  Json list = Json::array();
  for (const std::string_view subject : explanation.with_inputs(subjects)) {
    Json json = subject_json(prediction, explanation, subject);
    list.add(explanation.steps(subject).empty() ? json.set("unset", explanation.why_no_steps(subject))
                                                : json);
  }
  return list;
}

Json amount_json(std::uint64_t bytes) {
  const std::uint64_t rounded = align_up(bytes, M);
  return Json::object()
      .set("bytes", bytes)
      .set("text",
           rounded < 100 * G ? format("{} MiB", rounded / M) : format("{} GiB", align_up(bytes, G) / G));
}

Json memory_json(const Fitting& fitting) {
  const Footprint footprint = Footprint::of(fitting.prediction, fitting.program);
  const std::uint64_t limit = memory_limit_of(fitting.machine);
  Json parts = Json::array();
  for (const Footprint::Part& part : footprint.parts) {
    const std::uint64_t bytes = std::max(part.with_full_heap, part.cap_option ? part.at_most.value_or(0) : 0);
    if (bytes > 0) parts.add(amount_json(bytes).set("label", part.label));
  }
  const std::uint64_t total = footprint.as_meant();
  const std::optional<std::uint64_t> heap = fitting.largest_heap();
  const std::optional<std::uint64_t> container = fitting.smallest_container();
  return Json::object()
      .set("parts", parts)
      .set("total", amount_json(total))
      .set("limit", Json::object().set("bytes", limit).set("text", to_string(Bytes{limit})))
      .set("fits", total <= limit)
      .set("margin", amount_json(total <= limit ? align_down(limit - total, limit - total < 100 * G ? M : G)
                                                : total - limit))
      .set("threads", fitting.program.threads)
      .set("classes", fitting.program.classes)
      .set("largest_heap", heap ? Json("-Xmx" + java_size(*heap)) : Json())
      .set("smallest_container", container ? amount_json(*container) : Json());
}

}  // namespace

std::vector<std::string> notes_for(const Setup& setup, const Prediction& prediction) {
  std::vector<std::string> notes = setup.notes;
  const Release& release = prediction.flags.release();
  if (std::string caution = caution_for(release, setup.request, setup.machine); !caution.empty())
    notes.push_back(std::move(caution));
  if (release.is_edited) notes.emplace_back("An edited release is not checked against a JDK.");
  for (const Message& message : prediction.messages) {
    const bool is_warning =
        message.channel == Message::Channel::vm_warning || message.channel == Message::Channel::log_warning;
    if (is_warning && !message.is_part_of_refusal) notes.push_back("Java warns: " + message.text);
  }
  std::vector<std::string> names;
  for (const FlagSpec* spec : prediction.flags.not_modelled()) names.emplace_back(spec->name);
  if (!names.empty()) notes.push_back("Accepted, but not modelled: " + join(names, ", "));
  for (const Unchecked& it : prediction.unchecked) notes.push_back("Not checked: " + describe(it));
  return notes;
}

Json answer(const Setup& setup, const std::string& flag) {
  const WhatIf what_if = setup.what_if();
  WhatIf watched = what_if;
  watched.keep_timeline();
  const Prediction prediction = watched.on(setup.machine);
  const Explanation explanation(prediction);
  const Fitting fitting{setup.request, what_if, setup.machine, prediction};

  Json json = boot_json(prediction, setup.machine)
                  .set("jdk", what_if.release().name)
                  .set("notes", Json::list(notes_for(setup, prediction)))
                  .set("subjects", subjects_json(prediction, explanation));
  try {
    json.set("chain", chain_json(prediction, explanation, flag));
  } catch (const UsageError& error) {  // The rest of the answer stands though the release lacks the flag.
    json.set("chain", Json::array()).set("no_chain", error.what());
  }
  if (!prediction.error) return json.set("memory", memory_json(fitting));
  return json.set("refusal", Json::object()
                                 .set("text", refusal_text(prediction))
                                 .set("cause", prediction.error->cause())
                                 .set("where", Explanation::location(prediction.error->where())));
}

Json findings(const Setup& setup) {
  constexpr std::size_t most_with_a_button = 20;  // Each carries a copy of the whole command line.
  const WhatIf what_if = setup.what_if();
  const Prediction prediction = what_if.on(setup.machine);
  Json list = Json::array();
  std::size_t count = 0;
  for (const Finding& finding : examine(setup.request, what_if, setup.machine, prediction)) {
    list.add(
        Json::object()
            .set("id", finding.id)
            .set("severity", name_of(finding.severity))
            .set("cause", finding.cause)
            .set("remedy", finding.remedy)
            .set("mended", ++count > most_with_a_button ? std::nullopt : setup.options_after(finding.fix)));
  }
  return list;
}

}  // namespace minispot::web
