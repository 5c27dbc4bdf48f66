#include "runtime/arguments/option_parser.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cmath>

#include "flags/releases/catalog.hpp"
#include "flags/releases/wordings.hpp"
#include "flags/support/sizes.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/option_hints.hpp"

namespace minispot {

void OptionParser::parse_all(const JavaVMInitArgs& args) {
  const std::vector<OptionGroup> groups = gather_options(args, flags, messages);

  // IgnoreUnrecognizedVMOptions also excuses the options before it, so it is looked for first.
  for (const OptionGroup& group : groups) {
    if (group.origin == Origin::CONFIG_FILE) continue;
    if (group.origin == Origin::ENVIRON_VAR && !release.finds_ignore_option_in_variables) continue;
    for (const JavaOption& option : group.options()) {
      if (option.text.ends_with("IgnoreUnrecognizedVMOptions"))
        _ignore_unrecognized = option.text == "-XX:+IgnoreUnrecognizedVMOptions";
    }
  }
  for (const OptionGroup& group : groups) {
    _origin = group.origin;
    for (const JavaOption& option : group.options()) {
      _option = &option;
      parse(option.text);
    }
  }
  if (const std::optional<JavaOption>& last = _settings.gc_log_file) {
    if (!log().log_gc_to(last->text.substr(last->text.find(':') + 1), flags, messages))
      fail_to_create_vm(
          "", format("{} came from {}. It takes a file's name and nothing more.", last->text, last->source));
  }
}

void OptionParser::parse(std::string_view text) {
  // A -XX:Flags file holds nothing but flags, so none of them gets special treatment.
  if (_origin != Origin::CONFIG_FILE) {
    const bool needs_nothing_more = parse_plain_option(text);
    if (parse_size_option(text) || parse_log_option(text) || parse_recorder_option(text) ||
        needs_nothing_more)
      return;
  }
  if (take_prefix(text, "-XX:")) {
    process_argument(text);
  } else if (take_prefix(text, "-D")) {
    const std::string name(take_until(text, '='));
    if (name.starts_with("jdk.module.") && release.has_modules) _settings.module_options.push_back(*_option);
    _settings.system_properties[name] = text;
  } else if (text == "-Xint" || text == "-Xmixed" || text == "-Xcomp") {
    _settings.is_interpreted = text == "-Xint";
  } else if (text == "-Xrs") {
    set(FlagId::ReduceSignalUsage, true);
  } else if (_ignore_unrecognized) {
    flags.ignore(*_option, Text("IgnoreUnrecognizedVMOptions hides that this release does not know it"));
  } else {
    refuse(format("Unrecognized option: {}", text));
  }
}

// Handles an option that the catalog knows. It returns false for any other, and for one that must still be
// parsed as a flag or a property.
bool OptionParser::parse_plain_option(std::string_view text) {
  const PlainOption* known = Catalog::plain_option(text, release.jdk);
  if (text == "-Xshare:dump") {  // The catalog lacks it, since probing it would overwrite a JDK's archive.
    _settings.class_sharing = *_option;
    return true;
  }
  if (known == nullptr || known->use == PlainOption::Use::launcher_only) return false;
  const Message remark = known->remark_on(text);
  if (known->use == PlainOption::Use::refused) refuse(remark.text);
  if (!remark.text.empty()) messages.say(remark);

  if (text.starts_with("-agent") || text.starts_with("-javaagent:") || text.starts_with("-Xrun"))
    _settings.agents.push_back(*_option);
  if (text.starts_with("--") && remark.text.empty()) _settings.module_options.push_back(*_option);
  if (text.starts_with("-Xshare:")) _settings.class_sharing = *_option;
  if (text == "-Xconcgc" || text == "-Xnoconcgc" || text == "-Xincgc")
    set(FlagId::UseConcMarkSweepGC, text != "-Xnoconcgc");
  if (const bool is_max = take_prefix(text, "-Xmaxf"); is_max || take_prefix(text, "-Xminf")) {
    const double share = parse_number<double>(text).value_or(-1);
    if (!(share >= 0 && share <= 1))
      refuse(format("Bad {} heap free percentage size: {}", is_max ? "max" : "min", _option->text));
    set(is_max ? FlagId::MaxHeapFreeRatio : FlagId::MinHeapFreeRatio,
        static_cast<std::uint64_t>(share * 100));
  }
  if (!take_prefix(text, "-XX:")) return !text.starts_with("-D");
  return flags.find(flag_name_in(text)) == nullptr;
}

bool OptionParser::parse_size_option(std::string_view text) {
  if (take_prefix(text, "-Xmx") || take_prefix(text, "-XX:MaxHeapSize=")) {
    set(FlagId::MaxHeapSize, memory_size(text, 1, "Invalid maximum heap size: {}"));
  } else if (take_prefix(text, "-Xms")) {
    set(FlagId::MinHeapSize, memory_size(text, 0, "Invalid initial heap size: {}"));
    set(FlagId::InitialHeapSize, flags.MinHeapSize);
  } else if (take_prefix(text, "-Xmn")) {
    set(FlagId::MaxNewSize, memory_size(text, 1, "Invalid initial young generation size: {}"));
    set(FlagId::NewSize, flags.MaxNewSize);
  } else if (take_prefix(text, "-Xss")) {
    set(FlagId::ThreadStackSize, align_up(stack_size(text), K) / K);
  } else if (take_prefix(text, "-Xmaxjitcodesize") || take_prefix(text, "-XX:ReservedCodeCacheSize=")) {
    set(FlagId::ReservedCodeCacheSize, memory_size(text, 1, "Invalid maximum code cache size: {}."));
  } else if (release.parses_direct_memory_like_xmx && take_prefix(text, "-XX:MaxDirectMemorySize=")) {
    set(FlagId::MaxDirectMemorySize, memory_size(text, 0, "Invalid maximum direct memory size: {}"));
  } else {
    return false;
  }
  return true;
}

std::uint64_t OptionParser::stack_size(std::string_view text) {
  if (!release.limits_stack_size_option) return memory_size(text, 1000, "Invalid thread stack size: {}");
  const std::uint64_t size = memory_size(text, 0, "Invalid thread stack size: {}");
  if (size > G)
    refuse(format("Invalid thread stack size: {}\nThe specified size exceeds the maximum representable size.",
                  _option->text));
  return size;
}

std::uint64_t OptionParser::memory_size(std::string_view text, std::uint64_t min,
                                        Format<std::string> refusal) {
  const std::optional<std::uint64_t> size = parse_size(text, release.takes_hexadecimal_sizes);
  if (!size || *size < min) refuse(format(refusal, _option->text));
  return *size;
}

bool OptionParser::parse_log_option(std::string_view text) {
  if (take_prefix(text, "-Xloggc:")) {
    if (!release.has_unified_logging) check_log_file_name(text);
    _settings.gc_log_file = *_option;
    return true;
  }
  if (text == "-verbose:gc" || text == "-XX:+PrintGC" || text == "-XX:+PrintGCDetails") {
    log().parse(text.ends_with("Details") ? ":gc*" : ":gc", flags, messages);
    return !text.starts_with("-XX:");
  }
  if (!take_prefix(text, "-Xlog") || (!release.has_unified_logging && !flags.has_own_options())) return false;
  if (!log().parse(text, flags, messages))
    refuse(format("Invalid -Xlog option '-Xlog{}', see error log for details.", text));
  _settings.log_options.push_back(*_option);
  return true;
}

// The flight recorder's two flags also take a colon for their '=', and each recording is one more.
bool OptionParser::parse_recorder_option(std::string_view text) {
  if (text.starts_with("-XX:StartFlightRecording") && flags.find("StartFlightRecording") != nullptr) {
    _settings.recordings.push_back(*_option);
    return true;
  }
  if (!take_prefix(text, "-XX:FlightRecorderOptions:")) return false;
  process_argument(format("FlightRecorderOptions={}", text));
  return true;
}

// A flag that an option such as -Xmx sets has the origin "command line", even if a variable held the option.
void OptionParser::set(FlagId flag, const FlagValue& value) {
  flags.set(flags.spec(flag).name, value, Origin::COMMAND_LINE, *_option, MINISPOT_HERE);
}

// ---- -XX:+Name, -XX:-Name and -XX:Name=value ----

void OptionParser::process_argument(std::string_view argument) {
  const std::string_view name = flag_name_in(argument);
  const SpecialFlag* alias = Catalog::special(name, SpecialFlag::Fate::alias, release.jdk);
  if (const SpecialFlag* old = Catalog::special(name, SpecialFlag::Fate::deprecated, release.jdk)) {
    messages.warning(
        format("Option {} was deprecated in version {} and will likely be removed in a future release.{}",
               name, old->detail, alias ? format(" Use option {} instead.", alias->detail) : ""));
  }
  const FlagSpec* spec = flags.find(alias != nullptr ? alias->detail : name);
  if (spec == nullptr || !locked_message(name, spec).empty() || !parse_argument(argument, *spec))
    return refuse_argument(argument, spec);

  // To tenure an object is to move it to the old generation. Its age can count only to 15.
  if (_origin == Origin::CONFIG_FILE || !release.tenuring_flags_set_threshold) return;
  if (argument == "+AlwaysTenure") set(FlagId::MaxTenuringThreshold, std::uint64_t{0});
  if (argument == "+NeverTenure") set(FlagId::MaxTenuringThreshold, std::uint64_t{16});
}

// Returns false if the argument is no valid way to set this flag.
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
  if (!violation.empty()) messages.say({Message::Channel::error_stream, violation, "", true});
  if (violation.empty()) flags.set(spec.name, *value, _origin, *_option, MINISPOT_HERE);
  return violation.empty();
}

// Reads a number as the flag's own type, and refuses what does not fit.
std::optional<FlagValue> OptionParser::parse_value(std::string_view text, const FlagSpec& spec) const {
  if (!release.parses_values_by_type) return parse_value_by_its_look(text, spec);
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
  const std::optional<std::uint64_t> size = parse_size(text, release.takes_hexadecimal_sizes);
  const std::uint64_t most = spec.type == "int" || spec.type == "uint" ? UINT32_MAX : max_uintx;
  if (!size || *size > (spec.is_signed() ? most / 2 + (negative ? 1 : 0) : most)) return std::nullopt;
  return spec.is_signed() ? FlagValue(static_cast<std::int64_t>(negative ? 0 - *size : *size))
                          : FlagValue(*size);
}

// ---- Refusing an option in java's words, or passing over it as java does ----

// Says what is wrong with giving the flag this value, or returns "" if nothing is.
std::string OptionParser::range_violation(const FlagSpec& spec, const FlagValue& value) const {
  if (!release.checks_ranges_as_it_parses && !flags.is_declared(spec.name)) return "";
  // The tables were made with pages of 4 KiB, and the least value of these flags is one page.
  constexpr std::array at_least_a_page{"HeapSizePerGCThread", "InitialCodeCacheSize",
                                       "NonNMethodCodeHeapSize", "NUMAInterleaveGranularity",
                                       "ReservedCodeCacheSize"};
  const std::string page = std::to_string(_page_size);
  FlagSpec range = spec;
  if (spec.min == "4096" && std::ranges::count(at_least_a_page, spec.name) != 0) range.min = page;
  if (!range.in_range(value)) {
    return format("{} {}={} is outside the allowed range [ {} ... {} ]", spec.type, spec.name,
                  to_string(value), to_string(spec.value_of(range.min)), to_string(spec.value_of(spec.max)));
  }
  const bool is_alignment = &spec == &flags.spec(FlagId::ObjectAlignmentInBytes);
  if (!is_alignment && &spec != &flags.spec(FlagId::GCCardSizeInBytes)) return "";
  if (std::has_single_bit(parse_number<std::uint64_t>(to_string(value)).value_or(0))) return "";
  return is_alignment ? format("{} ({}) must be power of 2", spec.name, to_string(value))
                      : format("{} ( {} ) must be a power of 2", spec.name, to_string(value));
}

// Says why a flag cannot be used at all, or returns "" if it can.
std::string OptionParser::locked_message(std::string_view name, const FlagSpec* spec) const {
  using Fate = SpecialFlag::Fate;
  for (const Fate fate : {Fate::develop, Fate::notproduct}) {
    if (spec != nullptr || Catalog::special(name, fate, release.jdk) == nullptr) continue;
    return format("Error: VM option '{}' is {} and is available only in debug version of VM.", name,
                  fate == Fate::develop ? "develop" : "notproduct");
  }
  if (spec == nullptr || spec->name.starts_with("Unlock") || !flags.is_locked(*spec)) return "";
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

  const bool excuses_any_mistake = _ignore_unrecognized && !release.ignores_only_unknown_options;
  const SpecialFlag* obsolete = Catalog::special(name, SpecialFlag::Fate::obsolete, release.jdk);
  if (obsolete != nullptr && !excuses_any_mistake) {
    flags.ignore(*_option, Text("it has done nothing since JDK {}", obsolete->detail));
    return messages.warning(wording::obsolete_flag(release, "Ignoring option {0}; support was removed in {1}",
                                                   name, obsolete->detail, unsigned_argument));
  }
  if (excuses_any_mistake || (_ignore_unrecognized && !is_known))
    return flags.ignore(*_option, Text("IgnoreUnrecognizedVMOptions hides that this release refuses it"));

  const bool names_it_exactly = unsigned_argument.substr(0, unsigned_argument.find('=')) == name;
  const std::string locked = names_it_exactly ? locked_message(name, spec) : "";
  const std::string words =
      !locked.empty() ? wording::locked_flag(release, "{0}\nImproperly specified VM option '{1}'", locked,
                                             unsigned_argument)
      : !is_known     ? format("Unrecognized VM option '{}'", unsigned_argument)
      : spec->is_bool() && !has_sign ? format("Missing +/- setting for VM option '{}'", unsigned_argument)
      : !spec->is_bool() && has_sign ? format("Unexpected +/- setting in VM option '{}'", unsigned_argument)
                                     : format("Improperly specified VM option '{}'", unsigned_argument);

  // -XX:#Name is a commented-out flag: java complains, and goes on.
  if (!argument.starts_with('#')) refuse(words);
  messages.say({Message::Channel::error_stream, words});
}

void OptionParser::refuse(const std::string& words, SourceLine where) const {
  fail_to_create_vm(words, explain_refusal(*_option, flags), where);
}

}  // namespace minispot
