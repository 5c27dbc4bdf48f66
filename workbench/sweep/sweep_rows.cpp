// A sweep as rows: one for each machine and release, or one for each cliff or edge.
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/sweep/changes.hpp"
#include "workbench/sweep/cliffs.hpp"
#include "workbench/sweep/in_parallel.hpp"
#include "workbench/sweep/row_writer.hpp"
#include "workbench/sweep/sweep.hpp"

namespace minispot {

namespace {

// A block takes some milliseconds, beside which starting its thread costs little.
constexpr std::uint64_t machines_in_a_block = 8192;

// Shown on stderr once a run has taken a second, unless the rows themselves go to the terminal.
class Progress {
 public:
  explicit Progress(std::uint64_t total) : _total(total) {}
  ~Progress() { print_error(_is_showing ? "\r\033[K" : ""); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void update(std::uint64_t done) {
    if (!_is_wanted || Clock::now() < _next_time) return;
    _next_time = Clock::now() + std::chrono::milliseconds(200);
    _is_showing = true;
    print_error(format("\r{}% of {} machines", 100 * done / _total, _total));
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::uint64_t _total;
  bool _is_wanted = isatty(STDERR_FILENO) != 0 && isatty(STDOUT_FILENO) == 0;
  bool _is_showing = false;
  Clock::time_point _next_time = Clock::now() + std::chrono::seconds(1);
};

RowWriter::Format output_format(const Sweep& sweep) {
  return sweep.request.has("csv")    ? RowWriter::Format::csv
         : sweep.request.has("json") ? RowWriter::Format::json
                                     : RowWriter::Format::table;
}

std::vector<RowWriter::Column> machine_columns(const Sweep& sweep, std::size_t name_width = 0) {
  for (const WhatIf& what_if : sweep.what_ifs)
    name_width = std::max(name_width, what_if.release().name.size());
  std::vector<RowWriter::Column> columns{{"jdk", "jdk", name_width}};
  for (const Axis& axis : sweep.grid.axes()) {
    const Quantity& quantity = axis.quantity();
    columns.push_back({quantity.name, quantity.name, quantity.unit == Quantity::Unit::bytes ? 10U : 5U});
  }
  return columns;
}

void write_machine(RowWriter::Block& block, const Grid& grid, const std::string& release, const Point& point,
                   bool exact = false) {
  block.cell(release, [&] { return release; });
  for (std::size_t axis = 0; axis < point.size(); axis++) {
    const Quantity& quantity = grid.axes()[axis].quantity();
    block.cell(grid.axes()[axis].as_value(point[axis]), [&] {
      const std::string text = quantity.display(point[axis]);
      return exact && quantity.unit == Quantity::Unit::bytes && contains(text, ".")
                 ? format("{} KiB", point[axis] / K)
                 : text;
    });
  }
}

std::vector<RowWriter::Column> value_columns(const Sweep& sweep) {
  std::vector<RowWriter::Column> columns = machine_columns(sweep);
  columns.insert(columns.end(), {{"processors", "procs", 0}, {"collector", "collector", 0}});
  if (sweep.flags.empty()) {
    columns.insert(columns.end(), {{"MaxHeapSize", "max heap", 10},
                                   {"InitialHeapSize", "initial", 10},
                                   {"ParallelGCThreads", "GC thr", 0}});
  }
  for (const std::string_view flag : sweep.flags)
    columns.push_back({std::string(flag), std::string(flag), 10});
  return columns;
}

std::vector<RowWriter::Column> cliff_columns(const Sweep& sweep, std::size_t name_width) {
  std::vector<RowWriter::Column> columns = machine_columns(sweep, name_width);
  columns.insert(columns.end(), {{"choice", "from here on", 0}, {"before", "", 0}, {"after", "", 0}});
  return columns;
}

void write_cliff(RowWriter& writer, const Grid& grid, const std::string& release, const Point& point,
                 const Cliff& cliff) {
  RowWriter::Block row(writer);
  write_machine(row, grid, release, point, /*exact=*/true);
  row.cell(std::string(cliff.name), [&] { return cliff.description; });
  row.cell(cliff.before, [] { return ""; });
  row.cell(cliff.after, [] { return ""; });
  row.end_row();
  writer.write(row);
}

// What a run of machines comes to.
struct SweptBlock {
  void add(const Sweep& sweep, std::uint64_t first, std::uint64_t end) {
    const bool only_changes = sweep.request.has("changed");
    std::vector<Outcome> outcomes;
    for (std::uint64_t index = first; index < end; index++) {
      const Point point = sweep.grid.at(index);
      if (!sweep.grid.can_exist(point)) continue;
      sweep.evaluate(point, outcomes);
      for (std::size_t i = 0; i < summaries.size(); i++)
        summaries[i].add(index, sweep.of_contender(outcomes, 0), sweep.of_contender(outcomes, i + 1));
      bool is_shown = !only_changes;
      for (std::size_t name = 0; name < sweep.names.size() && !is_shown; name++)
        is_shown = sweep.differ(outcomes, name);
      if (rows && is_shown) add_rows(sweep, point, outcomes);
    }
  }

  void add_rows(const Sweep& sweep, const Point& point, const std::vector<Outcome>& outcomes) {
    auto value = outcomes.begin();
    for (const WhatIf& what_if : sweep.what_ifs) {
      write_machine(*rows, sweep.grid, what_if.release().name, point);
      for (const std::string_view name : sweep.names) {
        rows->cell(*value, [&] { return display_outcome(name, *value); });
        ++value;
      }
      rows->end_row();
    }
  }

  std::optional<RowWriter::Block> rows;
  std::vector<ChangeSummary> summaries;
};

// After rows it goes to stderr, so that a program that reads the rows meets nothing else.
void print_summaries(const Sweep& sweep, const std::vector<ChangeSummary>& summaries) {
  Json list = Json::array();
  for (const ChangeSummary& summary : summaries) {
    if (!sweep.request.has("summary")) {
      print_error('\n' + summary.text());
    } else if (sweep.request.has("json")) {
      list.add(summary.json());
    } else {
      print((&summary == summaries.data() ? "" : "\n") + summary.text());
    }
  }
  if (sweep.request.has("summary") && sweep.request.has("json")) print(list.indented());
}

}  // namespace

void print_rows(const Sweep& sweep) {
  std::optional<RowWriter> writer;
  SweptBlock empty;
  if (!sweep.request.has("summary"))
    empty.rows.emplace(writer.emplace(output_format(sweep), value_columns(sweep)));
  if (!writer || output_format(sweep) == RowWriter::Format::table) {
    for (std::size_t contender = 1; contender < sweep.what_ifs.size(); contender++)
      empty.summaries.emplace_back(sweep, contender);
  }
  std::vector<ChangeSummary> summaries = empty.summaries;
  {
    Progress progress(sweep.grid.size());
    in_parallel_blocks(sweep.grid.size(), machines_in_a_block, [&](std::uint64_t first, std::uint64_t end) {
      SweptBlock block = empty;
      block.add(sweep, first, end);
      return [&, end, done = std::move(block)] {
        if (writer) writer->write(*done.rows);
        for (std::size_t i = 0; i < summaries.size(); i++) summaries[i].merge(done.summaries[i]);
        progress.update(end);
      };
    });
  }
  if (writer) writer->finish("No machine's outcome changes.");
  print_summaries(sweep, summaries);
  if (!summaries.empty() && std::ranges::none_of(summaries, &ChangeSummary::has_changes)) {
    const std::vector<std::string> names(sweep.names.begin(), sweep.names.end());
    print_error(wrap("minispot: ", format("only {} were compared. --flags names others, and `diff` shows all "
                                          "that changes on one machine.",
                                          join(names, ", "))));
  }
}

void print_cliffs(const Sweep& sweep) {
  const std::size_t axis = sweep.main_axis("--cliffs");
  RowWriter writer(output_format(sweep), cliff_columns(sweep, 0));
  sweep.grid.for_each_line(axis, [&](Point point) {
    for (const WhatIf& what_if : sweep.what_ifs) {
      find_cliffs(sweep.grid, axis, point, what_if, sweep.choices(), [&](const Cliff& cliff) {
        point[axis] = cliff.at;
        write_cliff(writer, sweep.grid, what_if.release().name, point, cliff);
      });
    }
  });
  writer.finish("No choice flips in this range.");
}

void print_change_edges(const Sweep& sweep) {
  const std::size_t axis = sweep.main_axis("--cliffs");
  std::vector<std::string> releases;
  releases.reserve(sweep.what_ifs.size());
  for (const WhatIf& what_if : sweep.what_ifs) releases.push_back(what_if.release().name);
  const std::string title = join(releases, " vs ");
  RowWriter writer(output_format(sweep), cliff_columns(sweep, title.size()));
  sweep.grid.for_each_line(axis, [&](Point point) {
    std::vector<std::string> before;
    for (const ChangeEdge& edge : find_change_edges(sweep, axis, point)) {
      const std::vector<std::string> after(edge.names.begin(), edge.names.end());
      if (after == before) continue;
      point[axis] = edge.at;
      write_cliff(writer, sweep.grid, title, point,
                  {edge.at, "changed", join(before, " "), join(after, " "),
                   after.empty() ? "no change"
                                 : format("{} change{}", join(after, ", "), after.size() == 1 ? "s" : "")});
      before = after;
    }
  });
  writer.finish("No machine's outcome changes.");
}

}  // namespace minispot
