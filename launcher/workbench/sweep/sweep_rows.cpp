// A sweep as rows: one for each machine and release, or one for each cliff.
#include <unistd.h>

#include <algorithm>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "launcher/workbench/outcome.hpp"
#include "launcher/workbench/sweep/cliffs.hpp"
#include "launcher/workbench/sweep/row_writer.hpp"
#include "launcher/workbench/sweep/sweep.hpp"
#include "os/machine/os.hpp"

namespace minispot {

namespace {

// Shown on stderr once a run has taken a second, unless the rows themselves go to the terminal.
class Progress {
 public:
  explicit Progress(std::uint64_t total) : _total(total) {}
  ~Progress() { print_error(_is_showing ? "\r\033[K" : ""); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void update(std::uint64_t done) {
    if (!_is_wanted || done % 1024 != 0 || os::javaTimeNanos() < _next_time) return;
    _next_time = os::javaTimeNanos() + 200'000'000;
    _is_showing = true;
    print_error(format("\r{}% of {} machines", 100 * done / _total, _total));
  }

 private:
  std::uint64_t _total;
  bool _is_wanted = isatty(STDERR_FILENO) != 0 && isatty(STDOUT_FILENO) == 0;
  bool _is_showing = false;
  std::int64_t _next_time = os::javaTimeNanos() + 1'000'000'000;
};

RowWriter::Format output_format(const Sweep& sweep) {
  return sweep.request.has("csv")    ? RowWriter::Format::csv
         : sweep.request.has("json") ? RowWriter::Format::json
                                     : RowWriter::Format::table;
}

std::vector<RowWriter::Column> machine_columns(const Sweep& sweep) {
  std::size_t name_width = 0;
  for (const Release& release : sweep.releases) name_width = std::max(name_width, release.name.size());
  std::vector<RowWriter::Column> columns{{"jdk", "jdk", name_width}};
  for (const Axis& axis : sweep.grid.axes()) {
    const Quantity& quantity = axis.quantity();
    columns.push_back({quantity.name, quantity.name, quantity.unit == Quantity::Unit::bytes ? 10U : 5U});
  }
  return columns;
}

void write_machine(RowWriter& writer, const Grid& grid, const Release& release, const Point& point,
                   bool exact = false) {
  writer.cell(release.name, [&] { return release.name; });
  for (std::size_t axis = 0; axis < point.size(); axis++) {
    const Quantity& quantity = grid.axes()[axis].quantity();
    const bool is_cpus = quantity.unit == Quantity::Unit::millicpus;
    writer.cell(is_cpus ? FlagValue(static_cast<double>(point[axis]) / 1000) : FlagValue(point[axis]), [&] {
      const std::string text = quantity.display(point[axis]);
      return exact && quantity.unit == Quantity::Unit::bytes && contains(text, ".")
                 ? format("{} KiB", point[axis] / K)
                 : text;
    });
  }
}

bool all_agree(const std::vector<Prediction>& predictions, const std::vector<std::string_view>& names) {
  return std::ranges::all_of(names, [&](std::string_view name) {
    return std::ranges::all_of(predictions, [&](const Prediction& it) {
      return outcome(it, name) == outcome(predictions[0], name);
    });
  });
}

}  // namespace

void print_rows(const Sweep& sweep) {
  std::vector<std::string_view> names{fact::processors, fact::collector};
  std::vector<RowWriter::Column> columns = machine_columns(sweep);
  columns.insert(columns.end(), {{"processors", "procs", 0}, {"collector", "collector", 0}});
  if (sweep.flags.empty()) {
    names.insert(names.end(), {"MaxHeapSize", "InitialHeapSize", "ParallelGCThreads"});
    columns.insert(columns.end(), {{"MaxHeapSize", "max heap", 10},
                                   {"InitialHeapSize", "initial", 10},
                                   {"ParallelGCThreads", "GC thr", 0}});
  }
  for (const std::string_view flag : sweep.flags) {
    names.push_back(flag);
    columns.push_back({std::string(flag), std::string(flag), 10});
  }

  RowWriter writer(output_format(sweep), columns);
  Progress progress(sweep.grid.size());
  std::vector<Prediction> predictions;
  const bool only_changes = sweep.request.has("changed");
  for (std::uint64_t index = 0; index < sweep.grid.size(); index++) {
    progress.update(index);
    const Point point = sweep.grid.at(index);
    const Machine machine = sweep.grid.machine(point);
    predictions.clear();
    for (const WhatIf& what_if : sweep.what_ifs) predictions.push_back(what_if.on(machine));
    if (only_changes && all_agree(predictions, names)) continue;

    for (const Prediction& prediction : predictions) {
      write_machine(writer, sweep.grid, prediction.flags.release(), point);
      for (const std::string_view name : names)
        writer.cell(outcome(prediction, name), [&] { return display_outcome(prediction, name); });
      writer.end_row();
    }
  }
  writer.finish("No machine's outcome changes.");
}

void print_cliffs(const Sweep& sweep) {
  const std::size_t axis = sweep.main_axis("--cliffs");
  std::vector<RowWriter::Column> columns = machine_columns(sweep);
  columns.insert(columns.end(), {{"choice", "from here on", 0}, {"before", "", 0}, {"after", "", 0}});
  RowWriter writer(output_format(sweep), columns);
  sweep.grid.for_each_line(axis, [&](Point point) {
    for (const WhatIf& what_if : sweep.what_ifs) {
      find_cliffs(sweep.grid, axis, point, what_if, sweep.choices(), [&](const Cliff& cliff) {
        point[axis] = cliff.at;
        write_machine(writer, sweep.grid, what_if.release(), point, /*exact=*/true);
        writer.cell(std::string(cliff.name), [&] { return cliff.description; });
        writer.cell(cliff.before, [] { return ""; });
        writer.cell(cliff.after, [] { return ""; });
        writer.end_row();
      });
    }
  });
  writer.finish("No choice flips in this range.");
}

}  // namespace minispot
