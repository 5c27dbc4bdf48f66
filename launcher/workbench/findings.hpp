// What `check` looks for. The ids are stable, for scripts to match on.
#pragma once

#include <string>
#include <vector>

#include "launcher/workbench/what_if.hpp"

namespace minispot {

struct Finding {
  const char* id;
  std::string cause;
  std::string remedy;
};

// One set-up under examination.
struct Checkup {
  const Request& request;
  const WhatIf& what_if;
  const Machine& machine;
  const Prediction& prediction;
  std::vector<Finding> findings;
};

// Both expect a VM that starts.
void check_resources(Checkup& checkup);
void check_java_options(Checkup& checkup);

}  // namespace minispot
