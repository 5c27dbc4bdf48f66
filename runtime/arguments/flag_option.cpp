// -XX:+Name, -XX:-Name and -XX:Name=value.
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstdlib>

#include "flags/releases/catalog.hpp"
#include "flags/support/sizes.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/flag_constraints.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

namespace {

using Fate = SpecialFlag::Fate;

bool is_32_bit(const FlagSpec& spec) { return spec.type == "int" || spec.type == "uint"; }

// Reads the value as the flag's own type, and refuses what does not fit.
std::optional<FlagValue> parse_by_type(std::string_view text, const FlagSpec& spec) {
  if (spec.type == "double") {
    const std::string terminated(text);
    char* end = nullptr;
    errno = 0;
    const double number = std::strtod(terminated.c_str(), &end);
    if (text.empty() || text != trim(text) || *end != '\0' || errno != 0 || !std::isfinite(number))
      return std::nullopt;
    return number;
  }
  const bool negative = spec.is_signed() && take_prefix(text, "-");
  const std::optional<std::uint64_t> size = parse_size(text);
  const std::uint64_t unsigned_max = is_32_bit(spec) ? UINT_MAX : max_uintx;
  if (!size || *size > (spec.is_signed() ? unsigned_max / 2 + (negative ? 1 : 0) : unsigned_max))
    return std::nullopt;
  if (spec.is_signed()) return static_cast<std::int64_t>(negative ? 0 - *size : *size);
  return *size;
}

// The older way goes by the look of the text, and cuts a number down to the flag's type.
std::optional<FlagValue> parse_by_look(std::string_view text, const FlagSpec& spec, const Release& release) {
  const std::size_t point = text.find('.');
  if (point != std::string_view::npos) {
    const bool has_both_parts = point > 0 && point + 1 < text.size();
    const bool is_plain =
        text.find_first_not_of("-0123456789") == point && text.find_last_not_of("0123456789") == point;
    if (spec.type != "double" || !has_both_parts || !is_plain) return std::nullopt;
    return std::strtod(std::string(text).c_str(), nullptr);
  }
  const bool negative = spec.is_signed() && take_prefix(text, "-");
  const std::optional<std::uint64_t> size = parse_size(text, release.takes_hexadecimal_sizes);
  if (!size) return std::nullopt;
  if (spec.type == "double") {
    return release.takes_whole_number_for_double ? std::optional<FlagValue>(static_cast<double>(*size))
                                                 : std::nullopt;
  }
  const std::uint64_t bits = negative ? 0 - *size : *size;
  if (spec.is_signed()) return is_32_bit(spec) ? static_cast<int>(bits) : static_cast<std::int64_t>(bits);
  return is_32_bit(spec) ? static_cast<unsigned>(bits) : bits;
}

}  // namespace

void OptionParser::process_argument(std::string_view argument) {
  std::string_view name = flag_name_in(argument);
  const SpecialFlag* alias = Catalog::special(name, Fate::alias, release.jdk);
  if (const SpecialFlag* deprecated = Catalog::special(name, Fate::deprecated, release.jdk)) {
    _flags.warning(
        format("Option {} was deprecated in version {} and will likely be removed in a future release.{}",
               name, deprecated->detail, alias ? format(" Use option {} instead.", alias->detail) : ""));
  }
  const FlagSpec* spec = _flags.find(alias != nullptr ? alias->detail : name);
  if (spec != nullptr && locked_message(name, spec).empty() && parse_argument(argument, *spec)) return;

  const bool ignores_anything = _ignore_unrecognized && !release.ignores_only_unknown_options;
  const SpecialFlag* obsolete = Catalog::special(name, Fate::obsolete, release.jdk);
  if (obsolete != nullptr && !ignores_anything) {
    _flags.ignore(*_option, Text("it has done nothing since JDK {}", obsolete->detail));
    const std::string_view with_value = argument.substr(argument.find(name));
    _flags.warning(
        release.obsolete_warning_omits_value
            ? format("Ignoring option {}; support was removed in {}", name, obsolete->detail)
            : format("ignoring option {}; support was removed in {}", with_value, obsolete->detail));
    return;
  }
  refuse_argument(argument, name, spec);
}

// False if the argument is no valid way to set this flag.
bool OptionParser::parse_argument(std::string_view argument, const FlagSpec& spec) {
  const bool has_sign = argument.starts_with('+') || argument.starts_with('-');
  std::string_view text = argument.substr(flag_name_in(argument).size() + (has_sign ? 1 : 0));
  std::optional<FlagValue> value;
  if (has_sign) {
    if (spec.is_bool() && text.empty()) value = argument.starts_with('+');
  } else if (spec.is_string()) {
    if (take_prefix(text, "=") || take_prefix(text, ":=")) value = std::string(text);
  } else if (!spec.is_bool() && take_prefix(text, "=")) {
    value = release.parses_values_by_type ? parse_by_type(text, spec) : parse_by_look(text, spec, release);
  }
  if (!value) return false;

  if (const std::string violation = FlagConstraints(_flags).check_at_parse(spec, *value);
      !violation.empty()) {
    _flags.say({Message::Channel::error_stream, violation, "", true});
    return false;
  }
  set(spec.name, *value, _origin);
  return true;
}

// Why a flag cannot be used at all. Empty if it can.
std::string OptionParser::locked_message(std::string_view name, const FlagSpec* spec) const {
  for (const Fate fate : {Fate::develop, Fate::notproduct}) {
    if (spec != nullptr || Catalog::special(name, fate, release.jdk) == nullptr) continue;
    return format("Error: VM option '{}' is {} and is available only in debug version of VM.", name,
                  fate == Fate::develop ? "develop" : "notproduct");
  }
  if (spec == nullptr || spec->name.starts_with("Unlock") || !_flags.is_locked(*spec)) return "";
  return format(
      "Error: VM option '{0}' is {1} and must be enabled via -XX:+Unlock{2}VMOptions.\n"
      "Error: The unlock option must precede '{0}'.",
      name, spec->is_diagnostic() ? "diagnostic" : "experimental",
      spec->is_diagnostic() ? "Diagnostic" : "Experimental");
}

void OptionParser::refuse_argument(std::string_view argument, std::string_view name, const FlagSpec* spec) {
  const bool has_sign = argument.starts_with('+') || argument.starts_with('-');
  const std::string_view unsigned_argument = argument.substr(has_sign ? 1 : 0);
  const bool names_it_exactly = unsigned_argument.substr(0, unsigned_argument.find('=')) == name;
  const std::string locked = names_it_exactly ? locked_message(name, spec) : "";
  if (_ignore_unrecognized &&
      (spec == nullptr || !names_it_exactly || !release.ignores_only_unknown_options)) {
    _flags.ignore(*_option, "IgnoreUnrecognizedVMOptions hides that this release refuses it");
    return;
  }

  std::string diagnostic = format("Improperly specified VM option '{}'", unsigned_argument);
  if (!locked.empty()) {
    diagnostic = release.calls_locked_flag_improper ? locked + '\n' + diagnostic : locked;
  } else if (spec == nullptr || !names_it_exactly) {
    diagnostic = format("Unrecognized VM option '{}'", unsigned_argument);
  } else if (spec->is_bool() && !has_sign) {
    diagnostic = format("Missing +/- setting for VM option '{}'", unsigned_argument);
  } else if (!spec->is_bool() && has_sign) {
    diagnostic = format("Unexpected +/- setting in VM option '{}'", unsigned_argument);
  }

  // -XX:#Name is a commented-out flag: java complains, and goes on.
  if (!argument.starts_with('#')) refuse(diagnostic);
  _flags.say({Message::Channel::error_stream, diagnostic});
}

}  // namespace minispot
