#include "workbench/sweep/sweep.hpp"

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

static constexpr std::uint64_t steps_for_a_curve = 257;

Sweep::Sweep(const Request& asked, Use use)
    : request(asked),
      grid(asked, use == Use::curve ? std::optional(steps_for_a_curve) : std::nullopt),
      what_ifs(contenders(asked)) {
  std::vector<Release> releases;
  for (WhatIf& what_if : what_ifs) {
    what_if.stop_recording();
    releases.push_back(what_if.release());
  }
  const std::string asked_flags = request.get("flags").value_or("");
  for (const std::string_view name : split(asked_flags, ',')) {
    const std::string_view flag = flags.emplace_back(flag_named(trim(name), releases));
    if (!flag_id(flag)) throw UsageError(format("{} is not modelled, so there is no value to show", flag));
  }
  names = flags;
  if (flags.empty()) names = {"MaxHeapSize", "InitialHeapSize", "ParallelGCThreads"};
  for (const std::string_view flag : names) flag_ids.push_back(*flag_id(flag));
  names.insert(names.begin(), {fact::processors, fact::collector});

  for (const char* option : {"changed", "summary"}) {
    if (request.has(option) && what_ifs.size() < 2)
      throw UsageError(format("--{} needs two or more releases, as in --jdk 17,21, or --rules FILE", option));
  }
}

void Sweep::evaluate(const Point& point, std::vector<Outcome>& outcomes) const {
  outcomes.clear();
  const Machine machine = grid.machine(point);
  for (const WhatIf& what_if : what_ifs) {
    const Prediction prediction = what_if.on(machine);
    outcomes.push_back(outcome(prediction, fact::processors));
    outcomes.push_back(outcome(prediction, fact::collector));
    for (const FlagId flag : flag_ids) outcomes.push_back(outcome(prediction, flag));
  }
}

std::span<const Outcome> Sweep::of_contender(const std::vector<Outcome>& outcomes,
                                             std::size_t contender) const {
  return std::span(outcomes).subspan(contender * names.size(), names.size());
}

bool Sweep::differ(const std::vector<Outcome>& outcomes, std::size_t name) const {
  for (std::size_t other = name + names.size(); other < outcomes.size(); other += names.size()) {
    if (!is_same_outcome(outcomes[name], outcomes[other])) return true;
  }
  return false;
}

std::size_t Sweep::main_axis(const char* option) const {
  for (std::size_t axis = grid.axes().size(); axis-- > 0;) {
    if (grid.axes()[axis].has_range()) return axis;
  }
  throw UsageError(format("{} needs a range, such as --memory 1g..4g", option));
}

// A size moves with every page of memory, so only the other flags make cliffs.
std::vector<std::string_view> Sweep::choices() const {
  std::vector<std::string_view> found{fact::collector, "UseCompressedOops"};
  for (const std::string_view flag : flags) {
    if (flag != found[1] && (flag == "G1HeapRegionSize" || !is_size(table_line(*flag_id(flag)))))
      found.push_back(flag);
  }
  return found;
}

namespace {

// Where java starts on no machine at all, the options are at fault.
void refuse_if_nothing_starts(const Sweep& sweep) {
  for (std::uint64_t index = 0; index < sweep.grid.size(); index++) {
    if (!sweep.grid.can_exist(sweep.grid.at(index))) continue;
    for (const WhatIf& what_if : sweep.what_ifs) {
      if (!what_if.on(sweep.grid.machine(sweep.grid.at(index))).error) return;
    }
  }
  const WhatIf recorded = contenders(sweep.request)[0];
  const Prediction prediction = recorded.on(sweep.grid.machine(sweep.grid.at(0)));
  throw StartupError(StartupError::Kind::launcher, refusal_text(prediction), prediction.error->cause());
}

int run_sweep(const Request& request) {
  if (request.has("csv") && request.has("json")) throw UsageError("give --csv or --json, not both");
  if (request.has("summary") && (request.has("csv") || request.has("cliffs")))
    throw UsageError("--summary is text or JSON of its own, so it cannot go with --csv or --cliffs");
  const Sweep sweep(request, request.has("cliffs") ? Sweep::Use::curve : Sweep::Use::count);
  if (request.has("svg")) write_plot(Sweep(request, Sweep::Use::curve), *request.get("svg"));
  if (request.has("cliffs")) {
    (request.has("changed") ? print_change_edges : print_cliffs)(sweep);
  } else if (!request.has("svg") || request.has("csv") || request.has("json") || request.has("summary")) {
    print_rows(sweep);
  }
  refuse_if_nothing_starts(sweep);
  return 0;
}

constexpr CommandOption sweep_options[] = {
    {.name = "steps",
     .value_name = "N",
     .help = "the points in each range",
     .least = 2,
     .most = Grid::max_points},
    {"flags", "A,B", "the flags to show; a plot shows the first"},
    {"changed", nullptr, "only where the releases or rules make a difference"},
    {"summary", nullptr, "only how many machines change, which, and how far"},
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
        "Each number of MACHINE may be a list or a range here (1,2,4 or 128m..64g), and --jdk a list. "
        "A range of sizes doubles and one of CPUs counts up, unless --steps says how many points. The "
        "choices for --cliffs are the collector, compressed oops, and any count or switch in --flags. With "
        "--changed, --cliffs gives the edges of what changes, and --svg shades it.",
    .example = "minispot sweep --cpus 2 --memory 1g..4g --cliffs",
    .takes_machine = true,
    .options = sweep_options,
    .run = run_sweep,
};

}  // namespace minispot
