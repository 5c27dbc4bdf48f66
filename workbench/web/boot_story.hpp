// The story of one boot, as the page steps through it. A prediction has only the steps that decide. The story
// puts them among the steps that act, and works out each act from the values that a real boot acts on.
// tests/workbench/page_answers_test.cpp compares it with -Xlog:boot.
#pragma once

#include "workbench/explanation.hpp"

namespace minispot::web {

// A piece of the process that a step makes.
struct Part {
  struct Piece {
    const char* name;
    std::uint64_t bytes;
  };

  const char* kind;  // "space", "pages" or "thread".
  std::string name;
  std::uint64_t bytes = 0;
  const char* flag = nullptr;  // The flag that gives a space's size.
  std::vector<Piece> pieces;
};

// A step, up to its first inner step. If the step does more once an inner one has returned, that is a stop of
// its own, so that nothing is shown before its cause.
struct Stop {
  std::string name;
  int depth = 0;  // A stop that resumes a step is as deep as the inner steps are.
  bool resumes = false;
  bool refuses = false;
  std::vector<std::string> reads;
  std::vector<std::size_t> decisions;  // These are places in Flags::decisions.
  std::vector<std::string> calls;      // Each starts with the name of what is called, as in "mmap: ...".
  std::vector<Part> parts;
  std::string outcome;  // What came of the stop in this boot. May be empty.
};

// In whole_boot.cpp. The prediction must have kept its timeline.
std::vector<Stop> whole_boot(const Prediction& prediction, const Machine& machine);

// In boot_acts.cpp: fills in the calls, the parts and the outcome of a stop that does not refuse.
void act_out(Stop& stop, const Prediction& prediction, const Machine& machine);

// In decided_outcomes.cpp: the outcome of a stop that only decides, or "".
std::string decided_outcome(const Stop& stop, const Prediction& prediction);

}  // namespace minispot::web
