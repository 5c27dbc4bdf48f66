// Refusing an option in java's words, or passing over it as java does.
#include <bit>

#include "flags/releases/catalog.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

// What is wrong with giving the flag this value. Empty if nothing is.
std::string OptionParser::range_violation(const FlagSpec& spec, const FlagValue& value) const {
  if (!spec.in_range(value)) {
    return format("{} {}={} is outside the allowed range [ {} ... {} ]", spec.type, spec.name,
                  to_string(value), to_string(spec.value_of(spec.min)), to_string(spec.value_of(spec.max)));
  }
  const bool is_alignment = &spec == &_flags.spec(FlagId::ObjectAlignmentInBytes);
  if (!is_alignment && &spec != &_flags.spec(FlagId::GCCardSizeInBytes)) return "";
  if (std::has_single_bit(parse_number<std::uint64_t>(to_string(value)).value_or(0))) return "";
  return format(is_alignment ? "{} ({}) must be power of 2" : "{} ( {} ) must be a power of 2", spec.name,
                to_string(value));
}

// Why a flag cannot be used at all. Empty if it can.
std::string OptionParser::locked_message(std::string_view name, const FlagSpec* spec) const {
  using Fate = SpecialFlag::Fate;
  for (const Fate fate : {Fate::develop, Fate::notproduct}) {
    if (spec != nullptr || Catalog::special(name, fate, _flags.release().jdk) == nullptr) continue;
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

void OptionParser::refuse_argument(std::string_view argument, const FlagSpec* spec) {
  const std::string_view name = flag_name_in(argument);
  const bool has_sign = argument.starts_with('+') || argument.starts_with('-');
  const std::string_view unsigned_argument = argument.substr(has_sign ? 1 : 0);
  const bool is_known = spec != nullptr && unsigned_argument.substr(0, unsigned_argument.find('=')) == name;

  const SpecialFlag* obsolete = Catalog::special(name, SpecialFlag::Fate::obsolete, _flags.release().jdk);
  if (obsolete != nullptr && !excuses_any_mistake()) {
    _flags.ignore(*_option, Text("it has done nothing since JDK {}", obsolete->detail));
    return _flags.warning(diagnostic("Ignoring option {0}; support was removed in {1}", name,
                                     obsolete->detail, unsigned_argument));
  }
  if (excuses_any_mistake() || (_ignore_unrecognized && !is_known))
    return _flags.ignore(*_option, "IgnoreUnrecognizedVMOptions hides that this release refuses it");

  const bool names_it_exactly = unsigned_argument.substr(0, unsigned_argument.find('=')) == name;
  const std::string locked = names_it_exactly ? locked_message(name, spec) : "";
  const std::string words =
      diagnostic(!locked.empty()                ? "{0}\nImproperly specified VM option '{1}'"
                 : !is_known                    ? "Unrecognized VM option '{1}'"
                 : spec->is_bool() && !has_sign ? "Missing +/- setting for VM option '{1}'"
                 : !spec->is_bool() && has_sign ? "Unexpected +/- setting in VM option '{1}'"
                                                : "Improperly specified VM option '{1}'",
                 locked, unsigned_argument);

  // -XX:#Name is a commented-out flag: java complains, and goes on.
  if (!argument.starts_with('#')) refuse(words);
  _flags.say({Message::Channel::error_stream, words});
}

void OptionParser::refuse(const std::string& words) const {
  fail_to_create_vm(words, explain_refusal(*_option, _flags));
}

}  // namespace minispot
