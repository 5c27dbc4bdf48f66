#include "flags/print_flags.hpp"

#include <algorithm>

#include "flags/releases/wordings.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

namespace {

std::string line_with_origin(const Flags& flags, const FlagSpec& spec) {
  return wording::line_of_flag(flags.release(), "{:>9} {:<39}  = {:<30} {:>20} {{{}}}\n", spec.type,
                               spec.name, to_string(flags.value(spec.name)), format("{{{}}}", spec.kind),
                               origin_text(flags, spec.name));
}

// Before origins were shown, ":=" marked a flag that something had set.
std::string line_with_colon(const Flags& flags, const FlagSpec& spec) {
  const bool is_default = flags.origin(spec.name) == Origin::DEFAULT;
  return format("{:>9} {:<40} {}= {:<16}{:20}{{{}}}\n", spec.type, spec.name, is_default ? " " : ":",
                to_string(flags.value(spec.name)), "", spec.kind);
}

}  // namespace

std::vector<const FlagSpec*> listed_flags(const Flags& flags) {
  std::vector<const FlagSpec*> specs = flags.modelled();
  std::erase_if(specs, [&](const FlagSpec* spec) {
    const std::optional<FlagId> flag = flag_id(spec->name);
    const bool is_ours_alone = flag && list_of(*flag) == FlagList::own;
    return (flags.is_locked(*spec) && !flags.release().prints_locked_flags) ||
           (is_ours_alone && flags.origin(spec->name) == Origin::DEFAULT);
  });
  return specs;
}

std::string origin_text(const Flags& flags, std::string_view name) {
  switch (flags.origin(name)) {
    case Origin::DEFAULT: return "default";
    case Origin::COMMAND_LINE: return "command line";
    case Origin::ENVIRON_VAR: return "environment";
    case Origin::CONFIG_FILE: return "config file";
    case Origin::JIMAGE_RESOURCE: return "jimage";
    case Origin::ATTACH_ON_DEMAND: return "attach";
    case Origin::ERGONOMIC: return flags.is_command_line(name) ? "command line, ergonomic" : "ergonomic";
  }
  return "";
}

// JDK 8 has no size_t, so the type alone does not tell.
bool is_size(const FlagSpec& spec) {
  return spec.type == "size_t" || spec.name == "MaxRAM" || spec.name == "MaxDirectMemorySize" ||
         (spec.type == "uintx" && (contains(spec.name, "Size") || spec.name.ends_with("Bytes")));
}

std::string display_value(const FlagSpec& spec, const FlagValue& value) {
  if (const double* number = std::get_if<double>(&value)) return format("{}", *number);
  const auto* count = std::get_if<std::uint64_t>(&value);
  if (count != nullptr && *count > max_uintx - 64 * K) return "no limit";
  return count != nullptr && *count != 0 && is_size(spec) ? to_string(Bytes{*count}) : to_string(value);
}

std::string flags_listing(const Flags& flags) {
  std::string text = "[Global flags]\n";
  const auto line = flags.release().prints_flag_origins ? line_with_origin : line_with_colon;
  for (const FlagSpec* spec : listed_flags(flags)) text += line(flags, *spec);
  return text;
}

std::string command_line_listing(const Flags& flags) {
  std::vector<const FlagSpec*> specs = flags.modelled();
  std::ranges::copy(flags.not_modelled(), std::back_inserter(specs));
  std::ranges::sort(specs, {}, &FlagSpec::name);

  std::string text;
  for (const FlagSpec* spec : specs) {
    if (flags.origin(spec->name) == Origin::DEFAULT) continue;
    const FlagValue value = flags.value(spec->name);
    text += spec->is_bool() ? format("-XX:{}{} ", std::get<bool>(value) ? "+" : "-", spec->name)
                            : format("-XX:{}={} ", spec->name, to_string(value));
  }
  return text;
}

}  // namespace minispot
