#include "runtime/arguments/option_sources.hpp"

#include <algorithm>

namespace minispot {

static bool names_a_file(const JavaOption& option) {
  return option.text.starts_with("-XX:VMOptionsFile") || option.text.starts_with("-XX:Flags=");
}

std::vector<OptionGroup> gather_options(const JavaVMInitArgs& args, Flags& flags) {
  return flags.follows_jdk25() ? OptionSources(flags).gather(args)
                               : OptionSources::gather_for_other_release(args, flags);
}

std::vector<OptionGroup> OptionSources::gather(const JavaVMInitArgs& args) {
  const auto variable = [&](const char* name) {
    const std::optional<std::string> text = args.environment.get(name);
    return OptionGroup{Origin::ENVIRON_VAR,
                       text ? options_of_variable(name, *text) : std::vector<JavaOption>()};
  };
  std::vector<OptionGroup> groups(4, {Origin::CONFIG_FILE});
  groups[1] = variable("JAVA_TOOL_OPTIONS");
  groups[2] = std::ranges::any_of(args.options, names_a_file)
                  ? OptionGroup{Origin::COMMAND_LINE, args.options}
                  : OptionGroup{Origin::COMMAND_LINE, {}, &args.options};
  groups[3] = variable("_JAVA_OPTIONS");
  expand(groups[1].gathered, "env_var='JAVA_TOOL_OPTIONS'");
  expand(groups[2].gathered, "cmd_line_args");
  expand(groups[3].gathered, "env_var='_JAVA_OPTIONS'");

  // Only the last -XX:Flags counts.
  std::optional<std::string> flags_file;
  for (OptionGroup& group : groups) {
    std::erase_if(group.gathered, [&](const JavaOption& option) {
      if (option.text.starts_with("-XX:Flags=")) flags_file = option.text.substr(option.text.find('=') + 1);
      return option.text.starts_with("-XX:Flags=");
    });
  }
  if (flags_file) groups[0].gathered = options_of_flags_file(*flags_file);
  return groups;
}

std::vector<JavaOption> OptionSources::options_of_variable(const std::string& name, const std::string& text) {
  std::optional<std::vector<JavaOption>> options = split_options(text, name, false);
  _flags.say({Message::Channel::error_stream, format("Picked up {}: {}", name, text)});
  if (options) return std::move(*options);
  fail_to_create_vm(format("Unmatched quote in {}", name),
                    "A quote of one kind must be closed, or stand inside quotes of the other kind.");
}

}  // namespace minispot
