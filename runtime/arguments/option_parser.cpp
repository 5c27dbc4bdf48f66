#include "runtime/arguments/option_parser.hpp"

#include "flags/releases/catalog.hpp"
#include "flags/support/sizes.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/option_hints.hpp"

namespace minispot {

void OptionParser::parse(const JavaOption& option, Origin origin) {
  _option = &option;
  _origin = origin;
  std::string_view text = option.text;

  // A -XX:Flags file holds nothing but flags, so none of them gets special treatment.
  if (origin != Origin::CONFIG_FILE) {
    const bool needs_nothing_more = parse_plain_option(text);
    if (parse_size_option(text) || parse_stack_size(text) || parse_log_option(text) || needs_nothing_more)
      return;
  }

  if (take_prefix(text, "-XX:")) {
    process_argument(text);
  } else if (take_prefix(text, "-D")) {
    const std::string name(take_until(text, '='));
    _settings.system_properties[name] = text;
  } else if (text == "-Xint" || text == "-Xmixed" || text == "-Xcomp") {
    _settings.mode = text == "-Xint"    ? ExecutionMode::interpreted
                     : text == "-Xcomp" ? ExecutionMode::compiled
                                        : ExecutionMode::mixed;
  } else if (text == "-Xrs") {
    set("ReduceSignalUsage", true, Origin::COMMAND_LINE);
  } else if (_ignore_unrecognized) {
    _flags.ignore(option, "IgnoreUnrecognizedVMOptions hides that this release does not know it");
  } else {
    refuse(format("Unrecognized option: {}", text));
  }
}

// These count as "command line" wherever they come from.
bool OptionParser::parse_size_option(std::string_view text) {
  if (take_prefix(text, "-Xmx") || take_prefix(text, "-XX:MaxHeapSize=")) {
    set("MaxHeapSize", memory_size(text, 1, "maximum heap size"), Origin::COMMAND_LINE);
  } else if (take_prefix(text, "-Xms")) {
    const std::uint64_t size = memory_size(text, 0, "initial heap size");
    set("MinHeapSize", size, Origin::COMMAND_LINE);
    set("InitialHeapSize", size, Origin::COMMAND_LINE);
  } else if (take_prefix(text, "-Xmn")) {
    const std::uint64_t size = memory_size(text, 1, "initial young generation size");
    set("MaxNewSize", size, Origin::COMMAND_LINE);
    set("NewSize", size, Origin::COMMAND_LINE);
  } else if (take_prefix(text, "-Xmaxjitcodesize") || take_prefix(text, "-XX:ReservedCodeCacheSize=")) {
    const std::optional<std::uint64_t> size = parse_size(text, release.takes_hexadecimal_sizes);
    if (size.value_or(0) == 0) refuse(format("Invalid maximum code cache size: {}.", _option->text));
    set("ReservedCodeCacheSize", *size, Origin::COMMAND_LINE);
  } else if (release.parses_direct_memory_like_xmx && take_prefix(text, "-XX:MaxDirectMemorySize=")) {
    set("MaxDirectMemorySize", memory_size(text, 0, "maximum direct memory size"), Origin::COMMAND_LINE);
  } else {
    return false;
  }
  return true;
}

std::uint64_t OptionParser::memory_size(std::string_view text, std::uint64_t min, const char* what) {
  const std::optional<std::uint64_t> size = parse_size(text, release.takes_hexadecimal_sizes);
  if (!size || *size < min) refuse(format("Invalid {}: {}", what, _option->text));
  return *size;
}

bool OptionParser::parse_stack_size(std::string_view text) {
  if (!take_prefix(text, "-Xss")) return false;
  const std::uint64_t size =
      memory_size(text, release.limits_stack_size_option ? 0 : 1000, "thread stack size");
  if (release.limits_stack_size_option && size > G) {
    refuse(format("Invalid thread stack size: {}\nThe specified size exceeds the maximum representable size.",
                  _option->text));
  }
  set("ThreadStackSize", align_up(size, K) / K, Origin::COMMAND_LINE);
  return true;
}

bool OptionParser::parse_log_option(std::string_view text) {
  std::string selection;
  if (take_prefix(text, "-Xloggc:")) {
    selection = format(":gc:{}", text);
  } else if (text == "-verbose:gc" || text == "-XX:+PrintGC" || text == "-XX:+PrintGCDetails") {
    _settings.log.parse(text.ends_with("Details") ? ":gc*" : ":gc", _flags);
    return !text.starts_with("-XX:");
  } else if ((release.has_unified_logging || _settings.is_real_boot) && take_prefix(text, "-Xlog")) {
    selection = text;
  } else {
    return false;
  }
  if (!_settings.log.parse(selection, _flags)) {
    refuse(format("Invalid -Xlog option '-Xlog{}', see error log for details.", selection));
  }
  return true;
}

// An option that the catalog knows. A flag among them still has to be parsed as one.
bool OptionParser::parse_plain_option(std::string_view text) {
  const PlainOption* known = Catalog::plain_option(text, release.jdk);
  if (known == nullptr || known->use == PlainOption::Use::launcher_only) return false;
  const Message remark = known->remark_on(text);
  if (known->use == PlainOption::Use::refused) refuse(remark.text);
  if (!remark.text.empty()) _flags.say(remark);
  if (text.ends_with("concgc") || text == "-Xincgc") {
    set("UseConcMarkSweepGC", !text.starts_with("-Xno"), Origin::COMMAND_LINE);
  }
  if (!take_prefix(text, "-XX:")) return !text.starts_with("-D");
  return _flags.find(flag_name_in(text)) == nullptr;
}

void OptionParser::set(std::string_view name, const FlagValue& value, Origin origin) {
  _flags.set(name, value, origin, *_option, MINISPOT_HERE);
}

void OptionParser::refuse(const std::string& diagnostic) const {
  fail_to_create_vm(diagnostic, explain_refusal(*_option, _flags));
}

}  // namespace minispot
