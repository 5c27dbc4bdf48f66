// A what-if that also logs, which is apart because the page has no log to write to.
#include "os/log/log_configuration.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

Prediction WhatIf::on(const ChosenMachine& machine) const {
  return run(machine.machine, [](const std::optional<LogSettings>& settings) {
    LogConfiguration::initialize(settings.value_or(LogSettings()).console_on_stderr());
  });
}

}  // namespace minispot
