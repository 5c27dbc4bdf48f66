// What `sweep` was asked for, and its kinds of answer.
#pragma once

#include "workbench/outcome.hpp"
#include "workbench/sweep/grid.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

struct Sweep {
  // Rows and summaries count the same machines. A plot and the search for cliffs need many more points.
  enum class Use { count, curve };

  // Throws UsageError.
  Sweep(const Request& asked, Use use);

  // The last axis that has a range: memory, before CPUs. Throws UsageError that names `option`.
  std::size_t main_axis(const char* option) const;

  // The facts and flags whose changes are cliffs.
  std::vector<std::string_view> choices() const;

  // Fills `outcomes` with a value for each of `names`, for each contender in turn. Any thread may call this.
  void evaluate(const Point& point, std::vector<Outcome>& outcomes) const;
  std::span<const Outcome> of_contender(const std::vector<Outcome>& outcomes, std::size_t contender) const;
  bool differ(const std::vector<Outcome>& outcomes, std::size_t name) const;

  const Request& request;
  Grid grid;
  std::vector<WhatIf> what_ifs;         // The contenders: each release, without the rules and then with them.
  std::vector<std::string_view> flags;  // Those of --flags.
  std::vector<std::string_view> names;  // The columns: two facts, then those flags or else the usual ones.
  std::vector<FlagId> flag_ids;         // Of the columns that are flags.
};

// In sweep_rows.cpp.
void print_rows(const Sweep& sweep);
void print_cliffs(const Sweep& sweep);
void print_change_edges(const Sweep& sweep);

// In sweep_plot.cpp.
void write_plot(const Sweep& sweep, const std::string& path);

}  // namespace minispot
