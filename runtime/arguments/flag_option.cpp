// -XX:+Name, -XX:-Name and -XX:Name=value.
#include <cerrno>
#include <cmath>

#include "flags/releases/catalog.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

void OptionParser::process_argument(std::string_view argument) {
  const std::string_view name = flag_name_in(argument);
  const SpecialFlag* alias = Catalog::special(name, SpecialFlag::Fate::alias, _flags.release().jdk);
  if (const SpecialFlag* old = Catalog::special(name, SpecialFlag::Fate::deprecated, _flags.release().jdk)) {
    _flags.warning(
        format("Option {} was deprecated in version {} and will likely be removed in a future release.{}",
               name, old->detail, alias ? format(" Use option {} instead.", alias->detail) : ""));
  }
  const FlagSpec* spec = _flags.find(alias != nullptr ? alias->detail : name);
  if (spec == nullptr || !locked_message(name, spec).empty() || !parse_argument(argument, *spec))
    return refuse_argument(argument, spec);
  if (_origin != Origin::CONFIG_FILE) follow_tenuring_option(argument);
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
    value = parse_value(text, spec);
  }
  if (!value) return false;

  const std::string violation = range_violation(spec, *value);
  if (!violation.empty()) _flags.say({Message::Channel::error_stream, violation, "", true});
  if (violation.empty()) _flags.set(spec.name, *value, _origin, *_option, MINISPOT_HERE);
  return violation.empty();
}

// Reads a number as the flag's own type, and refuses what does not fit.
std::optional<FlagValue> OptionParser::parse_value(std::string_view text, const FlagSpec& spec) const {
  if (spec.type == "double") {
    const std::string terminated(text);
    char* end = nullptr;
    errno = 0;
    const double number = std::strtod(terminated.c_str(), &end);
    const bool is_whole_text = !text.empty() && text == trim(text) && *end == '\0';
    return is_whole_text && errno == 0 && std::isfinite(number) ? std::optional<FlagValue>(number)
                                                                : std::nullopt;
  }
  const bool negative = spec.is_signed() && take_prefix(text, "-");
  const std::optional<std::uint64_t> size = size_in(text);
  const std::uint64_t most = spec.type == "int" || spec.type == "uint" ? UINT32_MAX : max_uintx;
  if (!size || *size > (spec.is_signed() ? most / 2 + (negative ? 1 : 0) : most)) return std::nullopt;
  return spec.is_signed() ? FlagValue(static_cast<std::int64_t>(negative ? 0 - *size : *size))
                          : FlagValue(*size);
}

}  // namespace minispot
