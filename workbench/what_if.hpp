// A java command line under one release, ready to be tried on any machine.
#pragma once

#include "launcher/java_command_line.hpp"
#include "runtime/arguments/prediction.hpp"
#include "workbench/command.hpp"
#include "workbench/machine_options.hpp"

namespace minispot {

class WhatIf {
 public:
  WhatIf(const Release& release, const std::vector<std::string>& java_words, Environment environment);

  // With the request's environment and rules.
  WhatIf(const Release& release, const Request& request);

  Prediction on(const Machine& machine) const;

  // Also as a user would see it: with the options' log on stderr.
  Prediction on(const ChosenMachine& machine) const;

  // The VM's options from every source, in the order in which they apply. None if java cannot gather them.
  std::vector<JavaOption> all_options() const;

  // The same, but with these as the only options.
  WhatIf with_options(std::vector<JavaOption> options) const;

  void throw_if_launcher_refuses() const;
  bool has_rules() const { return static_cast<bool>(_args.own_rules); }

  // For many evaluations of which only the values matter.
  void stop_recording() { _flags.recording = false; }

  // Each prediction will then hold the steps that decide.
  void keep_timeline() { _keeps_timeline = true; }

  const Release& release() const { return _args.release; }
  const JavaVMInitArgs& args() const { return _args; }
  const JavaCommandLine& line() const { return _line; }  // Its options for the VM have moved to args().
  bool asks_for_initial_flags() const { return _asks_for_initial_flags; }

 private:
  WhatIf(Flags flags, JavaVMInitArgs args) : _flags(std::move(flags)), _args(std::move(args)) {}

  Prediction run(const Machine& machine, LogStarter start_log) const;

  Flags _flags;  // The defaults, and the record of what the launcher ignored.
  std::vector<Message> _launcher_messages;
  bool _keeps_timeline = false;
  JavaVMInitArgs _args;
  JavaCommandLine _line;
  bool _asks_for_initial_flags = false;
  std::optional<StartupError> _launcher_error;
};

// What `diff` and `sweep` compare: each release of --jdk, without the --rules and then with them.
std::vector<WhatIf> contenders(const Request& request);

// What --jdk names. requested_releases also prints a caution for each update that was not run.
std::vector<Release> named_releases(const Request& request);
std::vector<Release> requested_releases(const Request& request);
Release requested_release(const Request& request);

// "JDK 25 on this machine", with a caution for an edited release.
std::string heading(const Release& release, const ChosenMachine& machine);

// The flag that a user means, in any case. Throws UsageError if none of the releases has it.
std::string_view flag_named(std::string_view name, const std::vector<Release>& releases);

// What java needs but minispot cannot see: as a sentence, and as lines for stderr.
std::string describe(const Unchecked& unchecked);
std::string not_checked_note(const Prediction& prediction);

// Java's words for a refusal. It prints some of them as messages, before the error itself.
std::string refusal_text(const Prediction& prediction);

}  // namespace minispot
