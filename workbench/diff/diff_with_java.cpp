// `diff --java PATH`: a real java is the judge of a prediction, on one machine or on a grid of them.
#include <algorithm>
#include <map>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "runtime/arguments/option_sources.hpp"
#include "workbench/diff/harmless_options.hpp"
#include "workbench/diff/verdict.hpp"
#include "workbench/json.hpp"
#include "workbench/sweep/grid.hpp"
#include "workbench/sweep/in_parallel.hpp"

namespace minispot {

namespace {

Release release_of(const std::string& java, const JavaAnswer& identity) try {
  // A version with no update, such as "21" or "28-ea", is that release's first and not its newest.
  const std::string number = identity.version.substr(0, identity.version.find_first_of("-+"));
  return Release::named(contains(number, ".") ? number : number + ".0.0");
} catch (const UsageError&) {
  throw UsageError(
      format("{} is JDK {}, which is not modelled. Name the release to compare it with: --jdk 25", java,
             identity.version));
}

// Java reads the options in its own image whatever it is compared with, so the prediction must too.
std::string home_of(const std::string& java) try {
  return contains(java, "/") ? Release::named(java).home : "";
} catch (const UsageError&) {
  return "";  // It may be a script that starts java.
}

// The options that java is given, and that the prediction is made with.
struct JavaQuestion {
  JavaQuestion(const Release& release, const Request& request) {
    const WhatIf asked(release, request);
    asked.throw_if_launcher_refuses();
    Flags flags(release);
    std::vector<std::string>* kept =
        &options.tool_options;  // A -XX:Flags file's are not "command line" either.
    for (const OptionGroup& group : gather_options(asked.args(), flags, Messages(flags))) {
      if (group.origin == Origin::JIMAGE_RESOURCE) continue;
      if (group.origin == Origin::COMMAND_LINE) kept = &options.command_line;
      for (const JavaOption& option : group.options())
        (is_harmless(option.text) ? *kept : not_passed).push_back(option.text);
      if (group.origin == Origin::COMMAND_LINE) kept = &options.last_options;
    }
    as_passed.java_words = options.command_line;
    as_passed.environment.variables = {{"JAVA_TOOL_OPTIONS", join(options.tool_options, " ")},
                                       {"_JAVA_OPTIONS", join(options.last_options, " ")}};
    as_passed.rules = request.rules;
  }

  PassedOptions options;
  Request as_passed;
  std::vector<std::string> not_passed;
};

struct Trial {
  Machine machine;
  std::string name;  // "cpus 2, memory 1 GiB" in a grid.
  Json values;       // The same for a program.
  JavaAnswer answer{};
};

bool has_many_machines(const Request& request) {
  return std::ranges::any_of(quantities(), [&](const Quantity& quantity) {
    const std::string text = request.get(quantity.name).value_or("");
    return contains(text, "..") || contains(text, ",");
  });
}

std::vector<Trial> machines_of_grid(const Request& request) {
  const Grid grid(request, std::nullopt);
  if (grid.size() > most_machines_for_java)
    throw UsageError(format("java would have to start {} times, and the limit is {}. Lower --steps.",
                            grid.size(), most_machines_for_java));
  std::vector<Trial> trials;
  for (std::uint64_t index = 0; index < grid.size(); index++) {
    const Point point = grid.at(index);
    if (!grid.can_exist(point)) continue;
    Json values = Json::object();
    for (std::size_t axis = 0; axis < point.size(); axis++)
      values.set(grid.axes()[axis].quantity().name, grid.axes()[axis].as_value(point[axis]));
    trials.push_back({grid.machine(point), grid.describe_others(point, point.size()), values});
  }
  return trials;
}

// Java lists 500 flags, and a large grid has room only for those that can count.
void drop_unwatched_flags(JavaAnswer& answer, const Flags& flags) {
  if (answer.started) answer.output.clear();
  std::erase_if(answer.flags, [&](const auto& flag) {
    return !flag_id(flag.first) && flag.second.is_ergonomic != true &&
           flags.origin(flag.first) == Origin::DEFAULT;
  });
}

class JavaComparison {
 public:
  explicit JavaComparison(const Request& request)
      : _request(request),
        _java(*request.get("java")),
        _identity(ask_java(_java)),
        _release(chosen_release()),
        _question(_release, request),
        _what_if(_release, _question.as_passed) {
    if (has_many_machines(request)) {
      _trials = machines_of_grid(request);
      _where = format("{} machines", _trials.size());
    } else {
      const ChosenMachine machine = choose_machine(request);
      _trials.push_back({machine.machine});
      _where = machine.title;
    }
    const Machine here = Machine::live();
    if (_trials[0].machine.architecture != here.architecture ||
        _trials[0].machine.page_size != here.page_size)
      throw UsageError(
          "java runs on this machine, so it cannot be shown another architecture or size of page");
    ask_about_each_machine();
    if (!_differences.empty()) look_for_a_match();
  }

  void print_json() const;
  void print_text() const;
  int status() const { return !_differences.empty() || _started == 0 ? 1 : 0; }

 private:
  struct Found {
    const Trial* trial;
    Verdict::Difference difference;
  };

  Release chosen_release() const {
    Release release = _request.has("jdk") ? requested_release(_request) : release_of(_java, _identity);
    if (!_request.has("jdk") && release.unknown_feature != 0)
      print_error(wrap("minispot: ", release.caution()));
    release.home = home_of(_java);
    return release;
  }

  void ask_about_each_machine() {
    in_parallel_blocks(_trials.size(), 1, [this](std::uint64_t index, std::uint64_t /*end*/) {
      Trial& trial = _trials[index];
      trial.answer = ask_java(_java, _question.options, trial.machine);
      const Prediction prediction = _what_if.on(trial.machine);
      drop_unwatched_flags(trial.answer, prediction.flags);
      return [this, &trial, verdict = Verdict(prediction, trial.answer)] {
        _compared = std::max(_compared, verdict.compared);
        _started += trial.answer.started ? 1 : 0;
        _differing += verdict.differences.empty() ? 0 : 1;
        for (const Verdict::Difference& difference : verdict.differences)
          _differences.push_back({&trial, difference});
      };
    });
  }

  std::size_t differences_under(const Release& release, std::size_t stride) const {
    WhatIf what_if(release, _question.as_passed);
    std::size_t count = 0;
    const auto add = [&](const Trial& trial) {
      count += Verdict(what_if.on(trial.machine), trial.answer).differences.size();
    };
    for (std::size_t i = 0; i < _trials.size(); i += stride) add(_trials[i]);
    if (stride > 1) add(*_differences[0].trial);
    return count;
  }

  // The search predicts each machine hundreds of times, so it takes a sample. What it finds must hold on all.
  void look_for_a_match() {
    const std::size_t stride = _trials.size() / 50 | 1;
    const auto edits =
        edits_that_match(_release, [&](const Release& it) { return differences_under(it, stride); });
    if (!edits || edits->empty()) return;
    Release matching = Release::named(_release.name + *edits);
    matching.home = _release.home;
    if (differences_under(matching, 1) == 0) _match = matching.name;
  }

  // The uncertain behaviours that no machine here would have shown either way.
  std::vector<std::string> untested() const {
    std::vector<std::string> names;
    if (!_differences.empty()) return names;
    for (const Behaviour* behaviour : uncertain_behaviours(_release)) {
      Release edited = _release;
      edited.*behaviour->field = !(edited.*behaviour->field);
      if (differences_under(edited, 1) == 0) names.emplace_back(behaviour->name);
    }
    return names;
  }

  std::string table_of_differences() const;

  const Request& _request;
  const std::string _java;
  const JavaAnswer _identity;
  const Release _release;
  const JavaQuestion _question;
  const WhatIf _what_if;
  std::vector<Trial> _trials;
  std::string _where;

  std::vector<Found> _differences;
  std::size_t _compared = 0, _started = 0, _differing = 0;
  std::optional<std::string> _match;
};

void JavaComparison::print_json() const {
  Json differences = Json::array();
  for (const auto& [trial, it] : _differences) {
    Json difference = Json::object().set("name", it.name).set("minispot", it.ours).set("java", it.theirs);
    differences.add(_trials.size() > 1 ? difference.set("machine", trial->values) : difference);
  }
  print(Json::object()
            .set("jdk", _request.has("jdk") ? _what_if.release().name : _identity.feature_version())
            .set("modelled_update", _release.jdk.name())
            .set("java_version", _identity.version)
            .set("java_starts", _started > 0)
            .set("machines", _trials.size())
            .set("compared", _compared)
            .set("differences", differences)
            .set("matches", _match)
            .set("not_passed", Json::list(_question.not_passed))
            .set("stand_ins", Json::array())
            .set("not_compared", Json::list(untested()))
            .indented());
}

// In a grid, each flag has one row, with the first machine on which it differs.
std::string JavaComparison::table_of_differences() const {
  std::vector<std::vector<std::string>> rows{{"Flag", "minispot", "java"}};
  if (_trials.size() > 1) rows[0].insert(rows[0].end(), {"Machines", "First at"});
  std::map<std::string, std::pair<const Found*, std::size_t>> by_flag;
  for (const Found& found : _differences)
    by_flag.try_emplace(found.difference.name, &found, 0).first->second.second++;
  for (const auto& [name, entry] : by_flag) {
    const auto& [first, count] = entry;
    rows.push_back({name, first->difference.ours, first->difference.theirs});
    if (_trials.size() > 1)
      rows.back().insert(rows.back().end(), {std::to_string(count), first->trial->name});
  }
  return table(rows);
}

void print_list(const char* label, std::vector<std::string> items) {
  if (items.size() > 50) {
    items.resize(50);
    items.emplace_back("and more");
  }
  if (!items.empty()) print(wrap(label, join(items, " ")));
}

void JavaComparison::print_text() const {
  print(wrap("", format("java {} against JDK {} on {}", _identity.version, _what_if.release().name, _where)));
  if (!_differences.empty()) {
    print('\n' + table_of_differences() + '\n');
    if (_trials.size() > 1) print(format("They differ on {} of {} machines.\n", _differing, _trials.size()));
    print(wrap("", _match ? format("On what was compared, this java matches --jdk {}", *_match)
                          : "No switching of known behaviours was found that makes them agree."));
  } else {
    print(_started == 0 ? "Both refuse to start.\n" : format("All {} flags agree.\n", _compared));
    if (_started > 0 && _started < _trials.size())
      print(format("Both refuse to start on {}.\n", _trials.size() - _started));
  }

  const Trial& shown = _differences.empty() ? _trials[0] : *_differences[0].trial;
  const Prediction prediction = _what_if.on(shown.machine);
  if (status() != 0 && !shown.answer.started) print(wrap("java says: ", shown.answer.output));
  if (status() != 0 && prediction.error) print(wrap("minispot says: ", refusal_text(prediction)));
  print_list("Not known to be harmless, so left out: ", _question.not_passed);
  print_list("Still uncertain, since nothing here shows them: ", untested());
}

}  // namespace

int diff_with_java(const Request& request) {
  const JavaComparison comparison(request);
  request.has("json") ? comparison.print_json() : comparison.print_text();
  return comparison.status();
}

}  // namespace minispot
