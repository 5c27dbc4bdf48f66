// Two set-ups side by side, with the cause of each difference.
#include <algorithm>
#include <cmath>

#include "flags/log/log.hpp"
#include "flags/support/strings.hpp"
#include "os/machine/proc_files.hpp"
#include "workbench/diff/blame.hpp"
#include "workbench/diff/unseen_changes.hpp"
#include "workbench/enforced_limits.hpp"
#include "workbench/explanation.hpp"
#include "workbench/outcome.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::web {

namespace {

// One side, and what it would come to if it took only the release, the machine or the options of the other.
class Side {
 public:
  Side(const Setup& own, const Setup& other)
      : _request(own.request),
        _machine(own.machine),
        _releases{own.what_if(), WhatIf(other.what_if().release(), own.request)},
        _by_release{_releases[0].on(own.machine), _releases[1].on(own.machine)},
        _other_machine(_releases[0].on(other.machine)),
        _other_options(WhatIf(_releases[0].release(), other.request).on(own.machine)) {}
  Side(const Side&) = delete;
  Side& operator=(const Side&) = delete;

  enum class Factor { release, machine, options };

  const Prediction& prediction() const { return _by_release[0]; }

  const Prediction& with_other(Factor factor) const {
    return factor == Factor::release   ? _by_release[1]
           : factor == Factor::machine ? _other_machine
                                       : _other_options;
  }

  // A trial that java refuses shows nothing about a value.
  bool is_moved_by(Factor factor, std::string_view name) const {
    const Prediction& trial = with_other(factor);
    return !trial.error && !is_same_outcome(outcome(trial, name), outcome(prediction(), name));
  }

  std::vector<std::string> changes_between_releases(std::string_view name) const {
    if (!_blame) _blame.emplace(_request, _releases, _machine, _by_release);
    std::vector<std::string> meanings;
    for (const std::string& rule : _blame->rules_for(name)) meanings.push_back(meaning_of(rule, _request));
    return meanings;
  }

 private:
  const Request& _request;
  const Machine& _machine;
  const std::vector<WhatIf> _releases;
  const std::vector<Prediction> _by_release;
  const Prediction _other_machine;
  const Prediction _other_options;
  mutable std::optional<Blame> _blame;  // Its experiments are slow, so they wait until they are needed.
};

// A factor is a cause if changing it alone, on either side, moves the value. Where none does, the causes are
// those whose trials java refused.
void add_causes(Json& row, const Side& one, const Side& other, std::string_view name) {
  using enum Side::Factor;
  std::vector<std::string> moving;
  std::vector<std::string> untried;
  for (const auto& [factor, label] :
       {std::pair{release, "release"}, {machine, "machine"}, {options, "options"}}) {
    if (one.is_moved_by(factor, name) || other.is_moved_by(factor, name)) moving.emplace_back(label);
    if (one.with_other(factor).error || other.with_other(factor).error) untried.emplace_back(label);
  }
  const Side& witness = one.is_moved_by(release, name) ? one : other;
  row.set("factors", Json::list(moving.empty() ? untried : moving))
      .set("causes", Json::list(witness.is_moved_by(release, name) ? witness.changes_between_releases(name)
                                                                   : std::vector<std::string>()));
}

// A flag that is given on one side only may have the same value on both, and yet work otherwise.
void add_given_flags(const std::vector<Prediction>& predictions, std::vector<std::string>& notes) {
  for (std::size_t side = 0; side < 2; side++) {
    const Flags& flags = predictions[side].flags;
    for (const FlagSpec* spec : flags.modelled()) {
      const std::string effect = effect_of_being_given(flags, spec->name);
      if (!effect.empty() && counts_as_given(flags, spec->name) &&
          !counts_as_given(predictions[1 - side].flags, spec->name))
        notes.push_back(format("Only {} gives {}, so there {}.", side == 0 ? "A" : "B", spec->name, effect));
    }
  }
}

Json side_json(const Setup& setup, const Prediction& prediction) {
  Json json = Json::object().set("notes", Json::list(notes_for(setup, prediction)));
  if (!prediction.error) return json;
  return json.set("refusal", refusal_text(prediction)).set("cause", prediction.error->cause());
}

}  // namespace

Json comparison(const Setup& one, const Setup& other) {
  const Side a(one, other);
  const Side b(other, one);
  const std::vector<Prediction> predictions{a.prediction(), b.prediction()};
  const bool both_start = !predictions[0].error && !predictions[1].error;

  const std::vector<Explanation> explanations{Explanation(predictions[0]), Explanation(predictions[1])};
  const auto row = [&](std::string_view name) {
    Json sides = Json::array();
    for (std::size_t side = 0; side < 2; side++) {
      const bool has_value = !predictions[side].error && outcome(predictions[side], name);
      sides.add(Json::object()
                    .set("value", display_outcome(predictions[side], name))
                    .set("reason", has_value ? explanations[side].deciding_reasons(name) : ""));
    }
    return Json::object().set("name", name).set("sides", sides);
  };
  Json headlines = Json::array();
  for (const std::string_view name :
       split("MaxHeapSize InitialHeapSize collector processors ParallelGCThreads CICompilerCount", ' '))
    headlines.add(row(name));

  Json rows = Json::array();
  std::vector<std::string> unseen = unseen_changes(predictions);
  if (both_start) {
    for (const std::string_view name : differing_names(predictions)) {
      Json json = row(name);
      add_causes(json, a, b, name);
      rows.add(json);
    }
    add_given_flags(predictions, unseen);
  }
  return Json::object()
      .set("headlines", headlines)
      .set("rows", rows)
      .set("unseen", Json::list(unseen))
      .set("sides", Json::array().add(side_json(one, predictions[0])).add(side_json(other, predictions[1])));
}

Json fields_for(const Machine& machine) {
  const EnforcedLimits limits = EnforcedLimits::of(machine);
  Json fields = Json::object()
                    .set("host-cpus", std::to_string(machine.online_cpus))
                    .set("host-memory", exact_size(machine.physical_memory))
                    .set("arch", machine.architecture == Architecture::arm64 ? "arm64" : "x86-64")
                    .set("page-size", std::to_string(machine.page_size / K));
  if (machine.allowed_cpus < machine.online_cpus)
    fields.set("cpuset-cpus", format("0-{}", machine.allowed_cpus - 1));
  if (limits.memory) fields.set("memory", exact_size(static_cast<std::uint64_t>(limits.memory->amount)));
  if (limits.cpu_quota)
    fields.set("cpus", format("{}", std::ceil(limits.cpu_quota->amount * 1000 - 1e-6) / 1000));
  if (limits.cpu_request) fields.set("cpu-shares", format("{:.0f}", limits.cpu_request->amount * 1024));

  const std::string mountinfo = machine.read("/proc/self/mountinfo").value_or("");
  const std::vector<Mount> mounts = parse_cgroup_mounts(mountinfo);
  const bool has_v1_limits = std::ranges::any_of(mounts, [](const Mount& mount) {
    return mount.type == "cgroup" && list_has(mount.super_options, "memory");
  });
  if (!mounts.empty()) fields.set("cgroup", has_v1_limits ? "v1" : "v2");
  return fields;
}

}  // namespace minispot::web
