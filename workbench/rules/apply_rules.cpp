// Running a rules file on one VM's flags, after the options and before the JDK's own rules.
#include <algorithm>
#include <cmath>

#include "flags/print_flags.hpp"
#include "flags/releases/version.hpp"
#include "os/machine/system_view.hpp"
#include "runtime/arguments/prediction.hpp"
#include "workbench/collectors.hpp"
#include "workbench/cores.hpp"
#include "workbench/rules/rules.hpp"

namespace minispot {

namespace {

// A rule for the first flag would silence an option that gives the second, so the rule gives way.
constexpr std::pair<std::string_view, std::string_view> rival_flags[] = {
    {"MaxHeapSize", "MaxRAMPercentage"},
    {"MaxHeapSize", "MinRAMPercentage"},
    {"MaxHeapSize", "MaxRAMFraction"},
    {"MaxHeapSize", "MaxRAM"},
    {"MaxRAMPercentage", "MaxRAMFraction"},
    {"MinRAMPercentage", "MinRAMFraction"},
    {"InitialHeapSize", "InitialRAMPercentage"},
    {"InitialHeapSize", "InitialRAMFraction"},
    {"InitialRAMPercentage", "InitialRAMFraction"},
    {"NewSize", "NewRatio"},
    {"MaxNewSize", "NewRatio"}};

RuleValue as_rule_value(const FlagValue& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) return static_cast<double>(*number);
  if (const auto* number = std::get_if<std::uint64_t>(&value)) return static_cast<double>(*number);
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* truth = std::get_if<bool>(&value)) return *truth;
  return std::get<std::string>(value);
}

// A flag that holds whole numbers drops the fraction.
FlagValue as_flag_value(const RuleValue& value, const FlagSpec& spec, std::size_t column) {
  const RuleValue wanted = spec.is_bool()     ? RuleValue(false)
                           : spec.is_string() ? RuleValue(std::string())
                                              : 0.0;
  if (value.index() != wanted.index())
    throw RuleMistake{column, format("{} takes {}, not {}", spec.name, type_of(wanted), type_of(value))};
  if (spec.is_bool()) return std::get<bool>(value);
  if (spec.is_string()) return std::get<std::string>(value);

  const double number = std::get<double>(value);
  const double bound = spec.type == "int" ? 0x1p31 : spec.type == "uint" ? 0x1p32 : 0x1p63;
  if (std::abs(number) < bound && (number >= 0 || spec.is_signed())) {
    FlagValue result = spec.type == "double" ? FlagValue(number)
                       : spec.is_signed()    ? FlagValue(static_cast<std::int64_t>(number))
                                             : FlagValue(static_cast<std::uint64_t>(number));
    if (spec.in_range(result)) return result;
  }
  throw RuleMistake{column,
                    format("{} cannot be {}{}", spec.name, number,
                           spec.max.empty() ? "" : format(": its range is {} to {}", spec.min, spec.max))};
}

}  // namespace

class RuleRunner : public Expression::Scope {
 public:
  RuleRunner(const Rules& rules, Arguments& arguments) : _rules(rules), _arguments(arguments) {}

  void run(const Rules::Rule& rule) {
    _rule = &rule;
    const RuleValue value = rule.value.evaluate(*this);
    if (rule.target == Rules::Rule::Target::own_name) {
      _own_values[rule.name] = value;
    } else if (std::holds_alternative<std::monostate>(value)) {
      note(rule.name, "gives the default here");
    } else if (rule.target == Rules::Rule::Target::default_of_flag) {
      set_default(rule.name, value);
    } else if (rule.target == Rules::Rule::Target::collector) {
      choose_collector(value);
    } else if (std::ranges::count(collectors, rule.name, &Collector::flag) != 0 && value == RuleValue(true)) {
      choose_collector(std::string(std::ranges::find(collectors, rule.name, &Collector::flag)->name));
    } else {
      set_flag(rule.name, value);
    }
  }

  RuleValue value_of(const Expression& name) override {
    const std::string_view text = name.text;
    if (text == "memory") return static_cast<double>(_system.physical_memory);
    if (text == "processors") return static_cast<double>(_system.initial_active_processor_count);
    if (text == "container") return _system.is_containerized();
    if (text == "host_memory") return static_cast<double>(_system.machine.physical_memory);
    if (text == "host_cpus") return static_cast<double>(_system.machine.online_cpus);
    if (text == "host_cores") return static_cast<double>(known_cores(name.column));
    if (text == "jdk") return static_cast<double>(Version::of(_flags.release().jdk).feature);
    if (text == "update") return static_cast<double>(Version::of(_flags.release().jdk).update);
    if (const auto own = _own_values.find(text); own != _own_values.end()) return own->second;
    if (text == "cpu_quota") return cpu_quota();
    if (text == "collector") {
      const auto* chosen = std::ranges::find(collectors, rehearsal().heap.collector, &Collector::name);
      return std::string(chosen != std::end(collectors) ? chosen->short_name : "");
    }
    spec_of(text, name.column);
    const bool is_settled = _flags.origin(text) != Origin::DEFAULT;
    return as_rule_value((is_settled ? _flags : rehearsal().flags).value(text));
  }

  bool is_given(const Expression& name) override {
    return name.text == "collector" ? !users_collector().empty() : is_from_an_option(name.text);
  }

 private:
  // The quota in CPUs before java rounds it up, or 0 where this release sees none.
  double cpu_quota() const {
    if (!_system.container) return 0;
    const CpuLimits limits = _system.container->cpu_folder().cpu_limits(/*with_shares=*/false);
    return limits.quota > 0 && limits.period > 0
               ? static_cast<double>(limits.quota) / static_cast<double>(limits.period)
               : 0;
  }

  int known_cores(std::size_t column) const {
    if (const std::optional<int> cores = host_cores(_system.machine)) return *cores;
    const char* why =
        _system.machine.kind == Machine::Kind::described
            ? "the described machine needs --host-cores or --threads-per-core"
        : _system.machine.kind == Machine::Kind::sysroot
            ? "this sysroot has no cores. Capture the machine again, or describe it with --host-cores"
            : "the kernel shows no topology in /sys/devices/system/cpu";
    throw RuleMistake{column, format("host_cores is not known: {}", why)};
  }

  bool is_from_an_option(std::string_view flag) const {
    return _flags.origin(flag) != Origin::DEFAULT && _flags.origin(flag) != Origin::ERGONOMIC;
  }

  std::string_view users_collector() const {
    for (const Collector& collector : collectors) {
      if (is_from_an_option(collector.flag) && _flags.is_on(collector.flag)) return collector.flag;
    }
    return _flags.UseParallelOldGC ? "UseParallelOldGC" : _flags.UseParNewGC ? "UseParNewGC" : "";
  }

  // What java would make of the flags as they stand, for a rule that reads one that is not settled yet.
  const Prediction& rehearsal() {
    if (!_rehearsal) _rehearsal = _arguments.rehearse();
    return *_rehearsal;
  }

  const FlagSpec& spec_of(std::string_view flag, std::size_t column) const {
    if (const FlagSpec* spec = _flags.find(flag)) return *spec;
    throw RuleMistake{column,
                      format("JDK {} has no {}. Test the release first, as in: jdk >= 21 ? VALUE : default",
                             _flags.release().jdk.feature_name(), flag)};
  }

  SourceLine here() const { return {_rules._path.c_str(), _rule->line, Rules::in_the_record}; }

  void note(std::string_view subject, const std::string& what) {
    if (!_flags.recording) return;
    const FlagSpec* spec = _flags.find(subject);
    if (spec != nullptr || subject == fact::collector)
      _flags.note(spec != nullptr ? spec->name : fact::collector,
                  Text("the rule `{}` at {}:{} {}", _rule->text, _rules._path, _rule->line, what), here());
  }

  Text reason() const {
    return _flags.recording ? Text("the rule `{}` at {}:{}", _rule->text, _rules._path, _rule->line) : Text();
  }

  void impose(std::string_view flag, const FlagValue& value) {
    _flags.impose(flag, value, reason(), here());
    _rehearsal.reset();
  }

  void give_way(std::string_view subject, std::string_view winner) {
    if (_flags.recording) note(subject, format("gives way, since {} is {}", winner, _flags.how_set(winner)));
  }

  void choose_collector(const RuleValue& value) {
    const auto* name = std::get_if<std::string>(&value);
    const auto* chosen = std::ranges::find_if(
        collectors, [&](const Collector& it) { return name != nullptr && it.is_called(*name); });
    if (chosen == std::end(collectors))
      throw RuleMistake{_rule->value.column,
                        "the collector is Serial, Parallel, G1, Z, Shenandoah, Epsilon or CMS"};
    if (const std::string_view winner = is_from_an_option(chosen->flag) ? chosen->flag : users_collector();
        !winner.empty()) {
      give_way(fact::collector, winner);
      return;
    }
    spec_of(chosen->flag, _rule->value.column);
    for (const Collector& other : collectors) {
      if (&other != chosen && _flags.is_on(other.flag)) impose(other.flag, false);
    }
    impose(chosen->flag, true);
    note(fact::collector, format("chooses {}", chosen->short_name));
  }

  // Where a rule's heap size would contradict one of the user's, it is the rule's that moves.
  FlagValue within_users_sizes(std::string_view flag, const FlagValue& value) const {
    const auto* size = std::get_if<std::uint64_t>(&value);
    const auto given = [&](std::string_view other) {
      return is_from_an_option(other) ? _flags.number(other) : 0;
    };
    if (flag == "MaxHeapSize")
      return std::max({*size, given("InitialHeapSize"), given("MinHeapSize"), given("SoftMaxHeapSize")});
    if (flag != "InitialHeapSize" && flag != "MinHeapSize" && flag != "SoftMaxHeapSize") return value;
    const std::uint64_t most = flag == "MinHeapSize" && given("InitialHeapSize") != 0
                                   ? given("InitialHeapSize")
                                   : given("MaxHeapSize");
    return std::max(most != 0 ? std::min(*size, most) : *size, given("MinHeapSize"));
  }

  FlagValue value_for(const FlagSpec& spec, const RuleValue& value) const {
    FlagValue converted = as_flag_value(value, spec, _rule->value.column);
    if (spec.is_string() && !flag_id(spec.name))
      throw RuleMistake{1, format("{} may name a file or a command, so no rule sets it", spec.name)};
    return converted;
  }

  // The flag keeps the origin "default", so the JDK's rules treat it as they would in a patched JDK.
  void set_default(std::string_view flag, const RuleValue& value) {
    const FlagSpec& spec = spec_of(flag, 1);
    const FlagValue converted = value_for(spec, value);
    if (_flags.origin(flag) != Origin::DEFAULT) return give_way(flag, flag);
    _flags.set(spec.name, converted, Origin::DEFAULT, reason(), here());
    _rehearsal.reset();
  }

  void set_flag(std::string_view flag, const RuleValue& value) {
    const FlagSpec& spec = spec_of(flag, 1);
    const FlagValue converted = value_for(spec, value);
    std::string_view winner = is_from_an_option(flag) ? flag : "";
    for (const auto& [ruled, rival] : rival_flags) {
      if (ruled == flag && is_from_an_option(rival)) winner = rival;
    }
    if (winner.empty()) {
      impose(spec.name, within_users_sizes(flag, converted));
    } else {
      give_way(flag, winner);
    }
  }

  const Rules& _rules;
  Arguments& _arguments;
  const SystemView& _system = _arguments.system;
  Flags& _flags = _system.flags;
  const Rules::Rule* _rule = nullptr;
  std::map<std::string_view, RuleValue> _own_values;
  std::optional<Prediction> _rehearsal;
};

void Rules::apply(Arguments& arguments) const {
  const SystemView& system = arguments.system;
  RuleRunner runner(*this, arguments);
  for (const Rule& rule : _rules) {
    try {
      runner.run(rule);
    } catch (const RuleMistake& mistake) {
      fail(rule.line,
           {mistake.column, format("{} (with {} processors and {} of memory)", mistake.text,
                                   system.initial_active_processor_count, Bytes{system.physical_memory})});
    }
  }
}

}  // namespace minispot
