#include "flags/flags.hpp"

#include <algorithm>

#include "flags/releases/catalog.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

namespace {

// Converts as a C++ assignment would. A flag's type is not the same in every release.
template <typename T>
T from_value(const FlagValue& value) {
  if (const auto* number = std::get_if<std::uint64_t>(&value)) return static_cast<T>(*number);
  if (const auto* number = std::get_if<std::int64_t>(&value)) return static_cast<T>(*number);
  if (const auto* number = std::get_if<double>(&value)) return static_cast<T>(*number);
  return static_cast<T>(std::get<bool>(value));
}

template <>
ccstr from_value(const FlagValue& value) {
  return std::get<ccstr>(value);
}

FlagValue as_type_of(const FlagSpec& spec, const FlagValue& value) {
  if (spec.is_bool() || spec.is_string()) return value;
  if (spec.type == "double") return from_value<double>(value);
  if (spec.is_signed()) return from_value<std::int64_t>(value);
  return from_value<std::uint64_t>(value);
}

// A generated file may hold millions of options, so the record keeps the first thousand decisions, and after
// those only the last one about each flag.
void thin_out(std::vector<Decision>& record) {
  if (record.size() < 10'000) return;
  std::map<std::string_view, const Decision*> last;
  for (const Decision& decision : record) last[decision.subject] = &decision;
  const auto is_superseded = [&](const Decision& it) { return last[it.subject] != &it; };
  record.erase(std::remove_if(record.begin() + 1000, record.end(), is_superseded), record.end());
}

}  // namespace

Flags::Flags(Release release, Architecture architecture)
    : _release(std::move(release)), _architecture(architecture) {
  for (std::size_t i = 0; i < _states.size(); i++) {
    const FlagList list = list_of(static_cast<FlagId>(i));
    _states[i] = {.spec = &table_line(static_cast<FlagId>(i)),
                  .exists = list == FlagList::jdk25 || list == FlagList::side};
  }
  if (_release.jdk != Jdk{} || architecture != Architecture::x86_64) adopt_release();
}

// The table describes JDK 25 on x86-64, and the catalog has each flag as every real JDK reports it. Only a
// default that differs from JDK 25's is taken from there, so an edit to the table reaches all that share it.
void Flags::adopt_release() {
  for (std::size_t i = 0; i < _states.size(); i++) {
    const auto flag = static_cast<FlagId>(i);
    const std::string_view name = table_line(flag).name;
    if (Catalog::history(name).empty()) continue;  // No JDK has this flag, so the table's line holds.
    const FlagSpec* real = Catalog::find(name, _release.jdk, _architecture);
    const FlagSpec* in_jdk25 = Catalog::find(name, Jdk{}, Architecture::x86_64);
    state(flag) = {.spec = real != nullptr ? real : &table_line(flag), .exists = real != nullptr};
    if (real != nullptr && (in_jdk25 == nullptr || real->default_value != in_jdk25->default_value))
      set_field(flag, real->value_of(real->default_value));
  }
}

void Flags::move_to(Architecture architecture) {
  if (architecture == _architecture) return;
  Flags moved(_release, architecture);
  moved.recording = recording;
  moved._decisions = std::move(_decisions);
  *this = std::move(moved);
}

void Flags::add_own_options(){
#define MINISPOT_ALLOW(type, name, ...) state(FlagId::name).exists = true;
    MINISPOT_OWN_FLAGS(MINISPOT_ALLOW)}

FlagValue Flags::field(FlagId flag) const {
  switch (flag) {
#define MINISPOT_READ(type, name, ...) \
  case FlagId::name: return flag_value(name);
    MINISPOT_FLAGS(MINISPOT_READ)
    case FlagId::count: break;
  }
  return {};
}

void Flags::set_field(FlagId flag, const FlagValue& value) {
  switch (flag) {
#define MINISPOT_WRITE(type, name, ...) \
  case FlagId::name: name = from_value<type>(value); break;
    MINISPOT_FLAGS(MINISPOT_WRITE)
    case FlagId::count: break;
  }
}

void Flags::set_origin(State& state, Origin origin) const {
  if (origin == Origin::DEFAULT) return;  // FLAG_SET_DEFAULT changes the value alone.
  state.origin = origin;
  state.was_on_command_line =
      origin == Origin::COMMAND_LINE || (state.was_on_command_line && _release.command_line_origin_is_sticky);
}

// Every write to a modelled flag passes through here, so it is the place for a breakpoint.
void Flags::set(FlagId flag, const FlagValue& value, Origin origin, Text reason, SourceLine where) {
  const FlagValue old_value = recording ? field(flag) : FlagValue();
  set_field(flag, value);
  set_origin(state(flag), origin);
  if (!recording) return;
  const FlagSpec& written = spec(flag);
  const Decision::Write write{as_type_of(written, old_value), as_type_of(written, field(flag)), origin};
  _decisions.push_back({written.name, std::move(reason), where, write, std::nullopt});
}

void Flags::set(std::string_view name, const FlagValue& value, Origin origin, Text reason, SourceLine where) {
  if (const std::optional<FlagId> flag = flag_id(name)) {
    set(*flag, value, origin, std::move(reason), where);
    return;
  }
  const FlagSpec* spec = find(name);
  const Decision::Write write{this->value(name), as_type_of(*spec, value), origin};
  Other& other = _others[spec->name];
  other.state.spec = spec;
  other.value = write.new_value;
  set_origin(other.state, origin);
  if (recording) _decisions.push_back({spec->name, std::move(reason), where, write, std::nullopt});
}

void Flags::set(std::string_view name, const FlagValue& value, Origin origin, const JavaOption& option,
                SourceLine where) {
  set(name, value, origin, recording ? Text("{} from {}", option.text, option.source) : Text(), where);
  if (recording) _decisions.back().option = option;
  thin_out(_decisions);
}

void Flags::impose(std::string_view name, const FlagValue& value, Text reason, SourceLine where) {
  set(name, value, Origin::ERGONOMIC, std::move(reason), where);
  if (const std::optional<FlagId> flag = flag_id(name)) state(*flag).is_imposed = true;
}

void Flags::declare(const FlagSpec& spec) {
  if (find(spec.name) != nullptr || flag_id(spec.name)) {
    throw UsageError(format("cannot declare the flag {}: it exists already", spec.name));
  }
  _others[spec.name] = {
      .state = {.spec = &spec}, .value = spec.value_of(spec.default_value), .declared = true};
}

const FlagSpec* Flags::find(std::string_view name) const {
  if (const auto other = _others.find(name); other != _others.end()) return other->second.state.spec;
  if (const std::optional<FlagId> flag = flag_id(name)) return exists(*flag) ? &spec(*flag) : nullptr;
  return Catalog::find(name, _release.jdk, _architecture);
}

bool Flags::is_declared(std::string_view name) const {
  const auto other = _others.find(name);
  return other != _others.end() && other->second.declared;
}

bool Flags::is_modelled(FlagId flag) const {
  const bool is_on_the_side = list_of(flag) == FlagList::side || list_of(flag) == FlagList::other_side;
  return !is_on_the_side || (origin(flag) == Origin::ERGONOMIC && !is_imposed(flag));
}

bool Flags::is_modelled(std::string_view name) const {
  const std::optional<FlagId> flag = flag_id(name);
  return flag ? is_modelled(*flag) : is_declared(name);
}

bool Flags::is_locked(const FlagSpec& spec) const {
  return (spec.is_diagnostic() && !UnlockDiagnosticVMOptions) ||
         (spec.is_experimental() && !UnlockExperimentalVMOptions);
}

FlagValue Flags::value(std::string_view name) const {
  if (const std::optional<FlagId> flag = flag_id(name)) return as_type_of(spec(*flag), field(*flag));
  if (const auto other = _others.find(name); other != _others.end()) return other->second.value;
  const FlagSpec* spec = find(name);
  if (spec == nullptr) throw UsageError(format("JDK {} has no flag {}", _release.name, name));
  return spec->value_of(spec->default_value);
}

std::uint64_t Flags::number(FlagId flag) const { return from_value<std::uint64_t>(field(flag)); }

bool Flags::is_on(std::string_view name) const { return number(name) != 0; }

std::uint64_t Flags::number(std::string_view name) const {
  return find(name) != nullptr ? from_value<std::uint64_t>(value(name)) : 0;
}

Flags::State Flags::state(std::string_view name) const {
  if (const std::optional<FlagId> flag = flag_id(name)) return state(*flag);
  const auto other = _others.find(name);
  return other != _others.end() ? other->second.state : State{};
}

Origin Flags::origin(std::string_view name) const { return state(name).origin; }

bool Flags::is_command_line(std::string_view name) const { return state(name).was_on_command_line; }

std::vector<const FlagSpec*> Flags::modelled() const {
  std::vector<const FlagSpec*> specs;
  for (std::size_t i = 0; i < _states.size(); i++) {
    if (_states[i].exists && is_modelled(static_cast<FlagId>(i))) specs.push_back(_states[i].spec);
  }
  for (const auto& [name, other] : _others) {
    if (other.declared) specs.push_back(other.state.spec);
  }
  std::ranges::sort(specs, {}, &FlagSpec::name);
  return specs;
}

std::vector<const FlagSpec*> Flags::not_modelled() const {
  std::vector<const FlagSpec*> specs;
  for (const auto& [name, other] : _others) {
    if (!other.declared) specs.push_back(other.state.spec);
  }
  for (std::size_t i = 0; i < _states.size(); i++) {
    if (_states[i].origin != Origin::DEFAULT && !is_modelled(static_cast<FlagId>(i)))
      specs.push_back(_states[i].spec);
  }
  std::ranges::sort(specs, {}, &FlagSpec::name);
  return specs;
}

void Flags::other_set_flags_do(void (*visit)(std::string_view, const FlagValue&)) const {
  for (const auto& [name, other] : _others) {
    if (other.state.origin != Origin::DEFAULT) visit(name, other.value);
  }
}

void Flags::note(std::string_view subject, Text reason, SourceLine where) {
  _decisions.push_back({subject, std::move(reason), where, std::nullopt, std::nullopt});
}

void Flags::ignore(const JavaOption& option, Text reason) {
  if (recording)
    _decisions.push_back({fact::ignored, std::move(reason), MINISPOT_HERE, std::nullopt, option});
  thin_out(_decisions);
}

const JavaOption* Flags::last_option(std::string_view name) const {
  const auto last = std::find_if(_decisions.rbegin(), _decisions.rend(), [&](const Decision& decision) {
    return decision.subject == name && decision.option;
  });
  return last != _decisions.rend() ? &*last->option : nullptr;
}

// Where one option sets another flag, the rule's reason names the option's own flag.
std::string Flags::how_set(std::string_view name) const {
  const auto last = std::find_if(_decisions.rbegin(), _decisions.rend(), [&](const Decision& decision) {
    return decision.subject == name && decision.write;
  });
  const bool is_by_rule = last != _decisions.rend() && !last->option;
  const bool counts_as_given = is_by_rule && last->write->origin == Origin::COMMAND_LINE;
  const JavaOption* option = last_option(name);
  if (option != nullptr && !counts_as_given) return format("set by {} from {}", option->text, option->source);

  const std::string reason = is_by_rule ? last->reason.str() : "";
  for (std::string_view rest = reason; !trim(rest).empty();) {
    const std::string_view word = take_word(rest);
    option = last_option(word.substr(0, word.find_first_of(",;:")));
    if (option == nullptr) continue;
    return format("{} {} from {}", counts_as_given ? "set by" : "chosen to go with", option->text,
                  option->source);
  }
  return is_by_rule || origin(name) == Origin::ERGONOMIC ? "chosen by ergonomics" : "by default";
}

std::string Flags::who_set(std::string_view name) const { return format("{} was {}.", name, how_set(name)); }

}  // namespace minispot
