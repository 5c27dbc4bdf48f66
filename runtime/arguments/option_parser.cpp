#include "runtime/arguments/option_parser.hpp"

#include "flags/support/sizes.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

void OptionParser::parse_all(const JavaVMInitArgs& args) {
  const std::vector<OptionGroup> groups = gather_options(args, _flags);

  // This one option applies to those before it too, so it is looked for first.
  for (const OptionGroup& group : groups) {
    for (const JavaOption& option : group.options()) {
      if (option.text.ends_with("IgnoreUnrecognizedVMOptions") && may_excuse_others(group.origin))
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
}

void OptionParser::parse(std::string_view text) {
  // A -XX:Flags file holds nothing but flags, so none of them gets special treatment.
  if (_origin != Origin::CONFIG_FILE) {
    const bool needs_nothing_more = parse_plain_option(text);
    if (parse_size_option(text) || parse_log_option(text) || needs_nothing_more) return;
  }
  if (take_prefix(text, "-XX:")) {
    process_argument(text);
  } else if (take_prefix(text, "-D")) {
    const std::string name(take_until(text, '='));
    _settings.system_properties[name] = text;
  } else if (text == "-Xint" || text == "-Xmixed" || text == "-Xcomp") {
    _settings.is_interpreted = text == "-Xint";
  } else if (text == "-Xrs") {
    set(FlagId::ReduceSignalUsage, true);
  } else if (_ignore_unrecognized) {
    _flags.ignore(*_option, "IgnoreUnrecognizedVMOptions hides that this release does not know it");
  } else {
    refuse(format("Unrecognized option: {}", text));
  }
}

bool OptionParser::parse_size_option(std::string_view text) {
  if (take_prefix(text, "-Xmx") || take_prefix(text, "-XX:MaxHeapSize=")) {
    set(FlagId::MaxHeapSize, memory_size(text, 1, "Invalid maximum heap size: {}"));
  } else if (take_prefix(text, "-Xms")) {
    set(FlagId::MinHeapSize, memory_size(text, 0, "Invalid initial heap size: {}"));
    set(FlagId::InitialHeapSize, MinHeapSize);
  } else if (take_prefix(text, "-Xmn")) {
    set(FlagId::MaxNewSize, memory_size(text, 1, "Invalid initial young generation size: {}"));
    set(FlagId::NewSize, MaxNewSize);
  } else if (take_prefix(text, "-Xss")) {
    set(FlagId::ThreadStackSize, align_up(stack_size(text), K) / K);
  } else if (take_prefix(text, "-Xmaxjitcodesize") || take_prefix(text, "-XX:ReservedCodeCacheSize=")) {
    set(FlagId::ReservedCodeCacheSize, memory_size(text, 1, "Invalid maximum code cache size: {}."));
  } else {
    return false;
  }
  return true;
}

std::uint64_t OptionParser::stack_size(std::string_view text) {
  const std::uint64_t size = memory_size(text, 0, "Invalid thread stack size: {}");
  if (size > G)
    refuse(format("Invalid thread stack size: {}\nThe specified size exceeds the maximum representable size.",
                  _option->text));
  return size;
}

std::uint64_t OptionParser::memory_size(std::string_view text, std::uint64_t min, const char* what) {
  const std::optional<std::uint64_t> size = size_in(text);
  if (!size || *size < min) refuse(diagnostic(what, _option->text));
  return *size;
}

std::optional<std::uint64_t> OptionParser::size_in(std::string_view text) const { return parse_size(text); }

// What is not spelt as a flag counts as "command line", wherever it comes from.
void OptionParser::set(FlagId flag, const FlagValue& value) {
  _flags.set(_flags.spec(flag).name, value, Origin::COMMAND_LINE, *_option, MINISPOT_HERE);
}

}  // namespace minispot
