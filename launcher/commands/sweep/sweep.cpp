#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "flags/strings.hpp"
#include "launcher/commands/outcome.hpp"
#include "launcher/commands/sweep/cliffs.hpp"
#include "launcher/commands/sweep/plot.hpp"
#include "launcher/commands/sweep/row_writer.hpp"
#include "launcher/terminal.hpp"
#include "os/machine/os.hpp"

namespace minispot {

namespace {

constexpr std::uint64_t steps_for_a_curve = 257;
constexpr std::uint64_t max_points_in_a_curve = 100'000;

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

class Sweep {
 public:
  explicit Sweep(const Request& request)
      : _request(request),
        _releases(requested_releases(request)),
        _grid(request,
              request.has("cliffs") || request.has("svg") ? std::optional(steps_for_a_curve) : std::nullopt) {
    for (const Release& release : _releases) _what_ifs.emplace_back(release, request).stop_recording();
    const std::string names = request.get("flags").value_or("");
    for (const std::string_view name : split(names, ',')) _flags.push_back(modelled_flag(trim(name)));
    if (request.has("changed") && _releases.size() < 2)
      throw UsageError("--changed needs two or more releases, as in --jdk 17,21");
  }

  void print_rows() {
    std::vector<std::string_view> names{fact::processors, fact::collector};
    std::vector<RowWriter::Column> columns = machine_columns();
    columns.insert(columns.end(), {{"processors", "procs", 0}, {"collector", "collector", 0}});
    if (_flags.empty()) {
      names.insert(names.end(), {"MaxHeapSize", "InitialHeapSize", "ParallelGCThreads"});
      columns.insert(columns.end(), {{"MaxHeapSize", "max heap", 10},
                                     {"InitialHeapSize", "initial", 10},
                                     {"ParallelGCThreads", "GC thr", 0}});
    }
    for (const std::string_view flag : _flags) {
      names.push_back(flag);
      columns.push_back({std::string(flag), std::string(flag), 10});
    }

    RowWriter writer(output_format(), columns);
    Progress progress(_grid.size());
    std::vector<Prediction> predictions;
    const bool only_changes = _request.has("changed");
    for (std::uint64_t index = 0; index < _grid.size(); index++) {
      progress.update(index);
      const Point point = _grid.at(index);
      const Machine machine = _grid.machine(point);
      predictions.clear();
      for (const WhatIf& what_if : _what_ifs) note_start(predictions.emplace_back(what_if.on(machine)));
      if (only_changes && all_agree(predictions, names)) continue;

      for (const Prediction& prediction : predictions) {
        write_machine(writer, prediction.flags.release(), point);
        for (const std::string_view name : names)
          writer.cell(outcome(prediction, name), [&] { return display_outcome(prediction, name); });
        writer.end_row();
      }
    }
    writer.finish("No machine's outcome changes.");
  }

  void print_cliffs() {
    const std::size_t axis = main_axis("--cliffs");
    std::vector<RowWriter::Column> columns = machine_columns();
    columns.insert(columns.end(), {{"choice", "from here on", 0}, {"before", "", 0}, {"after", "", 0}});
    RowWriter writer(output_format(), columns);
    _grid.for_each_line(axis, [&](Point point) {
      for (const WhatIf& what_if : _what_ifs) {
        note_start(what_if, point, axis);
        find_cliffs(_grid, axis, point, what_if, choices(), [&](const Cliff& cliff) {
          point[axis] = cliff.at;
          write_machine(writer, what_if.release(), point, /*exact=*/true);
          writer.cell(std::string(cliff.name), [&] { return cliff.description; });
          writer.cell(cliff.before, [] { return ""; });
          writer.cell(cliff.after, [] { return ""; });
          writer.end_row();
        });
      }
    });
    writer.finish("No choice flips in this range.");
  }

  void write_plot(const std::string& path) {
    const std::size_t axis = main_axis("--svg");
    const Axis& values = _grid.axes()[axis];
    if (_grid.size() / values.size() * _releases.size() > Plot::max_series ||
        values.size() > max_points_in_a_curve) {
      throw UsageError(format("a plot has room for {} lines of {} points. Give one range, and short lists.",
                              Plot::max_series, max_points_in_a_curve));
    }
    const std::string_view flag = _flags.empty() ? "MaxHeapSize" : _flags[0];
    const bool edited = std::ranges::any_of(_releases, &Release::is_edited);
    Plot plot{.title = format("{} by {}", flag, values.quantity().name),
              .subtitle = std::string(
                  trim(format("{} {} {}", fixed_options(), join(_request.java_words, " ").substr(0, 80),
                              edited ? "(edits are not checked against a JDK)" : ""))),
              .x = {format("--{}", values.quantity().name), values.quantity().unit == Quantity::Unit::bytes},
              .y = {std::string(flag), is_size(table_line(*flag_id(flag)))}};
    _grid.for_each_line(axis, [&](const Point& start) {
      for (const WhatIf& what_if : _what_ifs) plot.series.push_back(series(what_if, start, axis, flag));
    });
    if (!(std::ofstream(path) << plot.svg() << std::flush))
      throw UsageError(format("cannot write {}: {}", path, std::strerror(errno)));
  }

  // Where java starts on no machine at all, the options are at fault.
  void refuse_if_nothing_started() const {
    if (_anything_started) return;
    const WhatIf recorded(_releases[0], _request);
    const Prediction prediction = recorded.on(_grid.machine(_grid.at(0)));
    throw StartupError(StartupError::Kind::launcher, refusal_text(prediction), prediction.error->cause());
  }

 private:
  std::string_view modelled_flag(std::string_view name) const {
    const std::string_view flag = flag_named(name, _releases);
    if (!flag_id(flag)) throw UsageError(format("{} is not modelled, so there is no value to show", flag));
    return flag;
  }

  RowWriter::Format output_format() const {
    return _request.has("csv")    ? RowWriter::Format::csv
           : _request.has("json") ? RowWriter::Format::json
                                  : RowWriter::Format::table;
  }

  // The last that has a range: memory, before CPUs.
  std::size_t main_axis(const char* option) const {
    for (std::size_t axis = _grid.axes().size(); axis-- > 0;) {
      if (_grid.axes()[axis].has_range()) return axis;
    }
    throw UsageError(format("{} needs a range, such as --memory 1g..4g", option));
  }

  // A size moves with every page of memory, so only the other flags make cliffs.
  std::vector<std::string_view> choices() const {
    std::vector<std::string_view> names{fact::collector, "UseCompressedOops"};
    for (const std::string_view flag : _flags) {
      if (flag != names[1] && (flag == "G1HeapRegionSize" || !is_size(table_line(*flag_id(flag)))))
        names.push_back(flag);
    }
    return names;
  }

  std::vector<RowWriter::Column> machine_columns() const {
    std::size_t name_width = 0;
    for (const Release& release : _releases) name_width = std::max(name_width, release.name.size());
    std::vector<RowWriter::Column> columns{{"jdk", "jdk", name_width}};
    for (const Axis& axis : _grid.axes()) {
      const Quantity& quantity = axis.quantity();
      columns.push_back({quantity.name, quantity.name, quantity.unit == Quantity::Unit::bytes ? 10U : 5U});
    }
    return columns;
  }

  void write_machine(RowWriter& writer, const Release& release, const Point& point,
                     bool exact = false) const {
    writer.cell(release.name, [&] { return release.name; });
    for (std::size_t axis = 0; axis < point.size(); axis++) {
      const Quantity& quantity = _grid.axes()[axis].quantity();
      const bool is_cpus = quantity.unit == Quantity::Unit::millicpus;
      writer.cell(is_cpus ? FlagValue(static_cast<double>(point[axis]) / 1000) : FlagValue(point[axis]), [&] {
        const std::string text = quantity.display(point[axis]);
        return exact && quantity.unit == Quantity::Unit::bytes && contains(text, ".")
                   ? format("{} KiB", point[axis] / K)
                   : text;
      });
    }
  }

  static bool all_agree(const std::vector<Prediction>& predictions,
                        const std::vector<std::string_view>& names) {
    return std::ranges::all_of(names, [&](std::string_view name) {
      return std::ranges::all_of(predictions, [&](const Prediction& it) {
        return outcome(it, name) == outcome(predictions[0], name);
      });
    });
  }

  Plot::Series series(const WhatIf& what_if, Point point, std::size_t axis, std::string_view flag) {
    const Axis& values = _grid.axes()[axis];
    const std::string others = _grid.describe_others(point, axis);
    const double scale = values.quantity().unit == Quantity::Unit::millicpus ? 1000 : 1;
    Plot::Series line{.label =
                          format("JDK {}{}{}", what_if.release().name, others.empty() ? "" : ", ", others)};
    find_cliffs(_grid, axis, point, what_if, choices(), [&](const Cliff& cliff) {
      line.marks.push_back({static_cast<double>(cliff.at) / scale,
                            format("{} at {}", cliff.description, values.quantity().display(cliff.at))});
    });
    for (std::uint64_t index = 0; index < values.size(); index++) {
      point[axis] = values.at(index);
      const Prediction prediction = what_if.on(_grid.machine(point));
      note_start(prediction);
      const std::optional<FlagValue> value = outcome(prediction, flag);
      line.points.emplace_back(
          static_cast<double>(point[axis]) / scale,
          value ? std::optional(parse_number<double>(to_string(*value)).value_or(*value == FlagValue(true)))
                : std::nullopt);
    }
    std::ranges::sort(line.points);
    return line;
  }

  std::string fixed_options() const {
    std::vector<std::string> parts;
    for (const Axis& axis : _grid.axes()) {
      if (axis.size() == 1)
        parts.push_back(format("--{} {}", axis.quantity().name, axis.quantity().display(axis.at(0))));
    }
    return join(parts, " ");
  }

  void note_start(const Prediction& prediction) {
    _anything_started = _anything_started || !prediction.error;
  }

  void note_start(const WhatIf& what_if, Point point, std::size_t axis) {
    for (std::uint64_t index = 0; index < _grid.axes()[axis].size() && !_anything_started; index++) {
      point[axis] = _grid.axes()[axis].at(index);
      note_start(what_if.on(_grid.machine(point)));
    }
  }

  const Request& _request;
  std::vector<Release> _releases;
  Grid _grid;
  std::vector<WhatIf> _what_ifs;
  std::vector<std::string_view> _flags;
  bool _anything_started = false;
};

int run_sweep(const Request& request) {
  if (request.has("csv") && request.has("json")) throw UsageError("give --csv or --json, not both");
  if (request.has("changed") && (request.has("cliffs") || request.has("svg")))
    throw UsageError("--changed picks rows, so it cannot go with --cliffs or --svg");
  Sweep sweep(request);
  if (request.has("svg")) sweep.write_plot(*request.get("svg"));
  if (request.has("cliffs")) {
    sweep.print_cliffs();
  } else if (!request.has("svg") || request.has("csv") || request.has("json")) {
    sweep.print_rows();
  }
  sweep.refuse_if_nothing_started();
  return 0;
}

constexpr CommandOption sweep_options[] = {
    {"steps", "N", "the points in each range"},
    {"flags", "A,B", "the flags to show; a plot shows the first"},
    {"changed", nullptr, "only the machines on which the releases differ"},
    {"cliffs", nullptr, "the exact points where a choice flips"},
    {"csv", nullptr, "print CSV, with sizes in bytes"},
    json_option,
    {"svg", "FILE", "write a plot"},
};

}  // namespace

const Command sweep_command{
    .name = "sweep",
    .summary = "many machines at once, as a table, CSV, JSON or a plot",
    .operands = "",
    .description =
        "Each number of MACHINE may be a list or a range here (1,2,4 or 128m..64g), and --jdk a list. A "
        "range "
        "of sizes doubles and one of CPUs counts up, unless --steps says how many points. The choices for "
        "--cliffs are the collector, compressed oops, and any count or switch in --flags.",
    .example = "minispot sweep --cpus 2 --memory 1g..4g --cliffs",
    .takes_machine = true,
    .options = sweep_options,
    .run = run_sweep,
};

}  // namespace minispot
