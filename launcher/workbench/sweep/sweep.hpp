// What `sweep` was asked for, and its three kinds of answer.
#pragma once

#include "launcher/workbench/sweep/grid.hpp"
#include "launcher/workbench/what_if.hpp"

namespace minispot {

struct Sweep {
  // Throws UsageError.
  explicit Sweep(const Request& asked);

  // The last axis that has a range: memory, before CPUs. Throws UsageError that names `option`.
  std::size_t main_axis(const char* option) const;

  // The facts and flags whose changes are cliffs.
  std::vector<std::string_view> choices() const;

  const Request& request;
  std::vector<Release> releases;
  Grid grid;
  std::vector<WhatIf> what_ifs;         // One for each release.
  std::vector<std::string_view> flags;  // Those of --flags.
};

// In sweep_rows.cpp.
void print_rows(const Sweep& sweep);
void print_cliffs(const Sweep& sweep);

// In sweep_plot.cpp.
void write_plot(const Sweep& sweep, const std::string& path);

}  // namespace minispot
