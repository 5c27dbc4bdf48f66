// What the page asks of minispot. Every value, reason and size that it shows is worked out and worded here,
// so the TypeScript in page/ holds no rule. page/answers.ts has the shape of each answer.
//
// Values go as text, because a JavaScript number is exact only up to 2^53.
#pragma once

#include "workbench/deploy/command_line/pasted_command.hpp"
#include "workbench/json.hpp"
#include "workbench/what_if.hpp"

namespace minispot::web {

// A release, a machine and a command line, as a person filled them in.
struct Form {
  std::map<std::string, std::string> fields;   // "options", and the commands' own options, such as "cpus".
  std::map<std::string, std::string> capture;  // The files of a capture, by absolute path. May be empty.
};

// A form that has been read.
struct Setup {
  explicit Setup(const Form& form);  // Throws UsageError.

  WhatIf what_if() const;

  // The text of the field "options" after a remedy.
  // Nothing if the text does not spell out an option to remove.
  std::optional<std::string> options_after(const OptionEdit& edit) const;

  PastedCommand command;
  Request request;
  Machine machine;
  std::vector<std::string> notes;  // What was left out or assumed.
};

// In boot_answer.cpp: the steps, the decisions and the process. The prediction must have kept its timeline.
Json boot_json(const Prediction& prediction, const Machine& machine);

// In why_answer.cpp: the boot, the flags and the memory, with the chain of reasons for `flag`.
Json answer(const Setup& setup, const std::string& flag);

// These are a question of their own, because each remedy is tried, which is slow for a long command line.
Json findings(const Setup& setup);

// What a reader must know to trust the answer: java's warnings, and what is not modelled or not checked.
std::vector<std::string> notes_for(const Setup& setup, const Prediction& prediction);

// In comparison.cpp.
Json comparison(const Setup& one, const Setup& other);

// The fields that describe a machine like this one, so that one of a capture's limits can be changed.
Json fields_for(const Machine& machine);

// In plot_answer.cpp. `over` is "memory" or "cpus".
Json plot(Setup setup, const std::string& rules, const std::string& flag, const std::string& over);

// In ask.cpp: from a question in JSON to its answer in JSON, which is {"error": TEXT} for bad input.
std::string ask(std::string_view question);

}  // namespace minispot::web
