// An option does more than set its flag: a percentage that is given also lifts the limit of compressed oops.
// So the options are found by trial.
// Each is tried on the stock release, and what then differs gets the next one.
#include "workbench/as_options.hpp"

#include <algorithm>
#include <set>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/collectors.hpp"
#include "workbench/diff/unseen_changes.hpp"
#include "workbench/json.hpp"
#include "workbench/outcome.hpp"

namespace minispot {

namespace {

class OptionSearch {
 public:
  OptionSearch(const Request& request, const Prediction& wanted, const Machine& machine)
      : _request(request), _wanted(wanted), _machine(machine) {
    _request.rules = nullptr;
    _stock.home = wanted.flags.release().home;

    std::set<std::string_view> tried;
    for (std::string_view flag = next_to_try(tried); !flag.empty(); flag = next_to_try(tried)) {
      tried.insert(flag);
      _flags.push_back(flag);
      if (const Prediction got = result(); got.error || got.flags.value(flag) != _wanted.flags.value(flag))
        _flags.pop_back();
    }
    drop_needless_options();
  }

  std::vector<std::string> options() const {
    std::vector<std::string> words;
    const auto unlock = [&](bool (FlagSpec::*is_locked)() const, const char* option) {
      if (std::ranges::any_of(_flags,
                              [&](std::string_view it) { return (_wanted.flags.find(it)->*is_locked)(); }))
        words.emplace_back(option);
    };
    unlock(&FlagSpec::is_diagnostic, "-XX:+UnlockDiagnosticVMOptions");
    unlock(&FlagSpec::is_experimental, "-XX:+UnlockExperimentalVMOptions");
    for (const std::string_view flag : _flags) words.push_back(option_for(flag));
    return words;
  }

  // The options go first, so that the user's own still win, as they do over a rule.
  Prediction result() const {
    Request request = _request;
    const std::vector<std::string> first = options();
    request.java_words.insert(request.java_words.begin(), first.begin(), first.end());
    return WhatIf(_stock, request).on(_machine);
  }

  // The flags that differ, in the order in which the prototype first wrote them.
  // Causes come before their effects.
  std::vector<std::string_view> differing(const Prediction& got) const {
    std::vector<std::string_view> names;
    const auto consider = [&](std::string_view name) {
      const bool is_same = is_same_outcome(outcome(_wanted, name), outcome(got, name));
      if (!is_same && !name.starts_with("Unlock") && std::ranges::count(names, name) == 0)
        names.push_back(name);
    };
    consider(std::ranges::find(collectors, _wanted.heap.collector, &Collector::name)->flag);
    for (const Prediction* prediction : {&_wanted, &got}) {
      for (const Decision& decision : prediction->flags.decisions()) {
        if (decision.write) consider(decision.subject);
      }
    }
    return names;
  }

  const std::vector<std::string_view>& flags() const { return _flags; }

 private:
  std::string_view next_to_try(const std::set<std::string_view>& tried) const {
    for (const std::string_view name : differing(result())) {
      if (!tried.contains(name) && _wanted.flags.find(name) != nullptr && is_one_plain_word(option_for(name)))
        return name;
    }
    return "";
  }

  // The output is meant for a shell's $(...), so it holds nothing that a shell would split or expand.
  static bool is_one_plain_word(const std::string& option) {
    return std::ranges::all_of(option, [](unsigned char c) {
      return std::isalnum(c) || contains("+-.:=_/", std::string(1, static_cast<char>(c)));
    });
  }

  std::string option_for(std::string_view flag) const {
    const FlagValue value = _wanted.flags.value(flag);
    if (const bool* is_on = std::get_if<bool>(&value)) return format("-XX:{}{}", *is_on ? "+" : "-", flag);
    const std::string text = exact_text(value);
    const bool needs_a_point =
        std::holds_alternative<double>(value) && !contains(text, ".");  // JDK 8 insists.
    return format("-XX:{}={}{}", flag, text, needs_a_point ? ".0" : "");
  }

  void drop_needless_options() {
    const std::size_t left = differing(result()).size();
    for (std::size_t i = _flags.size(); i-- > 0;) {
      const std::vector<std::string_view> with = _flags;
      _flags.erase(_flags.begin() + static_cast<std::ptrdiff_t>(i));
      if (differing(result()).size() > left) _flags = with;
    }
  }

  Request _request;
  const Prediction& _wanted;
  const Machine& _machine;
  Release _stock{_wanted.flags.release().jdk, _wanted.flags.release().jdk.name()};
  std::vector<std::string_view> _flags;
};

// Besides values, an edit may switch what shows in no flag, such as how threads poll.
std::vector<std::string> not_reproduced(const OptionSearch& search, const Prediction& wanted) {
  std::vector<std::string> notes;
  const Prediction got = search.result();
  for (const std::string_view name : search.differing(got)) {
    notes.push_back(format("{} is {} in the prototype, and {} with these options.", name,
                           display_outcome(wanted, name), display_outcome(got, name)));
  }
  for (const std::string_view flag : search.flags()) {
    const std::string effect = effect_of_being_given(got.flags, flag);
    if (!effect.empty() && !counts_as_given(wanted.flags, flag))
      notes.push_back(format("{} is given here and not in the prototype, so {}.", flag, effect));
  }
  const Release& release = wanted.flags.release();
  for (const Behaviour& it : behaviours()) {
    if (release.*it.field != it.updates.contains(release.jdk))
      notes.push_back(
          format("No option switches {}. Only the values that it leads to are reproduced.", it.name));
  }
  return notes;
}

}  // namespace

int print_as_options(const Request& request) {
  const ChosenMachine machine = choose_machine(request);
  const Prediction wanted = WhatIf(requested_release(request), request).on(machine.machine);
  if (wanted.error)
    throw StartupError(StartupError::Kind::launcher, refusal_text(wanted), wanted.error->cause());

  const OptionSearch search(request, wanted, machine.machine);
  const std::vector<std::string> notes = not_reproduced(search, wanted);
  if (request.has("json")) {
    print(Json::object()
              .set("jdk", wanted.flags.release().jdk.name())
              .set("options", Json::list(search.options()))
              .set("not_reproduced", Json::list(notes))
              .indented());
    return 0;
  }
  print(join(search.options(), " ") + '\n');
  for (const std::string& note : notes) print_error(wrap("minispot: ", note));
  return 0;
}

}  // namespace minispot
