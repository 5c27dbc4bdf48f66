// Prints the record of decisions.
#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/explanation.hpp"
#include "workbench/prediction_json.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

namespace {

// On the text's last line if there is room, and else on one of its own.
void add_at_right_margin(std::string& text, const std::string& note) {
  std::size_t used = text.size() - text.rfind('\n', text.size() - 2) - 2;
  if (used + 2 + note.size() <= terminal_width) {
    text.pop_back();
  } else {
    used = 0;
  }
  text += faint(format("{:>{}}", note, terminal_width - used)) + '\n';
}

// An explanation in words or in JSON.
class ExplanationWriter : public Explanation {
 public:
  explicit ExplanationWriter(const Prediction& prediction)
      : Explanation(prediction), _values(prediction.flags) {}

  std::string in_full(std::string_view subject) const {
    std::string text = '\n' + title(subject) + '\n';
    if (steps(subject).empty()) text += wrap("  ", why_no_steps(subject));
    for (const Decision* step : steps(subject)) {
      const std::string value =
          step->write ? display_value(spec(subject), step->write->new_value) + ": " : "";
      text +=
          wrap("  - ", value + step->reason.str() + (lost(*step) ? ", overridden by a later option" : ""));
      if (!step->option) add_at_right_margin(text, location(*step));
    }
    return text;
  }

  // The value, and only the steps that decided it.
  std::string in_brief(const char* label, std::string_view subject) const {
    return bold(format("{:<14}{}", label, value_text(subject))) + '\n' +
           wrap("    ", deciding_reasons(subject));
  }

  Json as_json(std::string_view subject) const {
    Json list = Json::array();
    for (const Decision* step : steps(subject)) {
      Json json = Json::object().set("reason", step->reason.str());
      if (step->write) json.set("old", step->write->old_value).set("new", step->write->new_value);
      if (step->option) {
        json.set("option", step->option->text)
            .set("source", step->option->source)
            .set("overridden", lost(*step));
      } else {
        json.set("rule", location(*step)).set("function", step->where.function);
      }
      list.add(json);
    }
    Json json = Json::object().set("name", subject);
    if (!is_fact(subject) && _values.is_modelled(subject))
      json.set("value", _values.value(subject)).set("origin", origin_text(_values, subject));
    return json.set("steps", list);
  }

 private:
  std::string title(std::string_view subject) const {
    const std::string name = bold(std::string(subject));
    if (is_fact(subject))
      return value_text(subject).empty() ? name : format("{}: {}", name, value_text(subject));
    if (!_values.is_modelled(subject)) return name + ": not modelled";
    if (_values.find(subject) == nullptr)
      return format("{} = {} (no flag in this release)", name, value_text(subject));
    const FlagValue value = _values.value(subject);
    const bool shows_bytes = is_size(spec(subject)) && to_string(value) != value_text(subject);
    return format("{} = {}{} {{{}}}", name, value_text(subject),
                  shows_bytes ? format(" ({})", to_string(value)) : "", origin_text(_values, subject));
  }

  const Flags& _values;
};

struct SummaryLine {
  const char* label;
  std::string_view subject;
};

constexpr SummaryLine summary_lines[] = {
    {"Processors", fact::processors},    {"Memory", fact::memory},
    {"Collector", fact::collector},      {"Maximum heap", "MaxHeapSize"},
    {"Initial heap", "InitialHeapSize"}, {"GC threads", "ParallelGCThreads"},
    {"JIT threads", "CICompilerCount"},
};

std::string remarks(const Prediction& prediction) {
  const Flags& flags = prediction.flags;
  std::string text;
  for (const Message& message : prediction.messages) {
    const bool is_warning =
        message.channel == Message::Channel::vm_warning || message.channel == Message::Channel::log_warning;
    if (is_warning) text += wrap("Java warns: ", message.text);
  }
  for (const Decision& decision : flags.decisions()) {
    if (decision.subject != fact::ignored) continue;
    text += wrap("Ignored: ", format("{} from {}: {}", decision.option->text, decision.option->source,
                                     decision.reason.str()));
  }
  return text.empty() ? text : '\n' + text;
}

int run_explain(const Request& request) {
  const WhatIf what_if(requested_release(request), request);
  std::vector<std::string_view> asked;
  asked.reserve(request.operands.size());
  for (const std::string& name : request.operands) asked.push_back(subject_named(name, what_if.release()));
  const ChosenMachine machine = choose_machine(request);
  const Prediction prediction = what_if.on(machine);
  const ExplanationWriter explanation(prediction);

  const bool is_summary = asked.empty() && !prediction.error;
  if (is_summary) {
    for (const SummaryLine& line : summary_lines) asked.push_back(line.subject);
  } else if (asked.empty()) {
    asked = explanation.named_in(prediction.error->cause());
  }

  if (request.has("json")) {
    Json subjects = Json::array();
    for (const std::string_view subject : explanation.with_inputs(asked))
      subjects.add(explanation.as_json(subject));
    print(prediction_json(prediction).set("explanations", subjects).indented());
    return prediction.error ? 1 : 0;
  }

  print(wrap("", heading(what_if.release(), machine)));
  if (prediction.error) {
    print('\n' + bold("Java would refuse to start:") + '\n' + wrap("  ", refusal_text(prediction)));
    if (!prediction.error->cause().empty())
      print(bold("Why:") + '\n' + wrap("  ", prediction.error->cause()));
  }
  if (is_summary) {
    print("\n");
    for (const SummaryLine& line : summary_lines) print(explanation.in_brief(line.label, line.subject));
  } else {
    for (const std::string_view subject : explanation.with_inputs(asked)) print(explanation.in_full(subject));
  }
  print(remarks(prediction));
  print_error(not_modelled_note(prediction.flags) + not_checked_note(prediction));
  return prediction.error ? 1 : 0;
}

constexpr CommandOption explain_options[] = {pid_option, json_option};

}  // namespace

const Command explain_command{
    .name = "explain",
    .summary = "how each value came about",
    .operands = " [FLAG...]",
    .description =
        "Tells how each FLAG got its value: what was read, each formula and clamp with the line of the "
        "rule, and which option won. FLAG may also be container, processors, memory or collector. With "
        "none, it gives a one-screen summary, or explains why java would refuse to start.",
    .example = "minispot explain --memory 200m MaxHeapSize -- -XX:MaxRAMPercentage=80.0",
    .takes_machine = true,
    .options = explain_options,
    .run = run_explain,
};

}  // namespace minispot
