#include "workbench/what_if.hpp"

#include <algorithm>
#include <set>

#include "flags/releases/catalog.hpp"
#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "runtime/arguments/option_sources.hpp"
#include "workbench/foreign_syntax.hpp"
#include "workbench/image_options.hpp"
#include "workbench/late/late_check.hpp"
#include "workbench/rules/rules.hpp"

namespace minispot {

namespace {

// Whether a word can name a class at all. One that can is taken to exist.
bool could_be_class_name(const std::string& word) {
  return !word.empty() && !word.starts_with('@') && hint_for_characters(word).empty();
}

// Once for each release, however often a command asks for it.
void print_caution(const Release& release) {
  static std::set<std::string> said;
  const std::string caution = release.caution();
  if (!caution.empty() && said.insert(caution).second) print_error(format("minispot: {}\n", caution));
}

}  // namespace

WhatIf::WhatIf(const Release& release, const std::vector<std::string>& java_words, Environment environment)
    : _flags(release), _args{.release = release, .environment = std::move(environment)} {
  add_late_checks(_args);
  if (_args.environment.image_options.empty()) _args.environment.image_options = image_options_of(release);
  try {
    const Messages kept(_flags, [this](const Message& message) { _launcher_messages.push_back(message); });
    _line = parse_java_command_line(java_words, _args.environment, _flags, kept);
    _asks_for_initial_flags = _line.asks_for("-XX:+PrintFlagsInitial");
    _args.options = std::move(_line.vm_options);
  } catch (const StartupError& error) {
    _launcher_error = error;
  }
}

WhatIf::WhatIf(const Release& release, const Request& request)
    : WhatIf(release, request.java_words, request.environment) {
  if (!request.rules) return;
  Rules::attach(request.rules, _args);
  Flags renamed(_args.release);
  for (const Decision& dropped : _flags.decisions()) renamed.ignore(*dropped.option, dropped.reason);
  _flags = std::move(renamed);
}

std::vector<JavaOption> WhatIf::all_options() const try {
  Flags scratch(release());
  std::vector<JavaOption> options;
  for (const OptionGroup& group : gather_options(_args, scratch, Messages(scratch)))
    options.insert(options.end(), group.options().begin(), group.options().end());
  return options;
} catch (const StartupError&) {
  return {};
}

WhatIf WhatIf::with_options(std::vector<JavaOption> options) const {
  JavaVMInitArgs args{.release = release(), .options = std::move(options), .own_rules = _args.own_rules};
  add_late_checks(args);
  return {Flags(release()), std::move(args)};
}

void WhatIf::throw_if_launcher_refuses() const {
  if (_launcher_error) throw StartupError(*_launcher_error);
}

std::vector<WhatIf> contenders(const Request& request) {
  Request plain = request;
  plain.rules = nullptr;
  std::vector<WhatIf> what_ifs;
  for (const Release& release : requested_releases(request)) {
    what_ifs.emplace_back(release, plain);
    if (request.rules) what_ifs.emplace_back(release, request);
  }
  return what_ifs;
}

Prediction WhatIf::on(const Machine& machine) const { return run(machine, {}); }

Prediction WhatIf::run(const Machine& machine, LogStarter start_log) const {
  if (_launcher_error) return {_flags, _launcher_error, _launcher_messages};
  Prediction prediction = predict(_flags, _args, machine, {std::move(start_log), _keeps_timeline});
  prediction.messages.insert(prediction.messages.begin(), _launcher_messages.begin(),
                             _launcher_messages.end());
  explain_foreign_syntax(_line, _args.options, prediction.error);
  if (!prediction.error && _line.main && _line.main_is_class && !could_be_class_name(_line.main->text)) {
    prediction.error = main_class_not_found(
        *_line.main, _line.main->text.starts_with('@') && !release().reads_argument_files
                         ? format("JDK {} has no @files.", release().name)
                         : "Java takes the first word that is no option for the main class.");
  }
  return prediction;
}

std::vector<Release> named_releases(const Request& request) {
  const std::string names = request.get("jdk").value_or(Release().name);
  if (names == "all") return Release::all();
  std::vector<Release> releases;
  for (const std::string_view name : split(names, ',')) releases.push_back(Release::named(trim(name)));
  if (releases.empty()) throw UsageError("--jdk needs a release, such as 17 or 17.0.3");
  return releases;
}

std::vector<Release> requested_releases(const Request& request) {
  std::vector<Release> releases = named_releases(request);
  for (const Release& release : releases) print_caution(release);
  return releases;
}

Release requested_release(const Request& request) {
  const std::vector<Release> releases = named_releases(request);
  if (releases.size() > 1)
    throw UsageError("this command takes one release. `diff` and `sweep` take several.");
  return releases[0];
}

std::string heading(const Release& release, const ChosenMachine& machine) {
  return format("JDK {} on {}{}", release.name, machine.title,
                release.is_edited ? " (not checked against a JDK)" : "");
}

std::string_view flag_named(std::string_view name, const std::vector<Release>& releases) {
  for (const Release& release : releases) {
    const Flags flags(release);
    for (const FlagSpec* spec : flags.modelled()) {
      if (lowercase(spec->name) == lowercase(name)) return spec->name;
    }
    if (const FlagSpec* spec = flags.find(name)) return spec->name;
  }
  throw UsageError(format("unknown flag '{}'. {}", name, hint_for_flag_name(name, Flags(releases.back()))));
}

std::string describe(const Unchecked& unchecked) {
  const JavaOption& option = unchecked.option;
  const std::string with = option.text.empty() ? "Under " : format("With {} from ", option.text);
  return format("{}{}, java starts only if {}.", with, option.source, unchecked.condition);
}

std::string not_checked_note(const Prediction& prediction) {
  std::string text;
  for (const Unchecked& it : prediction.unchecked) text += wrap("minispot: ", "not checked: " + describe(it));
  return text;
}

std::string refusal_text(const Prediction& prediction) {
  std::vector<std::string> lines;
  const std::vector<Message>& messages = prediction.messages;
  if (!messages.empty() && messages.back().is_part_of_refusal) lines.emplace_back(trim(messages.back().text));
  if (*prediction.error->what() != '\0') lines.emplace_back(prediction.error->what());
  return join(lines, "\n");
}

}  // namespace minispot
